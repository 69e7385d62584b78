"""One rule of thumb, and how it is said."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.narration.terms import listed, move_word
from blackjack_tui.odds.chart import RESCUE, UPCARDS, Spot, most_cards

_LEAST = {"hard": 4, "soft": 12, RESCUE: 12}
_HIGH_ACE = 11


class Thumb(NamedTuple):
    move: Move
    kind: str  # How its rows begin.
    numbers: tuple[int, ...]  # Totals, or the ranks of pairs.
    ups: tuple[int, ...]  # With none, it says "never".
    otherwise: Move | None = None  # Against the other upcards.
    cards: tuple[int, ...] = ()  # With none, it is for a hand of any size.
    free: bool = False  # For free hands only.
    no_double: bool = False  # For a pair that would rather be doubled.

    def is_about(self, spot: Spot) -> bool:
        """A pair is also a total."""
        if (self.cards and spot.cards not in self.cards) or (self.free and not spot.free):
            return False
        kind, number = kind_and_number(spot)
        if kind == "pair" and self.kind != kind:
            kind, number = ("soft", 12) if number == ACE else ("hard", 2 * number)
        return kind == self.kind and number in self.numbers

    def move_at(self, spot: Spot) -> Move | None:
        if not self.is_about(spot):
            return None
        return self.move if spot.up in self.ups else self.otherwise


def kind_and_number(spot: Spot) -> tuple[str, int]:
    kind, label = spot.row.split()
    return kind, ACE if label == "A" else int(label)


def in_words(rules: Rules, thumb: Thumb, only: bool = False) -> str:
    """`only` stresses the upcards, for someone who faces another."""
    verb = move_word(rules, thumb.move, Hand(doubled=thumb.kind == RESCUE))
    words = f"{verb}{' on' if thumb.move is Move.STAND else ''} {_hands(thumb)}"
    if thumb.kind == RESCUE and thumb.move is Move.STAND:
        words = f"{verb} on any hand that you do not rescue"
    elif not thumb.ups:
        words = f"never {words}"
    elif thumb.ups != UPCARDS:
        words += f" {'only ' if only else ''}against {_upcards(thumb.ups)}"
        words += f"; otherwise {thumb.otherwise}" if thumb.otherwise else ""
    elif thumb.move is not Move.HIT and not (thumb.otherwise or thumb.no_double):
        words = f"always {words}"
    sentence = f"{_occasion(rules, thumb)}{words}."
    return sentence[0].upper() + sentence[1:]


def _occasion(rules: Rules, thumb: Thumb) -> str:
    if thumb.kind == RESCUE:
        return "after a double, "
    parts = ["on a free hand"] if thumb.free else []
    if thumb.no_double:
        parts.append("where you may not double")
    if thumb.cards:
        most = most_cards(rules) if rules.spanish else None
        parts.append(f"with {_runs(thumb.cards, most=most)} cards")
    return f"{' '.join(parts)}, " if parts else ""


def _hands(thumb: Thumb) -> str:
    if thumb.kind == "pair":
        pairs = ("aces" if rank == ACE else f"{rank}s" for rank in thumb.numbers)
        named = listed(pairs, "and" if thumb.ups else "or")
        return named if thumb.move is Move.SPLIT else f"a pair of {named.replace(' and ', ' or ')}"
    totals = _runs(thumb.numbers, _LEAST[thumb.kind], 21)
    return totals if thumb.kind == RESCUE else f"{thumb.kind} {totals}"


def _upcards(ups: Sequence[int]) -> str:
    if tuple(ups) == (ACE,):
        return "an ace"
    return _runs([_HIGH_ACE if up == ACE else up for up in ups]).replace(str(_HIGH_ACE), "ace")


def _runs(numbers: Sequence[int], least: int | None = None, most: int | None = None) -> str:
    """`2 to 6, 8 or 9`. A run that reaches `least` or `most` is left open."""
    parts = []
    for _, placed in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in placed]
        if run[-1] == most and run[0] != 21:
            parts.append(f"{run[0]} or more")
        elif run[0] == least:
            parts.append(f"{run[-1]} or less")
        else:
            parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run)
    return listed(parts)
