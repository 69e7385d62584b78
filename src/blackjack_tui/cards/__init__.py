"""This package has a playing card and a deck, which know no game's rules."""

from blackjack_tui.cards.card import Card
from blackjack_tui.cards.deck import Deck

__all__ = ["Card", "Deck"]
