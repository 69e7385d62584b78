"""The end of a tournament: a step for each of the first five, and a cup for the winner."""

from random import Random

from textual.geometry import Region

from blackjack_tui.engine import View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.standings import Standing
from blackjack_tui.engine.tournament import places
from blackjack_tui.text.story import THANKS
from blackjack_tui.text.tournament import ordinal, verdict
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, first_fit, shortened
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

_LEFT_TO_RIGHT = (3, 1, 0, 2, 4)
_CUP = (
    "..gwggggb..",
    "gggwggggbgg",
    "g.gwggggb.g",
    ".ggwggggbg.",
    "...ggggb...",
    ".....g.....",
    "....ggb....",
    "...bbbbb...",
)
_CUP_COLOURS = {".": FELT, "g": colours.GOLD, "w": colours.PAPER, "b": colours.BRONZE}
_CUP_ROWS = len(_CUP) // 2
_LOWEST_STEP = 3


def medal(place: int) -> str:
    return {1: colours.GOLD, 2: colours.SILVER, 3: colours.COPPER}.get(place, colours.MUTED)


class WinnersPodium(Painted[View]):
    ground = FELT

    def paint(self, canvas: Canvas, model: View) -> None:
        rows, place = standings(model)[:MAX_SEATS], places(model)
        rise = max(0, min(3, (canvas.height - _CUP_ROWS - _LOWEST_STEP - 5) // 3))
        tall = _CUP_ROWS + _LOWEST_STEP + 3 * rise + 3
        top = max(0, (canvas.height - tall - 2) // 2)
        floor = min(top + tall, canvas.height - 2)
        news = shortened(verdict(model), canvas.width)
        canvas.centre(canvas.area, top, (news, ink(colours.GOLD, FELT, bold=True)))
        width = min(22, (canvas.width - 4) // len(rows))
        left = (canvas.width - width * len(rows) + 1) // 2
        for column, rank in enumerate(rank for rank in _LEFT_TO_RIGHT if rank < len(rows)):
            row = rows[rank]
            height = _LOWEST_STEP + rise * max(0, 4 - place[row.seat])
            step = Region(left + column * width, floor - height, width - 1, height)
            _draw_step(canvas, step, row, place[row.seat])
        canvas.write(left - 1, floor, "▀" * (width * len(rows) + 1), ink(colours.WOOD_LIT, FELT))
        canvas.centre(canvas.area, floor + 1, (THANKS, ink(colours.CREAM, FELT)))
        if rows[0].balance:
            _draw_confetti(canvas, floor - _LOWEST_STEP)


def _draw_step(canvas: Canvas, step: Region, row: Standing, place: int) -> None:
    face = plaque(colours.BLACK, medal(place))
    canvas.fill(step, face)
    chips = first_fit(step.width, money(row.balance), brief(row.balance))
    net = first_fit(step.width, signed(row.net), brief(row.net, sign=True))
    for y, text in enumerate((ordinal(place), chips, net), step.y + (step.height - 3) // 2):
        canvas.centre(step, y, (text, face))
    name = (shortened(row.name, step.width), ink(colours.CREAM, FELT, bold=True))
    canvas.centre(step, step.y - 1, name)
    if place == 1 and row.balance and step.y > _CUP_ROWS + 1:
        cup = [[_CUP_COLOURS[dot] for dot in line] for line in _CUP]
        canvas.dots(step.x + (step.width - len(_CUP[0])) // 2, step.y - 1 - _CUP_ROWS, cup)


def _draw_confetti(canvas: Canvas, rows: int) -> None:
    scatter = Random(0)
    for _ in range(canvas.width * rows // 22):
        x, y = scatter.randrange(2, canvas.width - 2), scatter.randrange(rows)
        colour = scatter.choice((colours.PINK, colours.GOLD, colours.SKY, colours.WIN))
        if canvas.is_bare(Region(x - 2, y, 5, 2)):
            canvas.write(x, y, scatter.choice("♠♥♦♣··"), ink(colour, FELT))
