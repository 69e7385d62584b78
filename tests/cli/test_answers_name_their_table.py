import pytest

from tests.support import run


@pytest.mark.parametrize(
    "command",
    [
        "odds --hand 8,8 --up 6",
        "edge",
        "chart",
        "chart --words",
        "chart --plain",
        "systems",
        "indices",
        "ask 16v10",
        "school",
        "learn",
        "drill",
        "drill --map",
        "count --drill true",
    ],
)
def test_what_calculates_or_teaches_is_at_vegas_and_names_its_table_first(command):
    assert "Vegas" in run(*command.split()).stdout.splitlines()[0]
    assert "Europe" in run(*command.split(), "--table", "europe").stdout.splitlines()[0]


def test_a_rule_changes_the_default_table():
    changed = run("edge", "--rule", "decks=2", "--json").stdout
    assert changed == run("edge", "--table", "vegas", "--rule", "decks=2", "--json").stdout


def test_an_answer_says_when_its_table_was_the_default():
    assert "Choose another with --table" in run("edge").stdout
    assert "--table" not in run("edge", "--table", "vegas").stdout


def test_the_game_itself_opens_the_classic_table():
    assert run("--players", 1).stdout.startswith("Classic")
