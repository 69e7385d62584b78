"""Host a table: a new game's form, and who can reach it."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.widget import Widget

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.table.host import PORT, THE_NETWORK, THIS_MACHINE, Door
from blackjack_tui.table.house import House
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.home.new_game import NewGame, row


class Friends(NewGame):
    HEADING: ClassVar[tuple[str, str]] = ("Friends", f"host a table over SSH, on port {PORT}")

    def __init__(self, house: House, setup: Setup, options: Options) -> None:
        super().__init__(house, setup._replace(players=1, computers=0), options)
        self._reach = row("Open to", ("this machine", "the network"), 0, "friends need the code")

    def _last_rows(self) -> list[Widget]:
        return [self._reach]

    def _seating(self, setup: Setup, options: Options) -> Callable[[], Viewer]:
        door = Door(listen=THE_NETWORK if self._reach.offer.chosen else THIS_MACHINE)
        return partial(self.house.host_and_sit, setup, options._replace(counter=None), door, True)
