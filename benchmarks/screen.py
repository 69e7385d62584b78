"""The real program in a real terminal, beside a bare Textual app. Needs Linux's /proc.

python -m benchmarks.screen [start] [keys] [idle] [memory] [screens]
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from itertools import islice
from pathlib import Path

import blackjack_tui
from blackjack_tui.engine import TABLES, Answer, Bet, Dealer, Move, Phase, apply, new_game
from tests.support import COMMAND
from tests.terminal import Terminal

BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Ready")

    def on_key(self, event):
        self.query_one(Static).update(f"Ready {event.time}")

Bare().run()
"""
BARE = [sys.executable, "-c", BARE_APP]
BANKROLL = 1_000_000


def five_seats(table, *flags):
    rules = ["--table", table, "--rule", f"bankroll={BANKROLL}"]
    return [*COMMAND, *rules, "--players", "5", "--seed", "1", "--pace", "instant", *flags]


def until(terminal, marker):
    """Read raw output, since drawing it on the emulated screen would be timed too."""
    output = b""
    while marker.encode() not in output:
        data = terminal.read(30)
        assert data, f"{marker!r} never showed"
        output += data


def drain(terminal, quiet):
    while terminal.read(quiet):
        pass


def first_frame(command, marker, **env):
    start = time.perf_counter()
    with Terminal(command, **env) as terminal:
        until(terminal, marker)
        seconds = time.perf_counter() - start
        terminal.type("\x03\x11")  # Ctrl+C for the game, Ctrl+Q for the bare app.
        terminal.wait_for_exit()
    return seconds


def keystrokes(table):
    """Keys that play the seeded game. An idle key parts two alike, or the second is held back."""
    state = new_game(replace(TABLES[table], bankroll=BANKROLL * 100), list("ABCDE"), seed=1)
    last = ""
    while True:
        key, action = "n", Answer.NO
        if state.phase is Phase.BET:
            key, action = "\r", Bet(state.rules.min_bet, side_bets={})
        elif state.phase is Phase.AGAIN:
            key, action = "\r", Answer.SAME_BETS
        elif state.phase is Phase.PLAY:
            key, action = ("h", Move.HIT) if state.hand.total < 12 else ("s", Move.STAND)
        yield "\t" if key == last else "", key, state.round
        state, last = apply(state, action)[0], key
        while state.phase is Phase.DEALER:
            state, _ = apply(state, Dealer.DRAW)


def key_to_paint(command, marker, keys, size=(80, 24), presses=300):
    times = []
    with Terminal(command, size) as terminal:
        until(terminal, marker)
        drain(terminal, 1.5)
        for _, (idle_key, key, _) in zip(range(presses), keys, strict=False):
            terminal.type(idle_key)
            drain(terminal, 0.08)
            start = time.perf_counter()
            terminal.type(key)
            assert terminal.read(5), "a key painted nothing"
            times.append((time.perf_counter() - start) * 1000)
    slow = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f} ms, 95th percentile {slow:.1f} ms"


def megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def returning_player(home):
    """Leave a game of some rounds in `home`, for it to greet and offer."""
    with Terminal(five_seats("casino"), BLACKJACK_TUI_HOME=home) as terminal:
        until(terminal, "Your bet")
        for idle_key, key, _ in islice(keystrokes("casino"), 60):
            terminal.type(idle_key + key)
            drain(terminal, 0.03)
        terminal.type("\x03")
        terminal.wait_for_exit()


