"""The road is the Circuit's stops and levels, and all that a seed draws: hosts, offers, cards."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from blackjack_tui.circuit.twists import TWISTS, Twist
from blackjack_tui.engine import TABLES, Rules
from blackjack_tui.engine.seating import player_key
from blackjack_tui.settings.regulars import REGULARS, Strength

T = TypeVar("T")

ROUNDS = 5
RIVALS = 3
RE_ENTRIES = 1  # That a run starts with.
CHIPS = 1000_00

# Every stop's table is this one with a twist. Perks are priced at it. Each round has a full shoe,
# so the edge on a perk's card holds for every bet.
TABLE = TABLES["tournament"].changed(
    bankroll=CHIPS,
    min_bet=25_00,
    max_bet=750_00,
    rounds=ROUNDS,
    advance=2,
    surrender=False,
    penetration=0,
    boxes=1,
)


class Stop(NamedTuple):
    """A stop is one town on the road, with the terms of its tournament."""

    town: str
    rivals_lead: int  # The cents that each rival starts with above the table's chips.
    skill: int  # The steps of strength that its rivals share out, from 0 to two for each.
    places: int = 2  # So many go on.


STOPS = (
    Stop("Wells", 75_00, skill=0),
    Stop("Elko", 125_00, skill=1),
    Stop("Reno", 200_00, skill=2),
    Stop("Tahoe", 300_00, skill=3),
    Stop("Laughlin", 450_00, skill=5),
    Stop("Las Vegas", 400_00, skill=6, places=1),
)


class Level(NamedTuple):
    """A level says how hard a run is. Its figures are added to those of each stop."""

    name: str
    rivals_lead: int
    skill: int


LEVELS = (
    Level("Tourist", 0, skill=0),
    Level("Contender", 150_00, skill=2),
    Level("High roller", 300_00, skill=6),
)
_STRENGTHS = (Strength.HABIT, Strength.THUMB, Strength.SOLVER)


class Rival(NamedTuple):
    """A rival at one stop, as the player is told of them in advance."""

    name: str
    chips: int
    strength: Strength


def twists_of(seed: int) -> tuple[Twist, ...]:
    """Each stop's twist. Every regular hosts one town, and the first is back for the final."""
    twists = shuffled(TWISTS, f"{seed} twists")
    road = [next(twist for twist in twists if twist.opens)]
    for twist in twists:
        if all(twist.host != each.host for each in road):
            road.append(twist)
    return (*road, next(each for each in twists if each.host == road[0].host and each != road[0]))


def table_at(stop: Stop, twist: Twist) -> Rules:
    return TABLE.changed(advance=stop.places, **twist.table)


def rivals_at(seed: int, stop: int, level: Level, player: str) -> tuple[Rival, ...]:
    """The host comes first, and is the strongest. Nobody has the player's name."""
    terms, twist = STOPS[stop - 1], twists_of(seed)[stop - 1]
    names = shuffled([regular.name for regular in REGULARS], f"{seed} rivals {stop}")
    names.sort(key=lambda name: name != twist.host)
    seated = [name for name in names if player_key(name) != player_key(player)][:RIVALS]
    chips = CHIPS + terms.rivals_lead + level.rivals_lead
    return tuple(
        Rival(name, chips + twist.host_s_lead * (index == 0), strength_of(index, terms, level))
        for index, name in enumerate(seated)
    )


def strength_of(rival: int, stop: Stop, level: Level) -> Strength:
    """The steps of skill go round the rivals in turn, from the first."""
    steps = len(range(rival, stop.skill + level.skill, RIVALS))
    return _STRENGTHS[min(steps, len(_STRENGTHS) - 1)]


def shuffle_seed(seed: int, stop: int, attempt: int) -> int:
    """The seed of one tournament's cards. A re-entry is dealt new ones."""
    return int(Random(f"{seed} cards {stop} {attempt}").random() * 2**53)


def shuffled(things: Sequence[T], seed: str, weight: Callable[[T], float] = lambda _: 1) -> list[T]:
    """Put things in a random order, in which those of more weight tend to come sooner."""
    random = Random(seed)  # Python keeps only random() the same across its versions.
    return sorted(things, key=lambda thing: random.random() / weight(thing))
