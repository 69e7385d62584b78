"""The spellings in these tests are in people's saves and files, and must never change."""

import pytest

from blackjack_tui.counting import index_play
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plays_file import as_csv
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds.chart import ChartCell, ChartRow, RowKind
from blackjack_tui.store.keys import (
    IndexSide,
    index_answer_key,
    index_key,
    mistake_key,
    read_mistake_key,
)

HARD_16 = ChartCell(ChartRow(RowKind.HARD, 16), 10)
KEYS = {
    "insurance": (None, None),
    "insurance from +3": (None, IndexSide(3, True)),
    "hard 16 against 10": (HARD_16, None),
    "hard 16 against 10 from 0": (HARD_16, IndexSide(0, True)),
    "hard 16 against 10 below -2": (HARD_16, IndexSide(-2, False)),
    "4-card hard 16 against 10": (HARD_16._replace(cards=4), None),
    "free soft 18 against A": (ChartCell(ChartRow(RowKind.SOFT, 18), 1, free=True), None),
    "pair A against 2": (ChartCell(ChartRow(RowKind.PAIR, 1), 2), None),
    "doubled 19 against 9": (ChartCell(ChartRow(RowKind.DOUBLED, 19), 9), None),
}


@pytest.fixture(autouse=True)
def reworded(monkeypatch):
    """Every word for display is changed, which must change no key."""
    monkeypatch.setattr(ChartRow, "__str__", lambda row: "a row")
    monkeypatch.setattr(ChartCell, "__str__", lambda cell: "a cell")
    monkeypatch.setattr(ChartCell, "hand", "a hand")
    for move in index_play.WORDS:
        monkeypatch.setitem(index_play.WORDS, move, "a move")


@pytest.mark.parametrize(("key", "fields"), KEYS.items())
def test_a_mistake_is_filed_and_read_under_a_fixed_key(key, fields):
    assert mistake_key(*fields) == key
    assert read_mistake_key(key) == fields


@pytest.mark.parametrize(
    "key", ["", "hard 16", "hard 30 against 2", "pair 11 against 2", "insurance from", "a\nb"]
)
def test_a_damaged_key_is_refused(key):
    with pytest.raises(ValueError, match=key or None):
        read_mistake_key(key)


def test_index_plays_have_fixed_spellings():
    stand = IndexPlay(HARD_16, Move.STAND, Move.HIT, 0)
    insure = IndexPlay(None, Answer.YES, Answer.NO, 3)
    assert index_key(SYSTEMS["hi-lo"], stand) == "hi-lo: hard 16 against 10: stand"
    assert index_answer_key(insure) == "insure at +3 or more, else decline"
    assert as_csv([stand, insure]).splitlines()[1:] == [
        "hard 16,10,stand,hit,0,0.0",
        "insurance,A,insure,decline,3,0.0",
    ]
