"""The statistics of a game are shown here, for one seat at a time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui.coach.report_card import in_brief
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.review_words import skill_and_luck
from blackjack_tui.engine import InputError, View
from blackjack_tui.engine.money import money, signed
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.history import PastRound
from blackjack_tui.table.records import GameRecords
from blackjack_tui.text.coaching import costly_lines
from blackjack_tui.text.plots import LinePlot
from blackjack_tui.text.records import figures, side_bets_and_insurance
from blackjack_tui.text.terms import outcome_word
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues
from blackjack_tui.ui.widgets.labels import FigureList
from blackjack_tui.ui.widgets.lists import Row, Rows
from blackjack_tui.ui.widgets.plot import PlotPanel

_PAGE = 30


class StatsScreen(Place[None]):
    """This screen shows a seat's figures, its net over time and its past rounds."""

    AUTO_FOCUS = "Rows"
    BINDINGS: ClassVar[Bindings] = [
        key("escape", "close", "Close"),
        key("right", "next_seat(1)", "Next seat"),
        key("left", "next_seat(-1)"),
        key("enter", "open_round", "Review the round"),
        key("v", "review", "Mistakes"),
        key("r", "report_card", "Report card"),
        key("t", "close"),
        key("q", "leave"),
    ]

    def __init__(
        self,
        view: View,
        records: GameRecords,
        review: Callable[[GameReview, int, int | None], Place[None]],
        card: Callable[[int], Place[None]] | None = None,
    ) -> None:
        """`review` makes the screen of a seat's round, and `card` that of its report card."""
        super().__init__()
        self._review_screen = review
        self._card_screen = card
        self._brief = FigureList([("Report card", "")])
        self._view = view
        self._records = records
        tabs = [seat.name for seat in view.seats]
        self._seats = Choice(ChoiceValues("Statistics", tabs, view.turn or 0), 14)
        self._seats.can_focus = False
        self._figures = FigureList()
        self._skill = FigureList()
        self._costliest = FigureList()
        self._waiting = 0  # Decisions that have no grade yet.
        self._is_graded = False  # Luck waits until they all have one.
        self._rounds = Rows("No round has been finished yet.")
        self._plays: list[PastRound] = []
        self._plot = PlotPanel()

    def compose(self) -> ComposeResult:
        yield self._seats
        yield Horizontal(self._plot, self._figures, id="results")
        yield Horizontal(self._costliest, self._skill, id="skill")
        if self._card_screen:
            yield self._brief
        yield from (FigureList([("Past rounds", "")]), self._rounds, self.footer)

    async def on_mount(self) -> None:
        await self.on_choice_changed()
        self.call_after_refresh(self.work_on, "grades", self._grade)

    async def on_choice_changed(self) -> None:
        try:
            await self._show_figures()
            self._plays = await asyncio.to_thread(self._records.plays, self._seat, _PAGE)
            self._rounds.show(map(self._row, self._plays))
            await self._draw_plot()
        except StoreError as error:
            self.notice(str(error))
        self.show_keys()

    async def on_option_list_option_highlighted(self, message: Rows.OptionHighlighted) -> None:
        if self._plays and message.option_index + _PAGE // 2 > len(self._plays):
            with suppress(StoreError):
                oldest = self._plays[-1].round
                older = await asyncio.to_thread(self._records.plays, self._seat, _PAGE, oldest)
                self._plays += older
                self._rounds.add(map(self._row, older))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"next_seat": len(self._view.seats) > 1, "open_round": bool(self._plays)}
        needs["report_card"] = self._card_screen is not None
        return needs.get(action, True)

    def action_next_seat(self, step: int) -> None:
        self._seats.choose((self._seat + step) % len(self._view.seats))

    def action_report_card(self) -> None:
        if self._card_screen:
            self.app.push_screen(self._card_screen(self._seat))

    async def action_open_round(self) -> None:
        await self.action_review(self._plays[self._rounds.highlighted or 0].round)

    async def action_review(self, number: int | None = None) -> None:
        try:
            review = await asyncio.to_thread(self._records.review, self._view)
        except (InputError, StoreError) as error:
            self.notice(str(error))
        else:
            self.app.push_screen(self._review_screen(review, self._seat, number))

    @property
    def _seat(self) -> int:
        return self._seats.offer.chosen

    async def _show_figures(self) -> None:
        rules = self._view.rules
        tally = await asyncio.to_thread(self._records.tally, self._seat)
        slips = await asyncio.to_thread(self._records.costliest, self._seat, 4)
        heading = f"Grading, {self._waiting:,} to go" if self._waiting > 0 else "Skill and luck"
        self._figures.show(figures(rules, tally))
        self._costliest.show([("Costliest mistakes", ""), *costly_lines(rules, slips)])
        by_count = self._card_screen is not None
        self._skill.show([(heading, ""), *skill_and_luck(tally, None, by_count)])
        if not self._is_graded:
            return
        seat = self._seat
        luck = await asyncio.to_thread(self._records.luck, seat)
        if seat == self._seat:
            self._skill.show([(heading, ""), *skill_and_luck(tally, luck, by_count)])
        if by_count:
            name = self._view.seats[seat].name
            card = await asyncio.to_thread(self._records.report_card, seat, name)
            self._brief.show([("Report card", (card and in_brief(card.scores)) or "none yet")])

    async def _grade(self) -> None:
        # With a disk that takes no grades, the figures stay as they are.
        with suppress(StoreError):
            self._waiting = await asyncio.to_thread(self._records.count_ungraded)
            while graded := await asyncio.to_thread(self._records.grade_some):
                self._waiting -= graded
                await self._show_figures()
            self._waiting, self._is_graded = 0, True
            await self._show_figures()

    def _row(self, play: PastRound) -> Row:
        hands = ", ".join(
            f"{hand.total} {outcome_word(self._view.rules_of(self._seat), hand.outcome, hand)}"
            for hand, *_ in play.hands
            if hand.outcome
        )
        if bets := side_bets_and_insurance(play):
            own = "Hand" if len(play.hands) == 1 else "Hands"
            bets.insert(0, (own, sum(hand.net for hand, *_ in play.hands)))
        parts = " · ".join(f"{name} {signed(net)}" for name, net in bets)
        text = f"Round {play.round:<7,} Dealer {play.dealer.total:<4} {hands}"
        return Row(text, signed(play.net), colours.of_net(play.net), parts and f"  {parts}")

    async def _draw_plot(self) -> None:
        points = await asyncio.to_thread(self._records.net_over_time, self._seat)
        self._plot.show(LinePlot(points, "round {:,.0f}".format, lambda net: money(round(net))))
