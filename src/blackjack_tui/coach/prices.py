"""A price is what a side bet is worth, from the cards that are really left."""

from typing import NamedTuple

from blackjack_tui.engine import View
from blackjack_tui.odds import side_bet_value
from blackjack_tui.text.questions import side_bet_terms


class Price(NamedTuple):
    """What a stake of 1 on a side bet wins on average, and the bet's terms in words."""

    value: float
    terms: tuple[str, ...]

    def is_told(self, coached: bool) -> bool:
        """Say whether to give the true return. Without the coach, only a good bet is news."""
        return coached or self.value > 0


def price_of(view: View, key: str) -> Price:
    """A bet on three cards takes a moment the first time."""
    return Price(side_bet_value(view, key), tuple(side_bet_terms(view, key)))


def prices_of(view: View) -> dict[str, Price]:
    return {key: price_of(view, key) for key in view.rules.side_bets}
