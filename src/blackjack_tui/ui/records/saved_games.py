"""The records open with a list of every saved game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.app.circuit import Circuit, RunEntry
from blackjack_tui.app.games import Changes, Games
from blackjack_tui.app.players import GameResult, Players
from blackjack_tui.circuit import words
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.review_words import mistakes_words
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import signed
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import ListedGame, UnreadableGame
from blackjack_tui.text.records import last_played, right_share, summary
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.records.players import PlayersScreen
from blackjack_tui.ui.setup_screen import SeatingScreen
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.lists import Row, Rows

_PAGE = 30


class SavedGames(SeatingScreen):
    """The list of saved games, from which one can be reviewed, continued or deleted."""

    HELP = (
        "Each game shows its net, its rank and its mistakes for the usual player, or else for the "
        "first person who sat at it. A review looks at a game without resuming it. A run of "
        "the Circuit is one entry, whose review has its build and its stops."
    )
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "continue", "Continue"),
        button("r", "review", "Review"),
        button("x", "delete", "Delete"),
        button("p", "players", "Players"),
        button("escape", "close", "Home"),
        key("delete", "delete"),
        key("s", "close"),
        key("?", "help", "Help"),
        key("q", "leave", "Leave"),
    ]

    def __init__(
        self,
        games: Games,
        players: Players,
        circuit: Circuit,
        changes: Changes,
        review_screen: Callable[[GameReview, int | None], Place[None]],
        run_page: Callable[[SavedRun], Place[None]],
    ) -> None:
        super().__init__()
        self._games, self._players, self._circuit = games, players, circuit
        self._changes = changes
        self._review_screen, self._run_page = review_screen, run_page
        self._listed: list[GameResult] = []
        self._runs: dict[int, RunEntry] = {}  # By the game that each stands in for.
        self._rows = Rows("There is no saved game.")

    def compose(self) -> ComposeResult:
        yield Title(("Records", "saved games, the latest first"))
        yield from (self._rows, self.buttons, self.footer)

    async def on_mount(self) -> None:
        await self._list()
        self.work_on("grades", self._grade)

    async def on_option_list_option_highlighted(self, message: Rows.OptionHighlighted) -> None:
        """Games are read a page at a time, as the player nears the end of the list."""
        if self._listed and message.option_index + _PAGE // 2 > len(self._listed):
            with suppress(StoreError):
                older = await asyncio.to_thread(self._page, _PAGE, len(self._listed))
                self._listed += older
                self._rows.add(map(self._row, older))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("continue", "review", "delete") or bool(self._listed)

    async def action_continue(self) -> None:
        if (entry := self._runs.get(self._picked.id)) and entry.saved.game != self._picked.id:
            await self.action_review()
        else:
            await self.sit_down(partial(self._games.resume, self._picked.id, self._changes, True))

    async def action_review(self) -> None:
        result = self._listed[self._rows.highlighted or 0]
        if entry := self._runs.get(result.game.id):
            self.app.push_screen(self._run_page(entry.saved))
            return
        try:
            review = await asyncio.to_thread(self._games.review, result.game.id)
        except (StoreError, InputError) as error:
            self.notice(str(error))
        else:
            self.app.push_screen(self._review_screen(review, result.seat), self._back)

    def action_players(self) -> None:
        self.app.push_screen(PlayersScreen(self._players), self._back)

    async def _back(self, _: None) -> None:
        await self._list()

    def action_delete(self) -> None:
        detail = f"{summary(self._picked)}. Its chips and history go for good."
        question = f"Delete game {self._picked.id}?"
        if entry := self._runs.get(self._picked.id):
            question = "Delete this run's games?"
            detail = "Their reviews go for good. The run still counts for levels and perks."
            detail += " The stop that is under way is failed." * bool(entry.saved.game)
        self.app.push_screen(Confirm(question, detail, "Delete", "Keep"), self._delete)

    @property
    def _picked(self) -> ListedGame | UnreadableGame:
        return self._listed[self._rows.highlighted or 0].game

    async def _list(self) -> None:
        most = max(_PAGE, len(self._listed))
        self._runs = await asyncio.to_thread(self._circuit.entries)
        self._listed = await asyncio.to_thread(self._page, most)
        self._rows.show(map(self._row, self._listed), self._rows.highlighted or 0)
        self.show_keys()

    def _page(self, most: int, skip: int = 0) -> list[GameResult]:
        earlier_stops = [game for entry in self._runs.values() for game in entry.games[:-1]]
        return self._players.results(most, skip, earlier_stops)

    def _row(self, result: GameResult) -> Row:
        if not (entry := self._runs.get(result.game.id)):
            return _game_row(result)
        run = entry.saved.run
        facts = [last_played(result.game), words.right_words(run.results), words.build_words(run)]
        line = words.entry_line(run, entry.saved.player)
        return Row(line, "★" * run.won, colours.GOLD, " · ".join(facts))

    async def _grade(self) -> None:
        with suppress(StoreError):  # With a disk that takes no grades, the figures stay.
            while await asyncio.to_thread(self._players.grade_some):
                if any(result.ungraded for result in self._listed):
                    await self._list()

    async def _delete(self, sure: bool | None) -> None:
        if sure:
            entry = self._runs.get(self._picked.id)
            try:
                for game in entry.games if entry else [self._picked.id]:
                    await asyncio.to_thread(self._games.delete, game)
            except (StoreError, InputError) as error:
                self.notice(str(error))
            await self._list()


def _game_row(result: GameResult) -> Row:
    game, tally = result.game, result.tally
    facts = [last_played(game)]
    if result.ungraded:
        facts.append("being graded")
    elif tally.graded:
        facts += filter(None, [result.rank, f"{right_share(tally)} right", mistakes_words(tally)])
    net = signed(tally.net) if tally.rounds else ""
    return Row(f"{game.id}. {summary(game)}", net, colours.of_net(tally.net), " · ".join(facts))
