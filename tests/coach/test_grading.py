import pytest

from blackjack_tui.coach.grading import grade, judge, priced
from blackjack_tui.coach.strategy import CountingStrategy
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.plays_file import read_plays
from blackjack_tui.engine import Answer, Move, view
from blackjack_tui.odds import chart_for, move_values
from blackjack_tui.store.decisions import HandDecision
from blackjack_tui.store.keys import IndexSide
from tests.store.playing import sql
from tests.support import play, run, run_process, start

ELEVEN = ("6S 9H 5D 6C",)
TWELVE = ("10S 9H 2D 3C",)
FIFTEEN = ("10S 9H 5D 9C",)
SIXTEEN = ("7S 9H 4D KC 5S", "hit")  # The chart hits it, and these very cards just stand.
INSURANCE = ("6S 9H 5D AC",)
PLAYS = read_plays(
    """hand,up,move,below,index
hard 16,10,stand,hit,2
hard 12,3,stand,hit,2
hard 15,9,surrender,hit,2
hard 15,9,stand,hit,8
insurance,A,insure,decline,3"""
)


def seen(cards, *moves):
    return view(play(start("vegas", cards), 10, *moves)[0])


def graded(scene, move):
    before = seen(*scene)
    return grade(before.rules, HandDecision.of(before, move))


def judged(scene, move, true_count=None):
    before = seen(*scene)
    book, count = Playbook(chart_for(before.rules)), None
    if true_count is not None:
        book, count = Playbook(book.chart, PLAYS), Count(0, true_count, int(true_count // 1))
    return judge(book, HandDecision.of(before, move).situation(before.rules), move, count)


def test_a_grade_holds_all_that_a_review_shows():
    found, values = graded(ELEVEN, Move.STAND), move_values(seen(*ELEVEN))
    assert found.values == pytest.approx({move: 10_00 * each for move, each in values.items()})
    assert list(found.values)[:3] == [Move.DOUBLE, Move.HIT, Move.STAND]
    assert found.best is found.judgement.wanted is Move.DOUBLE
    assert not found.judgement.right
    assert found.cost == pytest.approx((values[Move.DOUBLE] - values[Move.STAND]) * 10_00)
    assert found.reason.startswith("Standing ")


@pytest.mark.parametrize(
    ("scene", "move", "reason"),
    [
        (ELEVEN, Move.DOUBLE, "One card makes you the favourite"),
        (SIXTEEN, Move.HIT, "The chart says hit, though these cards favour stand."),
        (SIXTEEN, Move.STAND, "Let the dealer take the risk"),
        (INSURANCE, Answer.NO, "insurance pays its way only above one in three"),
    ],
)
def test_a_right_move_costs_nothing_and_has_its_reason(scene, move, reason):
    found = graded(scene, move)
    assert (found.judgement.right, found.cost, found.mistake) == (True, 0, None)
    assert reason in found.reason


def test_the_chart_alone_faults_a_lucky_move_but_at_no_cost():
    judgement = judged(SIXTEEN, Move.STAND)
    assert (judgement.right, judgement.wanted) == (False, Move.HIT)
    assert priced(judgement).cost == 0


@pytest.mark.parametrize(
    ("scene", "move", "true_count", "side"),
    [
        (SIXTEEN, Move.HIT, 2.5, IndexSide(2, True)),
        (SIXTEEN, Move.STAND, 1.5, IndexSide(2, False)),
        (INSURANCE, Answer.NO, 3.5, IndexSide(3, True)),
        (INSURANCE, Answer.YES, 2.5, IndexSide(3, False)),
    ],
)
def test_a_counter_is_told_which_index_was_missed(scene, move, true_count, side):
    found = priced(judged(scene, move, true_count))
    assert found.mistake.side == side
    assert found.reason.endswith(f"the index is +{side.index_count}.")


@pytest.mark.parametrize("move", [Move.HIT, Move.STAND])
def test_either_move_is_right_at_the_very_edge_of_an_index(move):
    assert judged(SIXTEEN, move, 1.9).right


def test_a_mistake_has_its_cell_and_insurance_has_none():
    assert graded(ELEVEN, Move.STAND).mistake.cell.up == 6
    insured, values = graded(INSURANCE, Answer.YES), move_values(seen(*INSURANCE))
    assert insured.values == {Answer.NO: 0, Answer.YES: pytest.approx(values[Answer.YES] * 10_00)}
    assert insured.mistake.cell is None
    assert insured.cost == pytest.approx(-values[Answer.YES] * 10_00)


def test_a_wrong_move_is_a_mistake_even_where_every_move_loses():
    found = graded(TWELVE, Move.DOUBLE)
    assert max(found.values.values()) < 0
    assert (found.judgement.right, found.judgement.wanted) == (False, Move.HIT)


@pytest.mark.parametrize(("true_count", "side"), [(0.5, None), (2.5, IndexSide(2, True))])
def test_a_wild_move_misses_an_index_only_where_the_index_changes_the_move(true_count, side):
    found = priced(judged(TWELVE, Move.DOUBLE, true_count))
    assert found.mistake.side == side
    assert ("the index" in found.reason) is bool(side)


@pytest.mark.parametrize(
    ("move", "true_count", "side"),
    [(Move.HIT, 9.5, IndexSide(2, True)), (Move.SURRENDER, 0.5, IndexSide(2, False))],
)
def test_of_two_indices_the_one_that_decides_the_hand_is_named(move, true_count, side):
    assert priced(judged(FIFTEEN, move, true_count)).mistake.side == side


def test_a_pair_that_cannot_be_split_may_be_played_by_its_own_row_or_by_its_total():
    """In one deck the chart surrenders 7, 7 against a ten, and hits any other 14."""
    before = view(play(start("vegas", "7S 5H 7D KC", decks=1, bankroll=10_00), 10)[0])
    book = Playbook(chart_for(before.rules))
    situation = HandDecision.of(before, Move.HIT).situation(before.rules)
    right = {move for move in situation.moves if judge(book, situation, move).right}
    assert right == {Move.HIT, Move.SURRENDER}
    plays = read_plays("hand,up,move,below,index\nhard 14,10,surrender,hit,2")
    assert not judge(Playbook(book.chart, plays), situation, Move.SURRENDER, Count(0, 0.5, 0)).right


def test_a_decision_from_before_the_player_counted_is_judged_by_the_chart():
    before = seen(*TWELVE)
    found = grade(before.rules, HandDecision.of(before, Move.HIT), CountingStrategy(Plan(), None))
    assert (found.judgement.right, found.judgement.at_count) == (True, None)


def test_a_game_whose_file_of_plays_has_gone_says_that_it_cannot_be_graded(tmp_path):
    file = tmp_path / "plays.csv"
    file.write_text("hand,up,move,below,index\nhard 16,10,stand,hit,2")
    flags = ("--table", "vegas", "--players", 1, "--seed", 1, "--pace", "instant")
    run(*flags, "--plays", file, answers=["10", "stand"])
    sql(tmp_path / "home" / "blackjack.db", "UPDATE decisions SET graded = 0")
    file.rename(tmp_path / "moved.csv")
    assert "cannot be graded" not in run("stats").stderr  # A plan now holds its plays.
    by_path = f"UPDATE games SET options = json_set(options, '$.counter.plays', '{file}')"
    for statement in (by_path, "UPDATE decisions SET graded = 0"):  # As format 5 kept them.
        sql(tmp_path / "home" / "blackjack.db", statement)
    done = run_process("stats")
    assert "Game 1 cannot be graded" in done.stdout + done.stderr
    assert "plays.csv" in done.stdout + done.stderr
