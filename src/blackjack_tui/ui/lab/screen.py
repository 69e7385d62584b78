"""Choose a table and a way to count, and watch the figures settle."""

import asyncio
import re
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from blackjack_tui import simulator
from blackjack_tui.counting.plan import NAMED_PLAYS, Plan
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import parse_money
from blackjack_tui.school.school import School
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.simulator import Job, Sample
from blackjack_tui.simulator.best import SPREAD
from blackjack_tui.simulator.summary import HOURS
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text import simulation
from blackjack_tui.text.counting import ramp_line
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art.canvas import shortened
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues, Field, FieldRow
from blackjack_tui.ui.widgets.key_bar import GoodNews
from blackjack_tui.ui.widgets.labels import FigureList, Log, Title
from blackjack_tui.ui.widgets.plot import PlotPanel
from blackjack_tui.ui.widgets.tables import TablePicker

CHUNKS = 120  # Enough to know the win within a few percent.
_INDENT = 11
_BEST = re.compile(r"best\s*(?:(?:1\s*(?:to|-)\s*)?([1-9]\d{0,3}))?")
_RECKLESS = 0.4  # A risk of ruin.
_ABOUT_RAMPS = "Type best and a spread, like best 8, or counts and dollars, like 1:20,2:40."
_STALE = "The figures above are not for what is typed now."
_ABOUT_PLAYS = "the chart alone, the 22 best indices, or all"


class LabScreen(Place[None]):
    """The simulator as a screen: a form above, and its figures and plots below."""

    HELP = (
        "The simulator plays your way of counting at a table. The ramp says what to bet at each "
        "count. SCORE is the win an hour on $10,000 at the best bets, and N0 how long it takes "
        "for the win to match one swing. The plan that you keep is what the school grades you by."
    )
    AUTO_FOCUS = "TablePicker"
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "keep", "Keep as my plan"),
        key("down", "walk(1)", "Next row"),
        key("up", "walk(-1)"),
        key("escape", "close", "Home"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(
        self, school: School, saved_tables: SavedTables, player: str, table: TableChoice
    ) -> None:
        super().__init__()
        self._calculator = school.calculator
        self._school, self._player = school, player
        self._picker = TablePicker(saved_tables, table, _INDENT)
        self._system = Choice(ChoiceValues("System", list(SYSTEMS)), _INDENT)
        self._plays = Choice(ChoiceValues("Plays", NAMED_PLAYS, 1, _ABOUT_PLAYS), _INDENT)
        self._ramp = Field(placeholder="a flat bet")
        self._bankroll = Field("$10,000")
        self._sample = Sample()
        self._dealing: tuple[TableChoice, Plan] | None = None
        self._title = Title()
        self._columns = (FigureList(), FigureList())
        self._edges, self._fan, self._said = PlotPanel(), PlotPanel(), Log()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._picker, self._system, self._plays)
        yield from (FieldRow("Ramp", self._ramp), FieldRow("Bankroll", self._bankroll))
        yield Horizontal(*self._columns, id="figures")
        yield from (Horizontal(self._edges, self._fan, id="plots"), self._said, self.footer)

    async def on_mount(self) -> None:
        await self._open_table()

    def on_unmount(self) -> None:
        self._calculator.rest()  # The compiler takes 200 MB.

    async def on_choice_changed(self, message: Choice.Changed) -> None:
        if message.choice is self._picker:
            await self._open_table()
        else:
            self._start()

    def on_input_changed(self) -> None:
        self._show()

    def on_descendant_focus(self) -> None:
        if isinstance(self.focused, Field):
            self.focused.select_all()
        self._show()

    async def action_keep(self) -> None:
        table = self._picker.table
        try:
            if not self._sample.rounds:
                raise InputError("There is no plan to keep until the first figures show.")
            plan = self._plan._replace(ramp=self._read_ramp()[0])
            await asyncio.to_thread(self._school.keep_plan, table.rules, plan)
        except (InputError, StoreError) as error:
            self.notice(str(error))
        else:
            self.footer.show(GoodNews(f"Kept as {self._player}'s plan for {table.title}."))

    @property
    def _plan(self) -> Plan:
        return Plan(SYSTEMS[self._system.value], None, self._plays.value)

    async def _open_table(self) -> None:
        if kept := await asyncio.to_thread(self._school.plan, self._picker.table.rules):
            for row, value in ((self._system, kept.system.name), (self._plays, kept.plays)):
                if value in row.offer.values:
                    row.choose(row.offer.values.index(value))
        self._ramp.value = str(kept.ramp or "") if kept else f"best 1 to {SPREAD}"
        self._start()

    def _start(self) -> None:
        wanted = (self._picker.table, self._plan)
        if wanted != self._dealing:
            self._dealing, self._sample = wanted, Sample()
            self._show()
            if simulator.is_installed():
                self.work_on("run", partial(self._run, *wanted))

    async def _run(self, table: TableChoice, plan: Plan) -> None:
        plays = await asyncio.wrap_future(self._school.plays(table.rules, plan))
        job = Job(table.rules, plan.system, plays)
        for index in range(CHUNKS):
            chunk = self._calculator.submit(simulator.run_chunk, job, index)
            self._sample += await asyncio.wrap_future(chunk)
            if not index:
                self.clear_notice()
            self._show()

    def _read_ramp(self) -> tuple[Ramp, int]:
        """With the spread that it may use."""
        text, rules = self._ramp.value.strip().lower(), self._picker.table.rules
        if best := _BEST.fullmatch(text):
            spread = int(best[1] or SPREAD)
            return simulator.best_ramp(self._sample, rules, spread), spread
        return read_ramp(text, rules) if text else Ramp(), SPREAD

    def _show(self) -> None:
        rules, sample = self._picker.table.rules, self._sample
        done = sample.rounds >= CHUNKS * simulator.CHUNK
        self._title.show(("Lab", f"{sample.rounds:,} rounds{'' if done else ', dealing...'}"))
        if not sample.rounds:
            self._show_nothing()
            return
        try:
            (ramp, spread), bankroll = self._read_ramp(), parse_money(self._bankroll.value)
        except InputError as error:
            self._said.show((Line(f"! {error}", Tone.LOSS), Line(_STALE)))
            return
        found = simulator.figures(sample, rules, ramp, bankroll)
        rows = simulation.rows(found, bankroll, HOURS)
        self._columns[0].show(rows[:4])
        self._columns[1].show(rows[4:8])
        self._edges.show(simulation.edge_plot(found))
        self._fan.show(simulation.bankroll_plot(found, bankroll, HOURS))
        verdict = simulation.verdict(found, sample, rules, spread)
        if found.win_per_round > 0 and found.risk_of_ruin > _RECKLESS:
            verdict += " But it needs a larger bankroll."
        bets = shortened(f"Bets: {ramp_line(ramp, rules)}", max(78, self.size.width - 2))
        hint = [Line(_ABOUT_RAMPS, Tone.WIN)] if self._ramp.has_focus else []
        self._said.show((Line(bets), Line(verdict, Tone.NEWS), *hint))

    def _show_nothing(self) -> None:
        for part in (*self._columns, self._edges, self._fan):
            part.show(None)
        why = "Working out the index plays. The very first run also compiles the simulator."
        if not simulator.is_installed():
            self._title.show(("Lab", ""))
            why = f"The lab needs numba. Install it with: {simulator.INSTALL_LINE}"
        self._said.show((Line(why, Tone.NEWS),))
