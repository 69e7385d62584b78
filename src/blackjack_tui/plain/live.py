"""At a hosted table, news may come while a line of input is awaited."""

import io
import threading
from collections import deque
from collections.abc import Callable

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.plain.lines import MAX_LINE, Leave, Lines, checked_line

UNREAD_INPUT = 65_536


class Interrupted(Exception):  # noqa: N818 - news is no error
    """The signal that there is news to tell before the question is asked again."""


class LiveLines(Lines):
    """Lines of input that another thread feeds in. Answers wait, in order, for their questions."""

    def __init__(self, write: Callable[[str], None], pace: RateLimit | None = None) -> None:
        """`pace` is how fast the lines are read, where the host's time is shared with others."""
        super().__init__(io.StringIO(), io.StringIO(), self._sleep)
        self.intercept: Callable[[str], bool] = lambda _: False  # Takes a line that is no answer.
        self._write = write
        self._pace = pace
        self._partial_line = ""
        self._lines: deque[str] = deque()
        self._changed = threading.Condition()
        self._news = self._ended = self._stopped = False
        self._shown_prompt = ""

    @property
    def has_more(self) -> bool:
        """Whether a line, or the end of the input, is waiting to be read."""
        return bool(self._lines) or self._ended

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

    def next_wanted(
        self,
        is_wanted: Callable[[str], bool],
        is_urgent: Callable[[str], bool] | None = None,
    ) -> str | None:
        """Wait for the next line to be wanted, or for any to be urgent; None if news is first."""

        def found() -> str | None:
            if not self._lines:
                return "quit" if self._ended and is_wanted("quit") else None
            if is_wanted(self._lines[0]):
                return self._lines[0]
            return next(filter(is_urgent, self._lines), None) if is_urgent else None

        with self._changed:
            self._changed.wait_for(lambda: self._news or self._stopped or found() is not None)
            if self._stopped:
                raise Leave
            if self._news:
                self._news = False
                return None
            line = found() or ""
            if self._lines:
                self._lines.remove(line)
        if self._pace:
            self._sleep(self._pace.spend(1))
        return line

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
