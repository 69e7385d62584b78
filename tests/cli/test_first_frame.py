"""A first frame is early as long as it loads no other place and no heavy library."""

import sys

import pytest

pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

from tests.terminal import Terminal

# Writes down each module that is asked for until a place has been painted.
WATCHED = """
import sys
log = open(sys.argv.pop(1), "w", buffering=1)
class Watcher:
    def find_spec(self, name, *_):
        print(name, file=log)
watcher = Watcher()
sys.meta_path.insert(0, watcher)
from textual.app import App
def painted(app):
    if hasattr(app.screen, "footer") and app.screen.footer.size and watcher in sys.meta_path:
        sys.meta_path.remove(watcher)
App.post_display_hook = painted
from blackjack_tui.cli import main
main()
"""
LIBRARIES = ["asyncssh", "numba", "numpy", "textual_plot"]
ELSEWHERE = ["simulator", "ssh", "ui.lab", "ui.new_game", "ui.rules_editor", "ui.school.screen"]


@pytest.mark.parametrize(
    ("flags", "marker", "needed", "not_needed"),
    [
        ([], "Quick game", "ui.home", ["ui.records", "ui.school", "ui.table"]),
        (
            ["--table", "casino", "--players", "5"],
            "Your bet",
            "ui.table.screen",
            ["ui.records.saved_games"],
        ),
    ],
    ids=["home", "table"],
)
def test_a_first_frame_imports_no_other_place(tmp_path, flags, marker, needed, not_needed):
    log = tmp_path / "imports"
    with Terminal([sys.executable, "-c", WATCHED, str(log), *flags]) as terminal:
        terminal.wait_for(marker)
    imported = {name.removeprefix("blackjack_tui.") for name in log.read_text().split()}
    assert needed in imported
    unwanted = tuple(f"{name}." for name in (*LIBRARIES, *ELSEWHERE, *not_needed))
    assert not {name for name in imported if f"{name}.".startswith(unwanted)}
