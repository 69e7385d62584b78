"""The road is the Circuit's stops, levels and tables, and what a seed draws from them.

Friends compare runs by their seeds. So the tables are named one by one, and the lists of tables
and rivals must keep their length and order.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from blackjack_tui.engine import TABLES, Rules
from blackjack_tui.engine.seating import player_key
from blackjack_tui.engine.side_bets import SIDE_BETS

T = TypeVar("T")

ROUNDS = 8
RIVALS = 3
RE_ENTRIES = 1  # That a run starts with.
CHIPS = 1000_00
MIN_BET = 25_00


class Stop(NamedTuple):
    """A stop is one town on the road, with the terms of its tournament."""

    town: str
    max_bet: int
    keen: int  # So many of its rivals play to win, and the others keep their habits.
    rivals_lead: int  # The cents that each rival starts with above the player.
    places: int = 2  # So many go on.


STOPS = (
    Stop("Wells", 300_00, keen=0, rivals_lead=0),
    Stop("Elko", 300_00, keen=0, rivals_lead=100_00),
    Stop("Reno", 400_00, keen=1, rivals_lead=100_00),
    Stop("Tahoe", 400_00, keen=2, rivals_lead=200_00),
    Stop("Laughlin", 400_00, keen=3, rivals_lead=200_00),
    Stop("Las Vegas", 500_00, keen=3, rivals_lead=200_00, places=1),
)


class Level(NamedTuple):
    """A level says how hard a run is."""

    name: str
    more_keen: int  # So many more rivals play to win at each stop.
    rivals_lead: int  # The cents that each rival starts with above the stop's own figure.


LEVELS = (
    Level("Tourist", more_keen=0, rivals_lead=0),
    Level("Contender", more_keen=1, rivals_lead=100_00),
    Level("High roller", more_keen=3, rivals_lead=150_00),
)


class RoadTable(NamedTuple):
    """A table that a stop may offer: a built-in one, or a twist on one."""

    title: str
    twist: str  # What sets it apart, beyond its rules in brief.
    rules: Rules
    unusual: bool = False  # It takes more learning, and its hard decisions earn more.


def _table(title: str, twist: str, base: str, **changes: Any) -> RoadTable:
    """Side bets and second boxes are left out, since they would slow every round."""
    terms = {"rebuy": False, "bankroll": CHIPS, "chip": 5_00, "boxes": 1, "play_out": False}
    rules = TABLES[base].changed(**dict.fromkeys(SIDE_BETS), **terms, **changes)
    return RoadTable(title, twist, rules.changed(rounds=ROUNDS, button=True))


_FAMILIAR = (
    _table("Vegas", "Late surrender, double any two cards", "vegas"),
    _table("Casino", "Late surrender, double any two cards", "casino"),
    _table("Downtown", "No surrender", "downtown"),
    _table("Strip", "No surrender, a shuffle every round", "strip"),
    _table("Pitch", "Cards dealt face down, no surrender", "pitch"),
    _table("Riverboat", "No double after a split", "casino", decks=4, double_after_split=False),
    _table(
        "Roadhouse",
        "Aces may be split again and hit",
        "vegas",
        resplit_aces=True,
        hit_split_aces=True,
    ),
)
_UNUSUAL = tuple(
    table._replace(unusual=True)
    for table in (
        _table("Europe", "No peek, double on 9 to 11 only", "europe"),
        _table("Spanish 21", "No tens, and your 21 always wins", "spanish21"),
        _table("Free Bet", "Free doubles and splits, 22 pushes", "freebet"),
        _table("Charlie", "Five cards without a bust win", "vegas", charlie=5),
        _table(
            "Old Reno",
            "Double on 10 or 11 only",
            "downtown",
            decks=1,
            penetration=0.5,
            double="10-11",
        ),
        _table(
            "Macau",
            "No peek; surrender, but not to aces",
            "europe",
            double="any",
            early_surrender="not_ace",
        ),
        _table(
            "Saloon", "One deck, and six cards win", "casino", decks=1, penetration=0.5, charlie=6
        ),
    )
)
TABLES_BY_TITLE = {table.title: table for table in (*_FAMILIAR, *_UNUSUAL)}
FIRST_COMPARED_WITH = TABLES_BY_TITLE["Vegas"]

_RIVALS = ("Mabel", "Duke", "Ines", "Otto", "Pearl")


class Offer(NamedTuple):
    """An offer is one of a stop's two tables, with its limits and the rivals who sit at it."""

    table: RoadTable
    rules: Rules
    rivals: tuple[str, ...]


def offers_at(seed: int, stop: int, player: str) -> tuple[Offer, ...]:
    """A familiar table and an unusual one. Stops count from 1, and no table comes twice."""
    terms, offers = STOPS[stop - 1], []
    for side, tables in enumerate((_FAMILIAR, _UNUSUAL)):
        table = _shuffled(tables, f"{seed} tables {side}")[stop - 1]
        names = _shuffled(_RIVALS, f"{seed} rivals {stop} {side}")
        rivals = [name for name in names if player_key(name) != player_key(player)]
        rules = table.rules.changed(min_bet=MIN_BET, max_bet=terms.max_bet)
        offers.append(Offer(table, rules, tuple(rivals[:RIVALS])))
    return tuple(offers)


def shuffle_seed(seed: int, stop: int, attempt: int) -> int:
    """The seed of one tournament's cards. A re-entry is dealt new ones."""
    return int(Random(f"{seed} cards {stop} {attempt}").random() * 2**53)


def _shuffled(things: Sequence[T], seed: str) -> list[T]:
    random = Random(seed)  # Python keeps only random() the same across its versions.
    return sorted(things, key=lambda _: random.random())
