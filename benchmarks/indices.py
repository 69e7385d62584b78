"""How long `blackjack-tui indices` takes, and how near it comes to the published indices.

python -m benchmarks.indices
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter

from blackjack_tui.counting.plays_file import read_plays
from tests.counting.reference import published_plays


def timed(folder, *flags):
    command = [sys.executable, "-m", "blackjack_tui", "indices", "--csv", *flags]
    environment = os.environ | {"BLACKJACK_TUI_HOME": folder}
    began = time.perf_counter()
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return time.perf_counter() - began, read_plays(done.stdout)


def main():
    with tempfile.TemporaryDirectory() as folder:
        for table in ("vegas", "downtown", "spanish21", "freebet"):
            (first, plays), (cached, _) = (timed(folder, "--table", table) for _ in range(2))
            print(f"{table:10} {len(plays)} plays in {first:.1f} s, then {cached:.2f} s")
        for soft17 in ("stand", "hit"):
            _, plays = timed(folder, "--table", "vegas", "--rule", f"soft17={soft17}")
            found = {(play.where, play.move): play.index for play in plays}
            off = Counter(abs(found[p.where, p.move] - p.index) for p in published_plays(soft17))
            words = ", ".join(f"{plays} off by {by}" for by, plays in sorted(off.items()))
            print(f"soft17={soft17}: {words}")


if __name__ == "__main__":
    main()
