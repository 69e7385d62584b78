"""Files of index plays, as people write them."""

import pytest

from blackjack_tui.counting.plays_file import as_csv, read_plays
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.school.plays_warnings import warnings_about
from blackjack_tui.store.index_cache import plays_for
from tests.support import run

VEGAS, HI_LO = TABLES["vegas"], SYSTEMS["hi-lo"]
HEADINGS = "hand,up,move,below,index\n"
CLEAN = """insurance,A,insure,decline,3
hard 15,10,stand,hit,4
hard 9,2,double,hit,1
hard 11,A,double,hit,1
pair 10,6,split,stand,4
soft 19,4,double,stand,3
hard 12,5,stand,hit,-2
"""
MARKDOWN = """# My deviations

Use these, in order, at six decks. Stand | hit is the main choice.

| Card | Tag |
|---|---|
| 2-6 | +1 |

## The big ones

| # | Player Hand | Dealer Upcard | True Count Threshold | Deviation |
|--:|:--|:-:|---|---|
| 1 | **Insurance** | A | ≥ +3 | Take |
| 2 | 15 | 10 | `+4` | Stand |
| 3 | 9 | 2 | +1 | Double |
| 4 | 10,10 | 5 | Never | Split |

Hand | Index (Hi-Lo) | Action at or above index | Action below index
--- | --- | --- | ---
11 vs A | +1 | Double | Hit
10,10 vs 6 | +4 | Split | Stand
A,8 vs 4 | +3 | Double | Stand
12 vs 5 | \N{MINUS SIGN}2 | Stand | Hit
17 vs 5 | Always | Stand | Hit
"""


@pytest.fixture
def file(tmp_path):
    def written(text):
        (path := tmp_path / "plays.csv").write_text(text, encoding="utf-8")
        return str(path)

    return written


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "My list\nins,3\n15,10,4,s\n9,2,1,d\n11,11,1,d\nTT,6,4,p\nA8,4,3,d\n12,5,-2,s\n",
        "Player\tDealer's card\tAction\tTC\nInsurance\tA\tTake\t3+\n15\tT\tS\t4+\nh9\t2\tDh\t>=1\n"
        "6,5\tAce\tD\t>0\n10,10\t6\tSP\t+4\n8-A\t4\tDs\t3 or more\n12\t5\tH\t-3-\n",
        "Play;Index;Basic strategy;Deviation\nInsurance;3;No;Yes\n15 v 10;4;Hit;Stand\n"
        "9 vs. 2;1;Hit;Double\n11vA;1;;Double\ntens vs 6;4;Stand;Split\nA,8 vs 4;3;Stand;Double\n"
        "12 against 5;-2;Stand;Hit\n",
        MARKDOWN,
        "#,Hand,Dealer,TC,Play\n1,ins,A,3,y\n2,15,10,4,s\nDoubles\n3,9,2,1,d\n4,11,A,1,d\n"
        "5,TT,6,4,p\n6,A8,4,3,d\n7,12,5,-2,s\n",
        "ins A 3 y\n15 10 4 s\n 9  2 1 d\n11 A 1 d\nTT 6 4 p\nA,8 4 3 d\n12 5 -2 s\n",
    ],
)
def test_every_way_of_writing_a_list_means_the_same(file, text):
    assert plays_for(VEGAS, HI_LO, file(text), None) == read_plays(HEADINGS + CLEAN)
    assert warnings_about(VEGAS, HI_LO, file(text), None) == []


@pytest.mark.parametrize(
    ("row", "meant"),
    [
        ("12,4,0,h", "hard 12,4,stand,hit,0"),
        ("12,4,0-,h", "hard 12,4,stand,hit,0"),
        ("12,6,<-1,h", "hard 12,6,stand,hit,-1"),
        ("9,3,-1,h", "hard 9,3,double,hit,-1"),
        ("14,10,3,r", "hard 14,10,surrender,hit,3"),
        ("88,10,1,r", "pair 8,10,surrender,split,1"),
        ("22,2,-3,h", "pair 2,2,split,hit,-3"),
        ("1010,5,5,p", "pair 10,5,split,stand,5"),
    ],
)
def test_the_calculator_supplies_what_a_row_leaves_out(file, row, meant):
    assert plays_for(VEGAS, HI_LO, file(row), None) == read_plays(HEADINGS + meant)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12,3,2,s\n15,10,0,h", "line 2: .* stand or of surrender"),
        ("12,3,2,s\n10,10,5,5,p", "line 2: it is not a hand, an upcard, an index and a move"),
        ("16,10,0", "line 1: hard 16 has no move"),
        ("20,5,5,p", "line 1: 'p' is no move for hard 20"),
        ("hand,up,index,play\n16 vs 9,10,0,s", "line 2: it names two upcards"),
        ("hand,index,play\n16,0,s", "line 2: hard 16 has no upcard"),
        ("hand,up,tc,count,play\n16,10,0,1,s", "two columns for the index"),
        (HEADINGS, "holds no play"),
        (HEADINGS + "pair 10,5,split,stand,Never", "holds no play"),
        (HEADINGS + "12,3,s,h,2\n16 vs 10 stand 0", "line 3: "),
        (MARKDOWN + "\n| Hand | Index |\n|-|-|\n| 14 vs 10 | 3 |", "line 26 has no column move"),
        (MARKDOWN.replace("+1 | Double |\n", "soon | Double |\n"), "line 15: 'soon' is not an"),
        ("mano,banca,cuenta,jugada\n16,10,0,s", "no headings that are known"),
        (HEADINGS + "13,2,hit,stand,<-1", "line 2: its move is for the index or more"),
    ],
)
def test_what_is_ambiguous_is_refused(file, text, cause):
    with pytest.raises(InputError, match=cause):
        plays_for(VEGAS, HI_LO, file(text), None)


@pytest.mark.parametrize(
    ("row", "warning"),
    [
        ("hard 13,2,hit,stand,-1", "line 2 runs against the count"),
        ("hard 16,6,hit,stand,0", "line 2 runs against the count"),
        ("3-card hard 16,10,stand,hit,0", "line 2: the play for 3-card hard 16 against 10 decides"),
    ],
)
@pytest.mark.parametrize("headings", [HEADINGS, "\n"])
def test_a_doubtful_row_is_warned_of(file, headings, row, warning):
    (found,) = warnings_about(VEGAS, HI_LO, file(headings + row), None)
    assert warning in found


def test_a_calculated_file_knows_its_system(file):
    path = file(run("indices", "--table", "vegas", "--csv").stdout)
    assert warnings_about(VEGAS, HI_LO, path, None) == []
    flags = ("--table", "vegas", "--system", "zen", "--plays", path)
    for command in (("drill", "--indices", "--map"), ("--counter", "--players", "1")):
        assert "calculated for hi-lo, and you count zen" in run(*command, *flags).stderr


@pytest.mark.parametrize(("row", "move"), [("11,6,never,d", "hit"), ("12,2,always,s", "stand")])
def test_never_and_always_overrule_the_chart_at_every_count(file, row, move):
    (play,) = plays_for(VEGAS, HI_LO, file(row), None)
    assert {play.at(count) for count in range(-99, 100)} == {move}
    assert read_plays(as_csv([play])) == (play,)
    assert warnings_about(VEGAS, HI_LO, file(row), None) == []