def start(repeats=21):
    compileall.compile_dir(Path(blackjack_tui.__file__).parent, quiet=1)  # As an install does.
    programs = {
        "bare": (BARE, "Ready"),
        "home, new": (COMMAND, "press Enter to deal"),
        "home, returning": (COMMAND, "Welcome back"),
        "classic": (five_seats("classic"), "Your bet"),
        "casino": (five_seats("casino"), "Your bet"),
        "strip": (five_seats("strip"), "Your bet"),
        "drill": ([*COMMAND, "drill"], "Practise"),
        "count": ([*COMMAND, "count"], "Speed"),
    }
    # Each has a home of its own, or the tables' games would make the newcomer a regular.
    homes = {name: tempfile.mkdtemp(dir=os.environ["BLACKJACK_TUI_HOME"]) for name in programs}
    returning_player(homes["home, returning"])
    runs = [
        {name: first_frame(*programs[name], BLACKJACK_TUI_HOME=homes[name]) for name in programs}
        for _ in range(repeats)
    ]
    for name in programs:
        seconds = statistics.median(run[name] for run in runs)
        ratio = statistics.median(run[name] / run["bare"] for run in runs)
        print(f"first frame, {name}: {seconds:.3f} s, {ratio:.2f}× bare")


def keys():
    print("key to paint, bare:", key_to_paint(BARE, "Ready", iter(lambda: ("", "x", 0), None)))
    for table, flags, size in (
        ("classic", (), (80, 24)),
        ("casino", (), (80, 24)),
        ("casino", ("--coach", "hints"), (80, 24)),
        ("strip", (), (80, 24)),
        ("casino", (), (120, 40)),
        ("casino", (), (200, 50)),
        ("strip", (), (200, 50)),
    ):
        found = key_to_paint(five_seats(table, *flags), "Your bet", keystrokes(table), size)
        print(f"key to paint, {table} {' '.join(flags)} {size[0]}×{size[1]}: {found}")
    # Surrender is always on offer and nearly always a miss, so Enter follows it.
    answers = (("", key, 0) for _ in iter(int, 1) for key in "r\r")
    drill = [*COMMAND, "drill", "--table", "casino", "--only", "soft", "--hands", "999"]
    print("key to paint, drill:", key_to_paint(drill, "against", answers, presses=150))


def idle():
    returning_player(os.environ["BLACKJACK_TUI_HOME"])  # A newcomer's home shows no house edge.
    for name, command, marker in (
        ("bare", BARE, "Ready"),
        ("home", COMMAND, "house edge"),
        ("casino", five_seats("casino"), "Your bet"),
    ):
        with Terminal(command) as terminal:
            until(terminal, marker)
            drain(terminal, 1)
            pid = terminal.process.pid
            before = cpu_seconds(pid)
            drain(terminal, 10)
            share = (cpu_seconds(pid) - before) / 10
            children = [p.read_text().split() for p in Path(f"/proc/{pid}/task").glob("*/children")]
            worker = sum(megabytes(child) for some in children for child in some)
            print(f"idle, {name}: {share:.1%} CPU, {megabytes(pid):.0f} MB, worker {worker:.0f} MB")


def memory():
    marks, found = [100, 1000, 2000, 3000, 4000, 6000, 8000, 10_000], []
    with Terminal(five_seats("casino")) as terminal:
        until(terminal, "Your bet")
        for idle_key, key, number in keystrokes("casino"):
            if number == marks[len(found)]:
                found.append(f"{megabytes(terminal.process.pid):.1f}")
            if len(found) == len(marks):
                break
            terminal.type(idle_key + key)
            assert terminal.read(5), "a key painted nothing"
            drain(terminal, 0.003)
    print(f"memory, MB at rounds {marks}: {', '.join(found)}")


def screens():
    for name, key, marker in (("help", "?", "The rules"), ("chart", "g", "pair")):
        marks, found = (10, 100, 200, 300), []
        with Terminal(five_seats("casino")) as terminal:
            until(terminal, "Your bet")
            for opened in range(1, marks[-1] + 1):
                terminal.type(key)
                until(terminal, marker)
                drain(terminal, 0.05)
                terminal.type("\x1b")
                until(terminal, "Leave the table")
                if opened in marks:
                    found.append(f"{megabytes(terminal.process.pid):.1f}")
        print(f"memory, MB after opening {name} {marks} times: {', '.join(found)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BLACKJACK_TUI_HOME"] = home
        for part in (start, keys, idle, memory, screens):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
