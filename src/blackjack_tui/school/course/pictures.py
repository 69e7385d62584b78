"""A page of the course pictures the cards that it speaks of, and its strip of the chart."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.coach.rules_of_thumb import RuleOfThumb, move_by_thumb
from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import parse_cards, points
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.odds.chart import (
    ROWS,
    UPCARDS,
    Chart,
    ChartCell,
    RowKind,
    cell_of,
    rank_label,
)
from blackjack_tui.odds.situation import Situation, full_shoe, without
from blackjack_tui.text.terms import listed, move_word


class Example(NamedTuple):
    """An example is a few cards with a caption."""

    cards: tuple[Card, ...]
    caption: str
    hole: bool = False  # A face-down card lies before them.
    upcard: Card | None = None  # The dealer's, which they are played against.

    def in_words(self) -> str:
        names = ["a face-down card"] * self.hole + [f"the {card}" for card in self.cards]
        against = f", against the {self.upcard}" if self.upcard else ""
        return f"Example: {listed(names, 'and')}{against} ({self.caption})."


def example(cards: str, caption: str, hole: bool = False) -> Example:
    return Example(tuple(parse_cards(cards)), caption, hole)


def played_by_chart(rules: Rules, chart: Chart, cards: str) -> Example:
    """Caption a hand with the chart's move. The last of the cards is the dealer's upcard."""
    *held, upcard = dealt = parse_cards(cards)
    unseen = without(full_shoe(rules), [points(card) for card in dealt])
    situation = Situation.of_hand(rules, Hand(tuple(held), bet=1), points(upcard), unseen)
    caption = f"{cell_of(situation)}: {move_word(rules, chart.move(situation))}"
    return Example(tuple(held), caption, upcard=upcard)


class StripRow(NamedTuple):
    """A row of a strip has the hands that are played alike, and their move against each upcard."""

    hands: str
    moves: tuple[Move, ...]


def strip_of(
    rules: Rules, chart: Chart, own: Sequence[RuleOfThumb], known: Sequence[RuleOfThumb]
) -> list[StripRow]:
    """Give the rows that a lesson's `own` rules are about, as the `known` rules play them."""
    alike: dict[tuple[RowKind, tuple[Move, ...]], list[int]] = {}
    for row in ROWS:
        cells = [ChartCell(row, up) for up in UPCARDS]
        about = any(thumb.kind is row.kind and thumb.is_about(cells[0]) for thumb in own)
        if about and all(cell in chart.cells for cell in cells):
            moves = tuple(
                move_by_thumb(known, cell, chart.cells[cell].values.keys() & moves_of(rules))
                for cell in cells
            )
            alike.setdefault((row.kind, moves), []).append(row.number)
    return [StripRow(_hands(kind, numbers), moves) for (kind, moves), numbers in alike.items()]


def _hands(kind: RowKind, numbers: Sequence[int]) -> str:
    if kind is RowKind.PAIR:
        return f"pair {','.join(map(rank_label, numbers))}"
    first, last = numbers[0], numbers[-1]
    if len(numbers) > 1 and last - first == len(numbers) - 1:
        label = f"{first}-{last}"
    else:
        label = ",".join(map(str, numbers))
    return f"{kind} {label}"
