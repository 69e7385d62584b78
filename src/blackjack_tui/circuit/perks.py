"""A perk changes the game for the player alone, and lasts for the run. Each is one record here.

Saves hold the perks' names. A seed's offers depend on this list, so a new perk goes last.
"""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from functools import reduce
from operator import or_
from typing import NamedTuple

from blackjack_tui.circuit.goals import Feat, PerkGoal
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.seat_rules import SeatRules


class Family(StrEnum):
    """A family is a group of perks that work on the same part of the game."""

    NATURALS = "Naturals"
    DOUBLES = "Doubles"
    LONG_HANDS = "Long hands"
    PATIENCE = "Patience"
    DEFENCE = "Defence"
    TOURNAMENT = "Tournament"


class Perk(NamedTuple):
    """A perk's name and words, and all that it does. A field at its default does nothing."""

    name: str
    family: Family
    text: str
    cards: str  # A hand that pictures it,
    badge: str  # and what that hand then gets.
    rules: SeatRules = SeatRules()
    head_start: int = 0  # Cents, at every stop.
    per_stop_passed: int = 0  # Cents of head start.
    per_comp: int = 0  # Cents of head start.
    more_comps: int = 0  # At a stop that is played perfectly.
    re_entries: int = 0
    better_with: tuple[str, ...] = ()  # Earlier perks that are worth more together with it.
    goal: PerkGoal | None = None  # It is offered only once this is met.


_EVERY_RANK = frozenset(range(ACE, TEN + 1))

