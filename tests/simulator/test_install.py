"""The line that says how to install numba."""

import sys

import pytest

from blackjack_tui import simulator


@pytest.mark.parametrize(
    ("pipx", "pip", "start"),
    [
        (True, False, "pipx inject blackjack-tui numba"),
        (False, True, '"/my games/python" -m pip install'),
        (False, False, 'uv pip install --python "/my games/python"'),
    ],
)
def test_it_names_a_tool_that_is_there(monkeypatch, tmp_path, pipx, pip, start):
    prefix = tmp_path / "blackjack-tui"
    prefix.mkdir()
    if pipx:
        (prefix / "pipx_metadata.json").touch()
    monkeypatch.setattr(sys, "prefix", str(prefix))
    monkeypatch.setattr(sys, "executable", "/my games/python")
    monkeypatch.setattr(simulator, "find_spec", lambda _: pip)
    assert simulator._install_line().startswith(start)
