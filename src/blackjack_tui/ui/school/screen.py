"""The school's menu shows the path, where the player is on it, and what is due."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.app.games import Games
from blackjack_tui.app.preferences import Preferences
from blackjack_tui.app.services import Overview
from blackjack_tui.school import path
from blackjack_tui.school.course.syllabus import AfterExam
from blackjack_tui.school.drills import drill_named
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.school import School
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.store.errors import StoreError
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.chart import ChartScreen
from blackjack_tui.ui.school.course import CourseScreen
from blackjack_tui.ui.school.drills import drill_screen
from blackjack_tui.ui.setup_screen import MenuScreen
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.menu import MenuEntry
from blackjack_tui.ui.widgets.tables import TablePicker

_KEYS = "1234567890ab"  # One for each step of the path, with some to spare.
_COUNTING_KEY = "c"
_TOURNAMENT_KEYS = dict(zip("tr", path.tournament_steps(), strict=True))
_COUNTING_WANTED = "school counting wanted"  # The key of a player's note.


class SchoolScreen(MenuScreen):
    """This screen lists the path's steps, at a table that the player chooses."""

    HELP = (
        "The steps lead from your first hand to counting, and Enter takes the next one. "
        "The first two are all that a good player needs, and c shows or hides those about "
        "counting. Choose the table that you will meet."
    )
    BINDINGS: ClassVar[Bindings] = [
        *(key(each, f"take_step({place})") for place, each in enumerate(_KEYS)),
        key(_COUNTING_KEY, "fold"),
        *(key(each, f"go({step.name!r})") for each, step in _TOURNAMENT_KEYS.items()),
        key("right", "table(1)", "Another table"),
        key("left", "table(-1)"),
        key("g", "go('chart')", "Chart"),
        key("escape", "close", "Home"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(
        self,
        school: School,
        games: Games,
        preferences: Preferences,
        saved_tables: SavedTables,
        overview: Overview,
        circuit: Callable[[], Place[None]],
        going_to: str = "",
    ) -> None:
        """With `going_to`, a step's name or the chart, it only passes the player through."""
        super().__init__(school.calculator)
        self._games, self._preferences = games, preferences
        self._overview = overview
        self._circuit = circuit  # A passed exam may lead there.
        self._going_to = going_to
        self._school = school
        table = overview.setup.table if going_to else path.table_to_study(overview.setup.table)
        self._picker = TablePicker(saved_tables, table, 9)
        self._picker.can_focus = False
        self._steps = path.steps()
        self._reached: path.Reached = []
        self._counting_shown = False
        self._after_exam: AfterExam | None = None
        self._next, self._due = Title(id="next"), Title()
        self._show_menu()

    def compose(self) -> ComposeResult:
        title = Title(("School", f"{self._overview.player}'s way from a first hand to counting"))
        yield Vertical(
            title, self._picker, self.card, self._next, self._due, self.menu, classes="form"
        )
        yield self.footer

    async def on_mount(self) -> None:
        self.each_new_day("path", self._show_path)
        if self._going_to:
            await self.action_go(self._going_to)
        else:
            await self._show_path()

    async def on_choice_changed(self) -> None:
        await self._show_path()
        await asyncio.to_thread(self._preferences.remember_table, self._picker.table)

    def action_table(self, step: int) -> None:
        self._picker.action_step(step)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "take_step":
            return parameters[0] in range(len(self._steps))
        return super().check_action(action, parameters)

    async def action_fold(self) -> None:
        self._counting_shown = not self._counting_shown
        self._show_menu()
        self.menu.highlighted = path.BEFORE_COUNTING
        with suppress(StoreError):  # The steps themselves tell of a disk that takes nothing.
            await asyncio.to_thread(self._school.keep_note, _COUNTING_WANTED, self._counting_shown)

    async def action_take_step(self, place: int) -> None:
        await self.action_go(self._steps[place].name)

    async def action_go(self, name: str) -> None:
        if name == "counter":
            await self._count_at_the_table()
        else:
            self.app.push_screen(self._place(name), self._back)

    def _place(self, name: str) -> Place[None]:
        school, table = self._school, self._picker.table
        match name:
            case "chart":
                return ChartScreen(self.calculator, *table, player=self._overview.player)
            case "course":
                goes_on = bool(self._going_to)
                return CourseScreen(school, table, lead_on=self._lead_on, goes_on=goes_on)
        return drill_screen(school, table, drill_named(name), DrillSettings())

    async def _count_at_the_table(self) -> None:
        table = self._picker.table
        if not table.rules.penetration:
            self.notice(f"{table.title} shuffles every round: press → for a table with a shoe.")
            return
        plan = await asyncio.to_thread(path.counter_plan, self._school, table.rules)
        options = self._overview.options._replace(
            counter=plan, coach="review", quiz=path.QUIZ_EVERY
        )
        await self._play(options, practice=True)

    async def _play(self, options: Options, practice: bool = False) -> None:
        setup = Setup(
            self._picker.table, 1, (self._overview.player,), described=True, practice=practice
        )
        await self.sit_down(partial(self._games.start, setup, options, True, remembered=False))

    async def _show_path(self) -> None:
        self.show_table(self._picker.table)
        progress = partial(path.progress, self._school, self._picker.table.rules)
        try:
            reached = await asyncio.to_thread(progress)
            beside = await asyncio.to_thread(progress, path.tournament_steps)
            wanted = await asyncio.to_thread(self._school.note, _COUNTING_WANTED)
        except StoreError as error:
            self.notice(str(error))
            return
        place = path.next_step(reached)
        self._reached = reached + beside
        self._counting_shown = wanted if isinstance(wanted, bool) else place >= path.BEFORE_COUNTING
        self._show_menu()
        self.menu.highlighted = place if self._counting_shown else min(place, path.BEFORE_COUNTING)
        step, status = reached[place]
        due = [f"{each.title}: {its.words}" for each, its in reached if its.due]
        self._next.show(("Next", f"{step.title}: {status.words}"))
        self._due.show(("Due ", " · ".join(due) or "nothing today"))

    def _show_menu(self) -> None:
        about = {
            step.name: f"{'✓' if status.mastered else '·'} {status.words}"
            for step, status in self._reached
        }
        entries = [
            MenuEntry(_KEYS[place], step.title, about.get(step.name, ""))
            for place, step in enumerate(self._steps)
        ]
        if not self._counting_shown:
            steps = len(entries) - path.BEFORE_COUNTING
            folded = MenuEntry(
                _COUNTING_KEY, "Counting cards", f"▸ {steps} more steps, if you want them"
            )
            entries[path.BEFORE_COUNTING :] = [folded]
        for each, step in _TOURNAMENT_KEYS.items():
            entries.append(MenuEntry(each, step.title, about.get(step.name, "")))
        self.menu.show(entries)

    def _lead_on(self, chosen: AfterExam) -> None:
        self._after_exam = chosen

    async def _back(self, _: None) -> None:
        chosen, self._after_exam = self._after_exam, None
        if chosen is AfterExam.TABLE:
            await self._play(self._overview.options._replace(counter=None, quiz=0))
        elif chosen is AfterExam.CIRCUIT:
            self.app.push_screen(self._circuit())
        elif self._going_to and self.on_top:
            self.dismiss()
        else:
            await self._show_path()
