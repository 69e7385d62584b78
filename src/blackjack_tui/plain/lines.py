"""Ask a question until it is answered."""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted

T = TypeVar("T")
Commands = Mapping[str, Callable[[], Iterable[str]]]

MAX_LINE = 1000
YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}


class Leave(Exception):  # noqa: N818 - leaving is no error
    """The player typed `quit`, or the input ended."""


def say(*lines: str) -> None:
    for line in lines:
        print(line)
    sys.stdout.flush()


def ask(prompt: str, read: Callable[[str], T], commands: Commands) -> T:
    """`read` gets the line in lower case, and refuses it by raising `InputError`."""
    while True:
        try:
            text = _next_line(prompt).strip().lower()
            if text in ("quit", "q", "exit"):
                raise Leave
            command = commands.get("help" if text == "?" else text)
            if not command:
                return read(text)
            say(*command())
        except InputError as error:
            say(str(error))


def not_an_answer(text: str, answers: str) -> InputError:
    problem = f"{quoted(text)} is not an answer here" if text else "This needs an answer"
    return InputError(f"{problem}: type {answers}.")


def read_yes_or_no(text: str) -> bool:
    if text not in YES_OR_NO:
        raise not_an_answer(text, "yes or no")
    return YES_OR_NO[text]


def _next_line(prompt: str) -> str:
    # At a terminal the player's own Enter ends the line.
    echoed = sys.stdin.isatty() and sys.stdout.isatty()
    print(prompt, end=" " if echoed else "\n", flush=True)
    try:
        line = rest = sys.stdin.readline(MAX_LINE + 2)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE)
    except OSError:
        line = ""
    if not line:
        raise Leave
    if len(line.rstrip("\r\n")) > MAX_LINE:
        raise InputError(f"That line is over {MAX_LINE:,} characters: type a shorter one.")
    return line.removeprefix("\ufeff")
