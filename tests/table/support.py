from concurrent.futures import Future

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.settings.setup import Options
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.database import Database
from blackjack_tui.store.save import Save
from blackjack_tui.table.table import Table
from blackjack_tui.table.viewer import Viewer


class SlowCalculator(Calculator):
    """It has begun every job, and finishes them only when it is told to."""

    def __init__(self):
        super().__init__()
        self.jobs = []

    def submit(self, function, *args):
        future = Future()
        future.set_running_or_notify_cancel()
        self.jobs.append((future, function, args))
        return future

    def finish(self, newest_first=False):
        while self.jobs:
            future, function, args = self.jobs.pop(-1 if newest_first else 0)
            future.set_result(function(*args))


def table_of(state, calculator=None):
    return Table(Save.create(Database(), TableTitle("Test"), state), calculator or Calculator())


def viewer_of(table, *seats, **options):
    return Viewer(table, frozenset(seats), Options(**options), animated=True, new=True)


def drain(viewer):
    return list(iter(viewer.next, None))


def answer(viewer, *actions):
    """The updates that come after the last of the answers."""
    for action in actions:
        drain(viewer)
        viewer.answer(action)
    return drain(viewer)
