"""The payoffs say what every hand wins or loses. The calculator reads them here too."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, assert_never

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import best_total, points
from blackjack_tui.engine.hand import Hand, Outcome, Status
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seat_rules import EVEN

INSURANCE_ODDS = 2
INSURED_SHARE = Fraction(1, 2)
BEST_STIFF = 16


class Bonus(NamedTuple):
    """A bonus is a special hand that wins at once, and pays better than 1:1."""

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
    return rules.seat.natural_pays if rules.naturals else EVEN


def share_of(cents: int, share: Fraction) -> int:
    """Fractions of a cent go to the house."""
    return cents * share.numerator // share.denominator


def wins_at_once(rules: Rules, hand: Hand) -> bool:
    """Whether the hand stands by itself, and no total of the dealer's beats it."""
    if not rules.seat.has_sure_wins:
        return False
    is_trio = bool(rules.seat.trio_pays and _trio_name(hand.cards))
    return is_trio or any_such_hand_wins(rules, hand.total, len(hand.cards))


def any_such_hand_wins(rules: Rules, total: int, size: int) -> bool:
    """Whether every hand of this total and so many cards wins at once."""
    seat = rules.seat
    if total == 21 and (seat.wins_on_21 or (seat.split_naturals and size == 2)):
        return True
    return total <= 21 and seat.charlie is not None and size >= seat.charlie


def bonus(rules: Rules, cards: Sequence[Card]) -> Bonus | None:
    """The best bonus that these cards earn as a hand that was not doubled, if any."""
    total = best_total(tuple(map(points, cards)))[0]
    return _best([bonus_by_size(rules, total, len(cards)), *_trio_bonuses(rules, cards)])


def bonus_by_size(rules: Rules, total: int, size: int) -> Bonus | None:
    """The best bonus that every hand of this total and so many cards earns."""
    seat, earned = rules.seat, []
    if total <= 21 and seat.charlie and size >= seat.charlie:
        earned.append(Bonus(f"{size}-card Charlie", seat.charlie_pays))
    if total == 21 and seat.wins_on_21:
        earned.append(Bonus("21", seat.twenty_one_pays))
    if total == 21 and seat.bonuses and size >= min(LONG_BONUSES):
        earned.append(LONG_BONUSES[min(size, max(LONG_BONUSES))])
    if total == 21 and seat.split_naturals and size == 2:
        earned.append(Bonus("split blackjack", natural_odds(rules)))
    return _best(earned)


def _trio_name(cards: Sequence[Card]) -> str:
    ranks = tuple(sorted(map(points, cards)))
    return "-".join(map(str, ranks)) if ranks in BONUS_TRIOS else ""


def _trio_bonuses(rules: Rules, cards: Sequence[Card]) -> list[Bonus]:
    if not (name := _trio_name(cards)):
        return []
    suits, earned = {card.getSuit() for card in cards}, [Bonus(name, rules.seat.trio_pays or EVEN)]
    if not rules.seat.bonuses:
        return earned
    if len(suits) > 1:
        return [*earned, Bonus(name, MIXED_TRIO)]
    if suits == {"Spades"}:
        return [*earned, Bonus(f"{name} of Spades", SPADE_TRIO)]
    return [*earned, Bonus(f"suited {name}", SUITED_TRIO)]


def _best(bonuses: Sequence[Bonus | None]) -> Bonus | None:
    paying = (each for each in bonuses if each and each.odds > EVEN)
    return max(paying, key=lambda each: each.odds, default=None)


def bonus_of(rules: Rules, hand: Hand) -> Bonus | None:
    return bonus(rules, hand.cards) if hand.status is Status.WON and not hand.doubled else None


def dealer_pushes(rules: Rules, dealer_total: int) -> bool:
    return rules.variant_rules.pushes_on_22 and dealer_total == 22


def showdown(rules: Rules, total: int, dealer_total: int) -> int:
    """1, 0 or -1 for a hand that has waited for a dealer without a natural."""
    if dealer_total > 21:
        return 0 if dealer_pushes(rules, dealer_total) else 1
    if total == dealer_total:
        return int(total in rules.seat.ties_won)
    if total == dealer_total - 1 and rules.seat.near_miss:
        return 0
    return 1 if total > dealer_total else -1


def win_odds(rules: Rules, total: int, doubled: bool, dealer_total: int) -> Fraction:
    """What a hand that has waited for the dealer is paid, if it wins."""
    seat = rules.seat
    odds = seat.double_pays if doubled else EVEN
    if total <= BEST_STIFF:
        odds *= seat.stiff_pays
    if dealer_total > 21:
        odds *= seat.dealer_bust_pays
    return odds


def result(rules: Rules, hand: Hand, dealer: Hand) -> tuple[Outcome, int]:
    """How a finished hand ends, and its net."""
    dealer_natural = dealer.status is Status.NATURAL
    match hand.status:
        case Status.BUST:
            return Outcome.BUST, share_of(hand.bet, rules.seat.bust_refund) - hand.bet
        case Status.SURRENDERED:
            return Outcome.SURRENDER, share_of(hand.bet, rules.seat.surrender_refund) - hand.bet
        case Status.EVEN_MONEY:
            return Outcome.EVEN_MONEY, hand.bet
        case Status.NATURAL if dealer_natural and not rules.seat.wins_on_21:
            return Outcome.TIE, 0
        case Status.NATURAL:
            return Outcome.BLACKJACK, share_of(hand.bet, natural_odds(rules))
        case Status.WON if dealer_natural:
            return Outcome.LOSS, -hand.bet
        case Status.WON:
            extra, plain = bonus_of(rules, hand), rules.seat.double_pays if hand.doubled else EVEN
            return Outcome.WIN, share_of(hand.stake, extra.odds if extra else plain)
        case Status.OPEN | Status.STOOD:  # A peek can end the round before a hand's turn.
            sign = -1 if dealer_natural else showdown(rules, hand.total, dealer.total)
            if sign > 0:
                odds = win_odds(rules, hand.total, hand.doubled, dealer.total)
                return Outcome.WIN, share_of(hand.stake, odds)
            return (Outcome.LOSS, -hand.bet) if sign else (Outcome.TIE, 0)
        case _:
            assert_never(hand.status)
