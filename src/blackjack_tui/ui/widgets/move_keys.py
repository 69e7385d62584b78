"""The keys that play a hand."""

from collections.abc import Container

from blackjack_tui.engine import Action, Move, Rules
from blackjack_tui.narration.terms import MOVE_KEYS, move_word
from blackjack_tui.ui.widgets.key_bar import Keys

KEY_MOVES = {key: move for move, key in MOVE_KEYS.items()} | {"space": Move.STAND}


def move_keys(rules: Rules, legal: Container[Action]) -> Keys:
    return [(MOVE_KEYS[move], move_word(rules, move).title()) for move in Move if move in legal]
