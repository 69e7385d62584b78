"""A hosted game remembers who its guests were, so that each gets their own seat back."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.notes import read_note
from blackjack_tui.store.stored_value import StoredValue


class Person(NamedTuple):
    """A guest is known by the SSH key that they proved to hold, or else by their address."""

    address: str = ""
    key: str = ""  # Its fingerprint.

    @property
    def identity(self) -> str:
        return self.key or self.address


class NameOwner(NamedTuple):
    """A name at a hosted table, with the login and the person that first used it."""

    name: str
    login: str = ""
    person: Person | None = None  # None where the game does not say.

    def is_shown_by(self, visitor: Person) -> bool:
        """Whether a visitor has the owner's key or, for an owner without one, their address."""
        if self.person is None:
            return False
        return self.person.identity == (visitor.key if self.person.key else visitor.address)


def owners_of(database: Database, game: int) -> list[NameOwner]:
    """A record that cannot be read names nobody, and the host then decides."""
    query = "SELECT CAST(guests AS BLOB) FROM games WHERE id = ?"
    with suppress(ValueError):
        return [
            NameOwner(
                each["name"].text(),
                each["login"].text(),
                Person(each["address"].text(), each["key"].text()),
            )
            for each in StoredValue(read_note(database, query, game), "guests").each()
        ]
    return []


def keep_owners(database: Database, game: int, owners: Iterable[NameOwner]) -> None:
    known = [
        {"name": name, "login": login, **person._asdict()}
        for name, login, person in owners
        if person is not None
    ]
    # The game itself tells of a disk that takes nothing.
    with suppress(StoreError), database.writing() as connection:
        connection.execute("UPDATE games SET guests = ? WHERE id = ?", (json.dumps(known), game))
