"""A chart as it is printed: two-card money hands first, then a page for each other kind."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import Rules
from blackjack_tui.odds.chart import ROWS, Chart, Spot, most_cards


class Page(NamedTuple):
    title: str
    rows: tuple[str, ...]
    codes: dict[Spot, str]  # `Ds4` is `Ds` that changes once the hand has four cards.
    usual: frozenset[Spot]  # Cells of three cards or more that are played as with two.


def page_title(rules: Rules, spot: Spot) -> str:
    if spot.is_rescue:
        return "rescue"
    if rules.free_bet:
        return "free hands" if spot.free else "money hands"
    open_ended = rules.spanish and spot.cards == most_cards(rules)
    return f"{spot.cards}{'+' if open_ended else ''} cards"


def by_page(rules: Rules, spots: Iterable[Spot]) -> dict[str, list[Spot]]:
    found: dict[str, list[Spot]] = {}
    for spot in spots:
        found.setdefault(page_title(rules, spot), []).append(spot)
    return found


def rows_of(spots: Iterable[Spot]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(spot.row for spot in spots))


def printed_spots(chart: Chart) -> list[Spot]:
    """Without the rows that need no thought, such as a hard 19 of four cards."""
    notable = {spot.hand for spot in chart.cells if spot.is_rescue or chart.departs(spot)}
    return [spot for spot in chart.cells if spot.row in ROWS or spot.hand in notable]


def pages(rules: Rules, chart: Chart) -> list[Page]:
    return [
        Page(
            title,
            rows_of(spots),
            {spot: _code(rules, chart, spot) for spot in spots},
            frozenset(spot for spot in spots if spot.cards > 2 and not chart.departs(spot)),
        )
        for title, spots in by_page(rules, printed_spots(chart)).items()
    ]


def _code(rules: Rules, chart: Chart, spot: Spot) -> str:
    code = chart.cells[spot].code
    if spot.is_rescue:
        return code[0]
    if spot.cards > 2:
        return code
    longer = (spot._replace(cards=cards) for cards in range(3, most_cards(rules) + 1))
    changes = (other.cards for other in longer if other in chart.cells and chart.departs(other))
    return f"{code}{next(changes, '')}"
