"""This module has the canvas that widgets paint on, and functions that fit text into a width."""

from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, lru_cache
from itertools import compress, count, pairwise
from operator import ne

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from blackjack_tui.ui.art.palette import FELT, PAPER, ink

Span = tuple[str, Style]

ROUND, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯╌╎"

# A cell holds its style by number, so that whole rows can be copied, compared and looked up.
_STYLES: dict[int, Style] = {}
_NUMBERS = count()


@cache
def _number_of(style: Style) -> int:
    _STYLES[number := next(_NUMBERS)] = style
    return number


def _styled(style: Style, cells: int) -> "array[int]":
    return array("H", [_number_of(style)]) * cells


_FELT = _number_of(ink(FELT, FELT))


class Canvas:
    """A canvas is a grid of styled cells. Text written on it is never read as markup."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width = width
        self.four_colours = False  # For the suits.
        self._ground = ground
        self.height = height
        self.area = Region(0, 0, width, height)
        self._glyphs = [[" "] * width for _ in range(height)]
        bare = _styled(ink(ground, ground), width)
        self._styles = [bare[:] for _ in range(height)]
        self._click_areas: list[tuple[Region, str]] = []

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Canvas) and vars(self) == vars(other)

    def rows(self, top: int, bottom: int) -> "Canvas":
        """Return a band of this canvas, to draw on as if it were a whole one."""
        band = copy(self)
        band._glyphs, band._styles = self._glyphs[top:bottom], self._styles[top:bottom]
        band.height = len(band._glyphs)
        band.area = Region(0, 0, self.width, band.height)
        return band

    def cropped(self, area: Region) -> "Canvas":
        """Return a copy of a part of this canvas."""
        part = Canvas(area.width, area.height, self._ground)
        part.paste(self, -area.x, -area.y)
        return part

    def copy(self) -> "Canvas":
        twin = copy(self)
        twin._glyphs, twin._styles = [r[:] for r in self._glyphs], [r[:] for r in self._styles]
        twin._click_areas = self._click_areas[:]
        return twin

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Cover a part of this canvas with another. What falls off this one is lost."""
        area = other.area.translate((x, y)).intersection(self.area)
        target, source = slice(area.x, area.right), slice(area.x - x, area.right - x)
        for row in area.line_range:
            self._glyphs[row][target] = other._glyphs[row - y][source]
            self._styles[row][target] = other._styles[row - y][source]
        for place, key in other._click_areas:
            if (moved := place.translate((x, y))).overlaps(self.area):
                self.mark(moved, key)

    def over(self, backdrop: "Canvas") -> "Canvas":
        """Return this canvas on a backdrop of its size, which shows wherever this has only felt."""
        merged = self.copy()
        merged._click_areas[:0] = backdrop._click_areas
        for y, (own, beneath) in enumerate(zip(self._styles, backdrop._styles, strict=True)):
            if beneath.count(_FELT) == self.width:
                continue
            for start, end in _runs(own):
                if own[start] == _FELT:
                    merged._glyphs[y][start:end] = backdrop._glyphs[y][start:end]
                    merged._styles[y][start:end] = beneath[start:end]
        return merged

    def is_bare(self, area: Region) -> bool:
        """Say whether the part of an area that lies on this canvas has nothing but felt."""
        area = area.intersection(self.area)
        rows = self._styles[area.y : area.bottom]
        return all(row[area.x : area.right].count(_FELT) == area.width for row in rows)

    def dots(self, x: int, y: int, colours: Sequence[Sequence[str]]) -> None:
        """Draw a picture from rows of colours, with two square dots to a cell."""
        if x < 0 or x + len(colours[0]) > self.width:
            return
        for row, (upper, lower) in enumerate(zip(colours[::2], colours[1::2], strict=True), y):
            if 0 <= row < self.height:
                cells = slice(x, x + len(upper))
                glyphs, styles = zip(*map(_two_dots, upper, lower), strict=True)
                self._glyphs[row][cells], self._styles[row][cells] = glyphs, array("H", styles)

    def write(self, x: int, y: int, text: str, style: Style) -> int:
        """Write text, and return the column after it. What falls off the canvas is lost."""
        if not (0 <= y < self.height and 0 <= x < self.width):
            return x
        width = cell_len(text)
        if x + width > self.width:
            width = self.width - x
            text = set_cell_size(text, width)
        # Text with wide or combining characters stays whole, in its first cell.
        parts = text if width == len(text) else [text, *[""] * (width - 1)][:width]
        self._glyphs[y][x : x + width] = parts
        self._styles[y][x : x + width] = _styled(style, width)
        return x + width

    def write_spans(self, x: int, y: int, spans: Sequence[Span]) -> int:
        for text, style in spans:
            x = self.write(x, y, text, style)
        return x

    def centre(self, area: Region, y: int, *spans: Span) -> None:
        self.write_spans(area.x + max(0, area.width - width_of(spans)) // 2, y, spans)

    def right(self, end: int, y: int, *spans: Span) -> int:
        """Write text that ends before column `end`, and return the column where it starts."""
        x = max(0, end - width_of(spans))
        self.write_spans(x, y, spans)
        return x

    def fill(self, area: Region, style: Style, glyph: str = " ") -> None:
        x, y, width, height = area.intersection(self.area)
        glyphs, styles = [glyph] * width, _styled(style, width)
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
        """Make a click in `area` stand for `key`."""
        self._click_areas.append((area, key))

    def key_at(self, x: int, y: int) -> str | None:
        return next((key for area, key in self._click_areas if area.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        return _strip(tuple(self._glyphs[y]), tuple(self._styles[y]))

    def changes_from(self, old: "Canvas") -> list[Region]:
        """Return the rows that differ. They are whole, since Textual is slow to cut one short."""
        differs = [
            styles != old._styles[y] or glyphs != old._glyphs[y]
            for y, (glyphs, styles) in enumerate(zip(self._glyphs, self._styles, strict=True))
        ]
        bands = ((top, bottom) for top, bottom in _runs(differs) if differs[top])
        return [Region(0, top, self.width, bottom - top) for top, bottom in bands]


@cache
def _two_dots(upper: str, lower: str) -> tuple[str, int]:
    if upper == lower:
        return " ", _number_of(ink(upper, upper))
    # The background shows through a terminal's gaps between rows, so it takes the plainer colour.
    if upper in (FELT, PAPER):
        return "▄", _number_of(ink(lower, upper))
    return "▀", _number_of(ink(upper, lower))


@lru_cache(maxsize=160)
def _strip(glyphs: tuple[str, ...], styles: tuple[int, ...]) -> Strip:
    """Make a row into a strip. At a hosted table, every screen of one size has the same rows."""
    runs = _runs(styles)
    segments = [Segment("".join(glyphs[start:end]), _STYLES[styles[start]]) for start, end in runs]
    return Strip(segments, len(styles))


def _runs(values: Sequence[int]) -> Iterable[tuple[int, int]]:
    """Give the start and the end of each stretch of equal values."""
    changes = compress(count(1), map(ne, values, values[1:]))
    return pairwise((0, *changes, len(values))) if values else ()


def width_of(spans: Sequence[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def first_fit(width: int, *choices: str) -> str:
    """Return the first wording that there is room for, or else the last one, shortened."""
    return next(
        (text for text in choices if cell_len(text) <= width), shortened(choices[-1], width)
    )


def wrapped(text: str, width: int) -> list[str]:
    """Break text into lines by its width in cells. (`textwrap` would count characters.)"""
    if cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, max(2, width))
    return lines
