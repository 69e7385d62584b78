"""What counting earns at a table. docs/lab.md is the manual.

Importing this loads neither numba nor numpy: they come with the first chunk.
"""

import sys
from importlib.util import find_spec

from blackjack_tui.simulator.best import best_ramp
from blackjack_tui.simulator.job import Job, Sample
from blackjack_tui.simulator.risk import bankroll_fan
from blackjack_tui.simulator.runs import CHUNK, run_chunk, samples, simulate
from blackjack_tui.simulator.summary import Figures, figures

__all__ = [
    "CHUNK",
    "INSTALL_LINE",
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
