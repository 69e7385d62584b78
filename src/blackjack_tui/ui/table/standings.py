"""The standings end a game. They are a list, or a podium after a tournament."""

from collections.abc import Callable
from random import Random
from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.engine import View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.standings import Standing
from blackjack_tui.engine.tournament import has_ended, places
from blackjack_tui.text.story import THANKS, biggest_winner
from blackjack_tui.text.tournament import ordinal, verdict
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, first_fit, shortened
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.banner import Banner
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


class StandingsList(Painted[View]):
    """This widget lists the players by their chips, with a bar for each."""

    def paint(self, canvas: Canvas, model: View) -> None:
        rows = standings(model)
        top = max(0, (canvas.height - 2 * len(rows) - 3) // 2)
        winner = (biggest_winner(model), ink(colours.SKY, bold=True))
        canvas.centre(canvas.area, top + 2 * len(rows) + 2, winner)
        area = Region((canvas.width - 76) // 2, top, 76, 1)
        canvas.centre(area, top, ("Standings", ink(colours.GOLD, bold=True)))
        richest = max(1, rows[0].balance)
        for place, row in enumerate(rows, 1):
            y, first = top + 2 * place, row.balance == richest
            style = ink(colours.GOLD if first else colours.CREAM, bold=first)
            canvas.write(area.x, y, f"{place}. {row.name}", style)
            chips = "◉" * -(-20 * row.balance // richest)
            canvas.write(area.x + 25, y, chips, ink(colours.GOLD if first else colours.FELT_LINE))
            canvas.right(area.x + 60, y, (f" {money(row.balance)}", style))
            canvas.right(area.right, y, (signed(row.net), ink(colours.of_net(row.net), bold=True)))


class WinnersPodium(Painted[View]):
    """This widget shows a step for each of the first five, and a cup for the winner."""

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
    face = plaque(colours.BLACK, colours.of_place(place))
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


class StandingsScreen(Place[None]):
    """This screen shows the standings when a game has ended."""

    BINDINGS: ClassVar[Bindings] = [
        key("enter", "done"),
        key("l", "go_home"),
        key("r", "report_card"),
        key("q", "app.quit"),
    ]

    class Closed(Message):
        """This message says that the players want to go home."""

    def __init__(
        self, view: View, from_home: bool, card: Callable[[], Place[None]] | None = None
    ) -> None:
        """`card` makes the screen of a counter's report card, which comes first."""
        super().__init__()
        self._card = card
        self._view = view
        self._from_home = from_home

    def compose(self) -> ComposeResult:
        if has_ended(self._view):
            yield WinnersPodium(self._view)
        else:
            yield from (Banner(THANKS), StandingsList(self._view))
        yield from (self.buttons, self.footer)

    def show_keys(self) -> None:
        back = [("enter", "Home"), ("q", "Quit")]
        keys = back if self._from_home else [("enter", "Leave"), ("l", "Home")]
        self.buttons.show([*keys, ("r", "Report card")] if self._card else keys)

    def on_mount(self) -> None:
        self.action_report_card()

    def action_report_card(self) -> None:
        if self._card:
            self.app.push_screen(self._card())

    def action_done(self) -> None:
        if self._from_home:
            self.action_go_home()
        else:
            self.app.exit()

    def action_go_home(self) -> None:
        self.post_message(self.Closed())
