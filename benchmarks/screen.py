"""The real program in a real terminal, beside a bare Textual app. Needs Linux's /proc.

python -m benchmarks.screen [start] [keys] [motion] [idle] [memory] [screens]
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice, pairwise, takewhile
from math import inf
from pathlib import Path

import blackjack_tui
from blackjack_tui.engine import TABLES, Answer, Bet, Dealer, Move, Phase, apply, new_game
from blackjack_tui.ui.keyboard import HOLD_BACK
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
PRESSES = 200


def five_seats(table, *flags, pace="instant"):
    rules = ["--table", table, "--rule", f"bankroll={BANKROLL}"]
    return [*COMMAND, *rules, "--players", "5", "--seed", "1", "--pace", pace, *flags]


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
    """Give the keys that play the seeded game, each with its round."""
    state = new_game(replace(TABLES[table], bankroll=BANKROLL * 100), list("ABCDE"), seed=1)
    while True:
        key, action = "n", Answer.NO
        if state.phase is Phase.BET:
            key, action = "\r", Bet(state.rules.min_bet, side_bets={})
        elif state.phase is Phase.AGAIN:
            key, action = "\r", Answer.SAME_BETS
        elif state.phase is Phase.PLAY:
            key, action = ("h", Move.HIT) if state.hand.total < 12 else ("s", Move.STAND)
        yield key, state.round
        state, _ = apply(state, action)
        while state.phase is Phase.DEALER:
            state, _ = apply(state, Dealer.DRAW)


def with_release(key):
    """Return a key as a terminal with kitty's protocol sends it, so that it is never held back."""
    return f"{key}\x1b[{ord(key)};1:3u"


def outputs(terminal, quiet):
    """Return the time, and the program's processor time, at each output until it falls quiet."""
    found = []
    while terminal.read(quiet if found else 5):
        found.append((time.perf_counter(), processor_seconds(terminal.process.pid)))
    assert found, "a key painted nothing"
    return found


def spread(seconds):
    slow = statistics.quantiles(seconds, n=20)[-1]
    return f"{1000 * statistics.median(seconds):.1f} and {1000 * slow:.1f}"


def time_keys(title, command, marker, keys, size=(80, 24), send=str):
    """Press the keys about five times a second. Many of them repeat the one before."""
    shown, repeated, work, last = [], [], [], None
    with Terminal(command, size) as terminal:
        until(terminal, marker)
        drain(terminal, 1.5)
        for key in islice(keys, PRESSES):
            used, start = processor_seconds(terminal.process.pid), time.perf_counter()
            terminal.type(send(key))
            painted = outputs(terminal, 0.2)
            shown.append(painted[0][0] - start)
            work.append(painted[-1][1] - used)
            if key == last:
                # The first output only lights the button, unless the terminal reports releases.
                due = start + HOLD_BACK * (send is not with_release)
                repeated.append(next(when for when, _ in painted if when >= due) - start)
            last = key
    again = f"; {len(repeated)} repeated keys acted on {spread(repeated)}" if repeated else ""
    print(f"{title} {size[0]}×{size[1]}: shown {spread(shown)}; processor {spread(work)}{again}")


def megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) * 1024 / 1e6


def processor_seconds(pid):
    """Read the clock that Linux's clock_getcpuclockid names, which counts all of the threads."""
    return time.clock_gettime(~pid << 3 | 2)


def returning_player(home):
    """Leave a game of some rounds in `home`, for it to greet and offer."""
    with Terminal(five_seats("casino"), BLACKJACK_TUI_HOME=home) as terminal:
        until(terminal, "Your bet")
        for key, _ in islice(keystrokes("casino"), 60):
            terminal.type(with_release(key))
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
    print("Milliseconds from a key, as the median and the 95th percentile.")
    time_keys("bare", BARE, "Ready", cycle("xy"))
    for table, flags, size, send in (
        ("classic", (), (80, 24), str),
        ("casino", (), (80, 24), str),
        ("casino", ("--coach", "hints"), (80, 24), str),
        ("casino", (), (120, 40), str),
        ("casino", (), (120, 40), with_release),
        ("casino", (), (200, 50), str),
    ):
        title = " ".join((table, *flags, *["with releases"] * (send is with_release)))
        played = (key for key, _ in keystrokes(table))
        time_keys(title, five_seats(table, *flags), "Your bet", played, size, send)
    # Surrender is always on offer and nearly always a miss, so Enter follows it.
    drill = [*COMMAND, "drill", "--table", "casino", "--only", "soft", "--hands", "999"]
    time_keys("drill", drill, "against", cycle("r\r"))


def motion(rounds=4):
    """Play at the normal pace, and time each run of frames. Then watch the table at rest."""
    for size in ((80, 24), (120, 40), (200, 50)):
        steps = []
        with Terminal(five_seats("casino", pace="normal"), size) as terminal:
            until(terminal, "Your bet")
            drain(terminal, 1.5)
            for key, _ in takewhile(lambda each: each[1] <= rounds, keystrokes("casino")):
                terminal.type(key)
                painted = outputs(terminal, 1.2)  # Longer than the dealer's pause.
                # A frame may be read in several parts, and a pause parts two runs of frames.
                ends = [a for a, b in pairwise([*painted, (inf, 0)]) if b[0] - a[0] > 0.004]
                steps += [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(ends)]
            rest = share_of_a_core(terminal, 5)
        seconds, work = map(sum, zip(*(moving := [s for s in steps if s[0] < 0.1]), strict=True))
        print(
            f"motion {size[0]}×{size[1]}: {len(moving) / seconds:.1f} frames a second, "
            f"{work / seconds:.0%} of a core, over {seconds:.0f} s; then {rest:.1%} at rest"
        )


def share_of_a_core(terminal, seconds):
    before = processor_seconds(terminal.process.pid)
    assert not terminal.read(seconds), "something was painted at rest"
    return (processor_seconds(terminal.process.pid) - before) / seconds


def idle():
    returning_player(os.environ["BLACKJACK_TUI_HOME"])  # A newcomer's home shows no house edge.
    for name, command, marker in (
        ("bare", BARE, "Ready"),
        ("home", COMMAND, "house edge"),
        ("casino", five_seats("casino"), "Your bet"),
    ):
        with Terminal(command) as terminal:
            until(terminal, marker)
            drain(terminal, 3)
            pid, share = terminal.process.pid, share_of_a_core(terminal, 10)
            children = [p.read_text().split() for p in Path(f"/proc/{pid}/task").glob("*/children")]
            worker = sum(megabytes(child) for some in children for child in some)
            print(f"idle, {name}: {share:.1%} CPU, {megabytes(pid):.0f} MB, worker {worker:.0f} MB")


def memory():
    marks, found = [100, 300, 1000], []
    with Terminal(five_seats("casino")) as terminal:
        until(terminal, "Your bet")
        for key, number in keystrokes("casino"):
            if number == marks[len(found)]:
                found.append(f"{megabytes(terminal.process.pid):.1f}")
            if len(found) == len(marks):
                break
            terminal.type(with_release(key))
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
        for part in (start, keys, motion, idle, memory, screens):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
