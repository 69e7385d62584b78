"""A grid of styled cells. What is written on it is never read as markup."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip

from blackjack_tui.ui.art.palette import ink

Span = tuple[str, Style]

ROUND, HEAVY, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "╭╮╰╯╌╎"


class Canvas:
    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width = width
        self.height = height
        self.area = Region(0, 0, width, height)
        self._cells = [[(" ", ink(ground, ground))] * width for _ in range(height)]
        self._spots: list[tuple[Region, str]] = []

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
        self._cells[y][x : x + width] = [(part, style) for part in parts]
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
        row = [(glyph, style)] * width
        for line in self._cells[y : y + height]:
            line[x : x + width] = row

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

    def strips(self) -> list[Strip]:
        return [Strip(_segments(row), self.width) for row in self._cells]


def _segments(row: list[Span]) -> list[Segment]:
    # Styles are cached, and comparing them by identity is many times quicker.
    runs = (list(run) for _, run in groupby(row, key=lambda cell: id(cell[1])))
    return [Segment("".join(map(itemgetter(0), run)), run[0][1]) for run in runs]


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
