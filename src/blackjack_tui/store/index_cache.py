"""This module loads index plays from a player's own file, or from a cache of calculated ones."""

from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from blackjack_tui import __version__
from blackjack_tui.counting.index_play import IndexPlay, OwnPlays
from blackjack_tui.counting.indices import (
    TOP,
    VERSION,
    calculate,
    for_indices,
    illustrious,
    keeping_tens,
)
from blackjack_tui.counting.plan import NAMED_PLAYS, Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.plays_file import as_csv, read_plays, read_rows
from blackjack_tui.counting.systems import System
from blackjack_tui.counting.written_plays import WrittenPlay, changes_nothing, completed
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.odds import chart_for
from blackjack_tui.store.sheet_files import sheet_text

FOLDER_NAME = "indices"


def plays_for(
    rules: Rules,
    system: System,
    choice: str | OwnPlays,
    folder: Path | None,
    keep_tens: bool = False,
) -> tuple[IndexPlay, ...]:
    """Give the plays that a plan's `choice` stands for. The cache is in the data `folder`."""
    if keep_tens:
        return keeping_tens(plays_for(rules, system, choice, folder))
    if isinstance(choice, OwnPlays):
        return choice.plays
    match choice.strip().lower():
        case "none":
            return ()
        case "top":
            return _indices(rules, system, folder)[:TOP]
        case "i18":
            return illustrious(_indices(rules, system, folder))
        case "all":
            return _indices(rules, system, folder)
    _, plays = read_plays_file(rules, system, choice, folder)
    return tuple(plays.values())


def with_plays_read(plan: Plan, rules: Rules, folder: Path | None) -> Plan:
    """Give the plan with the plays of its file in place of the path, so that it can be kept."""
    if isinstance(plan.plays, OwnPlays):
        return plan
    if (name := plan.plays.strip().lower()) in NAMED_PLAYS:
        return plan._replace(plays=name)
    plays = plays_for(rules, plan.system, plan.plays, folder)
    return plan._replace(plays=OwnPlays(plan.plays, plays))


def read_plays_file(
    rules: Rules, system: System, path: str, folder: Path | None
) -> tuple[list[WrittenPlay], dict[int, IndexPlay]]:
    """A file's rows as they are written, and the plays that they mean here, by their lines."""
    try:
        rows = read_rows(sheet_text(path))
        written = completed(rows, cache(partial(calculated_playbook, rules, system, folder)))
        plays = {line: play for line, play in written.items() if not changes_nothing(play, rules)}
        if not plays:
            raise InputError("it holds no play: add one, or choose --plays none.")
    except InputError as error:
        raise InputError(f"The plays file {path!r}: {error}") from None
    return rows, plays


def calculated_playbook(rules: Rules, system: System, folder: Path | None) -> Playbook:
    return Playbook(chart_for(rules), _indices(rules, system, folder))


def _indices(rules: Rules, system: System, folder: Path | None) -> tuple[IndexPlay, ...]:
    if folder is None:
        return calculate(rules, system)
    tags = [float(tag) for tag in system.tags]
    key = repr((__version__, VERSION, for_indices(rules), tags, float(system.start(rules))))
    path = folder / FOLDER_NAME / f"{_digest(key)[:32]}.csv"
    with suppress(OSError, ValueError):
        seal, _, text = sheet_text(path).partition("\n")
        if seal == _seal(key, text):
            return read_plays(text)
    plays = calculate(rules, system)
    text = as_csv(plays)
    _keep(path, f"{_seal(key, text)}\n{text}")
    return plays


def _seal(key: str, text: str) -> str:
    """A file that was cut short or edited may still read as plays, so it must match this too."""
    return f"# {_digest(key + text)}"


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def _keep(path: Path, text: str) -> None:
    """Another terminal may be reading, so the file appears whole or not at all."""
    draft = path.with_suffix(f".{uuid4().hex}.tmp")
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(text.encode())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
