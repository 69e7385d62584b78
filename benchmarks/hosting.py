"""A real host on 127.0.0.1, under a full house and under dropped links. Needs Linux's /proc.

python -m benchmarks.hosting [keys] [drops]
"""

import asyncio
import json
import os
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from decimal import Decimal
from pathlib import Path
from random import Random

from benchmarks.screen import megabytes
from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    Dealer,
    Move,
    Phase,
    apply,
    new_game,
    standings,
)
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import find_game
from tests.ssh.support import connect, host_process
from tests.support import run

PLAYERS, WATCHERS, KEYS, DROPS = 5, 15, 300, 200
RULES = TABLES["vegas"].changed(bankroll=100_000_00)
FLAGS = ("--table", "vegas", "--rule", "bankroll=100000", "--seed", 1, "--pace", "instant")


def keystrokes():
    """Whose key comes next in the seeded game, and which."""
    state = new_game(RULES, list("ABCDE"), seed=1)
    answers = {
        Phase.BET: ("\r", Bet(RULES.min_bet)),
        Phase.INSURANCE: ("n", Answer.NO),
        Phase.PLAY: ("s", Move.STAND),
        Phase.DEALER: ("", Dealer.DRAW),
        Phase.AGAIN: ("", Answer.YES),
    }
    while True:
        key, action = answers[state.phase]
        if key:
            yield state.turn, key
        state, _ = apply(state, action)


class Screen:
    def __init__(self, process):
        self.process, self.painted, self.last = process, asyncio.Event(), 0.0
        self.reader = asyncio.create_task(self.read())

    async def read(self):
        while await self.process.stdout.read(1 << 16):
            self.last = time.perf_counter()
            self.painted.set()


async def quiet(screens, seconds):
    while (wait := max(each.last for each in screens) + seconds - time.perf_counter()) > 0:
        await asyncio.sleep(wait)


def memory(pid):
    children = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    return megabytes(pid), sum(megabytes(child) for some in children for child in some)


async def keys():
    with host_process(*FLAGS, "--clock", 0) as (host, port):
        screens, times, sizes, pressed = [], [], [], {}
        for number in range(PLAYERS + WATCHERS):
            connection = await connect(port, f"Guest {number}")
            process = await connection.create_process(term_type="xterm", term_size=(120, 40))
            screens.append(Screen(process))
            await screens[-1].painted.wait()
            await quiet(screens, 0.3)
        players, pace = screens[:PLAYERS], Random(1)
        for count, (seat, key) in zip(range(1, KEYS + 1), keystrokes(), strict=False):
            await quiet(players, 0.06)
            # At any point of the watchers' painting. A key that could be a repeat is held back.
            await asyncio.sleep(1.1 if pressed.get(seat) == key else pace.uniform(0, 0.3))
            for screen in players:
                screen.painted.clear()
            start, pressed[seat] = time.perf_counter(), key
            players[seat].process.stdin.write(key)
            async with asyncio.timeout(10):
                await asyncio.gather(*(screen.painted.wait() for screen in players))
            times.append((time.perf_counter() - start) * 1000)
            if count % (KEYS // 4) == 0:
                sizes.append("{:.0f} + {:.0f}".format(*memory(host.pid)))
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"key to every player: median {statistics.median(times):.0f} ms, 95% {slow:.0f} ms")
    print(f"host + calculator, MB after each quarter of {KEYS} keys: {', '.join(sizes)}")


async def drops():
    random = Random(1)

    async def visit(port, name):
        for _ in range(DROPS // PLAYERS):
            connection = await connect(port, name)
            screen = {"term_type": "xterm", "term_size": (80, 24)} if random.random() < 0.3 else {}
            process = await connection.create_process(**screen)
            for _ in range(random.randint(0, 8)):
                await asyncio.sleep(random.uniform(0, 0.15))
                word = random.choice(["", "", "25", "h", "s", "s", "d", "p", "n"])
                if not process.is_closing():
                    process.stdin.write((word or "\r") if screen else word + "\n")
            connection.abort()
            await asyncio.sleep(0.2)

    with host_process(*FLAGS, "--clock", 1) as (host, port):
        await asyncio.gather(*(visit(port, f"Guest {number}") for number in range(PLAYERS)))
        assert host.poll() is None
        size = memory(host.pid)[0]
    hands, won = json.loads(run("history", "--json").stdout), Counter()
    for hand in hands:
        won[hand["name"]] += sum(Decimal(hand[k] or 0) * 100 for k in hand if k.endswith("net"))
    with closing(Database.open()) as database:
        view = find_game(database, None).view
    for row in standings(view):
        unrecorded = 0 if view.phase is Phase.AGAIN else view.round_net(row.seat)
        assert row.balance == RULES.bankroll + won[row.name] + unrecorded, row
    print(f"{DROPS} drops over {len(hands)} hands: every balance adds up; host {size:.0f} MB")


if __name__ == "__main__":
    for part in (keys, drops):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as home:
                os.environ["BLACKJACK_TUI_HOME"] = home
                asyncio.run(part())
