"""The time that Records takes to open with 10 saved games and with 2,000. Needs Linux.

python -m benchmarks.records
"""

import os
import statistics
import tempfile
import time
from contextlib import closing

from benchmarks.saving import RULES, act
from benchmarks.screen import drain, until
from blackjack_tui.engine import new_game
from blackjack_tui.store.database import Database
from tests.store.playing import SavedGame
from tests.support import COMMAND
from tests.terminal import Terminal


def fill(games):
    with closing(Database.open()) as database:
        for seed in range(games):
            game = SavedGame.start(database, new_game(RULES, ["Player 1"], seed=seed))
            with closing(game.save):
                while game.state.round < 2:
                    act(game)


def opening(home):
    with Terminal(COMMAND, BLACKJACK_TUI_HOME=home) as terminal:
        until(terminal, "Welcome back")
        drain(terminal, 1)
        start = time.perf_counter()
        terminal.type("s")
        until(terminal, ". Casino")
        return time.perf_counter() - start


if __name__ == "__main__":
    for games in (10, 2000):
        with tempfile.TemporaryDirectory() as home:
            os.environ["BLACKJACK_TUI_HOME"] = home
            fill(games)
            print(f"{games:,} games: {statistics.median(opening(home) for _ in range(5)):.3f} s")
