"""The short chart is a table's rules of thumb in the order of their worth, to learn only a few."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.coach.own_charts.ranking import Improvement, ranked
from blackjack_tui.coach.rules_of_thumb import RuleOfThumb, in_words, thumbs_of
from blackjack_tui.engine import Rules
from blackjack_tui.odds import chart_for, edges_of_charts
from blackjack_tui.odds.own_chart import FIRST_PAGE, OwnChart

STOPS = (5, 10, 15)


class ShortChart(NamedTuple):
    """This is a table's short chart. A hand that no rule fits is played as the dealer plays."""

    thumbs: list[Improvement]
    dealer_edge: float  # With no rule at all.
    best_edge: float

    @property
    def stops(self) -> dict[int, float]:
        """The house edge after five, ten and fifteen rules, and after the last."""
        counts = [count for count in STOPS if count < len(self.thumbs)] + [len(self.thumbs)]
        return {count: self.thumbs[count - 1].house_edge for count in counts}


@lru_cache(maxsize=16)
def short_chart(rules: Rules) -> ShortChart:
    book, dealer = chart_for(rules), OwnChart.from_dealer(rules)
    thumbs = thumbs_of(book)
    cells = dict.fromkeys((*FIRST_PAGE, *book.cells))
    moves = {
        thumb: {cell: move for cell in cells if (move := thumb.move_at(cell))} for thumb in thumbs
    }

    def charts_along(order: Sequence[RuleOfThumb]) -> list[OwnChart]:
        """Of the rules learnt so far, the narrowest that fits is followed."""
        charts = [dealer.changed({cell: dealer.moves_at(cell) for cell in cells})]
        for count, newest in enumerate(order, 1):
            learnt = [moves[thumb] for thumb in sorted(order[:count], key=thumbs.index)]
            fitting = {
                cell: (*(each[cell] for each in learnt if cell in each), *dealer.moves_at(cell))
                for cell in moves[newest]
            }
            charts.append(charts[-1].changed(fitting))
        return charts

    best_first = ranked(rules, thumbs[::-1], charts_along, lambda thumb: in_words(rules, thumb))
    return ShortChart(best_first, edges_of_charts(rules, [dealer])[0], book.house_edge)
