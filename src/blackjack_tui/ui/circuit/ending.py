"""A run's page shows how it ended: its build, its stops with their reviews, and what it opened."""

import asyncio
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.message import Message

from blackjack_tui.app.circuit import Circuit
from blackjack_tui.circuit import perk_words, words
from blackjack_tui.circuit.run import StopResult
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.engine import InputError
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import moments
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.circuit.panels import Build, BuildPanel, NewsPanel, RunHeader
from blackjack_tui.ui.circuit.road_panel import RoadPanel
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.table.standings import StandingsScreen
from blackjack_tui.ui.widgets.lists import Row, Rows


async def open_review(place: Place[None], saved: SavedRun, result: StopResult) -> None:
    try:
        place.app.push_screen(ReviewScreen(await asyncio.to_thread(saved.review, result)))
    except (InputError, StoreError) as error:
        place.notice(str(error))


def _stop_row(result: StopResult, luck: float | None = None) -> Row:
    line = words.result_line(result, brief=True)
    return Row(line, "" if luck is None else words.luck_words(luck))


class RunPage(Place[None]):
    """This screen is a run's entry in the records: its build, its stops and their reviews."""

    HELP = (
        "The list has each stop of the run, and then each mistake. Luck is the share of games "
        "with the same bets that would have gone worse. ↑ ↓ pick a stop to review."
    )
    BINDINGS: ClassVar[Bindings] = [
        button("r", "review", "Review"),
        key("enter", "review"),
        button("c", "copy", "Copy for a friend"),
        button("escape", "close", "Back"),
        key("?", "help", "Help"),
        key("q", "leave"),
    ]

    def __init__(self, saved: SavedRun) -> None:
        super().__init__()
        self._saved = saved
        self._stops = Rows("No stop has been finished yet.")
        self._road = RoadPanel(saved.run)
        self._verdict = Line(words.verdict(saved.run), Tone.WIN if saved.run.won else Tone.NEWS)
        self._news = NewsPanel([self._verdict])

    def compose(self) -> ComposeResult:
        run = self._saved.run
        yield from (
            RunHeader(run),
            self._road,
            self._news,
            BuildPanel(Build(run.perks)),
            self._stops,
        )
        yield from (self.buttons, self.footer)

    def on_mount(self) -> None:
        self._stops.show(_stop_row(result) for result in self._saved.run.results)
        self.work_on("rows", self._complete_rows)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        run = self._saved.run
        return {"copy": run.over, "review": bool(run.results)}.get(action, True)

    async def action_review(self) -> None:
        results, picked = self._saved.run.results, self._stops.highlighted or 0
        if picked < len(results):
            await open_review(self, self._saved, results[picked])
        else:
            self.notice("Pick a stop to review, with ↑.")

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(words.to_share(self._saved.run)))
        self.good_news("Copied, if your terminal allows it.")

    async def _complete_rows(self) -> None:
        try:
            self._stops.show(await asyncio.to_thread(self._rows), self._stops.highlighted or 0)
        except StoreError as error:
            self.notice(str(error))

    def _rows(self) -> list[Row]:
        results = self._saved.run.results
        stops = [_stop_row(result, self._saved.luck(result)) for result in results]
        lessons = [Row(each, "×", colours.LOSS) for each in self._saved.lessons(results)]
        is_faultless = stops and not any(result.marks.wrong for result in results)
        return [*stops, *([Row(words.NO_LESSONS)] if is_faultless else lessons)]


class RunEnded(Message):
    """A run is over, whether it was won, lost or given up."""

    def __init__(self, to_share: list[str]) -> None:
        super().__init__()
        self.to_share = to_share


class EndingScreen(RunPage):
    """This is the page of a run that has just ended. It adds what the run has opened."""

    BINDINGS: ClassVar[Bindings] = [
        button("n", "new_run", "New run"),
        button("escape", "go_home", "Home"),
        button("q", "app.quit", "Quit"),
    ]

    def __init__(
        self, circuit: Circuit, saved: SavedRun, new_run: Callable[[], Place[None]]
    ) -> None:
        super().__init__(saved)
        self._circuit = circuit
        self._new_run = new_run

    def compose(self) -> ComposeResult:
        *page, buttons, footer = super().compose()
        share = NewsPanel([Line(each) for each in words.to_share(self._saved.run)], id="share")
        yield from (*page, share, buttons, footer)

    def on_mount(self) -> None:
        self.post_message(RunEnded(words.to_share(self._saved.run)))
        self.work_on("gains", self._show_gains)

    def action_new_run(self) -> None:
        self.app.switch_screen(self._new_run())

    def action_go_home(self) -> None:
        self.post_message(StandingsScreen.Closed())

    async def _show_gains(self) -> None:
        try:
            gains = await asyncio.to_thread(self._circuit.gains_of, self._saved)
        except StoreError as error:
            self.notice(str(error))
        else:
            self._news.show([self._verdict, *map(Line, perk_words.gains_lines(gains))])
            if self._saved.run.won:
                self._road.celebrate(moments.TRIUMPH)
            elif gains.is_best:
                self._road.celebrate(moments.NEW_BEST, "New best")
