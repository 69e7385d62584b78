"""What every hand wins or loses. The calculator reads its payoffs here too."""

from fractions import Fraction
from typing import assert_never

from blackjack_tui.engine.hand import Hand, Outcome, Status
from blackjack_tui.engine.rules import Rules

INSURANCE_ODDS = 2
INSURED_SHARE = Fraction(1, 2)
SURRENDER_REFUND = Fraction(1, 2)

_NATURAL_ODDS = {"3:2": Fraction(3, 2), "6:5": Fraction(6, 5)}


def natural_odds(rules: Rules) -> Fraction:
    return _NATURAL_ODDS.get(rules.blackjack, Fraction(1))


def share_of(cents: int, share: Fraction) -> int:
    """Fractions of a cent go to the house."""
    return cents * share.numerator // share.denominator


def showdown(rules: Rules, total: int, dealer_total: int) -> int:
    """1, 0 or -1 for a hand that has waited for a dealer without a natural."""
    if dealer_total > 21:
        return 1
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
        case Status.NATURAL if dealer_natural:
            return Outcome.TIE, 0
        case Status.NATURAL:
            return Outcome.BLACKJACK, share_of(hand.bet, natural_odds(rules))
        case Status.OPEN | Status.STOOD:  # A peek can end the round before a hand's turn.
            sign = -1 if dealer_natural else showdown(rules, hand.total, dealer.total)
            return {1: Outcome.WIN, 0: Outcome.TIE, -1: Outcome.LOSS}[sign], sign * hand.bet
        case _:
            assert_never(hand.status)
