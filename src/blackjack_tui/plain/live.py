"""At a hosted table, news may come while a line of input is awaited."""

import io
import threading
from collections import deque
from collections.abc import Callable

from blackjack_tui.engine import InputError
from blackjack_tui.plain.lines import MAX_LINE, Leave, Lines, checked_line

UNREAD_INPUT = 65_536


class Interrupted(Exception):  # noqa: N818 - news is no error
    """The signal that there is news to tell before the question is asked again."""


class LiveLines(Lines):
    """Lines of input that another thread feeds in. Answers wait, in order, for their questions."""

    def __init__(self, write: Callable[[str], None]) -> None:
        super().__init__(io.StringIO(), io.StringIO(), self._sleep)
        self.intercept: Callable[[str], bool] = lambda _: False  # Takes a line that is no answer.
        self._write = write
        self._partial_line = ""
        self._lines: deque[str] = deque()
        self._changed = threading.Condition()
        self._news = self._ended = self._stopped = False
        self._shown_prompt = ""

    def feed(self, text: str) -> None:
        with self._changed:
            *whole, partial = (self._partial_line + text).split("\n")
            self._lines += whole
            self._partial_line = partial[: MAX_LINE + 2]
            self._changed.notify_all()
            if sum(len(line) + 1 for line in self._lines) > UNREAD_INPUT:
                raise InputError(f"Over {UNREAD_INPUT:,} characters are waiting to be read.")

    def end_input(self) -> None:
        with self._changed:
            self._lines += [self._partial_line] if self._partial_line else []
            self._ended = True
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def wake(self) -> None:
        with self._changed:
            self._news = True
            self._changed.notify_all()

    def say(self, *lines: str) -> None:
        if lines:
            self._shown_prompt = ""
            self._write("".join(f"{line}\n" for line in lines))

    def next_wanted(self, is_wanted: Callable[[str], bool]) -> str | None:
        """Wait for the next line to be one that is wanted; None if news comes first."""

        def has_line() -> bool:
            return is_wanted(self._lines[0]) if self._lines else self._ended and is_wanted("quit")

        with self._changed:
            self._changed.wait_for(lambda: self._news or self._stopped or has_line())
            if self._stopped:
                raise Leave
            if self._news:
                self._news = False
                return None
            return self._lines.popleft() if self._lines else "quit"

    def _next_line(self, prompt: str) -> str:
        if prompt != self._shown_prompt:
            self.say(prompt)
        self._shown_prompt = prompt
        if (line := self.next_wanted(lambda _: True)) is None:
            raise Interrupted
        self._shown_prompt = ""
        if self.intercept(line):
            raise Interrupted
        return checked_line(line)

    def _sleep(self, seconds: float) -> None:
        with self._changed:
            if self._changed.wait_for(lambda: self._stopped, seconds):
                raise Leave
