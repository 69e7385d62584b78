"""The summary of 200 rounds, and the review of 10 rounds and of 100,000. Needs Linux.

python -m benchmarks.review
"""

import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.saving import fill
from benchmarks.screen import drain, first_frame, until
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.review_cursor import ReviewCursor
from blackjack_tui.store.database import FILE_NAME, Database
from blackjack_tui.store.games import find_game
from tests.support import COMMAND
from tests.terminal import Terminal

RUNS = 3


def graded(home, rounds):
    fill(home, rounds)
    env = os.environ | {"BLACKJACK_TUI_HOME": str(home)}
    subprocess.run([*COMMAND, "stats", "--grade-all"], env=env, check=True, capture_output=True)


def summary(home):
    """Play from round 195 to 200 on the screen, and time the key that ends the game."""
    with Terminal([*COMMAND, "--resume", "--pace", "instant"], BLACKJACK_TUI_HOME=str(home)) as it:
        with closing(sqlite3.connect(home / FILE_NAME)) as saves:
            query = "SELECT state ->> 'phase', state ->> 'round' FROM games"
            it.wait_for("Leave the table")
            while (now := saves.execute(query).fetchone()) != ("again", 200):
                it.type({"play": "s", "insurance": "n"}.get(now[0], "\r"))
                drain(it, 0.7)
        drain(it, 2)
        start = time.perf_counter()
        it.type("n")
        until(it, "uckier than")
        return time.perf_counter() - start


def repeat_rounds(home, rounds, times):
    """Copy a graded game's rows, which is far quicker than playing and grading them all."""
    moved = {"round": "round + :by", "action": "action + 10 * :by"}
    with closing(sqlite3.connect(home / FILE_NAME)) as saves, saves:
        for table in ("rounds", "plays", "hands", "decisions"):
            names = [row[1] for row in saves.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(moved.get(name, name) for name in names)
            first = f"WHERE game = 1 AND round <= {rounds}"
            copy = f"INSERT INTO {table} SELECT {columns} FROM {table} {first}"
            saves.executemany(copy, ({"by": rounds * each} for each in range(1, times)))
        last = rounds * times + 1
        saves.execute("UPDATE games SET state = json_set(state, '$.round', ?)", [last])


def opening(home):
    return first_frame([*COMMAND, "review"], "on average", BLACKJACK_TUI_HOME=str(home))


def finding(home):
    """The CPU time to find, replay and grade the round of the costliest mistake."""
    os.environ["BLACKJACK_TUI_HOME"] = str(home)
    with closing(Database.open()) as database:
        start = time.process_time()
        ReviewCursor(GameReview(database, Calculator(), find_game(database, 1)), 0)
        return 1e3 * (time.process_time() - start)


def main(scratch):
    times = []
    for run in range(RUNS):
        graded(scratch / str(run), 194)
        times.append(summary(scratch / str(run)))
    print(f"the summary of 200 rounds: {statistics.median(times):.3f} s")
    short, long = scratch / "short", scratch / "long"
    graded(short, 10)
    graded(long, 200)
    repeat_rounds(long, 200, 500)
    for measure, unit in ((opening, "s"), (finding, "ms of CPU")):
        pairs = [(measure(short), measure(long)) for _ in range(RUNS)]
        ten, many = map(statistics.median, zip(*pairs, strict=True))
        print(f"{measure.__name__}: {ten:.2f} {unit} with 10 rounds, {many:.2f} with 100,000")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
