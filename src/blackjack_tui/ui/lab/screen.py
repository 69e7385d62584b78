"""Choose a table and a way to count, and watch the figures settle."""

import asyncio
import re
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import ContentSwitcher

from blackjack_tui import simulator
from blackjack_tui.app.lab import Trial, check_each, share_counts
from blackjack_tui.coach.plan_card import write_card
from blackjack_tui.counting.index_play import OwnPlays
from blackjack_tui.counting.plan import NAMED_PLAYS, Plan, read_bankroll
from blackjack_tui.counting.systems import SYSTEMS, read_system
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money
from blackjack_tui.school.school import School
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableChoice, choose_table
from blackjack_tui.simulator import Sample
from blackjack_tui.simulator.best import SPREAD
from blackjack_tui.simulator.trip import Forecast, Trip
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text import simulation
from blackjack_tui.text.counting import ramp_line, when_to_play
from blackjack_tui.text.plots import Plot
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art.canvas import shortened, wrapped
from blackjack_tui.ui.lab import runs
from blackjack_tui.ui.lab.panes import INDENT, ComparisonPanel, LabOptions
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues, Field, FieldRow
from blackjack_tui.ui.widgets.labels import FigureList, Log, Title
from blackjack_tui.ui.widgets.plot import PlotPanel
from blackjack_tui.ui.widgets.tables import TablePicker

_BEST = re.compile(r"best\s*(?:(?:1\s*(?:to|-)\s*)?([1-9]\d{0,3}))?")
_PANES = ("plots", "options", "compare")
_SAID_ROWS, _MOST_SAID_ROWS = 3, 5
_CARD_FILE = "card.html"
_ABOUT_RAMPS = "Type best and a spread, like best 8, or counts and dollars, like 1:20,4:2x80."
_ABOUT_VARYING = "Type what to compare, like table=vegas,downtown or decks=2,6."
_ABOUT_PLAYS = "top: the 22 best. i18: the Illustrious 18"
_STALE = "The figures above are not for what is typed now."
_COMPARING_SOON = "Dealing for the choices above. The comparison comes next."
_STARTING = "Working out the index plays. The very first run also compiles the simulator."
_CHOOSING = "Trying counts to enter and leave at, each in a short run."


class _Report(NamedTuple):
    """A report is all that the screen shows of a forecast. It is too slow to make on the loop."""

    plan: Plan
    columns: tuple[list[tuple[str, str]], ...]
    plots: tuple[Plot | None, ...]
    bets: str
    remarks: list[Line]  # The most important first.

    @classmethod
    def of(cls, trial: Trial, sample: Sample, says_counts: bool) -> "_Report":
        forecast = trial.forecast(sample)
        found, plan = forecast.found, trial.whole_plan(forecast)
        moving = when_to_play(plan, forecast.rules) if says_counts else []
        advice = simulation.ramp_advice(forecast, "Enter, among the options", "the spread")
        warning = simulation.risk_warning(forecast)
        remarks = [
            Line(warning, Tone.LOSS),
            Line(" ".join(moving)),
            Line(simulation.walk_note(forecast)),
            Line("" if warning else next(advice, "") or simulation.verdict(forecast), Tone.NEWS),
        ]
        edges = simulation.edge_plot(found) if found.by_count else None
        return cls(
            plan,
            (simulation.money_rows(forecast), simulation.play_rows(forecast)),
            (edges, simulation.bankroll_plot(forecast)),
            f"Bets: {ramp_line(forecast.ramp, forecast.rules)}",
            [line for line in remarks if line.text],
        )


