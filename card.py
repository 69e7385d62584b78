"""`from card import Card`. The class is in the package, where no other card.py can hide it."""

import sys
from importlib.util import find_spec
from pathlib import Path

if find_spec("blackjack_tui") is None:  # A clone in which nothing is installed.
    sys.path.append(str(Path(__file__).with_name("src")))

from blackjack_tui.cards.card import RANKS, SUITS, Card

__all__ = ["RANKS", "SUITS", "Card"]
