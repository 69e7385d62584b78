"""This module has the base class of the widgets that lie on the felt."""

from typing import Protocol, TypeVar

from textual.geometry import Region

from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import FELT
from blackjack_tui.ui.widgets.painted import FOUR_COLOURS, Painted


class PanelModel(Protocol):
    """This is what a panel shows. It says where on the felt the panel lies."""

    @property
    def region(self) -> Region: ...


Model = TypeVar("Model", bound=PanelModel)


class FeltPanel(Painted[Model]):
    """This is a widget that lies on the felt, which shows wherever the widget draws nothing.

    A Textual widget cannot be seen through, so the table hands each panel a backdrop: a copy of
    what lies beneath it. Without one, the panel has plain felt.
    """

    ground = FELT

    def __init__(self, model: Model | None = None) -> None:
        super().__init__(model)
        self._backdrop: Canvas | None = None
        self._merged: Canvas | None = None
        self._drawn: tuple[Model, Canvas] | None = None

    def draw(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def picture_of(self, model: Model) -> Canvas:
        """Return what this panel draws for a model, on plain felt."""
        if not self._drawn or self._drawn[0] != model:
            picture = Canvas(*model.region.size, FELT)
            picture.four_colours = self.app.has_class(FOUR_COLOURS)
            self.draw(picture, model)
            self._drawn = (model, picture)
        return self._drawn[1]

    def show_over(self, backdrop: Canvas, model: Model) -> Canvas:
        """Show a model over a backdrop, and return the two together."""
        if not self._merged or (backdrop, model) != (self._backdrop, self.model):
            self._backdrop, self.model = backdrop, model
            self._merged = self.picture_of(model).over(backdrop)
            self.repaint()
        return self._merged

    def paint(self, canvas: Canvas, model: Model) -> None:
        canvas.paste(self._merged or self.picture_of(model))
