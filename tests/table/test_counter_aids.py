"""A counter's report card marks the counts and hints that they asked for."""

from tests.support import run

GAME = ("--table", "vegas", "--players", 1, "--seed", 1, "--pace", "instant", "--plays", "none")


def test_what_was_asked_for_is_marked_and_survives_a_resume():
    first = run(*GAME, answers=["10", "count", "hint", "count", "stand", "yes", "count"]).stdout
    assert "Help asked for: count in 2 rounds, hint in 1 round\n" in first
    later = run("--resume", "--pace", "instant", answers=["10", "hint", "stand"]).stdout
    assert "Help asked for: count in 2 rounds, hint in 2 rounds\n" in later


def test_a_card_without_help_has_no_mark():
    told = run(*GAME, answers=["10", "stand"]).stdout
    assert "Report card" in told
    assert "Help asked for" not in told
