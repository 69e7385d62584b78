"""A run is one try at the Circuit. Its rules are pure, so a bot plays it without a database."""

from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import NamedTuple

from blackjack_tui.circuit import comps, road
from blackjack_tui.circuit.comps import PRICES, Marks, Purchase
from blackjack_tui.circuit.perks import PERKS, Perk, partners, rules_of_build
from blackjack_tui.circuit.road import LEVELS, STOPS, Level, Rival, Stop
from blackjack_tui.circuit.twists import Twist
from blackjack_tui.engine import InputError, Rules, State, View, new_game
from blackjack_tui.engine.seat_rules import SeatRules
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import places
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.text.terms import counted

LAST_PLACE = road.RIVALS + 1
OFFERED = 3
_PARTNER_WEIGHT = 3  # So that a build can be aimed for, what suits it is offered more often.


class StopResult(NamedTuple):
    """How one try at a stop ended."""

    stop: int
    table: str
    place: int
    chips: int
    rounds: int
    marks: Marks
    comps: int
    game: int = 0  # Its number among the saved games.

    @property
    def passed(self) -> bool:
        return self.place <= STOPS[self.stop - 1].places


@dataclass(frozen=True)
class Run:
    """A run as it stands, between two stops or during one. Levels and stops count from 1."""

    seed: int
    level: int = 1
    seeded: bool = False  # The player chose the seed.
    locked: tuple[Perk, ...] = ()  # Their goals had not been met when it began.
    comps: int = comps.FIRST_COMPS
    re_entries: int = road.RE_ENTRIES
    perks: tuple[Perk, ...] = ()  # The build, in the order of the picks.
    bought: tuple[Purchase, ...] = ()
    new_offers: int = 0  # Bought since the last stop that was passed.
    assisted: bool = False
    table: str | None = None  # The name of the table, while a stop is being played.
    results: tuple[StopResult, ...] = ()
    over: bool = False

    @property
    def passed(self) -> int:
        return sum(result.passed for result in self.results)

    @property
    def stop(self) -> int:
        """The stop that the run has reached."""
        return min(len(STOPS), 1 + self.passed)

    @property
    def terms(self) -> Stop:
        return STOPS[self.stop - 1]

    @property
    def twist(self) -> Twist:
        return road.twists_of(self.seed)[self.stop - 1]

    @property
    def difficulty(self) -> Level:
        return LEVELS[self.level - 1]

    @property
    def won(self) -> bool:
        return self.passed == len(STOPS)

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
    def merit(self) -> tuple[int, ...]:
        """A better run has more of this."""
        return self.level * self.won, self.passed, self.level, not self.assisted

    @property
    def chips(self) -> int:
        """What the player starts the coming stop with."""
        return road.CHIPS + sum(
            perk.head_start + perk.per_stop_passed * self.passed + perk.per_comp * self.comps
            for perk in self.perks
        )

    @property
    def full_comps(self) -> int:
        """What a stop earns if every decision is right."""
        return comps.FULL_COMPS + sum(perk.more_comps for perk in self.perks)

    @property
    def own_rules(self) -> SeatRules:
        return rules_of_build(self.perks)

    @property
    def rules(self) -> Rules:
        """The player's rules at the coming stop."""
        table = road.table_at(self.terms, self.twist)
        return table.for_seat(self.own_rules | self.twist.everyone)

    @property
    def picks(self) -> int:
        """The picks that are due: one for each stop reached, and those that were bought."""
        if self.table or self.over:
            return 0
        return max(0, self.stop + self.bought.count(Purchase.SECOND_PICK) - len(self.perks))

    @property
    def offer(self) -> tuple[Perk, ...]:
        """The perks to pick from. When one is taken, the other two stay and a new one comes."""
        suited = [each for perk in self.perks[: self.passed] for each in partners(perk)]
        order = road.shuffled(
            PERKS,
            f"{self.seed} perks {self.stop}",
            lambda perk: _PARTNER_WEIGHT if perk in suited else 1,
        )
        left = [perk for perk in order if perk not in (*self.perks, *self.locked)]
        if self.stop == len(STOPS):  # Comps that are earned there can buy only a re-entry.
            left = [perk for perk in left if not perk.more_comps]
        start = OFFERED * self.new_offers
        return tuple(islice(cycle(left), start, start + min(OFFERED, len(left))))

    def rivals(self, player: str) -> tuple[Rival, ...]:
        return road.rivals_at(self.seed, self.stop, self.difficulty, player)

    def strength_of(self, view: View) -> Strength:
        """The strength of the rival who is being asked."""
        rival = sum(seat.computer for seat in view.seats[: view.asked])
        return road.strength_of(rival, self.terms, self.difficulty)

    def restarted(self, seed: int | None, level: int | None) -> "Run":
        """The run with another seed or level, unless its first stop has begun.

        A chosen seed offers every perk, so that friends get the same run.
        """
        if self.begun:
            return self
        run = self
        if seed is not None and (seed, True) != (self.seed, self.seeded):
            run = Run(seed, self.level, seeded=True)
        return replace(run, level=level or self.level)

    def with_assistance(self, wanted: bool = True) -> "Run":
        """Open the coach, or shut it again. Once a stop has begun, the mark stays."""
        if self.over or (self.assisted and self.begun and not wanted):
            raise InputError("A run that has been assisted stays so.")
        return replace(self, assisted=wanted)

    def pick(self, perk: Perk) -> "Run":
        if self.picks < 1:
            raise InputError("You have no pick now: each stop that you pass gives one.")
        if perk not in self.offer:
            raise InputError(f"{perk.name} is not on offer.")
        return replace(
            self, perks=(*self.perks, perk), re_entries=self.re_entries + perk.re_entries
        )

    def price(self, purchase: Purchase) -> int:
        first, rise = PRICES[purchase]
        return first + rise * self.bought.count(purchase)

    def refusal(self, purchase: Purchase) -> str | None:
        """Why a purchase cannot be made now, or None."""
        if self.table or self.over:
            return "Comps are spent between stops."
        if purchase is Purchase.NEW_OFFER and not self.picks:
            return "You have made your pick, so a new offer would be of no use."
        left = len(PERKS) - len(self.locked) - len(self.perks) - self.picks
        if purchase is Purchase.SECOND_PICK and left < OFFERED + len(STOPS) - self.stop:
            return "The perks that are left are needed for the stops to come."
        if (price := self.price(purchase)) > self.comps:
            return f"That costs {counted(price, 'comp')}, and you have {self.comps}."
        return None

    def buy(self, purchase: Purchase) -> "Run":
        if reason := self.refusal(purchase):
            raise InputError(reason)
        return replace(
            self,
            comps=self.comps - self.price(purchase),
            bought=(*self.bought, purchase),
            new_offers=self.new_offers + (purchase is Purchase.NEW_OFFER),
            re_entries=self.re_entries + (purchase is Purchase.RE_ENTRY),
        )

    def sit_down(self, player: str) -> tuple["Run", State]:
        """Begin the stop, and give its game."""
        if self.picks:
            raise InputError("Pick a perk first.")
        attempt = sum(result.stop == self.stop for result in self.results)
        twist, rivals = self.twist, self.rivals(player)
        state = new_game(
            road.table_at(self.terms, twist),
            [player, *(rival.name for rival in rivals)],
            seed=road.shuffle_seed(self.seed, self.stop, attempt),
            computers=len(rivals),
            chips=[self.chips, *(rival.chips for rival in rivals)],
            seat_rules=[self.own_rules | twist.everyone, *(twist.everyone for _ in rivals)],
        )
        return replace(self, table=twist.name), state

    def finish_stop(self, view: View | None, marks: Marks, game: int = 0) -> "Run":
        """End the stop with its last view. Without one, as when it was deleted, it is failed."""
        assert self.table
        place, chips, rounds = LAST_PLACE, 0, 0
        if view:
            seat = own_seat(view)
            chips, rounds = standing(view, seat).balance, view.round
            place = places(view)[seat] if chips else LAST_PLACE
        earned = marks.comps(self.full_comps)
        result = StopResult(self.stop, self.table, place, chips, rounds, marks, earned, game)
        re_entries = self.re_entries - (not result.passed)
        return replace(
            self,
            comps=self.comps + earned,
            re_entries=max(0, re_entries),
            new_offers=0 if result.passed else self.new_offers,
            table=None,
            results=(*self.results, result),
            over=re_entries < 0 or (result.passed and self.stop == len(STOPS)),
        )

    def give_up(self) -> "Run":
        if not self.begun:
            raise InputError("This run has not begun, so there is nothing to give up.")
        if self.table:
            raise InputError("A run can be given up only between its stops.")
        return replace(self, over=True)


def own_seat(view: View) -> int:
    """The seat of a stop's one person."""
    return next(index for index, seat in enumerate(view.seats) if not seat.computer)
