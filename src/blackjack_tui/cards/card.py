"""This module defines a playing card, which knows no game's rules."""

SUITS = ("Spades", "Clubs", "Hearts", "Diamonds")
RANKS = (
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven",
    "Eight", "Nine", "Ten", "Jack", "Queen", "King",
)  # fmt: skip
_SHORT_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Card:
    """A card is one of the 52 in a deck, and is made from its place, 0 to 51, before shuffling.

    Two cards that are made from the same number are equal.
    """

    __slots__ = ("_value",)

    def __init__(self, value: int) -> None:
        if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value <= 51:
            raise ValueError(f"A card's value is a whole number from 0 to 51, not {value!r}.")
        self._value = value

    def getRank(self) -> str:
        """From "Ace" to "King"."""
        return RANKS[self._value % 13]

    def getSuit(self) -> str:
        """One of "Spades", "Clubs", "Hearts" and "Diamonds"."""
        return SUITS[self._value // 13]

    def getCardValue(self) -> int:
        """From 1 for an Ace to 13 for a King."""
        return self._value % 13 + 1

    def getDeckValue(self) -> int:
        """The number that the card was made from."""
        return self._value

    def getNickName(self) -> str:
        """A short name, such as "AS" or "10H"."""
        return _SHORT_RANKS[self._value % 13] + self.getSuit()[0]

    def __str__(self) -> str:
        return f"{self.getRank()} of {self.getSuit()}"

    def __repr__(self) -> str:
        return f"Card({self._value})"

    def __eq__(self, other: object) -> bool:
        return self._value == other._value if isinstance(other, Card) else NotImplemented

    def __hash__(self) -> int:
        return self._value
