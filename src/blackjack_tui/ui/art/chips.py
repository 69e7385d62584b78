"""Money on the felt."""

from blackjack_tui.engine.money import money
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Span
from blackjack_tui.ui.art.palette import ink

_CHIPS = (
    (1000_00, colours.GOLD),
    (500_00, "#c79bff"),
    (100_00, colours.BLACK),
    (25_00, "#5fe08a"),
    (5_00, "#ff5d5d"),
    (1, colours.PAPER),
)


def chip_row(cents: int, ground: str, most: int) -> list[Span]:
    """A bet as chips in their casino colours, largest first."""
    row: list[Span] = []
    for value, colour in _CHIPS:
        count, cents = divmod(cents, value) if value > 1 else (-(-cents // 100), 0)
        row += [("◉", ink(colour, ground))] * min(count, most)
    return row[:most]


def brief(cents: int, sign: bool = False) -> str:
    """`$1.2M`, for where the exact amount has no room."""
    text = money(abs(cents))
    for size, letter in ((10**14, "T"), (10**11, "B"), (10**8, "M"), (10**5, "k")):
        if abs(cents) >= size:
            whole, tenths = divmod(abs(cents) * 10 // size, 10)
            text = f"${whole}.{tenths}{letter}" if whole < 100 else f"${whole}{letter}"
            break
    return ("-" if cents < 0 else "+" if sign else "") + text
