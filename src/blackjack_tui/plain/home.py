"""Home in lines is a numbered list, from which a person at a keyboard reaches every place."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, assert_never

from blackjack_tui.app import home
from blackjack_tui.app.games import Changes
from blackjack_tui.app.home import Destination, HomeRow
from blackjack_tui.app.services import Services
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.plain import game
from blackjack_tui.plain.lines import Leave, Lines
from blackjack_tui.school import path
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import TableChoice, as_flags, named
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.records import summary
from blackjack_tui.text.rules import TABLE_LINES, in_brief
from blackjack_tui.text.story import THANKS

_COMMANDS = {"help": lambda: ["Type the number of a row. An empty line takes the [default]."]}
_NAME_COMMANDS = {"help": lambda: ["Type a name to keep your games under, or an empty line."]}
_MOST_GAMES = 9


class MenuRow(NamedTuple):
    """A row of a numbered list, with what choosing it does."""

    title: str
    about: str
    open: Callable[[], None]


class PlainHome:
    """This home comes back after a place that only prints, and ends with anything that is played.

    A place that has a command of its own is opened by that command, through `run_command`.
    """

    def __init__(
        self,
        lines: Lines,
        services: Services,
        changes: Changes,
        run_command: Callable[[Sequence[str]], None],
    ) -> None:
        self._lines = lines
        self._services = services
        self._changes = changes
        self._run_command = run_command
        self._overview = services.overview()
        self._has_played = False

    def run(self) -> None:
        with suppress(Leave, KeyboardInterrupt):
            if not home.is_new(self._overview):
                with suppress(StoreError):
                    self._ask_name()
                    self._overview = home.full_overview(self._services)
            while not self._has_played:
                try:
                    self._offer_rows("Home", home.home_rows(self._overview))
                except (InputError, StoreError) as error:
                    self._lines.say(str(error))
            return
        self._lines.say("", THANKS)

    def _ask_name(self) -> None:
        players = self._services.players
        if players.lacks_name():
            prompt = f"{home.ASK_NAME} [{self._overview.player}]"
            self._lines.ask(prompt, players.take_name, _NAME_COMMANDS, keep_case=True)

    def _offer(self, title: str, rows: Sequence[MenuRow]) -> None:
        self._lines.say("", f"{title}:")
        for number, row in enumerate(rows, 1):
            self._lines.say(f"{number}. {': '.join(filter(None, (row.title, row.about)))}")
        least, back = (1, "") if title == "Home" else (0, ", 0 for home")
        prompt = f"Which one? (1 to {len(rows)}{back}, or quit)"
        if number := self._lines.ask_number(prompt, range(least, len(rows) + 1), 1, _COMMANDS):
            rows[number - 1].open()

    def _offer_rows(self, title: str, rows: Iterable[HomeRow]) -> None:
        self._offer(title, [MenuRow(r.title, r.about, partial(self._open, r)) for r in rows])

    def _open(self, row: HomeRow) -> None:
        overview = self._overview
        match row.goes_to:
            case None:
                self._offer_rows(row.title, row.rows)
            case Destination.CONTINUE:
                assert overview.latest
                self._resume(overview.latest.id)
            case Destination.PLAY:
                self._start(overview.setup)
            case Destination.QUICK_GAME:
                most_named = home.quick_game(overview, MAX_SEATS)._replace(players=1)
                self._start(game.ask_players(self._lines, most_named))
            case Destination.CASINO_GAME:
                self._start(home.casino_game(overview))
            case Destination.NEW_GAME:
                host = MenuRow("Friends", "host a table over SSH", self._host)
                self._offer(row.title, [*self._tables(self._new_game), host])
            case Destination.FRIENDS:
                self._host()
            case Destination.COURSE:
                self._play("learn", *self._study_flags)
            case Destination.CIRCUIT:
                self._play("circuit")
            case Destination.DAILY:
                self._play("daily")
            case Destination.SCHOOL:
                self._school()
            case Destination.ASK:
                self._run_command(["ask", *self._study_flags])
            case Destination.LAB:
                self._offer("Count at which table", self._tables(self._simulate))
            case Destination.RECORDS:
                self._records()
            case _:
                assert_never(row.goes_to)

    @property
    def _studied(self) -> TableChoice:
        return path.table_to_study(self._overview.setup.table)

    @property
    def _study_flags(self) -> list[str]:
        return as_flags(self._studied)

    def _tables(self, choose: Callable[[TableChoice], None]) -> list[MenuRow]:
        saved = self._services.saved_tables.saved()
        tables = [(named(key), TABLE_LINES[key]) for key in TABLES]
        tables += [(table, ", ".join(in_brief(table.rules))) for table in saved]
        return [MenuRow(str(table.title), about, partial(choose, table)) for table, about in tables]

    def _new_game(self, table: TableChoice) -> None:
        last = self._overview.setup
        setup = game.ask_players(self._lines, last._replace(table=table, computers=0))
        if most := MAX_SEATS - setup.likely_players:
            prompt, usual = f"How many computers (0 to {most})?", min(most, last.computers)
            setup = setup._replace(computers=self._lines.ask_number(prompt, range(most + 1), usual))
        self._start(setup)

    def _host(self) -> None:
        def host(table: TableChoice) -> None:
            self._play("host", *as_flags(table))

        self._offer("Host which table", self._tables(host))

    def _simulate(self, table: TableChoice) -> None:
        self._run_command(["simulate", *as_flags(table), "--ramp", "best", "--plays", "top"])

    def _school(self) -> None:
        school, rules = self._services.players.school(self._overview.player), self._studied.rules
        reached, rows = path.progress(school, rules), []
        for step, status in reached:
            words = [*step.command.split(), *step.flags(school, rules), *self._study_flags]
            play = partial(self._play, *words, "--name", school.player())
            rows.append(MenuRow(step.title, status.words, play))
        if path.next_step(reached) < path.BEFORE_COUNTING:
            title, steps = "Counting cards", rows[path.BEFORE_COUNTING :]
            about = f"{len(steps)} more steps, if you want them"
            rows[path.BEFORE_COUNTING :] = [
                MenuRow(title, about, partial(self._offer, title, steps))
            ]
        self._offer(f"School at {self._studied.title}", rows)

    def _records(self) -> None:
        if not self._overview.games:
            raise InputError("There is no saved game yet, and so no record.")
        commands = {
            ("Review", "the last game's mistakes"): ["review"],
            ("Statistics", "the last game's figures"): ["stats"],
            ("Past rounds", "the last game's cards"): ["history"],
            ("Career", "all your games"): ["stats", "--player", self._overview.player],
            ("Circuit", "your finished runs"): ["circuit", "--runs"],
        }
        rows = [MenuRow(*row, partial(self._run_command, words)) for row, words in commands.items()]
        self._offer("Records", [*rows, MenuRow("Saved games", "continue one", self._saved_games)])

    def _saved_games(self) -> None:
        games = (result.game for result in self._services.players.results(_MOST_GAMES))
        rows = [MenuRow(f"Game {g.id}", summary(g), partial(self._resume, g.id)) for g in games]
        self._offer("The latest games", rows)

    def _start(self, setup: Setup) -> None:
        game.play(self._lines, self._services, setup, self._changes, None)
        self._has_played = True

    def _resume(self, number: int) -> None:
        viewer = self._services.games.resume(number, self._changes, animated=False)
        game.play(self._lines, self._services, Setup(), self._changes, viewer)
        self._has_played = True

    def _play(self, *words: str) -> None:
        self._run_command(words)
        self._has_played = True
