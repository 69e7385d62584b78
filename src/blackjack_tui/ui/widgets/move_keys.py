"""The keys that play a hand."""

from collections.abc import Container

from blackjack_tui.engine import Action, Hand, Move, Rules
from blackjack_tui.engine.moves import is_free
from blackjack_tui.text.terms import MOVE_KEYS, move_word
from blackjack_tui.ui.widgets.key_bar import Keys

KEY_MOVES = {key: move for move, key in MOVE_KEYS.items()} | {"space": Move.STAND}


def move_keys(rules: Rules, legal: Container[Action], hand: Hand | None = None) -> Keys:
    def label(move: Move) -> str:
        word = move_word(rules, move, hand)
        return f"Free {word}" if hand and is_free(rules, hand, move) else word.title()

    return [(MOVE_KEYS[move], label(move)) for move in Move if move in legal]
