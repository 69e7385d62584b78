"""This module defines a deck of 52 cards, which knows no game's rules."""

from random import Random, SystemRandom

from blackjack_tui.cards.card import Card


class Deck:
    """A deck holds the 52 cards, and starts shuffled.

    Pass a seeded `random.Random` to get the same shuffles every time.
    """

    def __init__(self, rng: Random | None = None) -> None:
        self._rng = SystemRandom() if rng is None else rng
        self.shuffle()

    def shuffle(self) -> None:
        """Put all 52 cards back and mix them."""
        self._cards = [Card(value) for value in range(52)]
        self._rng.shuffle(self._cards)

    def draw(self) -> Card:
        """Take the top card."""
        if not self._cards:
            raise IndexError("The deck is empty: shuffle() puts the cards back.")
        return self._cards.pop()

    def __len__(self) -> int:
        return len(self._cards)
