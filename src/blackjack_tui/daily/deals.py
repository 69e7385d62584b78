"""A date decides its cards here. Friends compare scores across releases, so never change this."""

from collections.abc import Sequence
from datetime import date
from enum import Enum, auto
from random import Random
from typing import TypeVar

from blackjack_tui.cards import Card
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE, DECK, TEN, points

T = TypeVar("T")

# Vegas, with a shuffle for each round. Without `rebuy` its chips never carry, and twenty rounds
# of four doubled hands and insurance lose only $1,700.
RULES = Rules(
    decks=6,
    soft17="hit",
    blackjack="3:2",
    peek=True,
    double="any",
    double_after_split=True,
    max_hands=4,
    surrender=True,
    insurance=True,
    auto_stand=True,
    play_out=False,
    bankroll=2000_00,
    min_bet=10_00,
    max_bet=10_00,
)


class Start(Enum):
    """A kind of first two cards that takes some thought to play."""

    STIFF = auto()
    SOFT = auto()
    PAIR = auto()
    NINE_TO_ELEVEN = auto()


_MIX = {Start.STIFF: 7, Start.SOFT: 5, Start.PAIR: 4, Start.NINE_TO_ELEVEN: 4}
_STARTS = tuple(start for start, rounds in _MIX.items() for _ in range(rounds))
ROUNDS = len(_STARTS)


def cards_of(day: date, number: int) -> tuple[Card, ...]:
    """A round's whole shoe, shuffled until it opens with the start that is due."""
    due = _shuffled(_STARTS, _random(day, 0))[number - 1]
    random = _random(day, number)
    while True:
        cards = _shuffled(DECK * RULES.decks, random)
        first, hole, second, up = map(points, cards[:4])
        if _start_of(first, second) is due and {hole, up} != {ACE, TEN}:
            return cards


def _start_of(first: int, second: int) -> Start | None:
    total = first + second
    if first == second:
        return None if first == TEN else Start.PAIR
    if ACE in (first, second):
        return Start.SOFT if total <= 9 else None  # Up to soft 19.
    if 9 <= total <= 11:
        return Start.NINE_TO_ELEVEN
    return Start.STIFF if 12 <= total <= 16 else None


def _random(day: date, number: int) -> Random:
    return Random(day.toordinal() * 100 + number)


def _shuffled(things: Sequence[T], random: Random) -> tuple[T, ...]:
    # Python keeps only random() the same across its versions.
    return tuple(sorted(things, key=lambda _: random.random()))
