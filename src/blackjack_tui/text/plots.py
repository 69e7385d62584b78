"""These plots are drawn with characters, for the screens and the commands alike.

A plot is a record that draws itself at any size. It gives rows of text, and says what each piece
stands for so that a front end can colour it. Every plot can be read without colour.
"""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import Any, NamedTuple, Protocol

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_QUARTERS_DOWN = " ▔▀▀█"
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # Each of a cell's four dots is one bit of the index.


class Role(Enum):
    """What a piece of a plot stands for."""

    HEADING = auto()
    LABEL = auto()
    AXIS = auto()
    GAIN = auto()
    LOSS = auto()
    MEDIAN = auto()
    RANGE = auto()


Piece = tuple[str, Role]
PlotRow = list[Piece]
_BLANK = (" ", Role.AXIS)


class Plot(Protocol):
    """Anything that can be drawn as rows of a given size. Too small a size gives fewer rows."""

    def rows(self, width: int, height: int) -> list[PlotRow]: ...


class LinePlot(NamedTuple):
    """A line through points, such as a seat's net over its rounds."""

    points: Sequence[tuple[float, float]]
    say_x: Callable[[float], str]
    say_y: Callable[[float], str]
    span: tuple[float, ...] = ()  # The scale takes these in, so that a small change looks small.

    def rows(self, width: int, height: int) -> list[PlotRow]:
        if not self.points:
            return []
        xs, ys = zip(*self.points, strict=True)
        lowest, highest = min([*ys, *self.span]), max([*ys, *self.span])
        marked = {y: self.say_y(y) for y in (ys[0], lowest, highest)}
        columns, lines = width - _margin(marked) - 1, height - 1
        if columns < 2 or lines < 2:
            return []
        across = _Scale(min(xs), max(xs), 2 * columns)
        down = _Scale(highest, lowest, 2 * lines)
        dots = [(across.place(x), down.place(y)) for x, y in self.points]
        bits = [[0] * columns for _ in range(lines)]
        for (x0, y0), (x1, y1) in pairwise([dots[0], *dots]):
            steps = max(abs(x1 - x0), abs(y1 - y0), 1)
            for step in range(steps + 1):
                x, y = (a + round((b - a) * step / steps) for a, b in ((x0, x1), (y0, y1)))
                bits[y // 2][x // 2] |= 1 << (x % 2 + 2 * (y % 2))
        role = Role.LOSS if ys[-1] < ys[0] else Role.GAIN
        cells = [[(_QUADRANTS[each], role) for each in line] for line in bits]
        labels = {down.place(y) // 2: label for y, label in marked.items()}
        return _with_axes(cells, labels, _ends(self.say_x(xs[0]), self.say_x(xs[-1]), columns))


class ColumnPlot(NamedTuple):
    """Labelled columns that rise or hang from zero, such as the edge at each count."""

    heading: str
    columns: Sequence[tuple[str, float]]
    say_y: Callable[[float], str]

    def rows(self, width: int, height: int) -> list[PlotRow]:
        heading, lines = [(self.heading, Role.HEADING)], height - 2
        if lines < 2 or not self.columns:
            return [heading]
        values = [0.0, *(value for _, value in self.columns)]
        step = (max(values) - min(values)) / (lines - 1) or 1
        above = min(lines, int(max(values) / step) + 1)  # Rows over the zero line.
        labels = {0: self.say_y(above * step), lines - 1: self.say_y((above - lines) * step)}
        each = max(1, min(5, (width - _margin(labels) - 1) // len(self.columns)))
        cells: list[PlotRow] = [[] for _ in range(lines)]
        under = ""
        for place, (label, value) in enumerate(self.columns):
            for y, line in enumerate(cells):
                empty = ("▁", Role.AXIS) if y == above - 1 else _BLANK
                filled = _column_cell(value / step, above - 1 - y) or empty
                line += [*[filled] * max(1, each - 1), empty][:each]
            if not under or len(under) < place * each:
                under = under.ljust(place * each) + label
        return [heading, *_with_axes(cells, labels, under)]


class RangePlot(NamedTuple):
    """How a figure may spread over time, such as a bankroll over a trip.

    `curves` are the 5th, 25th, 50th, 75th and 95th percentiles, at evenly spaced times.
    """

    heading: str
    curves: Sequence[Sequence[float]]
    end: str
    say_y: Callable[[float], str]

    def rows(self, width: int, height: int) -> list[PlotRow]:
        heading = [(self.heading, Role.HEADING), (" █", Role.MEDIAN), (" median", Role.LABEL)]
        for glyph, words in (("▒", "half"), ("░", "9 in 10")):
            heading += [(f" {glyph}", Role.RANGE), (f" {words}", Role.LABEL)]
        high, low, start = max(self.curves[-1]), min(self.curves[0]), self.curves[0][0]
        marked = {y: self.say_y(y) for y in (low, high, start)}
        columns, lines = width - _margin(marked) - 1, height - 2
        if columns < 2 or lines < 2:
            return [heading]
        times, down = _Scale(0, columns - 1, len(self.curves[0])), _Scale(high, low, lines)
        places = [[down.place(c[times.place(x)]) for c in self.curves] for x in range(columns)]
        cells = [[_range_cell(y, *column) for column in places] for y in range(lines)]
        labels = {down.place(y): label for y, label in marked.items()}
        return [heading, *_with_axes(cells, labels, _ends("now", self.end, columns))]


class StripPlot(NamedTuple):
    """Named strips of shares from 0 to 1 at a few moments, such as each seat's chance."""

    heading: str
    moments: Sequence[str]
    strips: Mapping[str, Sequence[float]]
    say: Callable[[float], str]

    def rows(self, width: int, height: int) -> list[PlotRow]:
        margin = max(map(len, self.strips)) + 1
        each = min(16, (width - margin - 1) // len(self.moments))
        lines = max(1, min(5, (height - 2) // len(self.strips)))
        rows: list[PlotRow] = [[(self.heading, Role.HEADING)]]
        for name, shares in self.strips.items():
            for y, line in enumerate(upright_bars(shares, lines), 1):
                is_base = y == lines
                row = [((name * is_base).ljust(margin), Role.LABEL), ("│└"[is_base], Role.AXIS)]
                for glyph, share in zip(line, shares, strict=True):
                    figure = f" {self.say(share)}" * is_base
                    row += [(glyph * (each - 6), Role.GAIN), (figure.ljust(6), Role.MEDIAN)]
                rows.append(row)
        under = "".join(moment[: each - 1].ljust(each) for moment in self.moments)
        return [*rows, [(" " * (margin + 1) + under, Role.LABEL)]]


def upright_bars(shares: Sequence[float], height: int) -> list[str]:
    """Lines with a column for each share from 0 to 1. Only a share of 0 is blank."""
    eighths = [max(share > 0, round(8 * height * share)) for share in shares]
    return [
        "".join(_EIGHTHS[max(0, min(8, each - 8 * line))] for each in eighths)
        for line in reversed(range(height))
    ]


def bars(values: Sequence[float], width: int) -> list[PlotRow]:
    """A bar for each value, to the left or the right of a line at zero."""
    low, high = min(0, *values), max(0, *values)
    scale = width / ((high - low) or 1)
    rows = []
    for value in values:
        bar = "■" * max(bool(value), round(abs(value) * scale))
        left = (bar if value < 0 else "").rjust(max(low < 0, round(-low * scale)))
        rows.append([(left, Role.LOSS), ("│", Role.AXIS), (bar if value > 0 else "", Role.GAIN)])
    return rows


class _Scale(NamedTuple):
    """Spreads the values from `first` to `last` over so many places."""

    first: float
    last: float
    places: int

    def place(self, value: float) -> int:
        if self.first == self.last:
            return (self.places - 1) // 2
        return round((value - self.first) / (self.last - self.first) * (self.places - 1))


def _column_cell(height: float, row: int) -> Piece | None:
    """What a column of some height puts in a row. Row 0 stands on zero, and row -1 hangs."""
    if row >= 0 and (eighths := round(8 * min(1, height - row))) > 0:
        return _EIGHTHS[eighths], Role.GAIN
    if row < 0 and (quarters := round(4 * min(1, row + 1 - height))) > 0:
        return _QUARTERS_DOWN[quarters], Role.LOSS
    return None


def _range_cell(row: int, lowest: int, low: int, median: int, high: int, highest: int) -> Piece:
    if row == median:
        return "█", Role.MEDIAN
    if high <= row <= low:
        return "▒", Role.RANGE
    return ("░", Role.RANGE) if highest <= row <= lowest else _BLANK


def _ends(first: str, last: str, width: int) -> str:
    return first + last.rjust(width - len(first))


def _margin(labels: Mapping[Any, str]) -> int:
    return max(map(len, labels.values()))


def _with_axes(cells: Sequence[PlotRow], labels: Mapping[int, str], under: str) -> list[PlotRow]:
    rows, margin = [], _margin(labels)
    for y, line in enumerate(cells):
        label = labels.get(y, "").rjust(margin)
        runs = groupby(line, key=lambda piece: piece[1])
        joined = [("".join(glyph for glyph, _ in run), role) for role, run in runs]
        rows.append([(label, Role.LABEL), ("┤" if y in labels else "│", Role.AXIS), *joined])
    return [*rows, [(" " * (margin + 1) + under, Role.LABEL)]]
