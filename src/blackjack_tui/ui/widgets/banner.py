"""The banner shows a word, such as the game's name, in large letters between two fans of cards."""

from textual.geometry import Region

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.ui.art import letters
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import SIZES, draw_fan, largest_fit
from blackjack_tui.ui.art.moments import Moment
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.painted import Painted


class Banner(Painted[str]):
    """The banner at the top of a screen. Its model is the line beneath the word."""

    ground = colours.FELT

    def __init__(
        self, line: str | None = None, word: str = "BLACKJACK", moment: Moment | None = None
    ) -> None:
        """A `moment` is shown when the banner first appears."""
        super().__init__(line)
        self._rows = letters.large(word)
        self._moment = moment

    def on_mount(self) -> None:
        if self._moment:
            self.celebrate(self._moment)

    def paint(self, canvas: Canvas, model: str) -> None:
        felt = canvas.height - 1
        canvas.fill(Region(0, felt, canvas.width, 1), ink(colours.WOOD), "▀")
        top = (felt - 4) // 2
        for y, row in enumerate(self._rows, top):
            canvas.centre(canvas.area, y, (row, ink(colours.GOLD, self.ground)))
        canvas.centre(canvas.area, top + 3 + (felt > 6), (model, ink(colours.CREAM, self.ground)))
        middle = max(len(self._rows[0]), len(model))
        side = min((canvas.width - middle) // 2, 40)
        left = (canvas.width - middle) // 2 - side
        for x, names in ((left, "JH AS"), (canvas.width - left - side, "AD KC")):
            cards = parse_cards(names)
            if size := largest_fit(cards, SIZES[0], side - 6, felt - 2):
                area = Region(x + 3, (felt - size.height) // 2, side - 6, size.height)
                draw_fan(canvas, area, cards, size)
