from random import Random

import pytest

from blackjack_tui.counting.indices import calculate
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.plays_file import as_csv, read_plays
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, InputError, Phase, apply, new_game, view
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import Situation
from blackjack_tui.odds.typed import read_situation
from tests.counting.reference import published_plays
from tests.support import any_action

VEGAS = TABLES["vegas"]
HEADINGS = "hand,up,move,below,index\n"
MORE = read_plays(HEADINGS + "soft 19,5,double,stand,1\nhard 16,8,surrender,hit,4")


@pytest.mark.parametrize(
    ("hand", "up", "moves"),
    [
        ("10 5", "10", {-1: "hit", 0: "surrender", 9: "surrender"}),
        ("10 2 3", "10", {3: "hit", 4: "stand"}),
        ("10 6", "10", {-5: "surrender", 5: "surrender"}),
        ("10 4 2", "10", {-1: "hit", 0: "stand"}),
        ("10 10", "6", {3: "stand", 4: "split"}),
        ("5 5", "10", {3: "hit", 4: "double"}),
        ("5 3 2", "10", {9: "hit"}),
        ("A 8", "5", {0: "stand", 1: "double"}),
        ("A 4 4", "5", {9: "stand"}),
        ("8 8", "8", {9: "split"}),
        ("6 6", "3", {-9: "split", 9: "split"}),
    ],
)
def test_how_a_counter_plays(hand, up, moves):
    book = Playbook(chart_for(VEGAS), published_plays("hit") + MORE)
    situation = read_situation(VEGAS, hand, up, "")
    assert {count: book.move(situation, count) for count in moves} == moves


def test_insurance():
    book = Playbook(chart_for(VEGAS), published_plays("hit"))
    assert [book.insures(2), book.insures(3)] == [False, True]
    assert not Playbook(chart_for(VEGAS)).insures(99)


@pytest.mark.parametrize("table", ["vegas", "europe", "spanish21", "freebet"])
def test_a_move_is_legal_and_changes_only_at_an_index(table):
    rules, random, asked = TABLES[table], Random(1), 0
    chart = chart_for(rules)
    book = Playbook(chart, calculate(rules, SYSTEMS["hi-lo"]))
    while asked < 300:
        state = new_game(rules, ["Ann"], seed=random.randrange(10**6))
        while state.phase not in (Phase.AGAIN, Phase.OVER):
            if state.phase is Phase.PLAY:
                situation, asked = Situation.of(view(state)), asked + 1
                assert Playbook(chart).move(situation, 5) is chart.move(situation)
                moves = {count: book.move(situation, count) for count in range(-30, 16)}
                assert set(moves.values()) <= set(situation.moves)
                changes = {n for n in range(-29, 16) if moves[n] is not moves[n - 1]}
                assert changes <= {play.index for play in book.play_for(situation)}
            state, _ = apply(state, any_action(state, random))


def test_a_file_as_a_spreadsheet_saves_it():
    plays = published_plays("hit")
    text = as_csv(plays)
    assert read_plays(text) == plays
    saved = "\ufeffsep=;\r\n" + text.upper().replace(",", "; ").replace(".", ",") + ";;;\r\n"
    assert read_plays(saved.replace("-", "\N{MINUS SIGN}")) == plays


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no headings"),
        ("hand,up,move,below\n", "no column index"),
        (HEADINGS + "hard 30,5,stand,hit,1", "line 2: 'hard 30' is not a hand"),
        (HEADINGS + "hard 12,12,stand,hit,1", "not an upcard"),
        (HEADINGS + "hard 12,3,split,hit,1", "no move for hard 12"),
        (HEADINGS + "hard 12,3,hit,hit,1", "both hit"),
        (HEADINGS + "hard 12,3,stand,hit,1.5", "not an index"),
        (HEADINGS + "hard 12,3,stand,hit", "not an index"),
        (HEADINGS + "hard 12,3,stand,hit,1\nhard 12,3,hit,stand,4", "line 3: .* already"),
    ],
)
def test_a_bad_file_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_plays(text)
