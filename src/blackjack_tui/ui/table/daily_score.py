"""This module has the screen that ends a daily shoe."""

from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.daily.score import NO_MISSES, DailyScore
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.table.standings import StandingsScreen
from blackjack_tui.ui.widgets.marquee import Marquee
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.rows import Row, Rows
from blackjack_tui.ui.widgets.title import Title

_COPIED = "Copied, if your terminal allows it. It is also printed when you quit."


class ScoreSquares(Painted[tuple[DailyScore, str]]):
    """This widget shows the score, a square for each round, and a line of news."""

    def paint(self, canvas: Canvas, model: tuple[DailyScore, str]) -> None:
        score, news = model
        canvas.centre(canvas.area, 0, (score.verdict, ink(colours.GOLD, bold=True)))
        hit, miss = (" ■ ", ink(colours.WIN)), (" × ", ink(colours.LOSS, bold=True))
        canvas.centre(canvas.area, 1, *(hit if right else miss for right in score.rounds))
        canvas.centre(canvas.area, 2, (news, ink(colours.SKY)))


class ScoreScreen(Place[None]):
    """This screen shows a daily shoe's score and misses, and copies the score for a friend.

    Enter does nothing here, since it may be left over from the last round.
    """

    BINDINGS: ClassVar[Bindings] = [
        button("c", "copy", "Copy for a friend"),
        button("escape", "go_home", "Home"),
        button("q", "app.quit", "Quit"),
        key("l", "go_home"),
    ]

    def __init__(self, score: DailyScore) -> None:
        super().__init__()
        self._score = score
        self._squares = ScoreSquares((score, ""))
        self._misses = Rows(NO_MISSES)

    def compose(self) -> ComposeResult:
        yield from (Marquee(f"The daily shoe of {self._score.day}"), self._squares)
        yield Title(("The review", "each miss, and its average cost" if self._score.misses else ""))
        yield from (self._misses, self.buttons, self.footer)

    def on_mount(self) -> None:
        self._misses.show(Row(miss.lesson, miss.cost, colours.LOSS) for miss in self._score.misses)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._score.to_paste))
        self._squares.show((self._score, _COPIED))

    def action_go_home(self) -> None:
        self.post_message(StandingsScreen.Closed())
