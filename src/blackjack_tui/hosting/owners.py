"""A guest's name, and the chips that go with it, belong to the person who first used it."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.seating import player_key
from blackjack_tui.store.guests import NameOwner, Person


class _Request(NamedTuple):
    """Somebody has asked for a name that is another person's."""

    person: Person
    admitted: bool = False


class NameOwners:
    """This is the record of whose name is whose, for one evening."""

    def __init__(self) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.on_request: Callable[[str, Person], None] = lambda name, person: None
        self._owners: dict[str, NameOwner] = {}
        self._requests: dict[str, _Request] = {}

    def __iter__(self) -> Iterator[NameOwner]:
        return iter(list(self._owners.values()))

    @property
    def requested(self) -> list[str]:
        """The names for which somebody waits for the host's consent."""
        waiting = {key for key, request in list(self._requests.items()) if not request.admitted}
        return [owner.name for owner in self if player_key(owner.name) in waiting]

    def restore(self, owners: Iterable[NameOwner]) -> None:
        self._owners = {player_key(owner.name): owner for owner in owners}

    def name_for(self, login: str, person: Person) -> str:
        """The name that this person has set at the table, or else their login."""
        own = (
            o for o in self if player_key(o.login) == player_key(login) and o.is_shown_by(person)
        )
        chosen = (owner.name for owner in own if player_key(owner.name) != player_key(login))
        return next(chosen, login)

    def check_arrival(self, name: str, person: Person) -> None:
        owner = self._owners.get(player_key(name))
        if owner and not owner.is_shown_by(person):
            self._check_consent(owner, person)

    def check_rename(self, name: str, person: Person) -> None:
        """Not even the same address is enough here, since a rename is never a return."""
        if owner := self._owners.get(player_key(name)):
            self._check_consent(owner, person)

    def take(self, name: str, login: str, person: Person, in_place_of: str = "") -> None:
        """Record a checked name. Somebody who only comes back stays known as they were."""
        key = player_key(name)
        given_up = self._owners.pop(player_key(in_place_of), None)
        request = self._requests.get(key)
        if request == _Request(person, admitted=True):
            del self._requests[key]
        elif known := self._owners.get(key) or given_up:
            person = known.person or person
        self._owners[key] = NameOwner(name, login, person)
        self.on_change()

    def admit(self, name: str) -> bool:
        """Let whoever last asked for a name have it, and say whether anybody had asked."""
        key = player_key(name)
        if request := self._requests.get(key):
            self._requests[key] = request._replace(admitted=True)
        return bool(request)

    def release(self, name: str) -> bool:
        """Let the next who comes have a name, and say whether it had an owner."""
        self._requests.pop(player_key(name), None)
        return bool(self._owners.pop(player_key(name), None))

    def _check_consent(self, owner: NameOwner, person: Person) -> None:
        key = player_key(owner.name)
        request = self._requests.get(key)
        if request == _Request(person, admitted=True):
            return
        if not request or not (request.admitted or request.person == person):
            self._requests[key] = _Request(person)
            self.on_request(owner.name, person)
        raise InputError(
            f"The name {quoted(owner.name)} and its chips belong to a guest who was here before. "
            "If that was you, ask the host to admit it, and try again. Otherwise use another name."
        )
