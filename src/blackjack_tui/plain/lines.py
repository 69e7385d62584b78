"""A conversation in lines asks each question until it is answered."""

import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TextIO, TypeVar

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.text.glossary import glossary_lines

T = TypeVar("T")
Commands = Mapping[str, Callable[[], Iterable[str]]]

MAX_LINE = 1000


class Leave(Exception):  # noqa: N818 - leaving is no error
    """This is raised when the player types `quit`, or the input ends."""


class Lines:
    """This is a conversation with the player over a pair of streams."""

    def __init__(
        self,
        source: TextIO,
        sink: TextIO,
        wait: Callable[[float], None] = time.sleep,
        brief: bool = False,
    ) -> None:
        self._source = source
        self._sink = sink
        self.wait = wait
        self.brief = brief  # Whether a round is to be told in a few lines.

    @property
    def at_keyboard(self) -> bool:
        return self._source.isatty()

    def say(self, *lines: str) -> None:
        self._sink.write("".join(f"{line}\n" for line in lines))
        self._sink.flush()

    def ask(
        self, prompt: str, read: Callable[[str], T], commands: Commands, keep_case: bool = False
    ) -> T:
        """`read` gets the line, by default in lower case, and refuses it with an `InputError`."""
        while True:
            try:
                typed = self._next_line(prompt).strip()
                text = typed.lower()
                if is_leaving(text):
                    raise Leave
                command = {"glossary": glossary_lines, **commands}.get(meaning(text))
                if not command:
                    return read(typed if keep_case else text)
                self.say(*command())
            except InputError as error:
                self.say(f"{error} Type help for more." if "help" in commands else str(error))

    def ask_number(
        self, prompt: str, numbers: range, default: int, commands: Commands | None = None
    ) -> int:
        read = partial(read_number, numbers=numbers, default=default)
        return self.ask(f"{prompt} [{default}]", read, commands or {})

    def _next_line(self, prompt: str) -> str:
        # At a terminal the player's own Enter ends the line.
        echoed = self.at_keyboard and self._sink.isatty()
        self._sink.write(prompt + (" " if echoed else "\n"))
        self._sink.flush()
        try:
            line = rest = self._source.readline(MAX_LINE + 2)
            while rest and not rest.endswith("\n"):
                rest = self._source.readline(MAX_LINE)
        except OSError:
            line = ""
        if not line:
            raise Leave
        return checked_line(line)


def checked_line(line: str) -> str:
    if len(line.rstrip("\r\n")) > MAX_LINE:
        raise InputError(f"That line is over {MAX_LINE:,} characters: type a shorter one.")
    return line.removeprefix("\ufeff")


def is_leaving(line: str) -> bool:
    return meaning(line.strip().lower()) == "quit"


def not_an_answer(text: str, answers: str) -> InputError:
    problem = f"{quoted(text)} is not an answer here" if text else "This needs an answer"
    return InputError(f"{problem}: type {answers}.")


def read_number(text: str, numbers: range, default: int) -> int:
    if text not in ("", *map(str, numbers)):
        raise not_an_answer(text, f"a number from {numbers[0]} to {numbers[-1]}")
    return int(text or default)


def read_yes_or_no(text: str) -> bool:
    if meaning(text) not in ("yes", "no"):
        raise not_an_answer(text, "yes or no")
    return meaning(text) == "yes"
