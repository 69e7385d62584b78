"""A real host on 127.0.0.1, under a full house, a flood and dropped links. Needs Linux's /proc.

python -m benchmarks.hosting [keys] [flood] [drops]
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
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random

import asyncssh

from benchmarks.screen import megabytes, processor_seconds, spread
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
from tests.ssh import support
from tests.ssh.support import host_process
from tests.support import run

PLAYERS, WATCHERS, KEYS, DROPS = 5, 15, 300, 200
SCREEN = {"term_type": "xterm", "term_size": (120, 40)}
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
        self.output = ""  # The latest of it.
        self.reader = asyncio.create_task(self.read())

    async def read(self):
        while data := await self.process.stdout.read(1 << 16):
            self.output = (self.output + data)[-100_000:]
            self.last = time.perf_counter()
            self.painted.set()


async def quiet(screens, seconds):
    while (wait := max(each.last for each in screens) + seconds - time.perf_counter()) > 0:
        await asyncio.sleep(wait)


def memory(pid):
    children = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    return megabytes(pid), sum(megabytes(child) for some in children for child in some)


def connect(port, name):
    """Each guest has a key, since those without one share an allowance with their address."""
    return support.connect(port, name, key=key_of(name))


@cache
def key_of(_name):
    return asyncssh.generate_private_key("ssh-ed25519")


async def keys():
    with host_process(*FLAGS, "--clock", 0) as (host, port):
        screens, times, work, sizes, pressed = [], [], [], [], {}
        for number in range(PLAYERS + WATCHERS):
            connection = await connect(port, f"Guest {number}")
            process = await connection.create_process(**SCREEN)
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
            used = processor_seconds(host.pid)
            start, pressed[seat] = time.perf_counter(), key
            players[seat].process.stdin.write(key)
            async with asyncio.timeout(10):
                await asyncio.gather(*(screen.painted.wait() for screen in players))
            times.append(time.perf_counter() - start)
            work.append(processor_seconds(host.pid) - used)
            if count % (KEYS // 4) == 0:
                sizes.append("{:.0f} + {:.0f}".format(*memory(host.pid)))
    print("Milliseconds, as the median and the 95th percentile.")
    print(f"key to every player: {spread(times)}; the host's processor meanwhile: {spread(work)}")
    print(f"host + calculator, MB after each quarter of {KEYS} keys: {', '.join(sizes)}")


FLOOD_SECONDS = 6
LARGEST = {"term_type": "xterm", "term_size": (300, 100)}


def sending(text, terminal=LARGEST, pause=0.02):
    """A guest who sends the same again and again, as fast as the host will read it."""

    async def send(connection):
        screen = Screen(await connection.create_process(**terminal))
        await screen.painted.wait()
        while True:
            screen.process.stdin.write(text)
            await screen.process.stdin.drain()
            await asyncio.sleep(pause)

    return send


async def resizing(connection):
    screen = Screen(await connection.create_process(**LARGEST))
    for width in cycle(range(280, 301)):
        screen.process.change_terminal_size(width, 100)
        await asyncio.sleep(0.005)


async def reconnecting(connection):
    port = connection.get_extra_info("peername")[1]
    for number in range(40):
        async with connect(port, f"Again {number}") as again:
            await (await again.create_process(**LARGEST)).stdout.readuntil("Leave")


FLOODS = {
    "letters in the chat line": sending("v" + "xy" * 7_500),
    "pastes": sending("v\x1b[200~" + "250\n" * 4_000 + "\x1b[201~"),
    "opening screens": sending("?\x1b[27ut\x1b[27ug\x1b[27u"),
    "resizing": resizing,
    "reconnecting": reconnecting,
    "lines": sending("help\nhint\ncount\n" * 3, {}),
}


async def typing_times(screen, seed):
    """Type into the chat line, and time each letter until that very letter is painted."""
    times, pace, end = [], Random(seed), time.perf_counter() + FLOOD_SECONDS
    screen.process.stdin.write("\x15")
    for letter in map(chr, range(0x100, 0x180)):
        await asyncio.sleep(pace.uniform(0.05, 0.15))
        if (start := time.perf_counter()) > end:
            break
        screen.output = ""
        screen.process.stdin.write(letter)
        async with asyncio.timeout(30):
            while letter not in screen.output:
                screen.painted.clear()
                await screen.painted.wait()
        times.append((time.perf_counter() - start) * 1000)
    return times


async def flood():
    """Two guests type, while a third sends each kind of flood in turn. It takes about 50 s."""

    async def measure(title):
        start, used = time.perf_counter(), processor_seconds(host.pid)
        some = await asyncio.gather(*map(typing_times, screens, (1, 2)))
        load = (processor_seconds(host.pid) - used) / (time.perf_counter() - start)
        report(
            f"{title} (host at {load:.0%} of a core)", times := [ms for each in some for ms in each]
        )
        return times

    def report(title, times):
        slow, within = statistics.quantiles(times, n=20)[-1], sum(ms <= 100 for ms in times)
        print(
            f"{title}: median {statistics.median(times):.0f} ms, 95% {slow:.0f} ms, "
            f"slowest {max(times):.0f} ms; {within} of {len(times)} keys within 100 ms"
        )

    with host_process(*FLAGS, "--clock", 0) as (host, port):
        screens, times = [], []
        for name in ("Ann", "Bo"):
            connection = await connect(port, name)
            screens.append(Screen(await connection.create_process(**SCREEN)))
            await screens[-1].painted.wait()
            await quiet(screens, 1)
            screens[-1].process.stdin.write("v")
        await measure("no flood")
        for number, (title, send) in enumerate(FLOODS.items()):
            connection = await connect(port, f"Flood {number}")
            flooding = asyncio.create_task(send(connection))
            times += await measure(title)
            assert not flooding.done(), f"{title}: the visit was ended"
            flooding.cancel()
            connection.abort()
        report("all floods", times)
        print(f"host afterwards: {memory(host.pid)[0]:.0f} MB")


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
    for part in (keys, flood, drops):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as home:
                os.environ["BLACKJACK_TUI_HOME"] = home
                asyncio.run(part())
