"""Comps are earned by the share of right decisions at a stop, and spent between stops."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.coach.grades import Grade

FIRST_COMPS = 10
FULL_COMPS = 20  # For a stop at which every decision is right.


class Purchase(StrEnum):
    """A purchase is something that comps buy. Saves hold these values."""

    NEW_OFFER = "new offer"
    SECOND_PICK = "second pick"
    RE_ENTRY = "re-entry"


class RisingPrice(NamedTuple):
    """What a purchase costs at first, and how much more each time that a run makes it again."""

    first: int
    rise: int


PRICES = {
    Purchase.NEW_OFFER: RisingPrice(5, 0),
    Purchase.SECOND_PICK: RisingPrice(30, 15),
    Purchase.RE_ENTRY: RisingPrice(40, 30),
}


class Marks(NamedTuple):
    """How many of a stop's decisions, bets among them, were right and how many wrong."""

    right: int = 0
    wrong: int = 0

    @classmethod
    def of(cls, grades: Iterable[Grade]) -> "Marks":
        """A bet before the last rounds is not judged, and so does not count."""
        rights = [each.right for each in grades if each.goal]
        return cls(rights.count(True), rights.count(False))

    @property
    def made(self) -> int:
        return self.right + self.wrong

    def comps(self, full: int) -> int:
        """All right earns the `full` comps, and half right, which a coin could do, earns none."""
        return max(0, round(full * (self.right - self.wrong) / self.made)) if self.made else 0
