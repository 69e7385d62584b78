"""This module has the base class of the widgets that lie on the felt."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Protocol, TypeVar

from textual.geometry import Region, Size

from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import FELT
from blackjack_tui.ui.widgets.painted import Painted


class PanelModel(Hashable, Protocol):
    """This is what a panel shows. It says where on the felt the panel lies."""

    @property
    def region(self) -> Region: ...


Model = TypeVar("Model", bound=PanelModel)


class FeltPanel(Painted[Model]):
    """This is a widget that lies on the felt, which shows wherever the widget draws nothing.

    A Textual widget cannot be seen through, so the table hands each panel its own picture, merged
    with what lies beneath it. Away from a table, the panel has plain felt.
    """

    ground = FELT

    def __init__(self, model: Model | None = None) -> None:
        super().__init__(model)
        self._merged: Canvas | None = None

    @staticmethod
    def draw(canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    @classmethod
    @lru_cache(maxsize=32)
    def picture_of(cls, model: Model, four_colours: bool) -> Canvas:
        """Return what this kind of panel draws on plain felt, with its pieces kept apart."""
        picture = Canvas(*model.region.size, FELT)
        picture.four_colours, picture.pieces = four_colours, []
        cls.draw(picture, model)
        return picture

    def show_on_felt(self, model: Model, merged: Canvas) -> None:
        self.model = model
        if merged != self._merged:
            self._merged = merged
            self.repaint()

    def picture(self, size: Size) -> Canvas:
        merged = self._merged
        return merged if merged and merged.area.size == size else super().picture(size)

    def paint(self, canvas: Canvas, model: Model) -> None:
        if self._merged:
            canvas.paste(self._merged)
        else:
            self.draw(canvas, model)
