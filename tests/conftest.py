import os

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers
from textual import constants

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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test comes near the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_TUI_HOME", str(folder))
    return folder


def pytest_make_parametrize_id(val, argname):
    """A test's name goes into an environment variable, whose length Windows limits."""
    return f"long {argname}" if isinstance(val, str | bytes) and len(val) > 500 else None


def pytest_collection_modifyitems(items):
    for item in items:
        if "snap_compare" in getattr(item, "fixturenames", ()):
            item.add_marker("snapshot")
