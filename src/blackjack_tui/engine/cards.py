"""This module knows what cards count in blackjack, and how they are typed."""

from collections.abc import Iterable, Sequence

from blackjack_tui.cards import Card
from blackjack_tui.engine.errors import InputError, quoted

DECK = tuple(Card(value) for value in range(52))  # A table's own pack is `Rules.pack`.
SPANISH_DECK = tuple(card for card in DECK if card.getRank() != "Ten")
_BY_NICKNAME = {card.getNickName(): card for card in DECK}
_POINTS = tuple(min(card.getCardValue(), 10) for card in DECK)

ACE, TEN = 1, 10


def points(card: Card) -> int:
    """1 for an ace, up to 10 for a ten or a face."""
    return _POINTS[card.getDeckValue()]


def best_total(values: Sequence[int]) -> tuple[int, bool]:
    """The total of cards worth `values`, and whether it is soft: an ace counts 11 in it."""
    hard = sum(values)
    return (hard + 10, True) if hard <= 11 and ACE in values else (hard, False)


def count_each(cards: Iterable[Card]) -> tuple[int, ...]:
    """How many there are of each card of `DECK`."""
    values = bytes(map(Card.getDeckValue, cards))
    return tuple(map(values.count, range(len(DECK))))


def by_points(each: Sequence[int]) -> tuple[int, ...]:
    """How many aces, twos, ... and ten-values there are in a `count_each`."""
    counts = [0] * TEN
    for value, copies in zip(_POINTS, each, strict=True):
        counts[value - 1] += copies
    return tuple(counts)


def count_by_points(cards: Iterable[Card]) -> tuple[int, ...]:
    return by_points(count_each(cards))


def parse_card(text: str) -> Card:
    name = text.strip().upper()
    card = _BY_NICKNAME.get("10" + name[1:] if name.startswith("T") else name)
    if card is None:
        raise InputError(f"{quoted(text)} is not a card: write rank and suit, like AS, 10H or QD.")
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(parse_card(word) for word in text.replace(",", " ").split())


def nicknames(cards: Iterable[Card]) -> str:
    """The reverse of `parse_cards`."""
    return " ".join(card.getNickName() for card in cards)
