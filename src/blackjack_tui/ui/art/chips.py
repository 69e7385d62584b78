"""These functions draw amounts of money as chips, and shorten them where there is little room."""

from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine.money import money
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span
from blackjack_tui.ui.art.palette import FELT, ink, plaque

# The casino's colours, the largest chip first.
CHIPS = {
    1000_00: "#f0a030",
    500_00: "#9a5fe0",
    100_00: colours.BLACK_CHIP,
    25_00: "#35c76a",
    5_00: "#e23c3c",
    1_00: "#7fa8e8",
}
CHIP_WIDTH = 7
_STACK_WIDTH = 4


class ChipStack(NamedTuple):
    """This is a stack of chips where it lies. One that is `flat` is a row, seen from above."""

    chips: tuple[str, ...]  # Their colours, from the bottom up.
    area: Region
    won: bool
    flat: bool = False

    def at(self, area: Region) -> "ChipStack":
        return self._replace(area=area)

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.area
        if self.flat:
            canvas.write_spans(x, y, [("◉", ink(colour, FELT)) for colour in self.chips])
            return
        edges = [_edge(colour, layer) for layer, colour in enumerate(self.chips)]
        air = [[FELT] * width] * (2 * height - len(edges))
        canvas.dots(x, y, [*air, *reversed(edges)])


def chips_for(cents: int) -> list[str]:
    """Return the colours of an amount's chips, largest first. Odd cents take one more chip."""
    chips: list[str] = []
    for value, colour in CHIPS.items():
        count, cents = divmod(cents, value)
        chips += [colour] * min(count, 40)
    return [*chips, CHIPS[1_00]] if cents else chips


def top_chip(cents: int) -> int:
    """Return the value of the smallest chip in an amount's stack, or else its odd cents."""
    for value in CHIPS:
        if not cents % value:
            return value
        cents %= value
    return cents


def chip_row(cents: int, most: int) -> list[Span]:
    return [("◉", ink(colour, FELT)) for colour in chips_for(cents)[:most]]


def marker(text: str = "") -> Span:
    """Return the flat gold marker that stands for the house's stake in a free bet."""
    return f"◆{text}", plaque(colours.BLACK, colours.GOLD)


def draw_stacks(canvas: Canvas, area: Region, piles: list[int], won: int = 0) -> None:
    """Draw amounts side by side as stacks of chips, or as chips seen from above in one row.

    What was `won` lies last.
    """
    amounts = [(cents, False) for cents in piles if cents > 0] + [(won, True)] * (won > 0)
    room = max(1, (area.width + 1) // (_STACK_WIDTH + 1))
    flat, tall = area.height < 2 or len(amounts) > room, 2 * area.height
    stacks: list[tuple[list[str], bool]] = []
    for cents, is_won in amounts:
        chips = chips_for(cents)
        if flat:
            stacks.append((chips[: max(1, area.width // len(amounts) - 1)], is_won))
        else:
            starts = range(0, len(chips), tall)[: room // len(amounts)]
            stacks += [(chips[start : start + tall], is_won) for start in starts]
    widths = [len(chips) if flat else _STACK_WIDTH for chips, _ in stacks]
    x = area.x + max(0, area.width + 1 - sum(widths) - len(widths)) // 2
    for (chips, is_won), width in zip(stacks, widths, strict=True):
        height = 1 if flat else (len(chips) + 1) // 2
        place = Region(x, area.bottom - height, width, height)
        canvas.lay(ChipStack(tuple(chips), place, is_won, flat))
        x += width + 1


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
