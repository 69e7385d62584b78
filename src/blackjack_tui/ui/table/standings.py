"""The end of a game."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.engine import View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.tournament import has_ended
from blackjack_tui.text.story import THANKS, biggest_winner
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.table.podium import WinnersPodium
from blackjack_tui.ui.widgets.marquee import Marquee
from blackjack_tui.ui.widgets.painted import Painted


class Podium(Painted[View]):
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


class StandingsScreen(Place[None]):
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "done"),
        key("l", "go_home"),
        key("r", "report_card"),
        key("q", "app.quit"),
    ]

    class Closed(Message):
        """The players want to go home."""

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
            yield from (Marquee(THANKS), Podium(self._view))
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
