"""An evening lasts from the opening of a hosted table to its closing, through any of its games."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.seating import player_key
from blackjack_tui.hosting.limits import RateLimit, ResponsiveTime

CHAT_KEPT = 200  # Lines.
SENT_AWAY = "The host has sent you away from this table."
_CHAT_BURST, _CHATS_A_SECOND = 5, 0.5


@dataclass
class Visit:
    """One connection to a hosted table. It stays the same when its guest moves to the next game."""

    login: str = ""  # The name before the `@`.
    address: str = ""  # Empty on the host's own machine, which many may share through a tunnel.
    end: Callable[[str], None] = lambda why: None  # Any thread may call it.
    chats: RateLimit = field(default_factory=lambda: RateLimit(_CHAT_BURST, _CHATS_A_SECOND))


class Evening:
    """All that outlasts a game at a hosted table: the chat, and who may come in and speak."""

    def __init__(self) -> None:
        self.chat: deque[str] = deque(maxlen=CHAT_KEPT)
        self.time = ResponsiveTime()
        self.log: Callable[[str], None] = lambda _: None  # For a host without a seat.
        self._muted: set[str] = set()
        self._barred: dict[str, tuple[str, Visit | None]] = {}  # None for a seat of the host's.
        self._chosen: dict[str, str] = {}  # The names that were set at the table, by login.

    @property
    def barred(self) -> list[str]:
        return [name for name, _ in list(self._barred.values())]

    def name_for(self, login: str) -> str:
        return self._chosen.get(player_key(login), login)

    def choose_name(self, visit: Visit, name: str) -> None:
        self._chosen[player_key(visit.login)] = name

    def is_muted(self, name: str) -> bool:
        return player_key(name) in self._muted

    def set_muted(self, name: str, muted: bool) -> None:
        (self._muted.add if muted else self._muted.discard)(player_key(name))

    def bar(self, name: str, visit: Visit | None = None) -> None:
        """Keep guests from using a name. With the visit that was ended, its address is barred."""
        self._barred[player_key(name)] = (name, visit)

    def unbar(self, name: str) -> bool:
        return self._barred.pop(player_key(name), None) is not None

    def check(self, name: str, visit: Visit) -> None:
        """Refuse a guest who was sent away, or who asks for a seat of the host's own players."""
        for barred, ended in list(self._barred.values()):
            same_name = player_key(barred) == player_key(name)
            if ended and (same_name or (ended.address and ended.address == visit.address)):
                raise InputError(SENT_AWAY)
            if same_name:
                raise InputError(
                    f"{quoted(name)} is the host's own seat in this game: use another name, "
                    "or ask the host to admit you."
                )
