"""A run is one try at the Circuit. Its rules are pure, so a bot plays it without a database."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from blackjack_tui.circuit import comps, road
from blackjack_tui.circuit.comps import SHOP, Earnings, Perk
from blackjack_tui.circuit.road import LEVELS, STOPS, Level, Offer, RoadTable, Stop
from blackjack_tui.engine import InputError, State, View, new_game
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import places
from blackjack_tui.text.terms import counted

LAST_PLACE = road.RIVALS + 1


class StopResult(NamedTuple):
    """How one try at a stop ended."""

    stop: int
    table: str
    place: int
    chips: int
    rounds: int
    earned: Earnings
    game: int = 0  # Its number among the saved games.

    @property
    def passed(self) -> bool:
        return self.place <= STOPS[self.stop - 1].places


@dataclass(frozen=True)
class Run:
    """A run as it stands, between two stops or during one. Levels and stops count from 1."""

    seed: int
    level: int
    comps: int
    re_entries: int
    hints: int = 0
    perks: tuple[Perk, ...] = ()  # Paid for, for the coming stop.
    table: str | None = None  # The title of the table, while a stop is being played.
    hinted: tuple[int, ...] = ()  # Which of this stop's decisions had a hint, from 0.
    results: tuple[StopResult, ...] = ()
    over: bool = False
    seeded: bool = False  # The player chose the seed.

    @classmethod
    def new(cls, seed: int, level: int = 1) -> "Run":
        return cls(seed, level, comps.FIRST_COMPS, road.RE_ENTRIES)

    @property
    def stop(self) -> int:
        """The stop that the run has reached."""
        return min(len(STOPS), 1 + sum(result.passed for result in self.results))

    @property
    def terms(self) -> Stop:
        return STOPS[self.stop - 1]

    @property
    def difficulty(self) -> Level:
        return LEVELS[self.level - 1]

    @property
    def won(self) -> bool:
        return sum(result.passed for result in self.results) == len(STOPS)

    @property
    def shown_seed(self) -> int | None:
        """A drawn seed is kept back until the end, since it would give the cards away."""
        return self.seed if self.seeded or self.over else None

    @property
    def begun(self) -> bool:
        return bool(self.table or self.results)

    @property
    def rounds(self) -> int:
        return sum(result.rounds for result in self.results)

    @property
    def streak(self) -> int:
        """The streak with which the last stop ended."""
        return self.results[-1].earned.streak if self.results else 0

    @property
    def last_table(self) -> RoadTable:
        """The table that the next ones are compared with."""
        if not self.results:
            return road.FIRST_COMPARED_WITH
        return road.TABLES_BY_TITLE[self.results[-1].table]

    @property
    def chips(self) -> int:
        """What the player starts the coming stop with."""
        return road.CHIPS + comps.HEAD_START * self.perks.count(Perk.HEAD_START)

    @property
    def rivals_chips(self) -> int:
        return road.CHIPS + self.terms.rivals_lead + self.difficulty.rivals_lead

    @property
    def has_bought_re_entry(self) -> bool:
        used = sum(not result.passed for result in self.results)
        return self.re_entries + used > road.RE_ENTRIES

    def restarted(self, seed: int | None, level: int | None) -> "Run":
        """The run with another seed or level, unless its first stop has begun."""
        wanted = (self.seed if seed is None else seed, level or self.level)
        seeded = self.seeded or seed is not None
        if self.begun or (*wanted, seeded) == (self.seed, self.level, self.seeded):
            return self
        return replace(Run.new(*wanted), seeded=seeded)

    def offers(self, player: str) -> tuple[Offer, ...]:
        return road.offers_at(self.seed, self.stop, player)

    def is_keen(self, rival: int) -> bool:
        """Whether a rival of this stop, counted from 0, plays to win."""
        return rival < self.terms.keen + self.difficulty.more_keen

    def aim_of(self, view: View) -> int | None:
        """The place that the computer being asked plays for, or None if it keeps its habit."""
        rival = sum(seat.computer for seat in view.seats[: view.asked])
        return self.terms.places if self.is_keen(rival) else None

    def refusal(self, perk: Perk) -> str | None:
        """Why a perk cannot be bought now, or None."""
        price, most = SHOP[perk]
        if self.table or self.over:
            return "Comps are spent between stops."
        if self.perks.count(perk) >= most:
            return f"You can buy only {most} of those before a stop."
        if perk is Perk.RE_ENTRY and self.has_bought_re_entry:
            return "A run can buy only one re-entry."
        if price > self.comps:
            return f"That costs {counted(price, 'comp')}, and you have {self.comps}."
        return None

    def buy(self, perk: Perk) -> "Run":
        if reason := self.refusal(perk):
            raise InputError(reason)
        return self._traded(perk, 1, (*self.perks, perk))

    def put_back(self) -> "Run":
        """Undo the latest purchase, which is possible until the player sits down."""
        if self.table or not self.perks:
            raise InputError("You have bought nothing for this stop.")
        return self._traded(self.perks[-1], -1, self.perks[:-1])

    def sit_down(self, offer: Offer, player: str) -> tuple["Run", State]:
        """Begin the stop at one of its tables, and give its game."""
        attempt = sum(result.stop == self.stop for result in self.results)
        state = new_game(
            offer.rules,
            [player, *offer.rivals],
            seed=road.shuffle_seed(self.seed, self.stop, attempt),
            computers=road.RIVALS,
            chips=[self.chips, *[self.rivals_chips] * road.RIVALS],
        )
        # The button passes one seat a round, so a seat's place decides its turn in the last.
        first = (road.ROUNDS - 1) % len(state.seats)
        own = (first - 1 if Perk.LAST_BET in self.perks else first + 1) % len(state.seats)
        person, *rivals = state.seats
        seats = (*rivals[:own], person, *rivals[own:])
        return replace(self, table=offer.table.title), replace(state, seats=seats)

    def take_hint(self, decision: int) -> "Run":
        """Spend a hint on one of this stop's decisions. A second look at it is free."""
        if decision in self.hinted:
            return self
        if not self.hints:
            raise InputError("You have no hint: comps buy them between stops.")
        return replace(self, hints=self.hints - 1, hinted=(*self.hinted, decision))

    def finish_stop(self, view: View | None, earned: Earnings, game: int = 0) -> "Run":
        """End the stop with its last view. Without one, as when it was deleted, it is failed."""
        assert self.table
        place, chips, rounds = LAST_PLACE, 0, 0
        if view:
            seat = own_seat(view)
            chips, rounds = standing(view, seat).balance, view.round
            place = places(view)[seat] if chips else LAST_PLACE
        result = StopResult(self.stop, self.table, place, chips, rounds, earned, game)
        re_entries = self.re_entries - (not result.passed)
        return replace(
            self,
            comps=self.comps + earned.comps,
            re_entries=max(0, re_entries),
            perks=(),
            table=None,
            hinted=(),
            results=(*self.results, result),
            over=re_entries < 0 or (result.passed and self.stop == len(STOPS)),
        )

    def give_up(self) -> "Run":
        if not self.begun:
            raise InputError("This run has not begun, so there is nothing to give up.")
        if self.table:
            raise InputError("A run can be given up only between its stops.")
        return replace(self, over=True)

    def _traded(self, perk: Perk, count: int, perks: tuple[Perk, ...]) -> "Run":
        return replace(
            self,
            comps=self.comps - count * SHOP[perk].price,
            re_entries=self.re_entries + count * (perk is Perk.RE_ENTRY),
            hints=self.hints + count * comps.HINTS * (perk is Perk.HINTS),
            perks=perks,
        )


def open_level(runs: Iterable[Run]) -> int:
    """The hardest level that a player's runs have opened."""
    return min(len(LEVELS), 1 + max((run.level for run in runs if run.won), default=0))


def own_seat(view: View) -> int:
    """The seat of a stop's one person."""
    return next(index for index, seat in enumerate(view.seats) if not seat.computer)
