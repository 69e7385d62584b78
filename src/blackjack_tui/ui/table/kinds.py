"""Each way to play has a record here, which says how its table is shown and how its game ends."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from blackjack_tui.app.games import Changes
from blackjack_tui.app.services import Services
from blackjack_tui.circuit.table import StopViewer
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.daily.table import DailyViewer
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import PlayingHost
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.circuit.road import RoadScreen
from blackjack_tui.ui.circuit.stop import StopScreen
from blackjack_tui.ui.place import Place
from blackjack_tui.ui.table.daily import DailyScreen, ScoreScreen
from blackjack_tui.ui.table.hosted import OwnerScreen
from blackjack_tui.ui.table.report_card import ReportCardScreen
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.table.standings import StandingsScreen


class Ending(NamedTuple):
    """An ending is what follows a game."""

    screen: Place[None] | None  # With None, the player goes back home, or to the shell.
    to_paste: list[str] | None = None  # A score to share, printed when the program ends.
    place: Callable[[Services, Changes], Place[None]] | None = None  # In place of a `screen`.


async def _review(viewer: Viewer) -> GameReview | None:
    try:
        return await asyncio.to_thread(viewer.review)
    except (InputError, StoreError):  # The farewell tells of a game that was not saved.
        return None


async def _standings(viewer: Viewer, from_home: bool, again: bool = False) -> Ending:
    card = partial(ReportCardScreen, viewer) if viewer.options.counter else None
    await asyncio.to_thread(viewer.stand_up if card else viewer.leave)
    return Ending(StandingsScreen(viewer.view, from_home, card, await _review(viewer), again))


async def _daily_score(viewer: DailyViewer, _from_home: bool) -> Ending:
    words = await asyncio.to_thread(viewer.leave)
    if not viewer.score:
        return Ending(None)
    return Ending(ScoreScreen(viewer.score, await _review(viewer)), words)


async def _back_on_the_road(viewer: StopViewer, _from_home: bool) -> Ending:
    await asyncio.to_thread(viewer.stand_up)
    if not viewer.is_over or viewer.held_up():
        return Ending(None)
    saved = viewer.saved
    with suppress(StoreError):  # The road tries again, and tells of the trouble.
        await asyncio.to_thread(viewer.enter_result)

    def road(services: Services, changes: Changes) -> Place[None]:
        return RoadScreen(services.circuit, saved.caught_up, changes)

    return Ending(None, [], road)


class TableKind(NamedTuple):
    """A kind of table is what the app needs to know about one class of viewer."""

    viewer: type[Viewer]
    screen: Callable[[Any, Calculator], TableScreen]
    end: Callable[[Any, bool], Awaitable[Ending]] = _standings  # It leaves the table.
    warning: str = ""  # It is said to a player who asks to leave.


# The first that fits a viewer is taken, so the ordinary game comes last.
KINDS = (
    TableKind(StopViewer, StopScreen, _back_on_the_road),
    TableKind(DailyViewer, DailyScreen, _daily_score),
    TableKind(PlayingHost, OwnerScreen, warning="That closes it for your friends too."),
    TableKind(Viewer, TableScreen, partial(_standings, again=True)),
)
