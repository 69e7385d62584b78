"""These functions draw amounts of money as chips, and shorten them where there is little room."""

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span
from blackjack_tui.ui.art.palette import FELT, ink, plaque

# The casino's colours, the largest chip first.
CHIPS = {
    1000_00: "#f0a030",
    500_00: "#9a5fe0",
    100_00: "#26262b",
    25_00: "#35c76a",
    5_00: "#e23c3c",
    1_00: "#7fa8e8",
}
CHIP_WIDTH = 7
_STACK_WIDTH = 4


def chips_for(cents: int) -> list[str]:
    """Return the colours of an amount's chips, largest first. Odd cents take one more chip."""
    chips: list[str] = []
    for value, colour in CHIPS.items():
        count, cents = divmod(cents, value)
        chips += [colour] * min(count, 40)
    return [*chips, CHIPS[1_00]] if cents else chips


def chip_row(cents: int, most: int) -> list[Span]:
    return [("◉", ink(colour, FELT)) for colour in chips_for(cents)[:most]]


def marker(text: str = "") -> Span:
    """Return the flat gold marker that stands for the house's stake in a free bet."""
    return f"◆{text}", plaque(colours.BLACK, colours.GOLD)


def draw_stacks(canvas: Canvas, area: Region, piles: list[int]) -> None:
    """Draw amounts side by side as stacks of chips, or as chips seen from above in one row."""
    piles = [cents for cents in piles if cents > 0]
    room = max(1, (area.width + 1) // (_STACK_WIDTH + 1))
    if area.height < 2 or len(piles) > room:
        row: list[Span] = []
        for cents in piles:
            row += [*chip_row(cents, max(1, area.width // len(piles) - 1)), (" ", ink(FELT, FELT))]
        canvas.centre(area, area.bottom - 1, *row[:-1])
        return
    tall, stacks = 2 * area.height, []
    for cents in piles:
        chips = chips_for(cents)
        starts = range(0, len(chips), tall)[: room // len(piles)]
        stacks += [chips[start : start + tall] for start in starts]
    x = area.x + (area.width + 1 - len(stacks) * (_STACK_WIDTH + 1)) // 2
    for place, stack in enumerate(stacks):
        edges = [_edge(colour, layer) for layer, colour in enumerate(stack)]
        air = [[FELT] * _STACK_WIDTH] * (tall - len(edges))
        canvas.dots(x + place * (_STACK_WIDTH + 1), area.y, [*air, *reversed(edges)])


def _edge(colour: str, layer: int) -> list[str]:
    """Return the dots of a chip's edge. The white one moves, to tell it from the next chip."""
    spot = (1, 3, 0, 2)[layer % 4]
    return [colours.CREAM if place == spot else colour for place in range(_STACK_WIDTH)]


def draw_chip(canvas: Canvas, x: int, y: int, value: int) -> None:
    """Draw one chip as seen from above, three rows high."""
    legend = {".": FELT, "c": CHIPS[value], "w": colours.CREAM}
    shape = (".ccwcc.", "ccccccc", "wcccccw", "wcccccw", "ccccccc", ".ccwcc.")
    canvas.dots(x, y, [[legend[dot] for dot in row] for row in shape])
    print_colour = colours.PAPER if value in (5_00, 100_00, 500_00) else colours.BLACK
    label = (f"${value // 1000_00}k" if value >= 1000_00 else money(value)).center(CHIP_WIDTH - 2)
    canvas.write(x + 1, y + 1, label, plaque(print_colour, CHIPS[value]))


def brief(cents: int, sign: bool = False) -> str:
    """Return a short form such as `$1.2M`, for where the exact amount has no room."""
    text = money(abs(cents))
    for size, letter in ((10**14, "T"), (10**11, "B"), (10**8, "M"), (10**5, "k")):
        if abs(cents) >= size:
            whole, tenths = divmod(abs(cents) * 10 // size, 10)
            text = f"${whole}.{tenths}{letter}" if whole < 100 else f"${whole}{letter}"
            break
    return ("-" if cents < 0 else "+" if sign else "") + text
