"""The records open with a list of every saved game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.app.games import Changes, Games
from blackjack_tui.app.players import GameResult, Players
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.review_words import mistakes_words
from blackjack_tui.coach.summary import rank_of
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
        "first person who sat at it. A review looks at a game without resuming it."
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
        changes: Changes,
        review_screen: Callable[[GameReview, int | None], Place[None]],
    ) -> None:
        super().__init__()
        self._games, self._players = games, players
        self._changes = changes
        self._review_screen = review_screen
        self._listed: list[GameResult] = []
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
                older = await asyncio.to_thread(self._players.results, _PAGE, len(self._listed))
                self._listed += older
                self._rows.add(map(_row, older))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("continue", "review", "delete") or bool(self._listed)

    async def action_continue(self) -> None:
        await self.sit_down(partial(self._games.resume, self._picked.id, self._changes, True))

    async def action_review(self) -> None:
        result = self._listed[self._rows.highlighted or 0]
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
        confirm = Confirm(f"Delete game {self._picked.id}?", detail, "Delete", "Keep")
        self.app.push_screen(confirm, self._delete)

    @property
    def _picked(self) -> ListedGame | UnreadableGame:
        return self._listed[self._rows.highlighted or 0].game

    async def _list(self) -> None:
        most = max(_PAGE, len(self._listed))
        self._listed = await asyncio.to_thread(self._players.results, most)
        self._rows.show(map(_row, self._listed), self._rows.highlighted or 0)
        self.show_keys()

    async def _grade(self) -> None:
        with suppress(StoreError):  # With a disk that takes no grades, the figures stay.
            while await asyncio.to_thread(self._players.grade_some):
                if any(result.ungraded for result in self._listed):
                    await self._list()

    async def _delete(self, sure: bool | None) -> None:
        if sure:
            try:
                await asyncio.to_thread(self._games.delete, self._picked.id)
            except (StoreError, InputError) as error:
                self.notice(str(error))
            await self._list()


def _row(result: GameResult) -> Row:
    game, tally = result.game, result.tally
    facts = [last_played(game)]
    if result.ungraded:
        facts.append("being graded")
    elif tally.graded:
        facts += filter(
            None, [rank_of(tally), f"{right_share(tally)} right", mistakes_words(tally)]
        )
    net = signed(tally.net) if tally.rounds else ""
    return Row(f"{game.id}. {summary(game)}", net, colours.of_net(tally.net), " · ".join(facts))
