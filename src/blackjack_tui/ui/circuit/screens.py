"""The road screen leads from one stop to the next, and the ending screen closes a run."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.message import Message

from blackjack_tui.app.circuit import Circuit
from blackjack_tui.app.games import Changes
from blackjack_tui.circuit import words
from blackjack_tui.circuit.differences import Difference, in_chart_order
from blackjack_tui.circuit.run import Run, StopResult, open_level
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.engine import InputError
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.circuit.panels import (
    PERK_KEYS,
    TABLE_KEYS,
    NewsPanel,
    OffersPanel,
    RunHeader,
    ShopPanel,
    TableOffer,
)
from blackjack_tui.ui.circuit.road_panel import RoadPanel
from blackjack_tui.ui.dialogs import Confirm, TextDialog, topics
from blackjack_tui.ui.help import keys_and_rules
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.setup_screen import SeatingScreen
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.table.standings import StandingsScreen
from blackjack_tui.ui.widgets.lists import Row, Rows

_KEYS = (
    "Keys",
    "← → pick a table, and Enter sits down. 1 to 5 buy, and z puts the last purchase back. "
    "d lists every hand that changes. x gives the run up.",
)


async def _open_review(place: Place[None], saved: SavedRun, result: StopResult) -> None:
    try:
        place.app.push_screen(ReviewScreen(await asyncio.to_thread(saved.review, result)))
    except (InputError, StoreError) as error:
        place.notice(str(error))


class RoadScreen(SeatingScreen):
    """This screen shows the road, the next stop's two tables and the shop.

    No table is picked at first, so that an Enter left over from the last round does not sit down.
    """

    BINDINGS: ClassVar[Bindings] = [
        key("enter", "sit_down", "Sit down"),
        *(key(name, f"pick({index})") for index, name in enumerate(TABLE_KEYS)),
        *(key(name, f"buy('{name}')") for name in PERK_KEYS),
        key("z", "put_back", "Undo"),
        key("d", "differences", "All changes"),
        key("r", "review", "Review"),
        key("v", "level", "Level"),
        key("x", "give_up", "Give up"),
        key("?", "help", "Help"),
        key("escape", "go_home", "Home"),
        key("q", "leave"),
    ]

    def __init__(
        self, circuit: Circuit, open_run: Callable[[], SavedRun], changes: Changes
    ) -> None:
        super().__init__()
        self._circuit = circuit
        self._open_run = open_run
        self._changes = changes
        self._saved: SavedRun | None = None
        self._highest = 1
        self._picked: int | None = None
        self._differences: list[list[Difference]] = []
        self._lessons: list[str] = []
        self._header, self._road, self._news = RunHeader(), RoadPanel(), NewsPanel()
        self._offers, self._shop = OffersPanel(), ShopPanel()

    def compose(self) -> ComposeResult:
        yield from (self._header, self._road, self._news, self._offers, self._shop, self.footer)

    async def on_mount(self) -> None:
        try:
            saved = await asyncio.to_thread(self._open_run)
            self._highest = open_level(await asyncio.to_thread(self._circuit.runs_of, saved.player))
        except StoreError as error:
            self.notice(f"The run cannot be opened: {error}")
            return
        if saved.run.table:
            self._road.show(saved.run)
            await self.sit_down(partial(self._circuit.play_stop, saved, None, self._changes, True))
        else:
            self._saved = saved
            self._show()
            self.work_on("reading", partial(self._read_tables, saved))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._saved:
            return action in ("go_home", "leave")
        run = self._saved.run
        offered = {
            "put_back": bool(run.perks),
            "review": bool(run.results),
            "give_up": bool(run.results),
            "level": self._highest > 1 and not run.begun,
        }
        return offered.get(action, True)

    def show_keys(self) -> None:
        """Enter is listed only once a table is picked, and until then the arrows are."""
        super().show_keys()
        if self._saved and self._picked is None:
            others = [each for each in self.footer.model or () if each[0] != "enter"]
            self.footer.show([("left", ""), ("right", "Pick a table"), *others])

    def action_pick(self, index: int) -> None:
        self._picked = index
        self._show()

    async def action_sit_down(self) -> None:
        if self._picked is None:
            self.notice("Pick a table first, with ← or →.")
        elif saved := self._saved:
            offer = saved.offers[self._picked]
            await self.sit_down(partial(self._circuit.play_stop, saved, offer, self._changes, True))

    async def action_buy(self, name: str) -> None:
        await self._change(lambda run: run.buy(PERK_KEYS[name]))

    async def action_put_back(self) -> None:
        await self._change(Run.put_back)

    async def action_level(self) -> None:
        await self._change(lambda run: run.restarted(None, run.level % self._highest + 1))

    def action_give_up(self) -> None:
        async def answered(sure: bool | None) -> None:
            if sure:
                await self._change(Run.give_up)

        detail = "It ends here, and is listed with your finished runs."
        self.app.push_screen(Confirm("Give up this run?", detail, "Give up", "Go on"), answered)

    def action_differences(self) -> None:
        if saved := self._saved:
            rows = [
                (offer.table.title, self._listed(saved, index))
                for index, offer in enumerate(saved.offers[: len(self._differences)])
            ]
            title = "The hands whose right play changes"
            self.app.push_screen(TextDialog(title, topics(rows), "d"))

    async def action_review(self) -> None:
        if saved := self._saved:
            await _open_review(self, saved, saved.run.results[-1])

    def action_help(self) -> None:
        if saved := self._saved:
            offer = saved.offers[self._picked or 0]
            rows = (_KEYS, *words.ABOUT)
            self.app.push_screen(keys_and_rules(rows, TableTitle(offer.table.title), offer.rules))

    def action_go_home(self) -> None:
        self.post_message(StandingsScreen.Closed())

    def _listed(self, saved: SavedRun, index: int) -> str:
        offer, found = saved.offers[index], self._differences[index]
        lines = [words.change_line(offer, each) for each in in_chart_order(found)]
        return "\n".join(lines or ["No hand changes."]) + "\n"

    async def _change(self, rule: Callable[[Run], Run]) -> None:
        if self._saved and not self._seated:
            try:
                await asyncio.to_thread(self._saved.change, rule)
            except (InputError, StoreError) as error:
                self.notice(str(error))
            self._show()

    async def _read_tables(self, saved: SavedRun) -> None:
        try:
            self._lessons = await asyncio.to_thread(saved.lessons, saved.run.results[-1:])
        except StoreError as error:
            self.notice(str(error))
        for offer in saved.offers:
            self._show()
            self._differences.append(await asyncio.to_thread(saved.differences, offer))
        self._show()

    def _show(self) -> None:
        if not (saved := self._saved):
            return
        run = saved.run
        if run.over:
            self._saved = None
            self.app.switch_screen(EndingScreen(self._circuit, saved, self._changes))
            return
        for panel in (self._header, self._road, self._shop):
            panel.show(run)
        self._news.show(self._news_lines(run))
        self._offers.show(TableOffer(run, saved.offers, tuple(self._differences), self._picked))
        self.refresh_bindings()

    def _news_lines(self, run: Run) -> list[Line]:
        tone = Tone.NEWS
        if run.results:
            tone = Tone.WIN if run.results[-1].passed else Tone.LOSS
        # A small window has no room for the lesson, and leaves it to the review.
        lesson = [Line(each, Tone.NEWS) for each in self._lessons[:1]]
        return [Line(words.news(run), tone), Line(words.next_stop(run)), *lesson]


class RunEnded(Message):
    """A run is over, whether it was won, lost or given up."""

    def __init__(self, to_share: list[str]) -> None:
        super().__init__()
        self.to_share = to_share


class EndingScreen(Place[None]):
    """This screen shows how a run ended, its review, and the lines to share."""

    HELP = (
        "The list has each stop of the run, and then each hand that you misplayed. Luck is the "
        "share of games with the same bets that would have gone worse. ↑ ↓ pick a stop to review."
    )
    BINDINGS: ClassVar[Bindings] = [
        button("r", "review", "Review"),
        button("n", "new_run", "New run"),
        button("c", "copy", "Copy for a friend"),
        button("escape", "go_home", "Home"),
        button("q", "app.quit", "Quit"),
    ]

    def __init__(self, circuit: Circuit, saved: SavedRun, changes: Changes) -> None:
        super().__init__()
        self._circuit = circuit
        self._saved = saved
        self._changes = changes
        self._review = Rows("")

    def compose(self) -> ComposeResult:
        run = self._saved.run
        verdict = Line(words.verdict(run), Tone.WIN if run.won else Tone.NEWS)
        share = NewsPanel([Line(each) for each in words.to_share(run)], id="share")
        yield from (RunHeader(run), RoadPanel(run), NewsPanel([verdict]), self._review, share)
        yield from (self.buttons, self.footer)

    def on_mount(self) -> None:
        self._review.show(Row(words.result_line(result)) for result in self._saved.run.results)
        self.post_message(RunEnded(words.to_share(self._saved.run)))
        self.work_on("rows", self._complete_rows)

    async def _complete_rows(self) -> None:
        try:
            self._review.show(await asyncio.to_thread(self._rows), self._review.highlighted or 0)
        except StoreError as error:
            self.notice(str(error))

    def _rows(self) -> list[Row]:
        results = self._saved.run.results
        stops = (
            Row(words.result_line(result), "" if luck is None else words.luck_words(luck))
            for result, luck in zip(results, map(self._saved.luck, results), strict=True)
        )
        lessons = [Row(each, "misplayed", colours.LOSS) for each in self._saved.lessons(results)]
        is_faultless = not any(result.earned.wrong for result in results)
        return [*stops, *([Row(words.NO_LESSONS)] if is_faultless else lessons)]

    async def action_review(self) -> None:
        results, picked = self._saved.run.results, self._review.highlighted or 0
        if picked < len(results):
            await _open_review(self, self._saved, results[picked])
        else:
            self.notice("Pick a stop to review, with ↑.")

    def action_new_run(self) -> None:
        open_run = partial(self._circuit.open, self._saved.player)
        self.app.switch_screen(RoadScreen(self._circuit, open_run, self._changes))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(words.to_share(self._saved.run)))
        self.good_news("Copied, if your terminal allows it.")

    def action_go_home(self) -> None:
        self.post_message(StandingsScreen.Closed())
