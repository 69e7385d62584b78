"""Drive a save with the engine alone."""

import sqlite3
from contextlib import closing

from blackjack_tui.engine import view
from blackjack_tui.engine.play import unfold
from blackjack_tui.store.games import Save


class SavedGame:
    def __init__(self, save, state=None):
        self.save, self.state = save, state or save.state

    @classmethod
    def start(cls, database, state, title="Casino"):
        return cls(Save.create(database, title, state), state)

    def act(self, action):
        before = view(self.state)
        self.state, story = unfold(self.state, action)
        self.save.record(before, action, story, self.state)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()
