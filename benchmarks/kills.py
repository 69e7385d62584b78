"""Kill the real program at random moments, and check what it had saved.

python -m benchmarks.kills [how many]
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from functools import cache
from random import Random
from unittest.mock import patch

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Bet, BuyIn, Dealer, Phase, apply, standings
from blackjack_tui.plain.lines import Leave, Lines
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.settings.setup import Options
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.database import Database
from blackjack_tui.store.history import all_plays
from blackjack_tui.store.save import Save
from blackjack_tui.table.table import Table
from blackjack_tui.table.viewer import Viewer
from tests.support import COMMAND, any_action, start

PLAYERS, ACTIONS = 3, 400


def typed(action):
    if isinstance(action, Bet):
        return f"{action.cents / 100:.2f}"
    if isinstance(action, BuyIn):
        return f"buy {action.cents / 100:.2f} for {action.seat + 1}"
    return action.value


@cache
def script(seed):
    """The lines to type, the state after each action, and how much is printed before each."""
    random, lines = Random(seed), []
    states = [start("casino", players=PLAYERS, seed=seed)]
    while len(states) < ACTIONS or states[-1].phase is not Phase.AGAIN:
        action = any_action(states[-1], random)
        if states[-1].phase is Phase.BUY_IN:
            action = BuyIn(500_00, states[-1].turn)
        states.append(apply(states[-1], action)[0])
        if action is not Dealer.DRAW:
            lines.append(typed(action) + "\n")

    save, output, printed = (
        Save.create(Database(), TableTitle("Casino"), states[0]),
        io.StringIO(),
        [],
    )
    save.record = lambda *_: printed.append(output.tell()) or []
    table, seats = Table(save, Calculator()), frozenset(range(PLAYERS))
    viewer = Viewer(table, seats, Options(pace=0), animated=False, new=True)
    with suppress(Leave):
        PlainTable(Lines(io.StringIO("".join(lines)), output), viewer).play()
    return "".join(lines), states, printed


def kill_once(random):
    """Returns how many actions the save is ahead of the screen."""
    seed = random.randrange(5)
    lines, states, printed = script(seed)
    flags = f"--table casino --players {PLAYERS} --seed {seed} --pace instant".split()
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, BLACKJACK_TUI_HOME=home):
        pipe = subprocess.PIPE
        with subprocess.Popen([*COMMAND, *flags], stdin=pipe, stdout=pipe, text=True) as process:
            process.stdin.write(lines)
            process.stdin.flush()
            shown = process.stdout.read(random.randrange(1, printed[-1]))
            time.sleep(random.random() / 500)
            process.kill()
            shown += process.stdout.read()
        last_shown = sum(offset < len(shown) for offset in printed)

        with closing(Database.open()) as database:
            saved = Save(database, 1)
            ahead = states.index(saved.state, last_shown) - last_shown
            assert ahead in (0, 1), f"shown {last_shown}, saved {last_shown + ahead}"
            plays = list(all_plays(database, 1))
            state = saved.state
            recorded = state.phase in (Phase.AGAIN, Phase.BUY_IN)
            for row in standings(state):
                past = sum(play.net for play in plays if play.seat == row.seat)
                assert row.net == past + (0 if recorded else state.round_net(row.seat))
            saved.close()
    return ahead


if __name__ == "__main__":
    random = Random(0)
    ahead = Counter(kill_once(random) for _ in range(int(sys.argv[1]) if sys.argv[1:] else 200))
    print(f"{ahead.total()} kills, every cent accounted for.")
    print(f"{ahead[0]} resumed at the last action shown, {ahead[1]} at the one after it.")