PERKS = (
    Perk(
        "Royal Treatment",
        Family.NATURALS,
        "Your naturals pay 7:2.",
        "AS KH",
        "7:2",
        SeatRules(natural_pays=Fraction(7, 2)),
    ),
    Perk(
        "Ace Factory",
        Family.NATURALS,
        "Split any pair for free. A split 21 pays as a natural.",
        "AH AS",
        "free",
        SeatRules(
            free_splits=_EVERY_RANK, split_naturals=True, resplit_aces=True, hit_split_aces=True
        ),
        better_with=("Royal Treatment",),
    ),
    Perk(
        "Lucky Streak",
        Family.NATURALS,
        "A 6-7-8 or 7-7-7 pays 40:1, so hit any two cards of one.",
        "6S 7H 8C",
        "40:1",
        SeatRules(trio_pays=Fraction(40)),
        goal=PerkGoal("end a stop with $2,500", Feat.MOST_DOLLARS, 2500),
    ),
    Perk(
        "Double Agent",
        Family.DOUBLES,
        "A double that wins pays 3:2.",
        "6D 5C",
        "3:2",
        SeatRules(double_pays=Fraction(3, 2)),
    ),
    Perk(
        "On the House",
        Family.DOUBLES,
        "The house pays for your doubles on hard 12 or less.",
        "7H 4S",
        "free",
        SeatRules(free_doubles=frozenset(range(4, 13))),
        better_with=("Double Agent",),
    ),
    Perk(
        "Late Bloomer",
        Family.DOUBLES,
        "Double on any number of cards, and for free on hard 13 to 15.",
        "5S 4H 5D",
        "free",
        SeatRules(late_doubles=True, free_doubles=frozenset({13, 14, 15})),
        better_with=("Double Agent",),
    ),
    Perk(
        "Cold Feet",
        Family.DOUBLES,
        "Take a bad double back in full. One that wins pays 6:5.",
        "6H 4C 3S",
        "undo",
        SeatRules(rescue=True, surrender_refund=Fraction(1), double_pays=Fraction(6, 5)),
        goal=PerkGoal("pass a stop on a re-entry", Feat.COMEBACKS, 1),
    ),
    Perk(
        "Five Alive",
        Family.LONG_HANDS,
        "Five cards without a bust are a Charlie, which pays 3:1.",
        "2S 3H 2D 4C 5H",
        "3:1",
        SeatRules(charlie=5, charlie_pays=Fraction(3)),
    ),
    Perk(
        "Four Leaf",
        Family.LONG_HANDS,
        "Four cards without a bust are a Charlie, which wins.",
        "3C 5C 2C 6C",
        "wins",
        SeatRules(charlie=4),
        better_with=("Five Alive", "Late Bloomer"),
        goal=PerkGoal("reach Tahoe", Feat.FURTHEST_STOP, 4),
    ),
    Perk(
        "Sure Thing",
        Family.LONG_HANDS,
        "Your 21 always wins, and a drawn one pays 5:2.",
        "9D 7S 5H",
        "5:2",
        SeatRules(wins_on_21=True, twenty_one_pays=Fraction(5, 2)),
        better_with=("Ace Factory",),
    ),
    Perk(
        "Soft Landing",
        Family.LONG_HANDS,
        "When you bust, you keep 2/5 of the bet.",
        "10S 6H 9C",
        "2/5",
        SeatRules(bust_refund=Fraction(2, 5)),
        better_with=("Sure Thing",),
    ),
    Perk(
        "Last Laugh",
        Family.PATIENCE,
        "When the dealer busts, your win pays 7:5.",
        "KD 6C 8S",
        "7:5",
        SeatRules(dealer_bust_pays=Fraction(7, 5)),
        better_with=("Double Agent",),
    ),
    Perk(
        "Stiff Drink",
        Family.PATIENCE,
        "Stand on 16 or less, and a win pays 8:5.",
        "10D 3C",
        "8:5",
        SeatRules(stiff_pays=Fraction(8, 5)),
        better_with=("Last Laugh", "Double Agent"),
    ),
    Perk(
        "Photo Finish",
        Family.DEFENCE,
        "You win every tie, except with a natural.",
        "10C 8D",
        "wins",
        SeatRules(ties_won=frozenset(range(17, 22))),
        better_with=("Double Agent",),
    ),
    Perk(
        "Near Miss",
        Family.DEFENCE,
        "One point short of the dealer is a push. A tie on 20 wins.",
        "10H 9S",
        "push",
        SeatRules(near_miss=True, ties_won=frozenset({20})),
        goal=PerkGoal("finish a run, won or lost", Feat.RUNS, 1),
    ),
    Perk(
        "Parachute",
        Family.DEFENCE,
        "Surrender two cards, and keep 9/10 of the bet.",
        "10H 6S",
        "9/10",
        SeatRules(surrender=True, surrender_refund=Fraction(9, 10)),
        better_with=("Cold Feet",),
    ),
    Perk(
        "Last Word",
        Family.TOURNAMENT,
        "You bet last and play last in every round.",
        "",
        "LAST",
        SeatRules(bets_last=True),
    ),
    Perk(
        "Poker Face",
        Family.TOURNAMENT,
        "Your last two bets are secret, and you start with $100 more.",
        "",
        "?",
        SeatRules(secret_rounds=2),
        head_start=100_00,
        goal=PerkGoal("come first at 5 stops", Feat.FIRST_PLACES, 5),
    ),
    Perk(
        "Deep Pockets",
        Family.TOURNAMENT,
        "You may bet up to $2,500.",
        "",
        "MAX",
        SeatRules(max_bet=2500_00),
    ),
    Perk(
        "Head Start",
        Family.TOURNAMENT,
        "You start every stop with $150 more.",
        "",
        "+$150",
        head_start=150_00,
    ),
    Perk(
        "Snowball",
        Family.TOURNAMENT,
        "You start with $40 more for each stop that you have passed.",
        "",
        "+$40",
        per_stop_passed=40_00,
        goal=PerkGoal("pass 12 stops in all", Feat.STOPS_PASSED, 12),
    ),
    Perk("Spare Tyre", Family.TOURNAMENT, "You get one more re-entry.", "", "+1", re_entries=1),
    Perk(
        "Gold Card",
        Family.TOURNAMENT,
        "Every stop earns half as many comps again.",
        "",
        "★ +50%",
        more_comps=10,
        goal=PerkGoal("play 3 stops without a mistake", Feat.FAULTLESS_STOPS, 3),
    ),
    Perk(
        "Nest Egg",
        Family.TOURNAMENT,
        "You start with $8 more for each comp that you hold.",
        "",
        "★ = $8",
        per_comp=8_00,
        better_with=("Gold Card",),
        goal=PerkGoal("win a run", Feat.RUNS_WON, 1),
    ),
)
PERKS_BY_NAME = {perk.name: perk for perk in PERKS}


def rules_of_build(build: Iterable[Perk]) -> SeatRules:
    """The rules that some perks give a seat together."""
    return reduce(or_, (perk.rules for perk in build), SeatRules())


def partners(perk: Perk) -> list[Perk]:
    """The perks with which one is worth more than it is alone."""
    return [
        other for other in PERKS if other.name in perk.better_with or perk.name in other.better_with
    ]
