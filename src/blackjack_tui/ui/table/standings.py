"""The standings end a game. They are a list, or a podium after a tournament."""

import asyncio
from collections.abc import Callable, Sequence
from random import Random
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.summary import SeatSummary
from blackjack_tui.engine import View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.standings import Standing
from blackjack_tui.engine.tournament import has_ended, places
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.story import THANKS, biggest_winner
from blackjack_tui.text.tournament import ordinal, verdict
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, first_fit, shortened
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.table.summary import SummaryPanel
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


class Results(NamedTuple):
    """This is how a game ended, and how its people played or else why that is not known."""

    view: View
    summaries: Sequence[SeatSummary] | str


class StandingsList(Painted[Results]):
    """This widget lists the players by their chips, with a bar for each, above the summary."""

    def paint(self, canvas: Canvas, model: Results) -> None:
        rows, news = standings(model.view), biggest_winner(model.view)
        people = _count_people(model.view)
        below = SummaryPanel.rows_for(people)
        step = 2 if 2 * (len(rows) + bool(news)) + below + 3 <= canvas.height else 1
        above = step * (len(rows) + bool(news)) + 1
        gap = min(step, max(0, canvas.height - above - below))
        if above + gap + (most := SummaryPanel.most_rows_for(people)) < canvas.height:
            below = most
        top = max(0, (canvas.height - above - gap - below) // 2)
        winner = (news, ink(colours.SKY, bold=True))
        canvas.centre(canvas.area, top + step * (len(rows) + 1), winner)
        start = min(top + above + gap, canvas.height)
        SummaryPanel.paint(canvas.rows(start, min(start + below, canvas.height)), model.summaries)
        area = Region((canvas.width - 76) // 2, top, 76, 1)
        canvas.centre(area, top, ("Standings", ink(colours.GOLD, bold=True)))
        richest = max(1, rows[0].balance)
        for place, row in enumerate(rows, 1):
            y, first = top + step * place, row.balance == richest
            style = ink(colours.GOLD if first else colours.CREAM, bold=first)
            canvas.write(area.x, y, f"{place}. {row.name}", style)
            chips = "◉" * -(-20 * row.balance // richest)
            canvas.write(area.x + 25, y, chips, ink(colours.GOLD if first else colours.FELT_LINE))
            canvas.right(area.x + 60, y, (f" {money(row.balance)}", style))
            canvas.right(area.right, y, (signed(row.net), ink(colours.of_net(row.net), bold=True)))


def _count_people(view: View) -> int:
    return sum(not seat.computer for seat in view.seats)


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
    """This screen shows the standings when a game has ended, and how each person played."""

    HELP = (
        "The rank goes by what your mistakes cost as a share of the money that you bet, so neither "
        "stakes nor luck move it. In a tournament it also goes by the chance that you gave away in "
        "the last three rounds. Luck compares your result, with the wrong moves paid back, "
        "with all that the same bets and side bets might have brought. It allows for "
        "a counter's edge."
    )
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "done"),
        key("v", "review"),
        key("t", "review(True)", "Try the mistakes again"),
        key("a", "again"),
        key("l", "go_home"),
        key("r", "report_card"),
        key("?", "help", "Help"),
        key("q", "app.quit"),
    ]

    class Closed(Message):
        """This message says that the players want to go home."""

    class Again(Message):
        """This message says that the players want a new game like the last."""

    def __init__(
        self,
        view: View,
        from_home: bool,
        card: Callable[[], Place[None]] | None = None,
        review: GameReview | None = None,
        again: bool = False,
    ) -> None:
        """`card` makes the screen of a counter's report card, which comes first."""
        super().__init__()
        self._card = card
        self._view = view
        self._from_home = from_home
        self._review = review
        self._again = again
        self._erring: list[int] = []  # The seats with a mistake.
        waiting = "The coach is going over the game..." if review else ""
        self._list = StandingsList(Results(view, waiting))
        self._summary = SummaryPanel(waiting)  # The podium's. The list paints its own.

    def compose(self) -> ComposeResult:
        if has_ended(self._view):
            self._summary.set_height(SummaryPanel.rows_for(_count_people(self._view)) + 1)
            yield from (WinnersPodium(self._view), self._summary)
        else:
            yield from (Banner(THANKS), self._list)
        yield from (self.buttons, self.footer)

    def show_keys(self) -> None:
        super().show_keys()
        done, other = ("Home", ("q", "Quit")) if self._from_home else ("Leave", ("l", "Home"))
        extras = (
            ("v", "review", "Review"),
            ("a", "again", "Rematch" if has_ended(self._view) else "Play again"),
            ("r", "report_card", "Report card"),
        )
        offered = ((key, label) for key, action, label in extras if self.check_action(action, ()))
        self.buttons.show([("enter", done), *offered, other])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"again": self._again, "report_card": self._card}
        needs["review"] = bool(self._erring if parameters else self._review)
        return bool(needs.get(action, True))

    def on_mount(self) -> None:
        self.work_on("summary", self._sum_up)
        self.action_report_card()

    def action_report_card(self) -> None:
        if self._card:
            self.app.push_screen(self._card())

    def action_review(self, trying: bool = False) -> None:
        if self._review:
            seat = next(iter(self._erring), None)
            self.app.push_screen(ReviewScreen(self._review, seat, trying=trying))

    def action_again(self) -> None:
        self.post_message(self.Again())

    def action_done(self) -> None:
        if self._from_home:
            self.action_go_home()
        else:
            self.app.exit()

    def action_go_home(self) -> None:
        self.post_message(self.Closed())

    async def _sum_up(self) -> None:
        if not (review := self._review):
            return
        summaries: Sequence[SeatSummary] | str
        try:
            # A batch at a time, so that leaving this screen stops the work.
            while await asyncio.to_thread(review.grade_some, review.people):
                pass
            summaries = await asyncio.to_thread(review.summaries)
            self._erring = [
                each.seat for each in summaries if each.tally.mistakes or each.tally.bet_mistakes
            ]
            if not any(each.tally.graded or each.luck is not None for each in summaries):
                self._review = None  # Nothing was played, so there is nothing to go over.
        except StoreError as error:
            summaries = str(error)
        self._list.show(Results(self._view, summaries))
        self._summary.show(summaries)
        self.refresh_bindings()
