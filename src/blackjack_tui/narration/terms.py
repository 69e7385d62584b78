"""Small words: moves, totals, results and lists."""

from collections.abc import Iterable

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
    words = {Move.HIT: "hitting", Move.DOUBLE: "doubling", Move.SPLIT: "splitting"}
    return words.get(move, f"{move_word(rules, move)}ing")


def tie_word(rules: Rules) -> str:
    return "push" if rules.naturals else "tie"


def outcome_word(rules: Rules, outcome: Outcome) -> str:
    words = {Outcome.WIN: "won", Outcome.LOSS: "lost", Outcome.TIE: tie_word(rules)}
    return words.get(outcome, outcome.value)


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
