"""This module has the canvas that widgets paint on, and functions that fit text into a width."""

from array import array
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress, count, pairwise
from operator import ne
from typing import Protocol, Self

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from blackjack_tui.ui.art.palette import FELT, NIGHT, PAPER, dot_pair, ink

Span = tuple[str, Style]
Swaps = tuple[tuple[str, str], ...]  # Colours, each with the one that takes its place.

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
_BARE = {_FELT: FELT, _number_of(ink(NIGHT, NIGHT)): NIGHT}


class Piece(Protocol):
    """A piece is something that can move across the felt: a card, or a stack of chips."""

    @property
    def area(self) -> Region: ...

    def at(self, area: Region) -> Self: ...

    def draw(self, canvas: "Canvas") -> None: ...


@dataclass(frozen=True)
class Target:
    """A target is something that can be clicked and that no key stands for, such as a chip."""


class Canvas:
    """A canvas is a grid of styled cells. Text written on it is never read as markup."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width = width
        self.four_colours = False  # For the suits.
        self._ground = ground
        self.height = height
        self.area = Region(0, 0, width, height)
        self.pieces: list[Piece] | None = None  # Given a list, `lay` collects them in it.
        self._glyphs = [[" "] * width for _ in range(height)]
        bare = _styled(ink(ground, ground), width)
        self._styles = [bare[:] for _ in range(height)]
        self._click_areas: list[tuple[Region, str | Target]] = []

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Canvas) and vars(self) == vars(other))

    def lay(self, piece: Piece) -> None:
        """Draw a piece, or keep it apart from the picture, so that it can be moved."""
        if self.pieces is None:
            piece.draw(self)
        else:
            self.pieces.append(piece)

    def rows(self, top: int, bottom: int) -> "Canvas":
        """Return a band of this canvas, to draw on as if it were a whole one."""
        band = copy(self)
        band._glyphs, band._styles = self._glyphs[top:bottom], self._styles[top:bottom]
        band.height = len(band._glyphs)
        band.area = Region(0, 0, self.width, band.height)
        return band

    def cropped(self, area: Region) -> "Canvas":
        """Return a copy of a part of this canvas."""
        x, y, width, height = area
        part = Canvas(width, 0, self._ground)
        part.height, part.area = height, Region(0, 0, width, height)
        part._glyphs = [row[x : x + width] for row in self._glyphs[y : y + height]]
        part._styles = [row[x : x + width] for row in self._styles[y : y + height]]
        part._take_marks(self, -x, -y)
        return part

    def copy(self) -> "Canvas":
        twin = self.cropped(self.area)
        twin.four_colours = self.four_colours
        return twin

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> None:
        """Cover a part of this canvas with another. What falls off this one is lost."""
        left, right = max(x, 0), min(x + other.width, self.width)
        if left < right:
            target, source = slice(left, right), slice(left - x, right - x)
            for row in range(max(y, 0), min(y + other.height, self.height)):
                self._glyphs[row][target] = other._glyphs[row - y][source]
                self._styles[row][target] = other._styles[row - y][source]
        self._take_marks(other, x, y)

    def overlay(self, other: "Canvas", x: int, y: int) -> None:
        """Paste a canvas that fits in this one, which shows wherever the other has only felt."""
        width = other.width
        for row, (glyphs, styles) in enumerate(zip(other._glyphs, other._styles, strict=True), y):
            if styles.tobytes() == (bare := _bare_row(width)):
                continue
            on_felt = self._styles[row][x : x + width].tobytes() == bare
            for start, end in [(0, width)] if on_felt else _runs(styles):
                if on_felt or styles[start] != _FELT:
                    self._glyphs[row][x + start : x + end] = glyphs[start:end]
                    self._styles[row][x + start : x + end] = styles[start:end]
        self._take_marks(other, x, y)

    def _take_marks(self, other: "Canvas", x: int, y: int) -> None:
        for place, target in other._click_areas:
            if (moved := place.translate((x, y))).overlaps(self.area):
                self.mark(moved, target)

    def recolour(self, area: Region, swaps: Swaps) -> None:
        """Change some of the colours in an area, as a light or a shadow does."""
        x, y, width, height = area.intersection(self.area)
        for row in self._styles[y : y + height]:
            row[x : x + width] = array("H", [_swapped(n, swaps) for n in row[x : x + width]])

    def speck(self, x: int, y: int, glyph: str, colour: str) -> None:
        """Put a glyph in a cell, unless something is drawn there."""
        on_canvas = 0 <= x < self.width and 0 <= y < self.height
        if on_canvas and (ground := _BARE.get(self._styles[y][x])):
            self._glyphs[y][x], self._styles[y][x] = glyph, _number_of(ink(colour, ground))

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

    def mark(self, area: Region, meaning: str | Target) -> None:
        """Make a click in `area` stand for a key, which is given by its name, or hit a target."""
        self._click_areas.append((area, meaning))

    def mark_at(self, x: int, y: int) -> str | Target | None:
        return next((meaning for area, meaning in self._click_areas if area.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        return _strip(tuple(self._glyphs[y]), self._styles[y].tobytes())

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
        return "▄", _number_of(dot_pair(lower, upper))
    return "▀", _number_of(dot_pair(upper, lower))


@cache
def _swapped(number: int, swaps: Swaps) -> int:
    style, new = _STYLES[number], dict(swaps)
    both = (c and Color.parse(new.get(c.name, c.name)) for c in (style.color, style.bgcolor))
    return _number_of(style + Style.from_color(*both))


@cache
def _bare_row(width: int) -> bytes:
    return (array("H", [_FELT]) * width).tobytes()


@lru_cache(maxsize=160)
def _strip(glyphs: tuple[str, ...], numbers: bytes) -> Strip:
    """Make a row into a strip. At a hosted table, every screen of one size has the same rows."""
    styles = array("H", numbers)
    runs = list(_runs(styles))
    texts = ["".join(glyphs[start:end]) for start, end in runs]
    if "" in glyphs:  # A moving piece may cover a part of some text with wide characters.
        texts = [set_cell_size(t, end - start) for t, (start, end) in zip(texts, runs, strict=True)]
    return Strip(map(Segment, texts, (_STYLES[styles[start]] for start, _ in runs)), len(styles))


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
