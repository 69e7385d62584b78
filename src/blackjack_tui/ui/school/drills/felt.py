"""A drill shows its cards, its tray or its instructions on a bare felt."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.school.drills.drill import Tray
from blackjack_tui.text.terms import counted
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.cards import SIZES, TRAY_WIDTH, Face, draw_fan, draw_tray, largest_fit
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted

_TRAY_ROWS = 7


class Group(NamedTuple):
    """A group is some cards that lie together under a caption."""

    caption: str
    faces: Sequence[Face]


class Discards(NamedTuple):
    """This is a discard tray with a caption under it."""

    tray: Tray
    caption: str


class DrillFelt(Painted[Sequence[Sequence[Group]] | Discards | str]):
    """This widget shows rows of cards, a tray, or a text in its middle."""

    ground = colours.FELT

    def paint(self, canvas: Canvas, model: Sequence[Sequence[Group]] | Discards | str) -> None:
        if isinstance(model, str):
            self._paint_text(canvas, model)
        elif isinstance(model, Discards):
            self._paint_discards(canvas, model)
        else:
            self._paint_rows(canvas, model)

    def _paint_text(self, canvas: Canvas, text: str) -> None:
        blocks = [wrapped(line, canvas.width - 2) for line in text.splitlines()]
        rows = [row for block in blocks for row in ("", *block)][1:]
        if len(rows) > canvas.height:
            rows = [row for row in rows if row]
        for y, row in enumerate(rows, max(0, canvas.height - len(rows) + 1) // 2):
            canvas.centre(canvas.area, y, (row, ink(colours.CREAM, self.ground, bold=True)))

    def _paint_discards(self, canvas: Canvas, model: Discards) -> None:
        """As large as on the felt and no larger, so that the eye learns that one."""
        top = max(0, canvas.height - _TRAY_ROWS - 2) // 2
        area = Region((canvas.width - TRAY_WIDTH) // 2, top, TRAY_WIDTH, _TRAY_ROWS)
        draw_tray(canvas, area, model.tray.share)
        brim = f"▔ {counted(model.tray.decks, 'deck')}"
        canvas.write(area.right, top, brim, ink(colours.FELT_PRINT, self.ground))
        caption = (model.caption, ink(colours.CREAM, self.ground, bold=True))
        canvas.centre(canvas.area, min(area.bottom + 1, canvas.height - 1), caption)

    def _paint_rows(self, canvas: Canvas, model: Sequence[Sequence[Group]]) -> None:
        style = ink(colours.CREAM, self.ground, bold=True)
        height = canvas.height // len(model)
        width = min(44, canvas.width // max(map(len, model)))
        most = max((group.faces for row in model for group in row), key=len)
        size = largest_fit(most, SIZES[0], width - 2, height - 2) or SIZES[-1]
        for row, groups in enumerate(model):
            top = row * height + (height - size.height + 1) // 2
            left = (canvas.width - width * len(groups)) // 2
            for place, group in enumerate(groups):
                area = Region(left + place * width + 1, top, width - 2, size.height)
                canvas.centre(area, top - 1, (group.caption, style))
                draw_fan(canvas, area, group.faces, size)
