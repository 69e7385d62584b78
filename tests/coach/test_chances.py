"""In a tournament's last rounds, the coach advises and grades by the chance to go on."""

import json

import pytest

from blackjack_tui import solver
from blackjack_tui.coach.chances import advise_for_place, grade_bet_for_place
from blackjack_tui.coach.grading import grade
from blackjack_tui.coach.review_words import mistakes_words
from blackjack_tui.coach.summary import rank_of
from blackjack_tui.counting.bets import BetSituation, Stake
from blackjack_tui.engine import TABLES, Answer, Move
from blackjack_tui.solver import BetChances
from blackjack_tui.solver.typed import read_position
from blackjack_tui.store.decisions import BetDecision, Goal, HandDecision
from blackjack_tui.store.stats import Tally
from blackjack_tui.text.chances import explain_move
from tests.support import run

RULES = TABLES["tournament"]
DUEL = ("--table", "tournament", "--rule", "button=no", "--players", 2)


def last_hand(*answers, rounds=1, flags=()):
    flags = (*DUEL, "--rule", f"rounds={rounds}", "--seed", 3, "--pace", "instant", *flags)
    return run(*flags, answers=answers).stdout


def reviewed():
    return json.loads(run("review", "--json").stdout)["seats"]


def test_the_one_move_that_can_win_is_right_and_the_bets_are_priced():
    last_hand(300, 300, "double")
    first, second = reviewed()
    assert (second["decisions"], second["mistakes"]) == (1, [])
    assert second["bet_mistakes"] == [
        {"round": 1, "bet": 300, "best": 230, "chance_lost": pytest.approx(0.033, abs=0.003)}
    ]
    assert first["bet_mistakes"][0]["best"] == 10
    told = run("review", "--plain").stdout
    assert "1 bet cost 3.3 points of chance" in told
    assert "Chances: $230 61% (best)" in told
    assert "  Player 1: 50%, 100%" in told


def test_the_chart_s_move_can_be_a_mistake_that_never_comes_due():
    said = last_hand(300, 230, "hit", "stand", flags=("--coach", "review"))
    assert "Coach: Player 1, $10 was best. $300 cost" in said
    assert "Coach: Player 2, double was best. Hitting cost 2" in said
    (mistake,) = reviewed()[1]["mistakes"]
    assert (mistake["best"], mistake["cost"]) == ("double", "0.00")
    assert mistake["chance_lost"] == pytest.approx(0.25, abs=0.01)
    assert " due" not in run("school", "--table", "tournament", "--name", "Player 2").stdout


def test_hint_names_the_bets_and_gives_chances_for_moves():
    said = last_hand(300, "hint", 300, "hint", "double")
    assert "  Bet $230: 61% (best). If Player 1 wins, a double can still put you ahead." in said
    assert "Coach, your chance to win: double 25% (best), hit 0%" in said
    assert "Player 1 ends on $1,450, and a plain win leaves you $150 behind." in said


def test_earlier_rounds_are_played_for_money_and_their_bets_are_free():
    said = last_hand("hint", 300, 300, "double", rounds=4)
    assert "The coach weighs bets in the last three rounds" in said
    _, second = reviewed()
    assert second["bet_mistakes"] == []
    assert float(second["mistakes"][0]["cost"]) == pytest.approx(190, abs=1)


@pytest.mark.parametrize(("chance", "cost"), [(0.5, 0), (0.49, 0), (0.4899, 101), (0.2, 3000)])
def test_a_bet_within_one_point_of_the_best_is_right(chance, cost):
    view = read_position(RULES, "1101 1000", "100")
    found = BetChances.of(view, {10_00: chance, 305_00: 0.5})
    graded = grade_bet_for_place(view, Stake((10_00,)), found)
    assert (graded.goal, graded.right, graded.cost) == (Goal.PLACE, not cost, cost)
    assert graded.reason.startswith("Bet $305. If you win,") == bool(cost)
    assert graded.verdict.wanted == Stake((305_00 if cost else 10_00,))


def bet_graded(view, *boxes):
    made = BetDecision(view.asked, BetSituation.of(view), Stake(boxes), view=view)
    return grade(view.rules, made)


def test_a_bet_on_two_boxes_is_graded_as_it_was_made():
    view = read_position(RULES.changed(boxes=2, double="none", max_hands=1), "1901 1100", "10")
    graded = bet_graded(view, 500_00, 500_00)
    assert graded.right
    assert graded.values[graded.choice] > 2500


def test_a_bet_that_the_plot_only_estimates_is_solved_for_its_grade():
    view = read_position(RULES, "1100 1000 900", rounds_left=2)
    plotted = dict(solver.bet_chances(view).solved)
    bet = next(bet for bet in range(250_00, 500_00, 5_00) if bet not in plotted)
    solved = dict(solver.bet_chances(view, also=[bet]).solved)
    assert bet_graded(view, bet).values[Stake((bet,))] == round(solved[bet] * 10_000)


def test_insurance_is_advised_and_graded_by_chance():
    view = read_position(RULES, "1000 1300", "10 500", "10 6 / 10 10", "A", at_insurance=True)
    assert [(each.move, each.amount) for each in advise_for_place(view).worths] == [
        ("insure", "93%"),
        ("decline", "70%"),
    ]
    graded = grade(RULES, HandDecision.of(view, Answer.NO)._replace(view=view))
    assert (graded.wanted, graded.mistake) == (Answer.YES, None)
    assert graded.cost == pytest.approx(2360, abs=50)


@pytest.mark.parametrize(
    ("chances", "words"),
    [
        (
            {Move.DOUBLE: 0.3, Move.HIT: 0},
            "you and Seat 1 both win these bets, you are $51 behind",
        ),
        ({Move.SURRENDER: 0.3, Move.HIT: 0}, "both lose in full, you are $151 behind."),
        ({Move.STAND: 1, Move.HIT: 1}, "the same whatever you do"),
    ],
)
def test_a_move_s_reason_says_what_is_at_stake(chances, words):
    view = read_position(RULES, "1101 1000", "100 150", "10 10 / 10 9", "7")
    assert words in explain_move(view, chances)


def test_chance_that_was_given_away_lowers_the_rank_and_is_named():
    played = Tally(graded=25, mistakes=2, cost=2_52, first_bets=3000_00)
    careless = played._replace(bet_mistakes=1, bet_chance_lost=14_20)
    assert (rank_of(played), rank_of(careless)) == ("Master", "Casual")
    assert rank_of(played._replace(chance_lost=30_00)) == "Beginner"
    assert mistakes_words(careless) == "2 mistakes cost $2.52; 1 bet cost 14.2 points of chance"
    assert mistakes_words(careless._replace(chance_lost=5_00)) == (
        "2 mistakes cost $2.52 and 5.0 points; 1 bet cost 14.2 points"
    )
