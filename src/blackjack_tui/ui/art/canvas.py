"""A grid of styled cells. What is written on it is never read as markup."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache
from itertools import compress, count, pairwise
from operator import is_not

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from blackjack_tui.ui.art.palette import FELT, PAPER, ink

Span = tuple[str, Style]

ROUND, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯╌╎"


class Canvas:
    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width = width
        self.four_colours = False  # For the suits.
        self._ground = ground
        self.height = height
        self.area = Region(0, 0, width, height)
        self._glyphs = [[" "] * width for _ in range(height)]
        self._styles = [[ink(ground, ground)] * width for _ in range(height)]
        self._spots: list[tuple[Region, str]] = []

    def rows(self, top: int, bottom: int) -> "Canvas":
        """A band of this canvas, to draw on as if it were a whole one."""
        band = copy(self)
        band._glyphs, band._styles = self._glyphs[top:bottom], self._styles[top:bottom]
        band.height = len(band._glyphs)
        band.area = Region(0, 0, self.width, band.height)
        return band

    def wiped(self) -> "Canvas":
        self.fill(self.area, ink(self._ground, self._ground))
        return self

    def lay(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Cover a part of this canvas with another, which must fit there."""
        cells = slice(x, x + other.width)
        for row, (glyphs, styles) in enumerate(zip(other._glyphs, other._styles, strict=True), y):
            self._glyphs[row][cells], self._styles[row][cells] = glyphs, styles

    def is_bare(self, area: Region) -> bool:
        """Whether there is nothing but felt."""
        bare = ink(FELT, FELT)
        rows = self._styles[area.y : area.bottom]
        return all(style is bare for row in rows for style in row[area.x : area.right])

    def dots(self, x: int, y: int, colours: Sequence[Sequence[str]]) -> None:
        """A picture, with two square dots to a cell."""
        if x < 0 or x + len(colours[0]) > self.width:
            return
        for row, (upper, lower) in enumerate(zip(colours[::2], colours[1::2], strict=True), y):
            if 0 <= row < self.height:
                cells = slice(x, x + len(upper))
                glyphs, styles = zip(*map(_two_dots, upper, lower), strict=True)
                self._glyphs[row][cells], self._styles[row][cells] = glyphs, styles

    def write(self, x: int, y: int, text: str, style: Style) -> int:
        """Returns the column after the text. What falls off the canvas is lost."""
        if not (0 <= y < self.height and 0 <= x < self.width):
            return x
        width = cell_len(text)
        if x + width > self.width:
            width = self.width - x
            text = set_cell_size(text, width)
        # Text with wide or combining characters stays whole, in its first cell.
        parts = text if width == len(text) else [text, *[""] * (width - 1)][:width]
        self._glyphs[y][x : x + width] = parts
        self._styles[y][x : x + width] = [style] * width
        return x + width

    def write_spans(self, x: int, y: int, spans: Sequence[Span]) -> int:
        for text, style in spans:
            x = self.write(x, y, text, style)
        return x

    def centre(self, area: Region, y: int, *spans: Span) -> None:
        self.write_spans(area.x + max(0, area.width - width_of(spans)) // 2, y, spans)

    def right(self, end: int, y: int, *spans: Span) -> int:
        """Returns the column where the text starts."""
        x = max(0, end - width_of(spans))
        self.write_spans(x, y, spans)
        return x

    def fill(self, area: Region, style: Style, glyph: str = " ") -> None:
        x, y, width, height = area.intersection(self.area)
        glyphs, styles = [glyph] * width, [style] * width
        for row in range(y, y + height):
            self._glyphs[row][x : x + width] = glyphs
            self._styles[row][x : x + width] = styles

    def frame(self, area: Region, style: Style, glyphs: str = ROUND) -> None:
        x, y, width, height = area
        self.write(x, y, glyphs[0] + glyphs[4] * (width - 2) + glyphs[1], style)
        self.write(x, y + height - 1, glyphs[2] + glyphs[4] * (width - 2) + glyphs[3], style)
        for column in (x, x + width - 1):
            self.fill(Region(column, y + 1, 1, height - 2), style, glyphs[5])

    def mark(self, area: Region, key: str) -> None:
        """A click in `area` stands for `key`."""
        self._spots.append((area, key))

    def key_at(self, x: int, y: int) -> str | None:
        return next((key for area, key in self._spots if area.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        return _Row(_segments(self._glyphs[y], self._styles[y]), self.width)

    def changes_from(self, old: "Canvas") -> list[Region]:
        """The rows that differ. Textual takes longer to cut a row short than to send all of it."""
        return [
            Region(0, y, self.width, 1)
            for y, (glyphs, styles) in enumerate(zip(self._glyphs, self._styles, strict=True))
            if glyphs != old._glyphs[y] or any(map(is_not, styles, old._styles[y]))
        ]


class _Row(Strip):
    """An undivided `Strip` caches itself, and collecting such cycles would stall the keys."""

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


@cache
def _two_dots(upper: str, lower: str) -> tuple[str, Style]:
    if upper == lower:
        return " ", ink(upper, upper)
    # The background shows through a terminal's gaps between rows, so it takes the plainer colour.
    return ("▄", ink(lower, upper)) if upper in (FELT, PAPER) else ("▀", ink(upper, lower))


def _segments(glyphs: list[str], styles: list[Style]) -> list[Segment]:
    # Styles are cached, and comparing them by identity is many times quicker.
    changes = compress(count(1), map(is_not, styles, styles[1:]))
    runs = pairwise((0, *changes, len(styles))) if styles else ()
    return [Segment("".join(glyphs[start:end]), styles[start]) for start, end in runs]


def width_of(spans: Sequence[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def first_fit(width: int, *choices: str) -> str:
    """The first wording that there is room for."""
    return next(
        (text for text in choices if cell_len(text) <= width), shortened(choices[-1], width)
    )


def wrapped(text: str, width: int) -> list[str]:
    """Like textwrap, which counts characters where a screen counts cells."""
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, max(2, width))
    return lines
