"""A database of 100,000 one-seat rounds, beside an empty one. Needs Linux.

python -m benchmarks.saving [folder to keep the large database in]
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from benchmarks.screen import drain, first_frame, megabytes, until
from blackjack_tui.engine import TABLES, Answer, Move, Phase, legal_actions, new_game
from blackjack_tui.store.database import FILE_NAME, Database
from blackjack_tui.store.save import Save
from tests.store.playing import SavedGame
from tests.support import COMMAND
from tests.terminal import Terminal

ROUNDS = 100_000
RULES = TABLES["casino"].changed(bankroll=1_000_000_00)


def act(game):
    state = game.state
    action = legal_actions(state)[0]
    if state.phase is Phase.PLAY:
        action = Move.HIT if state.hand.total < 15 else Move.STAND
    elif state.phase is Phase.INSURANCE:
        action = Answer.NO
    start = time.perf_counter()
    game.act(action)
    return time.perf_counter() - start


@contextmanager
def game_in(home):
    os.environ["BLACKJACK_TUI_HOME"] = str(home)
    new = not (home / FILE_NAME).exists()
    with closing(Database.open()) as database:
        if new:
            game = SavedGame.start(database, new_game(RULES, ["Player 1"], seed=1))
        else:
            game = SavedGame(Save(database, 1))
        with closing(game.save):
            yield game


def fill(home, rounds):
    with game_in(home) as game:
        while game.state.round <= rounds:
            act(game)


def statistics_open(home):
    with Terminal([*COMMAND, "--resume"], BLACKJACK_TUI_HOME=str(home)) as terminal:
        until(terminal, "Leave the table")
        drain(terminal, 0.5)
        start = time.perf_counter()
        terminal.type("t")
        until(terminal, "Longest streak")
        figures = time.perf_counter() - start
        until(terminal, "┤")
        plot = time.perf_counter() - start
        terminal.type("\x03")
        terminal.wait_for_exit()
    return figures, plot


def export(home, kind):
    env, sizes = os.environ | {"BLACKJACK_TUI_HOME": str(home)}, []
    with subprocess.Popen([*COMMAND, "history", kind], stdout=subprocess.PIPE, env=env) as process:
        for count, _ in enumerate(process.stdout):
            if count in (1_000, 50_000, 95_000):
                sizes.append(f"{megabytes(process.pid):.0f}")
    print(f"history {kind}: {', '.join(sizes)} MB at hands 1,000, 50,000 and 95,000")


def compare(label, pairs, unit):
    empty, full = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(f"{label}: empty {empty:.3f} {unit}, full {full:.3f} {unit}, {full / empty - 1:+.1%}")


def main(scratch, kept):
    empty, full = scratch / "empty", scratch / "full"
    fill(kept, ROUNDS)
    print(f"{(kept / FILE_NAME).stat().st_size / ROUNDS:.0f} bytes a round")
    shutil.copytree(kept, full)
    fill(empty, 0)

    def opening(home):
        return first_frame([*COMMAND, "--resume"], "Leave the table", BLACKJACK_TUI_HOME=str(home))

    compare("start-up", [(opening(empty), opening(full)) for _ in range(21)], "s")
    with game_in(empty) as small, game_in(full) as large:
        compare("an action", [(act(small) * 1e3, act(large) * 1e3) for _ in range(5000)], "ms")
    figures, plot = map(
        statistics.median, zip(*(statistics_open(full) for _ in range(7)), strict=True)
    )
    print(f"statistics: figures after {figures:.3f} s, plot after {plot:.3f} s")
    for kind in ("--json", "--csv"):
        export(full, kind)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "kept"))
