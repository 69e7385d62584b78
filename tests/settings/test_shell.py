import shlex
from types import SimpleNamespace

import pytest

from blackjack_tui.settings import shell
from blackjack_tui.settings.shell import command_line
from tests.support import run


@pytest.mark.parametrize(
    ("platform", "variable", "word", "typed"),
    [
        ("linux", "", "min_bet=25", "min_bet=25"),
        ("linux", "", "Ann $5", "'Ann $5'"),
        ("win32", "MSYSTEM", "Ann $5", "'Ann $5'"),
        ("win32", "", r"C:\plays.csv", r"C:\plays.csv"),
        ("win32", "", "1:20,2:40", '"1:20,2:40"'),
        ("win32", "", "O'Hara $5", '"O\'Hara `$5"'),
        ("win32", "PROMPT", "O'Hara & $5", '"O\'Hara & $5"'),
        ("win32", "PROMPT", "%OS%", '""^%"OS"^%""'),
    ],
)
def test_a_word_is_quoted_for_the_shell_in_use(monkeypatch, platform, variable, word, typed):
    monkeypatch.setattr(shell, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(shell, "os", SimpleNamespace(environ={variable: "set"}))
    assert command_line(word) == f"blackjack-tui {typed}"


def test_the_school_s_commands_have_nothing_for_a_shell_to_expand():
    said = run("school", "--table", "vegas", "--rule", "min_bet=25", "--name", "Ann Lee").stdout
    command = said.splitlines()[1].partition("(blackjack-tui ")[2].removesuffix(")")
    wanted = ["learn", "--table", "vegas", "--rule", "min_bet=25", "--name", "Ann Lee"]
    assert shlex.split(command) == wanted
