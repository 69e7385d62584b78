"""An evening lasts from the opening of a hosted table to its closing, through any of its games."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.seating import player_key
from blackjack_tui.hosting.limits import RateLimit, ResponsiveTime
from blackjack_tui.hosting.owners import NameOwners
from blackjack_tui.store.guests import Person

CHAT_KEPT = 200  # Lines.
SENT_AWAY = "The host has sent you away from this table."
_CHAT_BURST, _CHATS_A_SECOND = 5, 0.5


@dataclass
class Visit:
    """One connection to a hosted table. It stays the same when its guest moves to the next game."""

    login: str = ""  # The name before the `@`.
    address: str = ""  # Empty on the host's own machine, which many may share through a tunnel.
    end: Callable[[str], None] = lambda why: None  # Any thread may call it.
    person: Person = field(default_factory=Person)
    chats: RateLimit = field(default_factory=lambda: RateLimit(_CHAT_BURST, _CHATS_A_SECOND))


class Evening:
    """All that outlasts a game at a hosted table: the chat, and who may come in and speak."""

    def __init__(self) -> None:
        self.chat: deque[str] = deque(maxlen=CHAT_KEPT)
        self.time = ResponsiveTime()
        self.log: Callable[[str], None] = lambda _: None  # For a host without a seat.
        self._muted: set[str] = set()
        self._barred: dict[str, tuple[str, Visit]] = {}
        self._reserved: dict[str, str] = {}  # The host's own players in a reopened game.
        self.owners = NameOwners()
        self.is_player: Callable[[str], bool] = lambda _: False  # Of the host's own computer.

    @property
    def kept_out(self) -> dict[str, str]:
        """The names that no guest may use until the host admits them, each with its reason."""
        barred = {name: "barred" for name, _ in list(self._barred.values())}
        reserved = dict.fromkeys(list(self._reserved.values()), "reserved")
        return dict.fromkeys(self.owners.requested, "asked for") | barred | reserved

    def is_muted(self, name: str) -> bool:
        return player_key(name) in self._muted

    def set_muted(self, name: str, muted: bool) -> None:
        (self._muted.add if muted else self._muted.discard)(player_key(name))

    def bar(self, name: str, visit: Visit) -> None:
        """Keep guests from using a name, and from coming from the address of the ended visit."""
        self._barred[player_key(name)] = (name, visit)

    def reserve(self, names: Iterable[str]) -> None:
        """Keep guests out of these seats, in place of any that were reserved before."""
        self._reserved = {player_key(name): name for name in names}

    def let_in(self, name: str) -> bool:
        """Lift a bar or a reservation, or hand a guest's name over. Say whether that was needed."""
        key = player_key(name)
        if self._barred.pop(key, None) or self._reserved.pop(key, None):
            return True
        return self.owners.admit(name) or self.owners.release(name)

    def check(self, name: str, visit: Visit) -> None:
        """Refuse a guest who was sent away, or who asks for a seat of the host's own players."""
        addresses = {ended.address for _, ended in list(self._barred.values())} - {""}
        if player_key(name) in self._barred or visit.address in addresses:
            raise InputError(SENT_AWAY)
        self._check_name(name)

    def check_rename(self, name: str, visit: Visit) -> None:
        """Refuse a new name that has chips or a record, unless the host has handed it over."""
        self._check_name(name)
        self.owners.check_rename(name, visit.person)
        if self.is_player(name):
            raise InputError(
                f"{quoted(name)} is a player on the host's computer: use another name."
            )

    def _check_name(self, name: str) -> None:
        advice = "use another name, or ask the host to admit it."
        if player_key(name) in self._barred:
            raise InputError(f"{quoted(name)} is barred: {advice}")
        if player_key(name) in self._reserved:
            raise InputError(f"{quoted(name)} is the host's own seat in this game: {advice}")
