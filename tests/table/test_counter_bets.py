"""A counter's boxes, and when they enter and leave a shoe, are graded by the plan."""

import json

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.engine import TABLES, Answer, Bet, InputError, Move
from blackjack_tui.school.drills.bets import BetDrill
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.school import School
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store.database import Database
from blackjack_tui.store.skill_scores import Skill
from tests.support import run, run_game
from tests.table.test_counter import FIRST_ROUND, LOW_CARDS, act, scores

DOWNTOWN = TABLES["downtown"]
TENS = "KS KH KD KC"  # One round of these takes a single deck to -5.


def sit(plan, cards="", players=1):
    services = Services(Database(), Calculator(), Cards(1, cards))
    table = choose_table("vegas", ("decks=1", "boxes=3", "bankroll=5000"))[0]
    options = Options(pace=0, coach="review", counter=plan and plan._replace(plays="none"))
    return services.games.start(Setup(table, players, described=True), options, False)


@pytest.mark.parametrize(
    ("ramp", "dollars", "wanted"),
    [
        ("0:200", [200], None),
        ("0:200", [150, 150], None),
        ("0:200", [200, 200], "$145+$145"),
        ("0:200", [100, 100], "$145+$145"),
        ("0:200", [115, 115, 115], None),
        ("0:2x100", [100, 100], None),
        ("0:2x100", [200], "$100+$100"),
        ("1:200", [10, 10], None),
    ],
)
def test_more_boxes_take_a_smaller_share_each(ramp, dollars, wanted):
    viewer = sit(Plan(ramp=read_ramp(ramp, DOWNTOWN)))
    said = act(viewer, Bet.on([100 * each for each in dollars]))
    assert [f"your ramp bets {wanted} at" in line for line in said] == [True] * bool(wanted)
    assert scores(viewer)[Skill.BETS] == (1, bool(wanted))


def test_walking_is_right_at_the_plan_s_count_and_brings_a_full_shoe():
    viewer = sit(Plan(leave=-2), TENS)
    act(viewer, Bet(10_00), Move.STAND)
    viewer.walk()
    assert not act(viewer)
    assert (sum(viewer.view.unseen), viewer.view.round) == (52, 2)
    viewer.walk()
    assert "your ramp bets $10 at a count of 0, and you walked away" in act(viewer)[0]
    assert scores(viewer)[Skill.BETS] == (3, 1)


def test_staying_in_a_cold_shoe_is_wrong():
    said = act(sit(Plan(leave=-2), TENS), Bet(10_00), Move.STAND, Answer.SAME_BETS)
    [remark] = said
    assert "your plan walks to a new shoe at a count of -5, and you bet $10. The house" in remark


def test_a_shoe_is_watched_until_its_count_and_then_played_even_if_the_count_falls():
    viewer = sit(Plan(enter=2), "5S 5H 6D KC 6S 2S 3S / KS KH KD QC QS QH", players=2)
    act(viewer, Answer.SKIP, Bet(10_00), Move.DOUBLE, Answer.YES, Bet(10_00), Bet(10_00))
    act(viewer, Move.STAND, Move.STAND, Answer.YES)
    assert viewer.count().now.floored < 2
    assert not act(viewer, Bet(10_00))
    assert scores(viewer)[Skill.BETS] == (3, 0)
    other = viewer.records().report_card(1, "Player 2").scores[Skill.BETS]
    assert other[:2] == (2, 1)


def test_only_a_counter_walks_and_only_between_rounds():
    for plan, why in ((None, "Only a counter"), (Plan(), "between rounds")):
        viewer = sit(plan, TENS)
        act(viewer, Bet(10_00))
        with pytest.raises(InputError, match=why):
            viewer.walk()


def test_walk_is_a_word_in_plain():
    text = run_game("vegas", TENS, ["10", "s", "walk"], "--leave=-2", "--plays", "none")
    assert "Walk away at -2 or lower." in text
    assert text.index("walks to a new shoe") < text.index("The dealer shuffles")


def test_the_bet_drill_asks_about_boxes_entering_and_leaving():
    school = School(Database(), Calculator())
    school.keep_plan(DOWNTOWN, Plan(ramp=read_ramp("2:50,4:2x100", DOWNTOWN), enter=1, leave=-2))
    drill, taught = BetDrill(school, DOWNTOWN, DrillSettings(seed=1)), set()
    for question in (drill.ask() for _ in range(200)):
        (right,) = (each for each in (0, 10, 50, 100) if question.judge(each).right)
        if boxes := question.follow_up:
            assert question.judge(1).words == f"No: ${right} a box."
            assert boxes.judge(2 if right == 100 else 1).right
            assert not boxes.judge(1 if right == 100 else 2).right
        taught.add((boxes.judge(2) if right == 100 else question.judge(right)).words)
    assert {
        "Right: at 0 you keep watching.",
        "Right: at -2 you walk to a new shoe.",
        "Right: at +4 the bet is 2 × $100.",
    } <= taught


def test_too_much_costs_in_the_review_the_rank_and_the_card():
    flags = ("--ramp", "0:45", "--plays", "none", "--rule", "bankroll=5000", "--seed", 1)
    game = ("--table", "vegas", "--players", 1, "--pace", "instant", *flags)
    run(*game, answers=["1000", "no", "stand", "no"])
    [seat] = json.loads(run("review", "--json").stdout)["seats"]
    [mistake] = seat["bet_mistakes"]
    # The house's 0.53% of $955 more, and a variance of 1.3 over twice the bankroll.
    assert mistake == {"round": 1, "bet": 1000, "best": 45, "cost": pytest.approx(69, abs=3)}
    assert f"1 wrong bet cost ${mistake['cost']:.2f}" in run("review").stdout
    assert f"{'+' if seat['luck'] > 0 else '-'}${abs(seat['luck']):,.2f}, " in run("stats").stdout


def test_a_bet_that_is_still_open_is_no_part_of_luck():
    viewer = sit(Plan(ramp=read_ramp("2:500", DOWNTOWN)), f"{LOW_CARDS} / 10S 9H 6D 8C")
    act(viewer, *FIRST_ROUND)
    records = viewer.records()
    records.grade_some()
    before = records.luck(0)
    act(viewer, Answer.YES, Bet(500_00))
    assert scores(viewer)[Skill.RAISES] == (1, 0)
    assert viewer.records().luck(0)[::2] == before[::2]


def test_a_practice_game_says_so_and_stays_one():
    first = run("--practice", "--table", "vegas", "--players", 1, "--plays", "none").stdout
    assert "Practice shoes" in first
    assert "Practice shoes" in run("--resume").stdout
    assert "is for a new game" in run("--resume", "--practice").stderr
    assert "Practice" not in run("--table", "vegas", "--players", 1, "--plays", "none").stdout
