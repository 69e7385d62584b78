"""Drive a save with the engine alone."""

import ctypes
import os
import sqlite3
from contextlib import closing

import pytest

from blackjack_tui.engine import view
from blackjack_tui.engine.play import unfold
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.save import Save

posix_permissions = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
deletes_open_files = pytest.mark.skipif(os.name != "posix", reason="Windows deletes no open file")


def obey_permissions():
    if os.geteuid() == 0:
        drop_capability, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0)


class SavedGame:
    def __init__(self, save, state=None):
        self.save, self.state = save, state or save.state

    @classmethod
    def start(cls, database, state, title="Casino"):
        return cls(Save.create(database, TableTitle(title), state), state)

    def act(self, action):
        before = view(self.state)
        self.state, story = unfold(self.state, action)
        self.save.record(before, action, story, self.state)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()
