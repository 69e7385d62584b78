"""The end of a game."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.engine import Standing, View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.narration.story import THANKS
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.marquee import Marquee
from blackjack_tui.ui.widgets.painted import Painted


class Podium(Painted[tuple[Standing, ...]]):
    def paint(self, canvas: Canvas, model: tuple[Standing, ...]) -> None:
        top = max(0, (canvas.height - 2 * len(model) - 1) // 2)
        area = Region((canvas.width - 76) // 2, top, 76, 1)
        canvas.centre(area, top, ("Standings", ink(colours.GOLD, bold=True)))
        richest = max(1, model[0].balance)
        for place, row in enumerate(model, 1):
            y, first = top + 2 * place, row.balance == richest
            style = ink(colours.GOLD if first else colours.CREAM, bold=first)
            canvas.write(area.x, y, f"{place}. {row.name}", style)
            chips = "◉" * -(-20 * row.balance // richest)
            canvas.write(area.x + 25, y, chips, ink(colours.GOLD if first else colours.FELT_LINE))
            canvas.right(area.x + 60, y, (f" {money(row.balance)}", style))
            canvas.right(area.right, y, (signed(row.net), ink(colours.of_net(row.net), bold=True)))


class StandingsScreen(Place[None]):
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "app.quit", "Leave"),
        button("l", "go_home", "Lobby"),
        key("q", "app.quit"),
    ]

    class Closed(Message):
        """The players want the lobby."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view

    def compose(self) -> ComposeResult:
        yield from (Marquee(THANKS), Podium(standings(self._view)), self.buttons, self.footer)

    def action_go_home(self) -> None:
        self.post_message(self.Closed())
