"""These are the words and phrases that sentences are made of: moves, totals, stakes and lists."""

from collections.abc import Iterable
from fractions import Fraction
from typing import assert_never

from blackjack_tui.engine import Hand, Move, Outcome, Rules
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.payoffs import natural_odds

RESCUE = "rescue"  # The surrender of a doubled hand.

MOVE_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
}


def move_word(rules: Rules, move: Move, hand: Hand | None = None) -> str:
    if move is Move.SURRENDER and hand and hand.doubled:
        return RESCUE
    return "hold" if move is Move.STAND and not rules.naturals else move.value


def doing(rules: Rules, move: Move, hand: Hand | None = None) -> str:
    match move:
        case Move.HIT:
            return "hitting"
        case Move.DOUBLE:
            return "doubling"
        case Move.SPLIT:
            return "splitting"
        case Move.STAND:
            return "standing" if rules.naturals else "holding"
        case Move.SURRENDER:
            return "rescuing" if hand and hand.doubled else "surrendering"
        case _:
            assert_never(move)


def has_hole_card(rules: Rules) -> bool:
    """Where naturals count and nobody peeks, players see the dealer's other card come last."""
    return rules.peek or not rules.naturals


def tie_word(rules: Rules) -> str:
    return "push" if rules.naturals else "tie"


def outcome_word(rules: Rules, outcome: Outcome, hand: Hand | None = None) -> str:
    match outcome:
        case Outcome.SURRENDER if hand and hand.doubled:
            return RESCUE
        case Outcome.WIN:
            return "won"
        case Outcome.LOSS:
            return "lost"
        case Outcome.TIE:
            return tie_word(rules)
        case Outcome.BLACKJACK | Outcome.EVEN_MONEY | Outcome.BUST | Outcome.SURRENDER:
            return outcome.value
        case _:
            assert_never(outcome)


def total_words(hand: Hand) -> str:
    return f"soft {hand.total}" if hand.soft and hand.total < 21 else str(hand.total)


def card_words(hand: Hand) -> str:
    backs = [f"{counted(hand.hidden, 'card')} face down"] if hand.hidden else []
    faces = list(map(str, hand.cards))
    return ", ".join(faces + backs if hand.doubled else backs + faces)


def in_full(hand: Hand) -> str:
    return card_words(hand) if hand.hidden else f"{card_words(hand)} ({total_words(hand)})"


def stake_words(hand: Hand) -> str:
    """`$10`, `$10 and a $10 marker`, `$20 in markers`."""
    if not hand.markers:
        return money(hand.bet)
    two = hand.doubled and not hand.bet
    markers = f"{money(hand.markers)} in markers" if two else f"a {money(hand.markers)} marker"
    return f"{money(hand.bet)} and {markers}" if hand.bet else markers


def odds_words(odds: Fraction) -> str:
    return f"{odds.numerator}:{odds.denominator}"


def natural_words(rules: Rules) -> str:
    return odds_words(natural_odds(rules))


def share_alone(share: Fraction) -> str:
    """Such as `half`, `3/4` or `all`."""
    return {0: "none", Fraction(1, 2): "half", 1: "all"}.get(share, str(share))


def share_words(share: Fraction) -> str:
    """Words to put before "the bet": `half`, or `3/4 of`."""
    return share_alone(share) + " of" * (share != Fraction(1, 2))


def surrender_loss(rules: Rules) -> str:
    """The share of a bet that a surrender or a rescue gives up."""
    return share_words(1 - rules.seat.surrender_refund)


def listed(words: Iterable[str], last: str = "or") -> str:
    """`a, b or c`."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def capitalised(phrase: str) -> str:
    """Unlike `str.capitalize`, this keeps the capitals of a name later in the phrase."""
    return phrase[:1].upper() + phrase[1:]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class NetText(str):
    """A win or a loss as text, which keeps its amount so that a screen can colour it."""

    cents: int

    def __new__(cls, cents: int, after: str = "") -> "NetText":
        text = super().__new__(cls, signed(cents) + after)
        text.cents = cents
        return text
