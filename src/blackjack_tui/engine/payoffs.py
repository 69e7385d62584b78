"""The payoffs say what every hand wins or loses. The calculator reads them here too."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, assert_never

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.hand import Hand, Outcome, Status
from blackjack_tui.engine.rules import Rules

INSURANCE_ODDS = 2
INSURED_SHARE = Fraction(1, 2)
SURRENDER_REFUND = Fraction(1, 2)

_NATURAL_ODDS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}


class Bonus(NamedTuple):
    """A bonus is a special 21 that pays better than 1:1."""

    name: str
    odds: Fraction


LONG_BONUSES = {
    5: Bonus("five-card 21", Fraction(3, 2)),
    6: Bonus("six-card 21", Fraction(2)),
    7: Bonus("21 of seven cards or more", Fraction(3)),
}
BONUS_TRIOS = ((6, 7, 8), (7, 7, 7))
MIXED_TRIO, SUITED_TRIO, SPADE_TRIO = Fraction(3, 2), Fraction(2), Fraction(3)


def natural_odds(rules: Rules) -> Fraction:
    return _NATURAL_ODDS.get(rules.blackjack, Fraction(1))


def share_of(cents: int, share: Fraction) -> int:
    """Fractions of a cent go to the house."""
    return cents * share.numerator // share.denominator


def wins_at_once(rules: Rules, hand: Hand) -> bool:
    """Whether the hand stands by itself, and no total of the dealer's beats it."""
    if rules.variant_rules.wins_on_21:
        return hand.total == 21
    return len(hand.cards) == rules.charlie and hand.total <= 21


def bonus(rules: Rules, cards: Sequence[Card]) -> Bonus | None:
    """The bonus that these cards earn as a 21 that was not doubled, if any."""
    if not rules.variant_rules.bonuses:
        return None
    if len(cards) >= min(LONG_BONUSES):
        return LONG_BONUSES[min(len(cards), max(LONG_BONUSES))]
    ranks = tuple(sorted(map(points, cards)))
    if ranks not in BONUS_TRIOS:
        return None
    suits, name = {card.getSuit() for card in cards}, "-".join(map(str, ranks))
    if len(suits) > 1:
        return Bonus(name, MIXED_TRIO)
    if suits == {"Spades"}:
        return Bonus(f"{name} of Spades", SPADE_TRIO)
    return Bonus(f"suited {name}", SUITED_TRIO)


def bonus_of(rules: Rules, hand: Hand) -> Bonus | None:
    return bonus(rules, hand.cards) if hand.status is Status.WON and not hand.doubled else None


def dealer_pushes(rules: Rules, dealer_total: int) -> bool:
    return rules.variant_rules.pushes_on_22 and dealer_total == 22


def showdown(rules: Rules, total: int, dealer_total: int) -> int:
    """1, 0 or -1 for a hand that has waited for a dealer without a natural."""
    if dealer_total > 21:
        return 0 if dealer_pushes(rules, dealer_total) else 1
    return (total > dealer_total) - (total < dealer_total)


def result(rules: Rules, hand: Hand, dealer: Hand) -> tuple[Outcome, int]:
    """How a finished hand ends, and its net."""
    dealer_natural = dealer.status is Status.NATURAL
    match hand.status:
        case Status.BUST:
            return Outcome.BUST, -hand.bet
        case Status.SURRENDERED:
            return Outcome.SURRENDER, share_of(hand.bet, SURRENDER_REFUND) - hand.bet
        case Status.EVEN_MONEY:
            return Outcome.EVEN_MONEY, hand.bet
        case Status.NATURAL if dealer_natural and not rules.variant_rules.wins_on_21:
            return Outcome.TIE, 0
        case Status.NATURAL:
            return Outcome.BLACKJACK, share_of(hand.bet, natural_odds(rules))
        case Status.WON if dealer_natural:
            return Outcome.LOSS, -hand.bet
        case Status.WON:
            extra = bonus_of(rules, hand)
            return Outcome.WIN, share_of(hand.bet, extra.odds) if extra else hand.bet
        case Status.OPEN | Status.STOOD:  # A peek can end the round before a hand's turn.
            sign = -1 if dealer_natural else showdown(rules, hand.total, dealer.total)
            ends = {
                1: (Outcome.WIN, hand.stake),
                0: (Outcome.TIE, 0),
                -1: (Outcome.LOSS, -hand.bet),
            }
            return ends[sign]
        case _:
            assert_never(hand.status)
