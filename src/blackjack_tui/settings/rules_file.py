"""This module reads a rules file as people really save one: TOML, with optional quotes."""

import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from blackjack_tui.engine.errors import InputError, quoted
from blackjack_tui.text_files import decoded

MAX_BYTES = 64 * 1024
_MAX_RULE = 200  # Characters. tomllib's time and memory grow with the square of a dotted key.

_WORD_PROCESSOR = str.maketrans("“”„‘’\xa0", '"""\'\' ', "\ufeff\u200b\x1a")
_BARE = re.compile(r"(?P<key>[\w -]+)=(?P<value>[^\"'\[{]+)")
_LINE_END = re.compile(r"\r\n?|\n")


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """Each key in the file with its value as text, in order, repeats included."""
    pairs: list[tuple[str, str]] = []
    pending = ""
    for number, code in _without_comments(_read_text(path).translate(_WORD_PROCESSOR)):
        statement, pending = " ".join(f"{pending} {code}".split()), ""
        if len(statement) > _MAX_RULE:
            raise InputError(
                f"line {number}, {quoted(statement)}, is too long for a rule: "
                "write it like decks = 6."
            )
        if statement.count("[") > statement.count("]"):
            pending = statement
            continue
        pairs += _read_statement(statement, number)
    if pending:
        raise InputError("a [ is never closed: add the ].")
    if not pairs:
        raise InputError('it has no rules: add a line like base = "vegas" or decks = 6.')
    return pairs


def _without_comments(text: str) -> Iterator[tuple[int, str]]:
    """A comment runs to the line's end as an editor shows it, past U+2028 and its kin."""
    for number, line in enumerate(_LINE_END.split(text), 1):
        for code in line.partition("#")[0].splitlines():
            yield number, code


def _read_statement(statement: str, number: int) -> list[tuple[str, str]]:
    try:
        found = tomllib.loads(statement, parse_float=str)
    except (ValueError, RecursionError):
        if bare := _BARE.fullmatch(statement):
            return [(bare["key"], bare["value"].strip())]
        raise InputError(
            f"line {number}, {quoted(statement)}, is not a rule: write it like decks = 6."
        ) from None
    if any(isinstance(value, dict) for value in found.values()):
        raise InputError(f"line {number} starts a section, and a rules file has none: remove it.")
    return [(key, _as_text(value)) for key, value in found.items()]


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_as_text, value))
    return json.dumps(value) if isinstance(value, bool) else str(value)


def _read_text(path: Path) -> str:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file: check its name and folder.") from None
    except (OSError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"it cannot be read ({reason}): name a rules file.") from None
    if len(data) > MAX_BYTES:
        raise InputError("it is over 64 KB, too large for a rules file: name another.")
    if (text := decoded(data)) is None:
        raise InputError("it is not text: save it as UTF-8.")
    return text