class LabScreen(Place[None]):
    """The simulator as a screen: a form and its figures above, and one of three panes below."""

    HELP = (
        "The simulator plays your way of counting at a table. The ramp says what to bet at each "
        "count. SCORE is the win an hour on $10,000 at the best bets, and N0 how long it takes "
        "for the win to match one swing. The Show row has more options, such as the risk that you "
        "accept and when to leave a shoe, and can compare systems or tables. The plan that you "
        "keep is what the school grades you by, and its card is a page to print."
    )
    AUTO_FOCUS = "TablePicker"
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "keep", "Keep as my plan"),
        key("p", "card", "Card"),
        key("down", "app.focus_next", "Next row"),
        key("up", "app.focus_previous"),
        key("escape", "close", "Home"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(
        self, school: School, saved_tables: SavedTables, player: str, table: TableChoice
    ) -> None:
        super().__init__()
        self._school, self._saved_tables, self._player = school, saved_tables, player
        self._runs = runs.Runs(school)
        self._picker = TablePicker(saved_tables, table, INDENT)
        self._system = Choice(ChoiceValues("System", list(SYSTEMS)), INDENT)
        self._plays = Choice(ChoiceValues("Plays", NAMED_PLAYS, 1, _ABOUT_PLAYS), INDENT)
        self._ramp = Field(placeholder="a flat bet")
        self._bankroll = Field("$10,000")
        self._pane = Choice(ChoiceValues("Show", _PANES), INDENT)
        self._options = LabOptions()
        self._options_hint = Log()
        self._vary = Field("system=hi-lo,ko,zen")
        self._shown: tuple[Trial, Plan] | None = None  # As it was typed, and as it came out.
        self._own_plays: str | OwnPlays = NAMED_PLAYS[0]  # Those of the plan that was kept.
        self._lines: list[Line] = []
        self._title = Title()
        self._columns = (FigureList(), FigureList())
        self._edges, self._fan, self._said = PlotPanel(), PlotPanel(), Log()
        self._comparison = ComparisonPanel()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._picker, self._system, self._plays)
        yield from (FieldRow("Ramp", self._ramp), FieldRow("Bankroll", self._bankroll), self._pane)
        yield Horizontal(*self._columns, id="figures")
        with ContentSwitcher(initial=_PANES[0]):
            yield Horizontal(self._edges, self._fan, id="plots")
            yield Vertical(self._options, self._options_hint, id="options")
            yield Vertical(FieldRow("Vary", self._vary), self._comparison, id="compare")
        yield from (self._said, self.footer)

    async def on_mount(self) -> None:
        await self._open_table()

    def on_unmount(self) -> None:
        self._school.calculator.rest()  # The compiler takes 200 MB.

    async def on_choice_changed(self, message: Choice.Changed) -> None:
        self.query_one(ContentSwitcher).current = self._pane.value
        if message.choice is self._picker:
            await self._open_table()
        else:
            self._start()

    def on_input_changed(self) -> None:
        self._start()

    def on_descendant_focus(self) -> None:
        self._options_hint.show((Line(self._options.hint, Tone.WIN),))
        self._say(self._lines)

    async def action_keep(self) -> None:
        try:
            trial, plan = self._shown_plan()
            await asyncio.to_thread(self._school.keep_plan, trial.table.rules, plan)
        except (InputError, StoreError) as error:
            self.notice(str(error))
        else:
            self.good_news(f"Kept as {self._player}'s plan for {trial.table.title}.")

    async def action_card(self) -> None:
        try:
            trial, plan = self._shown_plan()
            if not (folder := self._school.database.folder):
                raise InputError("Nothing is being saved, so the card cannot be written.")
            path, plays = folder / _CARD_FILE, await self._runs.plays(trial)
            chart = await asyncio.wrap_future(self._school.calculator.chart(trial.table.rules))
            await asyncio.to_thread(write_card, path, trial.table, plan, chart, plays)
        except InputError as error:
            self.notice(str(error))
        else:
            self._say([Line(f"To print the card, open this file in a browser: {path}", Tone.WIN)])

    def _shown_plan(self) -> tuple[Trial, Plan]:
        trial = self._trial()
        if not self._shown or self._shown[0] != trial:
            raise InputError("There is no plan to keep until its first figures show.")
        return self._shown

    def _trial(self) -> Trial:
        """Read the whole form, or refuse it."""
        ramp, trip = self._ramp.value.strip().lower(), Trip(read_bankroll(self._bankroll.value))
        if best := _BEST.fullmatch(ramp):
            ramp, trip = "best", trip._replace(spread=int(best[1] or SPREAD))
        is_named = self._plays.offer.chosen < len(NAMED_PLAYS)
        plays = self._plays.value if is_named else self._own_plays
        plan = Plan(read_system(self._system.value), None, plays)
        trial = self._options.applied_to(Trial(self._picker.table, plan, ramp or None, trip))
        trial.check()
        return trial

    async def _open_table(self) -> None:
        if kept := await asyncio.to_thread(self._school.plan, self._picker.table.rules):
            self._own_plays = kept.plays
            _offer_too(self._system, list(SYSTEMS), kept.system.name)
            _offer_too(self._plays, NAMED_PLAYS, str(kept.plays))
            self._bankroll.value = money(kept.bankroll)
            self._options.show_plan(kept)
        self._ramp.value = str(kept.ramp or "") if kept else f"best 1 to {SPREAD}"
        self._start()

    def _start(self) -> None:
        self._pane.show(self._pane.offer._replace(remark=shortened(self._options.summary, 40)))
        if simulator.is_installed():
            self.work_on("run", self._run)
        else:
            self._title.show(("Lab", ""))
            why = f"The lab needs numba. Install it with: {simulator.INSTALL_LINE}"
            self._say([Line(why, Tone.NEWS)])

    async def _run(self) -> None:
        self._comparison.show(None)
        try:
            trial = self._trial()
            await self._forecast(trial)
        except InputError as error:
            self._title.show(("Lab", "stopped"))
            stale = [Line(_STALE)] if self._columns[0].model else []
            self._say([Line(f"! {error}", Tone.LOSS), *stale])
            return
        try:
            if self._pane.value == "compare":
                await self._compare(trial)
        except InputError as error:
            self._say([Line(f"! {error}", Tone.LOSS)])

    async def _forecast(self, trial: Trial) -> None:
        if not self._shown or self._shown[0][:2] != trial[:2]:  # Another table, or way to count.
            self._title.show(("Lab", "0 rounds, dealing..."))
            for part in (*self._columns, self._edges, self._fan):
                part.show(None)
            self._say([Line(_STARTING, Tone.NEWS)])
        elif self._shown[0] != trial:
            self._title.show(("Lab", "working..."))
        if trial.open_counts:
            await self._runs.plays(trial)
            self._say([Line(_CHOOSING, Tone.NEWS)])
        settled, due = await self._runs.settled(trial), 0
        async for sample, chunks in self._runs.samples(settled, with_logs=True):
            done = chunks >= runs.CHUNKS
            if done or chunks >= due:  # A report takes longer than a chunk.
                says_counts, due = bool(trial.open_counts), 2 * chunks
                self._show(
                    trial, await self._runs.work_out(_Report.of, settled, sample, says_counts)
                )
            self._title.show(("Lab", f"{sample.rounds:,} rounds{'' if done else ', dealing...'}"))

    def _show(self, trial: Trial, report: _Report) -> None:
        if not self._shown:
            self.clear_notice()
        self._shown = (trial, report.plan)
        for column, rows in zip(self._columns, report.columns, strict=True):
            column.show(rows)
        for panel, plot in zip((self._edges, self._fan), report.plots, strict=True):
            panel.show(plot)
        if self._pane.value == "compare":
            self._say([Line(_COMPARING_SOON, Tone.NEWS)])
        else:
            self._say([Line(shortened(report.bets, max(78, self.size.width - 2))), *report.remarks])

    async def _compare(self, base: Trial) -> None:
        open_table = partial(choose_table, find_saved=self._saved_tables.file_of)
        varied = partial(base.varied, self._vary.value, lambda name: open_table(name)[0])
        trials, found = await asyncio.to_thread(varied), dict[str, Forecast]()
        await self.wait_for_refresh()  # The pane has no size until it has been laid out.
        if len(trials) >= (rows := self._comparison.size.height):
            raise InputError(f"This window has room to compare {rows - 1}: name fewer.")
        check_each(trials)
        for label, trial in trials.items():
            self._say([Line(f"Dealing for {label}...", Tone.NEWS)])
            settled = await self._runs.settled(trial)
            async for sample, _ in self._runs.samples(settled, with_logs=False):
                found[label] = await self._runs.work_out(settled.forecast, sample)
                self._comparison.show(await self._runs.work_out(simulation.comparison, found))
        caveat = [simulation.SHARED_COUNTS] if share_counts(trials.values()) else []
        self._say([Line(" ".join([*caveat, *simulation.differences(found)]), Tone.NEWS)])

    def _say(self, lines: list[Line]) -> None:
        """Show the lines that fit, and beneath them a hint for the field that has the focus."""
        hints = ((self._ramp, _ABOUT_RAMPS), (self._vary, _ABOUT_VARYING))
        hint = [Line(words, Tone.WIN) for field, words in hints if field.has_focus]
        self._lines, width = lines, max(78, self.size.width - 2)
        # The plots can give up some of their rows, and a tall window has rows to spare.
        has_room = self._pane.value == "plots" or self.has_class("-tall")
        most, rows, shown = _MOST_SAID_ROWS if has_room else _SAID_ROWS, 0, list[Line]()
        for line in (*lines, *hint):
            if rows + (own := len(wrapped(line.text, width))) <= most or not shown:
                rows, shown = rows + own, [*shown, line]
        self._said.set_height(min(max(rows, _SAID_ROWS), most))
        self._said.show(tuple(shown))


def _offer_too(row: Choice, usual: Sequence[str], kept: str) -> None:
    """Choose a kept plan's value, which is added to the usual ones if it is the player's own."""
    values = list(dict.fromkeys([*usual, kept]))
    row.show(row.offer._replace(values=values, chosen=values.index(kept)))
