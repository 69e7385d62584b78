"""The road panel draws the desert at dusk, and how far along the road a run has come."""

import math
from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.circuit.road import STOPS, twists_of
from blackjack_tui.circuit.run import Run
from blackjack_tui.text.tournament import ordinal
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

_DUSK = ("#1b1740", "#35205c", "#66296b", "#a83c66", "#e0675a", "#f7a35c")
_NIGHT_SKY = _DUSK[0]
_STARS = "#5a548f"
_BURST = (r" \|/ ", "--★--", r" /|\ ")
_HILLS = "#2a1a38"
_TOWERS = (3, 3, 3, 0, 6, 6, 6, 0, 4, 4, 4, 0, 8, 0, 5, 5, 5, 5, 5)  # In eighths of the sky.
_LIGHTS = (colours.GOLD, colours.PINK, colours.SKY)
_NAME_GAP = 2  # Columns. With one, the names of two twists would read as one name.


class RoadPanel(Painted[Run]):
    """This widget shows the six stops, with their twists and the places taken so far."""

    def paint(self, canvas: Canvas, model: Run) -> None:
        road = canvas.height - 3
        if road > 0:
            canvas.dots(0, 0, _landscape(canvas.width, 2 * road, at_night=model.won))
        if model.won and road >= len(_BURST):
            _draw_fireworks(canvas, road)
        step = canvas.width // len(STOPS)
        left = (canvas.width - step * len(STOPS)) // 2
        reached = left + step * (model.stop - 1) + step // 2
        canvas.write(0, road, "╌" * canvas.width, ink(colours.FAINT, colours.SLATE))
        canvas.write(
            0,
            road,
            "━" * (canvas.width if model.won else reached),
            ink(colours.GOLD, colours.SLATE),
        )
        names = [_table_at(model, stop) for stop in range(1, len(STOPS) + 1)]
        starts = _name_starts(names, left, step, canvas.width)
        for stop, terms in enumerate(STOPS, 1):
            area, here = Region(left + step * (stop - 1), road, step, 2), stop == model.stop
            canvas.centre(area, road, *_signs(model, stop))
            colour = colours.GOLD if here else colours.CREAM if stop < model.stop else colours.FAINT
            canvas.centre(area, road + 1, (terms.town, ink(colour, bold=here)))
            twist = ink(colours.SKY if here else colours.FAINT)
            canvas.write(starts[stop - 1], road + 2, names[stop - 1], twist)


def _table_at(run: Run, stop: int) -> str:
    """Name what was played at a stop, or else the twist that is announced for it."""
    played = [result.table for result in run.results if result.stop == stop]
    return played[-1] if played else twists_of(run.seed)[stop - 1].name


def _name_starts(names: Sequence[str], left: int, step: int, width: int) -> list[int]:
    """Give each name's first column: under its town, but moved aside to keep the names apart."""
    starts: list[int] = []
    free = 0
    for index, name in enumerate(names):
        starts.append(max(free, left + step * index + (step - len(name)) // 2))
        free = starts[-1] + len(name) + _NAME_GAP
    end = width
    for index in reversed(range(len(names))):
        starts[index] = max(0, min(starts[index], end - len(names[index])))
        end = starts[index] - _NAME_GAP
    return starts


def _signs(run: Run, stop: int) -> list[Span]:
    """A cross for each failed try at a stop, and then its place, or where the player is."""
    tries = [result for result in run.results if result.stop == stop]
    crosses = "×" * sum(not result.passed for result in tries)
    signs = [(f" {crosses} ", plaque(colours.BLACK, colours.LOSS))] if crosses else []
    if tries and tries[-1].passed:
        place = tries[-1].place
        return [*signs, (f" {ordinal(place)} ", plaque(colours.BLACK, colours.of_place(place)))]
    if stop == run.stop and not run.over:
        return [*signs, (" YOU ► ", plaque(colours.BLACK, colours.SKY))]
    return signs or [(" ★ " if stop == len(STOPS) else " ○ ", ink(colours.CREAM, colours.SLATE))]


def _draw_fireworks(canvas: Canvas, rows: int) -> None:
    for burst, x in enumerate(range(4, canvas.width - len(_TOWERS) - 8, 11)):
        top = burst * 2 % max(1, rows // 2)
        style = ink(_LIGHTS[burst % len(_LIGHTS)], _NIGHT_SKY, bold=True)
        for y, sparks in enumerate(_BURST, top):
            canvas.write(x, y, sparks, style)


def _landscape(width: int, height: int, at_night: bool) -> list[list[str]]:
    """Rows of coloured dots: hills against the sky, and the city at the road's end.

    At night the hills are not seen, which leaves the fireworks a plain ground.
    """
    city = width - len(_TOWERS) - max(0, (width // len(STOPS) - len(_TOWERS)) // 2) - 1
    walls = _STARS if at_night else colours.BLACK

    def dot(x: int, y: int) -> str:
        up = height - y
        tower = _TOWERS[x - city] if 0 <= x - city < len(_TOWERS) else 0
        if up <= round(tower * height / 8):
            is_lit = (x - city) % 2 and up % 2 == 0
            return _LIGHTS[(x - city) // 4 % len(_LIGHTS)] if is_lit else walls
        if at_night:
            return _NIGHT_SKY
        ridge = 0.3 + 0.17 * math.sin(x / 7) + 0.12 * math.sin(x / 3.1 + 1)
        if up <= round(ridge * height * min(1, (city - x) / 12)):
            return _HILLS
        if y < height // 3 and (x * x * 7 + y * 31) % 61 == 3:
            return _STARS
        return _DUSK[y * len(_DUSK) // height]

    return [[dot(x, y) for x in range(width)] for y in range(height)]
