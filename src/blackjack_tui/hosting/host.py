"""A host keeps one table, and the server through which friends come to it."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple, Protocol

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.seating import player_key
from blackjack_tui.hosting.evening import SENT_AWAY, Evening, Visit
from blackjack_tui.hosting.guest import Guest, chat_text
from blackjack_tui.hosting.table import CLOSED, HostedTable
from blackjack_tui.settings.names import player_name
from blackjack_tui.settings.setup import Options
from blackjack_tui.settings.tables import TableChoice, key_of
from blackjack_tui.store.guests import NameOwner, Person
from blackjack_tui.store.save import Save
from blackjack_tui.table.viewer import Viewer

PORT = 2121
THIS_MACHINE, THE_NETWORK = "127.0.0.1", "0.0.0.0"
CLOCK = 30
_FAULTS_KEPT = 5


class HostSettings(NamedTuple):
    """The choices that a host makes: where to listen, the code, and the seconds on the clock."""

    port: int = PORT
    listen: str = THIS_MACHINE
    code: str | None = None  # None for a random one.
    clock: float = CLOCK
    hold: bool = False  # No bet is taken until the host says so.


class Invitation(NamedTuple):
    """The details that a friend needs in order to connect."""

    addresses: tuple[str, ...]
    port: int
    code: str
    fingerprint: str
    this_machine_only: bool
    # A key that lasts one evening is filed under a name of its own, or ssh would refuse the next.
    key_alias: str = ""

    def lines(self) -> list[str]:
        first, *others = self.addresses
        alias = f"-o HostKeyAlias={self.key_alias} " if self.key_alias else ""
        lines = [
            f"Friends join with: ssh -p {self.port} {alias}NAME@{first}",
            f"The code, which is their password: {self.code}",
            f"The host key: {self.fingerprint}",
            "If ssh refuses a name, such as one with an emoji, join under a plain one.",
            "Then change it: press v and Tab, or type name and the new name.",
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
CreateGame = Callable[[TableChoice, tuple[str, ...], tuple[str, ...]], Save]  # All names; the own.


class HostedGames(NamedTuple):
    """The games of an evening: the first, and the means to start others."""

    first: Save | TableChoice  # A resumed game, or the table for the first who come.
    create: CreateGame
    tables: Callable[[], list[TableChoice]]
    keep_owners: Callable[[int, Iterable[NameOwner]], None]  # With the game of that number.
    is_player: Callable[[str], bool]  # Whether a name is one of this computer's players.
    reserved: tuple[str, ...] = ()  # The seats of the host's own players in a resumed game.
    owners: tuple[NameOwner, ...] = ()  # Those of its other seats.


def no_server(host: "Host", settings: HostSettings) -> RunningServer:
    raise InputError("No table can be hosted from here.")


class Host:
    """A table that guests can join, together with its server.

    Its methods block on the database, so call them from a thread.
    """

    def __init__(
        self,
        games: HostedGames,
        options: Options,
        calculator: Calculator,
        settings: HostSettings,
        start_server: StartServer,
    ) -> None:
        self.calculator = calculator
        self.evening = Evening()
        self.tables = games.tables
        self.held = settings.hold
        self._games = games
        self._options = options
        self._clock = settings.clock
        self._lock = threading.RLock()
        self._closed = False
        self._faults: deque[str] = deque(maxlen=_FAULTS_KEPT)
        self._own: tuple[str, ...] = ()  # The names at the host's keyboard.
        self._table: HostedTable | None = None
        if isinstance(first := games.first, Save):
            self.choice = TableChoice(first.title, first.state.rules)
            first.only_players = ()
            self._table = self._open(first)
        else:
            self.choice = first
        self.evening.reserve(games.reserved)
        self.evening.is_player = games.is_player
        owners = self.evening.owners
        owners.restore(games.owners)
        owners.on_change, owners.on_request = self._keep_owners, self._tell_of_request
        try:
            self._server: RunningServer | None = start_server(self, settings)
        except BaseException:
            if self._table:
                self._table.close()
            raise
        self.invitation = self._server.invitation

    def name_for(self, visit: Visit) -> str:
        return self.evening.owners.name_for(player_name(visit.login), visit.person)

    def admit(self, visit: Visit, animated: bool, replacing: Visit | None = None) -> Guest:
        """Bring a guest in. One who is `replacing` a dead link gets its seat and its open hand."""
        name = self.name_for(visit)
        with self._lock:
            self.evening.check(name, visit)
            table = self._table_for((name,))
            old = next((guest for guest in self.guests() if guest.visit is replacing), None)
            if not old:
                table.attendance.check_name(table.view, name)
            self.evening.owners.check_arrival(name, visit.person)
            self.evening.owners.take(name, visit.login, visit.person)
            if not old:
                return Guest(table, (name,), self._options, animated, visit)
            with table.changing_places():
                old.stand_up()
                return Guest(table, (name,), self._options, animated, visit)

    def sit(self, names: tuple[str, ...], animated: bool) -> "PlayingHost":
        with self._lock:
            self._own = names
            if isinstance(self._games.first, Save):
                self._games.first.only_players = names
            for name in names:
                self.evening.let_in(name)
                self.evening.owners.release(name)
            return PlayingHost(self, self._table_for(names), names, self._options, animated)

    def guests(self) -> list[Guest]:
        """Those who are connected from elsewhere. This does not block."""
        return [each for each in self._everyone() if not isinstance(each, PlayingHost)]

    def statuses(self) -> dict[str, str]:
        """What the host is told of each guest, and of each name that is kept out."""
        return {guest.name: guest.status for guest in self.guests()} | self.evening.kept_out

    def guest_named(self, name: str) -> Guest | None:
        return next((g for g in self.guests() if player_key(g.name) == player_key(name)), None)

    def report(self, line: str) -> None:
        """Tell the host of a fault, now and again at closing. This does not block."""
        self._faults.append(line)
        self._tell_host(line)

    def say(self, typed: str) -> None:
        if not self._table:
            raise InputError("Nobody is here to hear it.")
        self._table.pass_on(f"The host says: {chat_text(typed)}")

    def mute(self, name: str, muted: bool) -> str:
        guest = self._guest(name)
        self.evening.set_muted(guest.name, muted)
        guest.tell("The host has muted you." if muted else "The host lets you chat again.")
        return f"{guest.name} is muted." if muted else f"{guest.name} can chat again."

    def send_away(self, name: str) -> str:
        """End a visit, and bar its name. Its address is barred too, unless another guest has it."""
        with self._lock:
            guest = self._guest(name)
            visit = guest.visit
            shared = sum(each.visit.address == visit.address for each in self.guests()) > 1
            self.evening.bar(guest.name, replace(visit, address="") if shared else visit)
        visit.end(SENT_AWAY)
        return f"{guest.name} is sent away."

    def let_in(self, name: str) -> str:
        if self.guest_named(name) and name not in self.evening.kept_out:
            raise InputError(f"{quoted(name)} is at the table already.")
        if not self.evening.let_in(name):
            raise InputError(f"{quoted(name)} is free: anyone with the code can use it.")
        return f"{name} may come in."

    def hold(self, held: bool) -> str:
        with self._lock:
            self.held = held
            if self._table:
                self._table.hold(held)
        return "No more bets are taken until you deal." if held else "The bets are open."

    def table_named(self, name: str) -> TableChoice:
        tables = {key_of(str(table.title)): table for table in self.tables()}
        if key_of(name) not in tables:
            raise InputError(f"There is no table {quoted(name)}: choose {', '.join(tables)}.")
        return tables[key_of(name)]

    def check_between_rounds(self) -> None:
        """Refuse a new game while cards are in play. This does not block."""
        if table := self._table:
            table.check_between_rounds()

    def change_table(self, choice: TableChoice) -> str:
        """Save and close this game, and move everyone who is connected to a new one."""
        with self._lock:
            if self._closed:
                raise InputError(CLOSED)
            if old := self._table:
                with old.changing_places():
                    old.check_between_rounds()
                    everyone = self._everyone()
                    self._table = self._move(everyone, choice) if everyone else None
                    old.close()
                self.evening.reserve(())
                self._keep_owners()
                for guest in everyone:
                    guest.wake()
            self.choice = choice
        return f"A new game begins: {choice.title}."

    def close(self) -> list[str]:
        """Close the table and its server, and give the lines of the host's farewell."""
        with self._lock:
            self._closed = True
            server, self._server, table = self._server, None, self._table
        summary = []
        if table:
            # First, so that the grades are ready for the guests, who have little time to leave.
            people = [index for index, seat in enumerate(table.view.seats) if not seat.computer]
            summary = table.records(None).summary_lines(table.view, people, honours=True)
            table.stop()
        if server:
            server.close()
        if not table:
            return ["Nobody is at the table, so there is no game to save."]
        viewer = Viewer(table, frozenset(), self._options, animated=False, new=False)
        viewer.stand_up()
        lines = viewer.farewell(hosted=True, summary=summary)
        table.close()
        return [*self._faults, *lines]

    def _tell_host(self, line: str) -> None:
        self.evening.log(line)
        for each in self._everyone():
            if isinstance(each, PlayingHost):
                each.tell(line)

    def _tell_of_request(self, name: str, person: Person) -> None:
        self._tell_host(
            f"Somebody at {person.address} asks for {name}'s seat, and is not known as {name}. "
            f"Admit {name} only if it is theirs."
        )

    def _keep_owners(self) -> None:
        if table := self._table:
            self._games.keep_owners(table.number, self.evening.owners)

    def _everyone(self) -> list[Guest]:
        table = self._table
        attendees = list(table.attendance.attendees) if table else []
        return [each for each in attendees if isinstance(each, Guest)]

    def _guest(self, name: str) -> Guest:
        if guest := self.guest_named(name):
            return guest
        raise InputError(f"No guest here is called {quoted(name)}: check the spelling.")

    def _move(self, everyone: list[Guest], choice: TableChoice) -> HostedTable:
        """The host's own players get the first seats, and then those who had one."""
        everyone = sorted(everyone, key=lambda g: (not isinstance(g, PlayingHost), not g.seats))
        names = tuple(name for guest in everyone for name in guest.names)[:MAX_SEATS]
        table = self._open(self._games.create(choice, names, self._own))
        table.hold(self.held)
        with table.changing_places():
            for guest in everyone:
                guest.move_to(table)
        return table

    def _open(self, save: Save) -> HostedTable:
        return HostedTable(
            save, self.calculator, self._clock, self.evening, self.held, self._options.rivals
        )

    def _table_for(self, names: tuple[str, ...]) -> HostedTable:
        if self._closed:
            raise InputError(CLOSED)
        if not self._table:
            self._table = self._open(self._games.create(self.choice, names, self._own))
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
        self.host = host
        super().__init__(table, names, options, animated)

    @property
    def waiting_for(self) -> str:
        if self.is_over:
            how = "press i and then r" if self._animated else "type host rematch"
            return f"The game is over: {how} to start another."
        if self._hosted.is_holding(self._hosted.view):
            how = "press i and then d" if self._animated else "type host deal"
            return f"You are holding the deal: {how} to open the bets."
        return super().waiting_for

    def rename(self, typed: str) -> None:
        raise InputError("The host's players are renamed in Records, and not at the table.")

    def leave(self) -> list[str]:
        lines = self.host.close()
        super().leave()
        return lines

    def again_at(self, table: HostedTable) -> Guest:
        return PlayingHost(self.host, table, self.names, self.options, self._animated)
