"""The simulator finds what counting earns at a table, by playing millions of rounds.

docs/lab.md is its manual, and docs/simulator-method.md gives the method. Importing it loads neither
numba nor numpy, which load when the first chunk of rounds is played.
"""

import sys
from importlib.util import find_spec

from blackjack_tui.simulator.best import best_ramp
from blackjack_tui.simulator.job import Job, Sample
from blackjack_tui.simulator.risk import bankroll_fan
from blackjack_tui.simulator.runs import CHUNK, ROUNDS, run_chunk, samples, simulate
from blackjack_tui.simulator.summary import Figures, figures

__all__ = [
    "CHUNK",
    "INSTALL_LINE",
    "ROUNDS",
    "Figures",
    "Job",
    "Sample",
    "bankroll_fan",
    "best_ramp",
    "figures",
    "is_installed",
    "run_chunk",
    "samples",
    "simulate",
]

# This very Python's, since under pipx the shell's pip belongs to another.
_PYTHON = f'"{sys.executable}"' if " " in sys.executable else sys.executable
INSTALL_LINE = f'{_PYTHON} -m pip install "blackjack-tui[sim]"'


def is_installed() -> bool:
    return find_spec("numba") is not None
