"""A guest plays at a hosted table line by line."""

import math
from contextlib import suppress

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.plain.lines import Leave, is_leaving
from blackjack_tui.plain.live import Interrupted, LiveLines
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.table.updates import Ask, Hint, Quiz


def _is_chat(line: str) -> bool:
    return line.lstrip().lower().startswith("say ")


class PlainGuest(PlainTable):
    """The line-by-line front end at a hosted table, which adds chat and the clock."""

    def __init__(self, lines: LiveLines, guest: Guest) -> None:
        super().__init__(lines, guest)
        self._live, self._guest = lines, guest
        self._waiting_for = ""
        self._warned = -1  # The number of the last question with a word on the clock.
        guest.wake, lines.intercept = lines.wake, self._chat

    def play(self) -> None:
        with suppress(Leave):
            super().play()

    def _greet(self) -> None:
        super()._greet()
        self._live.say("To chat, type say and then your words. Type quit to leave.")

    def _ask(self, question: Ask | Quiz) -> None:
        self._waiting_for = ""
        left = self._guest.seconds_left
        if left and isinstance(question, Ask) and self._warned != question.number:
            self._warned = question.number
            self._live.say(f"The others are waiting: you have {math.ceil(left)} seconds.")
        with suppress(Interrupted):
            super()._ask(question)

    def _wait(self) -> None:
        """A quit that is typed ahead waits for the player's own hand to be settled."""
        if (why := self._guest.waiting_for) != self._waiting_for:
            self._waiting_for = why
            self._live.say(*filter(None, [why]))
        may_leave = not self._guest.is_in_the_round
        line = self._live.next_wanted(lambda it: _is_chat(it) or (may_leave and is_leaving(it)))
        if line is not None and not self._chat(line):
            raise Leave

    def _hint(self) -> list[str]:
        """The calculator is shared, so the advice takes a moment."""
        self._guest.coach.hint()
        question = self._guest.question
        while isinstance(question, Ask) and self._guest.is_open(question):
            if not (aside := self._guest.next_aside()):
                self._live.next_wanted(lambda _: False)
                continue
            self._tell(aside)
            if isinstance(aside, Hint):
                self._guest.coach.close_hint()
                break
        self._live.wake()  # Other news may have come meanwhile.
        return []

    def _chat(self, line: str) -> bool:
        if _is_chat(line):
            try:
                self._guest.say(line.lstrip()[len("say ") :])
            except InputError as error:
                self._live.say(str(error))
        return _is_chat(line)
