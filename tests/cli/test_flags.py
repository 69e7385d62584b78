import pytest

from blackjack_tui import __version__
from tests.support import run


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", "6"], "'--players': '6' is not a whole number from 1 to 5"),
        (["drill", "--hands", "x"], "'x' is not a whole number from 1 up"),
        (["dril"], "Did you mean 'drill'?"),
        (["--plaen"], "--plain"),
        (["--pace", "slow"], "'normal', 'fast', 'instant'"),
        (["--table", "reno"], "no table called 'reno'"),
        (["--rule", "decks"], "like decks=6"),
        (["--rule", "surender=yes"], "nearest is surrender"),
        (["--stack", "AS 1X"], "'1X' is not a card"),
        (["--name", "x" * 21], "too long"),
        (["--table", "vegas", "tables"], "Put --table after"),
    ],
)
def test_a_bad_flag_gets_one_line_and_exit_2(flags, cause):
    done = run(*flags)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_version_and_help():
    assert run("--version").stdout == f"blackjack-tui {__version__}\n"
    assert "Examples:" in run("--help").stdout


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    def deal(*flags):
        return run("--no-save", "--players", 5, *flags, answers=["5"] * 5).stdout

    assert deal("--seed", 0) == deal("--seed", 0)
    assert deal() != deal()


def test_tables_are_compared_and_printed_as_files(tmp_path):
    assert "4,25,100,1000" in run("tables").stdout
    (tmp_path / "mine.toml").write_text(run("tables", "vegas").stdout, encoding="utf-8")
    assert run("--table", tmp_path / "mine.toml", "--players", 1).stdout.startswith("mine: 6 decks")


def test_help_has_the_common_flags_first_and_the_commands_by_purpose():
    text = run("--help").stdout
    order = ["--table", "--plain", "\nPlay:", "  daily", "\nLearn:", "  drill", "--ramp", "--stack"]
    assert sorted(order, key=text.index) == order


def test_help_gives_a_range_in_words():
    words = " ".join(run("--help").stdout.split())
    assert "Deal at once, to 1 to 5 players." in words
    assert "<=" not in words
