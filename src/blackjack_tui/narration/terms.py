"""Small words: moves, totals, results and lists."""

from collections.abc import Iterable
from typing import assert_never

from blackjack_tui.engine import Hand, Move, Outcome, Rules

MOVE_KEYS = {
    Move.HIT: "h",
    Move.STAND: "s",
    Move.DOUBLE: "d",
    Move.SPLIT: "p",
    Move.SURRENDER: "r",
}


def move_word(rules: Rules, move: Move) -> str:
    return "hold" if move is Move.STAND and not rules.naturals else move.value


def doing(rules: Rules, move: Move) -> str:
    match move:
        case Move.HIT:
            return "hitting"
        case Move.DOUBLE:
            return "doubling"
        case Move.SPLIT:
            return "splitting"
        case Move.STAND | Move.SURRENDER:
            return f"{move_word(rules, move)}ing"
        case _:
            assert_never(move)


def has_hole_card(rules: Rules) -> bool:
    """Where naturals count and nobody peeks, players see the dealer's other card come last."""
    return rules.peek or not rules.naturals


def tie_word(rules: Rules) -> str:
    return "push" if rules.naturals else "tie"


def outcome_word(rules: Rules, outcome: Outcome) -> str:
    match outcome:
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


def in_full(hand: Hand) -> str:
    return f"{', '.join(map(str, hand.cards))} ({total_words(hand)})"


def listed(words: Iterable[str], last: str = "or") -> str:
    """`a, b or c`."""
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
