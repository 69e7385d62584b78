"""These functions draw the bare table, and word the rules that are printed on it."""

from functools import lru_cache

from textual.geometry import Region

from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.text.terms import natural_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.table.layout import RAIL_ROWS, edge_at

PRINT = ink(colours.FELT_PRINT, FELT, bold=True)
# From the inside out: how many rows inside the table's edge each colour ends.
_BANDS = (
    (RAIL_ROWS, FELT),
    (RAIL_ROWS - 0.5, colours.WOOD_LIT),
    (0.5, colours.WOOD),
    (0, colours.WOOD_DARK),
)


@lru_cache(maxsize=8)
def cloth(felt: Region, curved: bool) -> Canvas:
    """Return a picture of the cloth and its wooden rail."""
    canvas = Canvas(felt.width, felt.height, FELT)
    if not curved:
        canvas.fill(Region(0, felt.bottom - 1, felt.width, 1), ink(colours.WOOD, colours.WOOD))
        return canvas
    columns = []
    for x in range(felt.width):
        column: list[str] = []
        for inset, colour in _BANDS:
            column += [colour] * (round(2 * edge_at(felt, x, inset)) - len(column))
        columns.append(column + [colours.NIGHT] * (2 * felt.height - len(column)))
    canvas.dots(0, 0, list(zip(*columns, strict=True)))
    return canvas


def payout_print(rules: Rules) -> str:
    if not rules.naturals:
        return "Wins pay 1 to 1"
    return f"Blackjack pays {natural_words(rules).replace(':', ' to ')}"


def small_print(rules: Rules) -> str:
    if rules.seat.wins_on_21:
        return "Your 21 always wins"
    if rules.variant_rules.pushes_on_22:
        return "Dealer's 22 pushes"
    return "Insurance pays 2 to 1" if rules.insurance else ""


def limits_print(rules: Rules) -> str:
    if rules.maximum == rules.minimum:
        return f"Every bet {money(rules.minimum)}"
    if rules.maximum:
        return f"{money(rules.minimum)} to {money(rules.maximum)}"
    return f"Minimum bet {money(rules.minimum)}"
