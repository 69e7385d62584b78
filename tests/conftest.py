import os

import pytest
from hypothesis import settings

os.environ.pop("NO_COLOR", None)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test comes near the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_TUI_HOME", str(folder))
    return folder
