"""A setup and its options hold all that the flags or the home screen decide about a game."""

from typing import NamedTuple

from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import View
from blackjack_tui.settings.names import seat_names
from blackjack_tui.settings.regulars import Strength, regular_of
from blackjack_tui.settings.tables import DEFAULT, TableChoice, TableTitle, named

COACH_MODES = ("off", "hints", "review")
PACES = {"normal": 1.0, "fast": 0.35, "instant": 0.0}


class Setup(NamedTuple):
    """A setup says who will play a new game, and at which table.

    `players` is None until somebody gives the number.
    """

    table: TableChoice = named(DEFAULT)
    players: int | None = None
    names: tuple[str, ...] = ()
    computers: int = 0
    described: bool = False  # Some flag asks for a new game.
    carry: bool = False  # People sit down with the chips that they last left with.
    regulars: bool = False  # The computers have names and bets of their own, as in any tournament.
    practice: bool = False  # The shoes are chosen so that a counter can often raise.

    @classmethod
    def like(cls, title: TableTitle, view: View) -> "Setup":
        """Set up a new game with the table and the seats of another."""
        names = tuple(seat.name for seat in view.seats if not seat.computer)
        setup = cls(TableChoice(title, view.rules), len(names), names, len(view.seats) - len(names))
        return setup._replace(regulars=any(map(regular_of, view.seats)))

    @property
    def likely_players(self) -> int:
        return self.players or max(1, len(self.names))

    def seat_names(self) -> tuple[str, ...]:
        regulars = self.regulars or bool(self.table.rules.rounds)
        return seat_names(self.names, self.likely_players, self.computers, regulars)


class Looks(NamedTuple):
    """The looks say how the screen shows every game. A felt that is not known is green."""

    felt: str = "green"
    motion: bool = True


class Options(NamedTuple):
    """The options say how a game is shown and coached, and how well its computers play."""

    pace: float = 1.0
    coach: str = "off"
    quiz: int = 0  # The dealer asks for the count after every so many rounds.
    four_colours: bool = False
    counter: Plan | None = None  # With one, the totals are hidden and all is graded by it.
    own_seats: int = 1  # When it is hosted, so many of the first are at the host's keyboard.
    rivals: Strength = Strength.SOLVER

    def without_aids(self) -> "Options":
        """Keep only the pace and the colours, for a game that tests the player."""
        return Options(pace=self.pace, four_colours=self.four_colours)
