"""With `--plain`, the commands that print tables print sentences."""

import re

import pytest

from tests.support import run


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("odds --table vegas --hand 10,6 --up 10", "Move hit, per unit bet: -0.534676; on $100:"),
        ("edge --table vegas", "At Vegas:\nMain bet, house edge: 0.5272%."),
        ("chart --table vegas", "Always split aces and 8s."),
        ("systems", "System hi-lo, A: -1; 2: 1;"),
        ("tables", "Table pitch. Two decks dealt face down; Ladies and Buster. House edge 0.38%."),
        ("games", "There is no saved game yet."),
    ],
)
def test_a_table_is_told_without_columns(words, sentence):
    text = run(*words.split(), "--plain").stdout
    assert sentence in text
    assert not re.search(r"─|\S {3}", text)


def test_columns_stay_without_the_flag():
    assert "─" in run("edge").stdout
