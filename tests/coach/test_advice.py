from contextlib import closing

import pytest

from blackjack_tui.cli.calculator_process import CalculatorProcess
from blackjack_tui.coach.advice import advise, advise_on_insurance
from blackjack_tui.coach.grading import grade, grade_some
from blackjack_tui.coach.review_words import skill_and_luck
from blackjack_tui.engine import TABLES, Answer, Move, view
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.situation import Situation
from blackjack_tui.odds.typed import read_situation
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import HandDecision, Mistake, costliest
from blackjack_tui.store.keys import read_cell_key
from blackjack_tui.store.stats import Tally, tallies
from tests.support import play, run, run_game, start


def advice(table, hand, up, seen=""):
    situation = read_situation(TABLES[table], hand, up, seen)
    return advise(situation, decide(situation), 10_00, chart_for(TABLES[table]))


@pytest.mark.parametrize(
    ("table", "hand", "up", "best", "reason"),
    [
        ("classic", "10 6", "7", "hit", "You bust 59% of the time, but holding loses more"),
        ("casino", "3 5", "9", "hit", "No card can bust you"),
        ("casino", "10 3", "5", "stand", "the dealer busts 42% of the time"),
        ("casino", "10 9", "8", "stand", "Your 19 wins 73% of the time"),
        ("casino", "6 5", "6", "double", "twice the bet earns $3.39 more"),
        ("casino", "A A", "6", "split", "Two hands that start with an ace"),
        ("casino", "10 6", "10", "surrender", "Playing on loses 54% of the bet"),
    ],
)
def test_the_reason_is_built_from_the_numbers(table, hand, up, best, reason):
    given = advice(table, hand, up)
    assert given.worths[0].move == best
    assert reason in given.reason
    assert "chart" not in given.reason


def test_it_says_when_the_shoe_calls_for_another_move_than_the_chart():
    reason = advice("casino", "10 2", "3", "2 3 4 5 " * 8).reason
    assert reason.endswith("The chart says hit, but these cards call for stand.")


def test_it_never_advises_what_the_seat_cannot_afford():
    state, _ = play(start("vegas", "6S 9H 5D 6C"), 300)
    assert list(decide(Situation.of(view(state))).values) == [Move.HIT, Move.STAND, Move.SURRENDER]


def test_even_money_is_weighed_against_the_natural():
    state, _ = play(start("vegas", "AS 9H KD AC"), 10)
    worths = advise_on_insurance(view(state)).worths
    assert [worth.move for worth in worths] == ["decline", "even money"]
    assert [worth.value for worth in worths] == pytest.approx([1500 * (1 - 95 / 309), 1000])


def test_a_move_that_the_chart_or_the_exact_values_put_first_is_no_mistake():
    # With a five among its cards, 16 against 10 is just a stand; the chart says hit.
    state, _ = play(start("vegas", "7S 9H 4D KC 5S"), 10, "hit")
    assert decide(Situation.of(view(state))).best is Move.STAND
    for move in (Move.HIT, Move.STAND):
        assert grade(state.rules, HandDecision.of(view(state), move)).mistake is None


def test_a_mistake_costs_the_gap_in_value():
    state, _ = play(start("vegas", "6S 9H 5D AC"), 100)
    verdicts = [
        grade(state.rules, HandDecision.of(view(state), a)).mistake for a in (Answer.NO, Answer.YES)
    ]
    assert verdicts == [
        None,
        Mistake(None, Answer.YES, Answer.NO, round(5000 * (1 - 288 / 309))),
    ]
    state, _ = play(state, "no")
    values = decide(Situation.of(view(state))).values
    cost = round((values[Move.DOUBLE] - values[Move.STAND]) * 100_00)
    slip = grade(state.rules, HandDecision.of(view(state), Move.STAND)).mistake
    assert slip == Mistake(read_cell_key("hard 11 against A"), Move.STAND, Move.DOUBLE, cost)


def test_a_saved_game_is_graded_once():
    run("--players", 1, "--seed", 3, "--pace", "instant", answers=["5", "hold", "yes"] * 12)
    text = run("stats").stdout
    assert text == run("stats").stdout
    with closing(Database.open()) as database:
        assert grade_some(database, 1, TABLES["classic"]) == 0
        (tally,), slips = tallies(database, 1), costliest(database, 1, 0, 99)
    assert tally.graded == 12 > tally.mistakes == sum(times for _, times in slips) > 0
    assert tally.cost == sum(slip.cost for slip, _ in slips)
    assert f"{slips[0][0].cell}: hit, not hold" in text


def test_plain_hints_and_review():
    cards = "10S 9H 2D 2C 4S"
    asked = run_game("classic", cards, ["hint", "10", "hint"])
    assert "The coach speaks when" in asked
    assert "Coach: hit -$2.43 (best), hold -$3.11." in asked
    assert run_game("classic", cards, ["10", "h"], "--coach", "hints").count("(best)") == 2
    assert "Coach" not in run_game("classic", cards, ["10", "h", "s"], "--coach", "review")
    reviewed = run_game("classic", cards, ["10", "s"], "--coach", "review")
    assert "hit on hard 12 against 2. Holding cost $0.68 on average." in reviewed


def test_the_worker_answers_even_after_its_process_is_killed():
    situation = read_situation(TABLES["casino"], "8 8", "9", "")
    with closing(CalculatorProcess()) as worker:
        assert worker.submit(decide, situation).result().best is Move.SPLIT
        worker._process.kill()
        assert worker.submit(decide, situation).result().best is Move.SPLIT


@pytest.mark.parametrize(
    ("graded", "mistakes", "share"),
    [(3, 1, "67% of 3"), (900, 1, "99% of 900"), (9, 0, "100% of 9")],
)
def test_the_share_of_right_decisions_is_rounded_but_never_up_to_all(graded, mistakes, share):
    tally = Tally(graded=graded, mistakes=mistakes)
    assert dict(skill_and_luck(tally, None, False))["Right decisions"] == share
