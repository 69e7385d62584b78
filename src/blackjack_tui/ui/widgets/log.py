"""The last few things that happened."""

from collections.abc import Iterable

from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted

_KEPT = 30
_COLOURS = {
    Tone.PLAIN: colours.MUTED,
    Tone.NEWS: colours.SKY,
    Tone.WIN: colours.WIN,
    Tone.LOSS: colours.LOSS,
}


class Log(Painted[tuple[Line, ...]]):
    def add(self, lines: Iterable[Line]) -> None:
        self.show((*(self.model or ()), *lines)[-_KEPT:])

    @staticmethod
    def paint(canvas: Canvas, model: tuple[Line, ...]) -> None:
        rows = [
            (text, _COLOURS[line.tone])
            for line in model[-canvas.height :]
            for text in wrapped(line.text, canvas.width - 2)
        ][-canvas.height :]
        for y, (text, colour) in enumerate(rows):
            canvas.write(1, y, text, ink(colour))
