"""This module chooses the cards that a lesson or an exam is dealt."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, cycle, islice
from random import Random
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.coach.rules_of_thumb import RuleOfThumb, first_that_fits
from blackjack_tui.engine import Hand, Rules
from blackjack_tui.engine.cards import ACE, TEN, nicknames, points
from blackjack_tui.odds.chart import UPCARDS, ChartCell, cell_of
from blackjack_tui.odds.situation import NATURAL_HOLE, RANKS, Situation, full_shoe, without
from blackjack_tui.school.course.lessons import Deal

_OBVIOUS, _RARE = 0.15, 2.5  # How much oftener than at a table such hands are drawn.


class Opening(NamedTuple):
    """An opening is a first two cards against an upcard."""

    situation: Situation
    spot: ChartCell
    chance: float  # That a round starts so.


def openings(rules: Rules) -> list[Opening]:
    """Every first two cards against every upcard, but for 21."""
    shoe, found = full_shoe(rules), []
    card_of = {points(card): card for card in rules.pack}
    for ranks in combinations_with_replacement(RANKS, 2):
        hand = Hand(tuple(card_of[rank] for rank in ranks), bet=1)
        for up in UPCARDS if ranks != (ACE, TEN) else ():
            chance, left = 1.0 if hand.is_pair else 2.0, shoe
            for rank in (*ranks, up):
                chance *= left[rank - 1] / sum(left)
                left = without(left, [rank])
            situation = Situation.of_hand(rules, hand, up, left)
            found.append(Opening(situation, cell_of(situation), chance))
    return found


def mixed(starts: Sequence[Opening], number: int, random: Random) -> list[Deal]:
    """Hard hands come oftener than at a table, and each deal's weight undoes that."""
    shares = [start.chance * _interest(start.situation) for start in starts]
    return [
        Deal(_cards(start, random), weight=sum(shares) / _interest(start.situation))
        for start in random.choices(starts, shares, k=number)
    ]


def for_thumbs(
    starts: Sequence[Opening],
    thumbs: Sequence[RuleOfThumb],
    own: Sequence[RuleOfThumb],
    known: Sequence[RuleOfThumb],
    number: int,
    random: Random,
) -> list[Deal]:
    """Hands for each of a lesson's `own` rules in turn, on either side of its upcards.

    A hand is left out if the rule that plays it is not yet `known`.
    """
    groups = []
    for thumb in own:
        about = [start for start in starts if thumb.is_about(start.spot)]
        fair = [s for s in about if first_that_fits(thumbs, s.spot, s.situation.moves) in known]
        inside = [start for start in fair if start.spot.up in thumb.ups]
        outside = [start for start in fair if start.spot.up not in thumb.ups]
        groups.append([side for side in (inside, outside) if side])
    groups = [sides for sides in groups if sides]
    # Every rule is seen at work before any is seen from its other side.
    turns = [sides[0] for sides in groups]
    others = [sides[-1] for sides in groups]
    random.shuffle(turns)
    random.shuffle(others)
    deals = [
        Deal(_cards(random.choice(side), random))
        for side in islice(cycle([*turns[: number - 2], *others]), number)
    ]
    return random.sample(deals, len(deals))


def _interest(situation: Situation) -> float:
    hand = situation.hand
    if hand.soft or (hand.is_pair and hand.total < 20):
        return _RARE
    return 1 if 9 <= hand.total <= 16 else _OBVIOUS


def _cards(start: Opening, random: Random) -> str:
    """The hole card makes no blackjack, so there is always a hand to play."""
    situation = start.situation
    shoe = list(situation.rules.all_cards)

    def draw(*ranks: int) -> Card:
        card = random.choice([card for card in shoe if points(card) in ranks])
        shoe.remove(card)
        return card

    first, second = (draw(rank) for rank in random.sample(situation.cards, 2))
    up = draw(situation.up)
    hole = draw(*(rank for rank in RANKS if rank != NATURAL_HOLE.get(situation.up)))
    return nicknames((first, hole, second, up))
