"""A host keeps one table, and the server through which friends come to it."""

import threading
from collections.abc import Callable
from typing import NamedTuple, Protocol

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.hosting.table import CLOSED, HostedTable
from blackjack_tui.settings.names import player_name
from blackjack_tui.settings.setup import Options
from blackjack_tui.store.save import Save
from blackjack_tui.table.viewer import Viewer

PORT = 2121
THIS_MACHINE, THE_NETWORK = "127.0.0.1", "0.0.0.0"
CLOCK = 30


class HostSettings(NamedTuple):
    """The choices that a host makes: where to listen, the code, and the seconds on the clock."""

    port: int = PORT
    listen: str = THIS_MACHINE
    code: str | None = None  # None for a random one.
    clock: float = CLOCK


class Invitation(NamedTuple):
    """The details that a friend needs in order to connect."""

    addresses: tuple[str, ...]
    port: int
    code: str
    fingerprint: str
    this_machine_only: bool

    def lines(self) -> list[str]:
        first, *others = self.addresses
        lines = [
            f"Friends join with: ssh -p {self.port} NAME@{first}",
            f"The code, which is their password: {self.code}",
            f"The host key: {self.fingerprint}",
        ]
        if others:
            lines.append(f"This machine is also {', '.join(others)}.")
        if self.this_machine_only:
            lines.append("Only this machine can connect, until you host it open to the network.")
        return lines


class RunningServer(Protocol):
    """A server that is listening for guests, as the host needs to know it."""

    invitation: Invitation

    def close(self) -> None: ...


StartServer = Callable[["Host", HostSettings], RunningServer]
Game = Save | Callable[[tuple[str, ...]], Save]


def no_server(host: "Host", settings: HostSettings) -> RunningServer:
    raise InputError("No table can be hosted from here.")


class Host:
    """A table that guests can join, together with its server.

    Its methods block on the database, so call them from a thread.
    """

    def __init__(
        self,
        game: Game,
        options: Options,
        calculator: Calculator,
        settings: HostSettings,
        start_server: StartServer,
    ) -> None:
        """`game` is one that is resumed, or makes a new one for the first who come."""
        self.calculator = calculator
        self.log: Callable[[str], None] = lambda _: None
        self._game = game
        self._options = options
        self._clock = settings.clock
        self._lock = threading.Lock()
        self._table = (
            HostedTable(game, calculator, settings.clock) if isinstance(game, Save) else None
        )
        try:
            self._server: RunningServer | None = start_server(self, settings)
        except BaseException:
            if self._table:
                self._table.close()
            raise
        self.invitation = self._server.invitation

    def admit(self, typed: str, animated: bool) -> Guest:
        name = player_name(typed)
        return Guest(self._table_for((name,)), (name,), self._options, animated)

    def sit(self, names: tuple[str, ...], animated: bool) -> "PlayingHost":
        return PlayingHost(self, self._table_for(names), names, self._options, animated)

    def close(self) -> list[str]:
        """Close the table and its server, and give the lines of the host's farewell."""
        with self._lock:
            server, self._server, table = self._server, None, self._table
        if table:
            table.stop()
        if server:
            server.close()
        if not table:
            return ["Nobody came, so there is no game to save."]
        viewer = Viewer(table, frozenset(), self._options, animated=False, new=False)
        viewer.stand_up()
        lines = viewer.farewell(hosted=True)
        table.close()
        return lines

    def _table_for(self, names: tuple[str, ...]) -> HostedTable:
        with self._lock:
            if not self._table and not isinstance(self._game, Save):
                self._table = HostedTable(self._game(names), self.calculator, self._clock)
            if not self._table:
                raise InputError(CLOSED)
            self._table.log = self.log
            return self._table


class PlayingHost(Guest):
    """The viewer of a host who plays at their own table. When they leave, the table closes."""

    def __init__(
        self,
        host: Host,
        table: HostedTable,
        names: tuple[str, ...],
        options: Options,
        animated: bool,
    ) -> None:
        self.invitation = host.invitation
        self._host = host
        super().__init__(table, names, options, animated)

    def leave(self) -> list[str]:
        lines = self._host.close()
        super().leave()
        return lines
