import gc
import os
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import is_hypothesis_test, settings
from hypothesis.internal.conjecture import providers
from textual import constants

from blackjack_tui import odds
from blackjack_tui.store import database

# The second hides what goes wrong in a last flush, and the third slows every process's start.
for name in ("NO_COLOR", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"):
    os.environ.pop(name, None)
# A test of motion turns it on for its own app. A plugin has had Textual read the variable already.
os.environ["TEXTUAL_ANIMATIONS"] = constants.TEXTUAL_ANIMATIONS = "none"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the program does, before numpy loads.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
# Hypothesis would mix in the constants of whichever modules the earlier tests have imported, and
# the examples would then differ from run to run.
providers._get_local_constants = lambda: providers._local_constants
# The charts of random rules would push those of the real tables out of the program's small cache.
odds._chart = cache(odds._chart.__wrapped__)


# `make quick` leaves out the tests whose paths start like this, and the property tests too.
SLOW = (
    "circuit/test_saved_runs",
    "cli/test_answers_name_their_table",
    "cli/test_process",
    "cli/test_review_command",
    "coach/test_chart_",
    "coach/test_luck",
    "coach/test_plan_card",
    "coach/test_review",
    "counting/test_indices",
    "counting/test_plays.py",
    "odds/",
    "release/",
    "school/",
    "simulator/",
    "ssh/",
    "store/test_codec",
    "store/test_faults",
    "store/test_recovery",
    "table/test_counter.py",
    "ui/",
)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own fixture lists the folders of all earlier tests to number a new one."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test comes near the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_TUI_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _migrate_once():
    """A new database in memory is a copy of one that has been through the migrations."""
    in_memory = database._in_memory

    def copy():
        migrated.backup(connection := in_memory())
        return connection

    with (
        closing(database._prepared(in_memory())) as migrated,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(database, "_in_memory", copy)
        yield


def pytest_make_parametrize_id(val, argname):
    """A test's name goes into an environment variable, whose length Windows limits."""
    return f"long {argname}" if isinstance(val, str | bytes) and len(val) > 500 else None


def pytest_collection_finish():
    """Without this, the collector walks every module and every test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "snap_compare" in getattr(item, "fixturenames", ()):
            item.add_marker("snapshot")
        is_property = is_hypothesis_test(getattr(item, "obj", None))
        if is_property or item.nodeid.removeprefix("tests/").startswith(SLOW):
            item.add_marker("slow")
