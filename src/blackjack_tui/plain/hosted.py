"""A guest plays at a hosted table line by line."""

import math
from collections.abc import Callable
from contextlib import suppress

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.commands import is_command, run_command
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.hosting.host import PlayingHost
from blackjack_tui.plain.lines import Leave, is_leaving
from blackjack_tui.plain.live import Interrupted, LiveLines
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.updates import Ask, Hint, Quiz


def play_evening(lines: LiveLines, guest: Guest) -> None:
    """Play one game after another, until the guest leaves."""
    with suppress(Leave):
        while True:
            (PlainHost if isinstance(guest, PlayingHost) else PlainGuest)(lines, guest).play()
            guest = guest.successor or guest


class PlainGuest(PlainTable):
    """The line-by-line front end at a hosted table, which adds chat and the clock."""

    HOW = "To chat, type say and your words. Type name and a name to change yours, or quit to go."
    _is_urgent: Callable[[str], bool] | None = None  # Such a line passes those before it.

    def __init__(self, lines: LiveLines, guest: Guest) -> None:
        super().__init__(lines, guest)
        self._live, self._guest = lines, guest
        self._waiting_for = ""
        self._warned = -1  # The number of the last question with a word on the clock.
        self._ending_told = False
        self._at_any_time: dict[str, Callable[[str], None]] = {
            "say": guest.say,
            "name": guest.rename,
        }
        self.commands["hint"] = self._awaited_hint
        guest.wake, lines.intercept = lines.wake, self._obey

    def play(self) -> None:
        """Play until the host starts the next game. The end of this one is no reason to leave."""
        guest = self._guest
        self.greet()
        while not guest.successor:
            if update := guest.next():
                self.tell(update)
            elif guest.question:
                self.ask(guest.question)
            else:
                self.wait()
        guest.stand_up()
        self._tell_ending()
        self._live.say("", "The host has started a new game.")

    def greet(self) -> None:
        super().greet()
        self._live.say(self.HOW)

    def _tell_ending(self) -> None:
        if not self._ending_told:
            self._live.say("", *self._guest.ending())
        self._ending_told = True

    def ask(self, question: Ask | Quiz) -> None:
        self._waiting_for, self._ending_told = "", False
        left = self._guest.seconds_left
        if left and isinstance(question, Ask) and self._warned != question.number:
            self._warned = question.number
            self._live.say(f"The others are waiting: you have {math.ceil(left)} seconds.")
        with suppress(Interrupted):
            super().ask(question)

    def wait(self) -> None:
        """A quit that is typed ahead waits for the player's own hand to be settled."""
        over = self._guest.is_over
        if over and not self._live.has_more:  # Whoever is about to leave gets it as they go.
            self._tell_ending()
        if (why := self._guest.waiting_for) != self._waiting_for:
            self._waiting_for = why
            self._live.say(*filter(None, [why]))
        may_leave = not self._guest.is_in_the_round
        # No question may come for a long time, and a line that waits holds up all those behind it.
        commands = dict(self.commands) if self._guest.is_idle else {}
        commands.pop("hint", None)

        def is_wanted(line: str) -> bool:
            at_once = self._is_no_answer(line) or meaning(line.lower()) in commands
            return over or at_once or (may_leave and is_leaving(line))

        line = self._live.next_wanted(is_wanted, self._is_urgent)
        if line is None or self._obey(line):
            return
        if is_leaving(line):
            raise Leave
        if command := commands.get(meaning(line.lower())):
            try:
                self._live.say(*command())
            except (InputError, StoreError) as error:
                self._live.say(str(error))
        else:
            self._live.say("Nothing is being asked: wait for the next game, or type quit.")

    def _awaited_hint(self) -> list[str]:
        """The calculator is shared, so the advice takes a moment."""
        self._guest.coach.hint()
        question = self._guest.question
        while isinstance(question, Ask) and self._guest.is_open(question):
            if self._guest.successor:
                break
            if not (aside := self._guest.next_aside()):
                self._live.next_wanted(lambda _: False)
                continue
            self.tell(aside)
            if isinstance(aside, Hint):
                self._guest.coach.close_hint()
                break
        self._live.wake()  # Other news may have come meanwhile.
        return []

    def _is_no_answer(self, line: str) -> bool:
        return line.strip().partition(" ")[0].lower() in self._at_any_time

    def _obey(self, line: str) -> bool:
        """Carry out a line that is no answer, and say whether it was one."""
        if not self._is_no_answer(line):
            return False
        word, _, rest = line.strip().partition(" ")
        try:
            self._at_any_time[word.lower()](rest)
        except (InputError, StoreError) as error:
            self._live.say(str(error))
        return True


class PlainHost(PlainGuest):
    """The line-by-line front end of a host who plays, which adds the host's commands."""

    HOW = "To chat, type say and your words. Type host for the host's commands, or quit to close."
    _is_urgent = staticmethod(is_command)  # A bet typed while the deal is held must not block it.

    def __init__(self, lines: LiveLines, guest: Guest) -> None:
        super().__init__(lines, guest)
        assert isinstance(guest, PlayingHost)
        host = guest.host
        self._at_any_time["host"] = lambda rest: lines.say(*run_command(host, rest).splitlines())
