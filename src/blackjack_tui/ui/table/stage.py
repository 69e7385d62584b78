"""The felt and the words beneath it. They trade rows, and as one widget need no layout."""

from collections.abc import Sequence
from random import Random

from textual.geometry import Region
from textual.timer import Timer

from blackjack_tui.engine import View
from blackjack_tui.engine.money import signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.text.story import jackpot
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, wrapped
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.table.dealer import draw_dealer, draw_legend
from blackjack_tui.ui.table.furniture import cloth, draw_shoe_and_tray
from blackjack_tui.ui.table.layout import layout_for
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.seats import draw_seats
from blackjack_tui.ui.table.talk import draw_talk
from blackjack_tui.ui.widgets.painted import Painted

_SHOWER_FRAMES = 20
_SHUFFLED = ("  S H U F F L E  ", "   A new shoe    ")


def talk_rows(height: int) -> int:
    return min(9, 5 + max(0, height - 24) // 5)


class Stage(Painted[Scene]):
    def __init__(self) -> None:
        super().__init__()
        self._hearts = 0  # Frames of a shower that are still to come.
        self._shower: Timer | None = None

    def celebrate(self) -> None:
        if self._shower:
            self._shower.stop()
        self._hearts = _SHOWER_FRAMES
        self._shower = self.set_interval(0.15, self._let_hearts_fall, repeat=_SHOWER_FRAMES)

    def _let_hearts_fall(self) -> None:
        self._hearts = max(0, self._hearts - 1)
        self.repaint()

    def paint(self, canvas: Canvas, model: Scene) -> None:
        view, rows = model.view, max(1, canvas.height - talk_rows(canvas.height))
        plan = layout_for(canvas.width, rows, sum(map(model.boxes_of, range(len(view.seats)))) or 1)
        felt = canvas.rows(0, rows)
        felt.lay(cloth(plan.felt, plan.curved))
        if plan.curved:
            draw_shoe_and_tray(felt, plan, model)
        draw_dealer(felt, plan, model, _jackpot_news(view) or (_SHUFFLED if model.shuffled else ()))
        draw_seats(felt, plan, model)
        if plan.curved:
            draw_legend(felt, plan, view.rules)
        if self._hearts:
            _draw_hearts(felt, self._hearts)
        draw_talk(canvas, rows, model.words)


def _jackpot_news(view: View) -> Sequence[str]:
    for seat in range(len(view.seats)):
        if won := jackpot(view, seat):
            lines = (*wrapped(f"{SIDE_BETS[won.key].tiers[-1].upper()}!", 14), signed(won.net or 0))
            return [line.center(16) for line in lines]
    return ()


def _draw_hearts(canvas: Canvas, frames_left: int) -> None:
    scatter = Random(0)
    for _ in range(canvas.width * canvas.height // 14):
        x, y = scatter.randrange(canvas.width), scatter.randrange(canvas.height)
        colour = scatter.choice((colours.PINK, colours.GOLD, colours.LOSS))
        y = (y - frames_left) % canvas.height
        if canvas.is_bare(Region(x - 1, y, 3, 1)):
            canvas.write(x, y, "♥", ink(colour, FELT))
