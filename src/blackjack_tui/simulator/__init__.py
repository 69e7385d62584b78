"""The simulator finds what counting earns at a table, by playing millions of rounds.

docs/lab.md is its manual, and docs/simulator-method.md gives the method. Importing it loads neither
numba nor numpy, which load when the first chunk of rounds is played.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

from blackjack_tui.simulator.best import best_ramp
from blackjack_tui.simulator.job import Job, Sample
from blackjack_tui.simulator.runs import CHUNK, ROUNDS, run_chunk, samples, simulate
from blackjack_tui.simulator.summary import Figures, figures

__all__ = [
    "CHUNK",
    "INSTALL_LINE",
    "ROUNDS",
    "Figures",
    "Job",
    "Sample",
    "best_ramp",
    "figures",
    "is_installed",
    "run_chunk",
    "samples",
    "simulate",
]


def _install_line() -> str:
    """The command that adds numba to this very Python, with the tool that manages it.

    It asks for wheels alone, because the newest numba has none for some machines.
    """
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return f"pipx inject {Path(sys.prefix).name} numba --pip-args=--only-binary=:all:"
    if find_spec("pip"):
        return f"{python} -m pip install --only-binary=:all: numba"
    return f"uv pip install --python {python} --only-binary=:all: numba"


INSTALL_LINE = _install_line()


def is_installed() -> bool:
    return find_spec("numba") is not None
