"""The kernel's cache, tried on a tiny function that is compiled in the same way."""

import errno
import runpy

import pytest

numba = pytest.importorskip("numba")

SOURCE = """
from pathlib import Path
from blackjack_tui.simulator.compiling import CachedFunction
STEP = int(Path(__file__).with_name("step.txt").read_text())
@CachedFunction
def after(number):
    return number + STEP
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Gives what a new start works out, and whether its code came from the cache."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    (tmp_path / "tiny.py").write_text(SOURCE)
    (tmp_path / "step.txt").write_text("1")

    def run():
        after = runpy.run_path(str(tmp_path / "tiny.py"), run_name=__name__)["after"]
        return after(1), bool(after.compiled.stats.cache_hits)

    assert [run(), run()] == [(2, False), (2, True)]
    return run


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 40])
def test_a_damaged_cache_is_made_again(start, tmp_path, suffix, kept):
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:kept])
    assert [start(), start()] == [(2, False), (2, True)]


def test_a_full_disk_costs_only_time(start, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr(numba.core.caching.IndexDataCacheFile, "_open_for_write", full)
    assert [start(), start()] == [(2, False), (2, False)]


def test_the_code_is_compiled_even_where_numba_is_switched_off(start, monkeypatch):
    monkeypatch.setattr(numba.config, "DISABLE_JIT", 1)
    assert (start(), numba.config.DISABLE_JIT) == ((2, True), 1)


def test_a_changed_neighbour_or_constant_is_compiled_again(start, tmp_path):
    (tmp_path / "layout.py").write_text("# Changed.")
    assert start() == (2, False)
    (tmp_path / "step.txt").write_text("5")
    assert start() == (6, False)
