"""The best ramp keeps to a trip's limits, and the lab says what matters about it."""

import json
import math
import shlex
from contextlib import closing
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import pytest

from blackjack_tui.app.lab import Trial, read_kelly, read_speed, share_counts
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.plan_card import plan_card
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.ramps import Ramp, read_ramp
from blackjack_tui.engine import TABLES, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.chart import ChartCell, ChartRow, RowKind
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice, named
from blackjack_tui.simulator import Job, Sample, figures, is_installed
from blackjack_tui.simulator.best import best_boxes
from blackjack_tui.simulator.job import UNIT, CountSums
from blackjack_tui.simulator.moving import best_counts
from blackjack_tui.simulator.trip import Forecast, Trip
from blackjack_tui.store.database import Database
from blackjack_tui.text import simulation
from tests.support import run

RULES = TABLES["downtown"]
SHARES = {-1: 30, 0: 38, 1: 12, 2: 8, 3: 5, 4: 4, 5: 3}
needs_numba = pytest.mark.skipif(not is_installed(), reason="The simulator needs numba.")


def sample_of(two_boxes_from=math.inf, fresh=-0.003, million=10**6):
    """Each point is worth 0.6%. A box has a variance of 1.3, and two a covariance of 0.5."""
    by_count = {}
    for count, share in SHARES.items():
        rounds, more = share * million, count >= two_boxes_from
        net = round((1 + more) * rounds * UNIT * (fresh + 0.006 * count))
        products = more * rounds * 50
        squares = (1 + more) * rounds * 130 + 2 * products
        by_count[count] = CountSums(rounds, net, squares, more * rounds, products)
    return Sample(by_count)


SAMPLE = sample_of()


def best(sample=SAMPLE, **limits):
    return Forecast.of(sample, RULES, None, Trip(**limits))


def test_a_larger_bankroll_bets_more_within_the_same_risk():
    found = [best(bankroll=100 * each, risk=0.05, spread=50).found for each in (10**4, 10**5)]
    assert all(each.risk_of_ruin <= 0.05 for each in found)
    assert found[1].win_per_round > 2 * found[0].win_per_round


def test_no_ramp_within_the_risk_wins_noticeably_more():
    ramps = combinations_with_replacement(range(10_00, 121_00, 10_00), 5)
    others = (figures(SAMPLE, RULES, Ramp(tuple(enumerate(bets, 1)))) for bets in ramps)
    most = max(each.win_per_round for each in others if each.risk_of_ruin <= 0.05)
    assert best(risk=0.05).found.win_per_round > 0.99 * most


def test_a_bankroll_that_is_too_small_is_told_what_it_needs():
    forecast = best(bankroll=1000_00, risk=0.05)
    assert simulation.risk_warning(forecast).startswith("No ramp keeps the risk of losing $1,000")
    enough = figures(SAMPLE, RULES, forecast.ramp, round(100 * forecast.bankroll_needed))
    assert enough.risk_of_ruin == pytest.approx(0.05, rel=1e-4)


@pytest.mark.parametrize(
    ("dollars", "said"),
    [
        (500, "It needs $7,600: sitting out or a lower table is not enough."),
        (2500, "What would meet it: sitting out below +1 or a bankroll of $7,600."),
        (4000, "What would meet it: sitting out below +1, a $5 table or a bankroll of $7,600."),
    ],
)
def test_what_would_meet_a_risk_that_no_ramp_does(dollars, said):
    assert simulation.risk_warning(best(bankroll=100 * dollars, risk=0.05)).endswith(said)


def test_a_ramp_held_to_a_risk_shows_the_game_s_score_too():
    forecast = best(bankroll=6500_00, risk=0.05)
    rows = dict(simulation.play_rows(forecast))
    assert rows["SCORE of the game"] == dict(simulation.play_rows(best()))["SCORE"]
    assert forecast.as_json()["best_score"] == best().found.score > 1.1 * forecast.found.score


def test_at_a_risk_games_are_ranked_by_their_win():
    """The lower table has the same SCORE, but its spread allows only half of the bets."""
    trip = Trip(bankroll=100_000_00, risk=0.05)
    minimums = {"low": 5_00, "usual": 10_00, "high": 500_00}
    tables = {name: RULES.changed(min_bet=each, max_bet=None) for name, each in minimums.items()}
    found = {name: Forecast.of(SAMPLE, rules, None, trip) for name, rules in tables.items()}
    assert list(simulation.differences(found)) == [
        "In the win at a 5% risk, usual really beats low.",
        "No ramp wins within that risk with high.",
    ]
    assert simulation.comparison(found)[0][2:4] == ("SCORE at risk", "Game's SCORE")


@pytest.mark.parametrize(
    ("others", "ramp", "typed", "speed"),
    [
        (0, "best", None, 100),
        (4, "best", None, 70),
        (2, "2:50", None, 100),
        (2, "2:2x50", None, 84),
        (0, "2:2x50", "table", 139),
        (4, "best", "150", 150),
    ],
)
def test_the_speed_is_that_of_the_seats_taken(others, ramp, typed, speed):
    trial = Trial(named("downtown"), Plan(), ramp, others=others, speed=typed and read_speed(typed))
    assert trial.rounds_an_hour == speed


def test_the_win_is_given_for_a_short_walk_and_a_long_one():
    """Of 1,600 rounds, 600 are 100 walks. At 25 rounds each, the same play takes 3,500."""
    sample = Sample({0: CountSums(1000, 560, 100_000)}, walked=600, walks=100)
    assert simulation.walk_note(Forecast.of(sample, RULES, Ramp(), Trip())) == (
        "You change tables 6.2 times an hour, and win $35 an hour if a walk takes 6 rounds or $16 "
        "if it takes 25."
    )
    assert not simulation.walk_note(best())


@pytest.mark.parametrize(
    ("given", "names", "wanted"),
    [
        (Plan(), ["enter", "leave", "abandon"], (3, 1, -1)),
        (Plan(enter=1), ["leave"], (1, 0, None)),
        (Plan(leave=40), ["enter"], (41, 40, None)),
    ],
)
def test_the_search_for_counts_climbs_to_the_best_that_the_given_ones_allow(given, names, wanted):
    def play(job):
        counts = zip((job.enter, job.leave, job.abandon), (3, 1, -1), strict=True)
        misses = sum(9 if count is None else abs(count - ideal) for count, ideal in counts)
        return replace(SAMPLE, watched=misses * 10**6)

    plan = best_counts(Job(RULES, given.system), given, names, Trip().limits, play)
    assert (plan.enter, plan.leave, plan.abandon) == wanted


def test_a_high_risk_is_warned_of_and_an_idle_bankroll_pointed_out():
    assert "The risk is high" in simulation.risk_warning(best(bankroll=2000_00))
    rich = best(bankroll=10**8, risk=0.05)
    assert not simulation.risk_warning(rich)
    assert "raise --spread" in next(simulation.ramp_advice(rich, "--enter", "--spread"))


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_a_few_steps_are_round_amounts_and_as_good_as_any_such(steps):
    amounts = [100 * each for each in (15, 20, 25, 30, 40, 50, 60, 75, 80, 100, 120)]
    forecast = best(steps=steps)
    assert len(forecast.ramp.steps) <= steps
    assert all(cents in amounts for _, cents in forecast.ramp.steps)
    ramps = (
        Ramp(tuple(zip(counts, bets, strict=True)))
        for counts in combinations(range(1, 6), steps)
        for bets in combinations(amounts, steps)
    )
    assert forecast.found.score > 0.99 * max(figures(SAMPLE, RULES, r).score or 0 for r in ramps)


@pytest.mark.parametrize("steps", [None, 1, 3])
def test_two_boxes_begin_at_a_winning_count_and_beat_one(steps):
    ((count, boxes),) = best_boxes(sample_of(two_boxes_from=-9), RULES, Trip(steps=steps).limits)
    assert (count > 0, boxes) == (True, 2)
    forecast = best(sample_of(count), steps=steps)
    assert [forecast.ramp.boxes(each) for each in (count - 1, count, 9)] == [1, 2, 2]
    assert len(forecast.ramp.steps) <= (steps or 9)
    assert forecast.found.score > best(steps=steps).found.score


def test_speed_changes_the_hours_and_not_the_rounds():
    slow, fast = best(speed=70).found, best(speed=139, hours=50).found
    assert fast.win_per_hour == pytest.approx(139 * slow.win_per_round)
    assert fast.trip_risk == pytest.approx(slow.trip_risk, rel=0.05)
    assert read_kelly("1") == pytest.approx(0.1353, abs=1e-4)


def test_counts_that_share_a_bet_share_a_row():
    forecast = Forecast.of(SAMPLE, RULES, read_ramp("0:0,1:100,3:50,5:100", RULES), Trip())
    assert [(row.counts, row.bet) for row in simulation.bet_rows(forecast)] == [
        ("up to -1", "$10"),
        ("0", "$0"),
        ("+1 to +2", "$100"),
        ("+3 to +4", "$50"),
        ("from +5", "$100"),
    ]
    assert simulation.play_rows(forecast)[0] == ("Rounds played", "62%")
    assert "still bets $10 below 0" in next(simulation.ramp_advice(forecast, "--enter", ""))


def test_only_a_difference_beyond_luck_is_called_real():
    edges = {"a": -0.003, "b": -0.00301, "c": 0}
    found = {label: best(sample_of(fresh=edge)) for label, edge in edges.items()}
    assert list(simulation.differences(found)) == [
        "In SCORE, c really beats a and b.",
        "This run cannot tell a from b.",
    ]


def test_one_rule_is_varied_and_the_rest_stay():
    trials = Trial(named("downtown"), Plan(), "best").varied("Decks = 1, 6", named)
    assert [each.table.rules for each in trials.values()] == [
        RULES.changed(decks=decks) for decks in (1, 6)
    ]


@pytest.mark.parametrize(
    ("plan", "ramp", "vary", "shared"),
    [
        (Plan(), "best", "system=hi-lo,ko", False),
        (Plan(), "2:50", "system=hi-lo,ko", True),
        (Plan(enter=0), "best", "system=hi-lo,ko", True),
        (Plan(leave=-2), "best", "system=hi-lo,zen", True),
        (Plan(enter=1), "2:50", "decks=2,6", False),
    ],
)
def test_counts_that_were_typed_for_one_system_are_pointed_out(plan, ramp, vary, shared):
    trials = Trial(named("downtown"), plan, ramp).varied(vary, named)
    assert share_counts(trials.values()) == shared


def test_the_card_has_the_plan_and_keeps_a_title_as_text():
    def play(total, up, index):
        return IndexPlay(ChartCell(ChartRow(RowKind.HARD, total), up), Move.STAND, Move.HIT, index)

    plan = Plan(ramp=read_ramp("2:75,4:2x100", RULES), leave=-2)
    playbook = Playbook(chart_for(RULES), [play(12, 2, 3), play(13, 2, -1), play(18, 10, -30)])
    page = plan_card(TableChoice("<script>&", RULES), plan, playbook)
    assert "<script" not in page
    for words in ("&lt;script&gt;&amp;", "2 × $100", "H<small>S≥3<", "S<small>H&lt;-1<", "hard 18"):
        assert words in page


@needs_numba
@pytest.mark.parametrize("flags", ["", "--ramp best --steps 2 --boxes 2 --risk 5"])
def test_a_count_that_never_comes_is_said_to(flags):
    done = run("simulate", "--table", "downtown", "--rounds", "10k", "--enter", 999, *flags.split())
    assert (done.returncode, done.stderr) == (0, "")
    assert "This plan never plays" in done.stdout


@needs_numba
def test_waiting_for_a_count_at_a_shuffling_machine_is_explained():
    done = run("simulate", "--table", "strip", "--rounds", "10k", "--enter", 1)
    assert "it shuffles after every round" in done.stdout
    assert "median" not in done.stdout


@needs_numba
def test_the_best_ramp_with_two_boxes_has_the_figures_of_that_ramp_typed_in():
    flags = ("simulate", "--table", "downtown", "--rounds", "1M", "--seed", 1, "--leave=-2")
    found = json.loads(run(*flags, "--json", "--ramp", "best", "--boxes", 2).stdout)
    assert "2x" in found["ramp"]
    assert found["share_played"] < 0.9
    assert json.loads(run(*flags, "--json", f"--ramp={found['ramp']}").stdout) == found


@needs_numba
def test_the_best_counts_beat_playing_all_and_have_the_figures_of_those_typed_in():
    flags = ("simulate", "--rounds", "1M", "--seed", 1, "--json", "--ramp", "best")
    found = json.loads(run(*flags, "--enter", "best", "--leave", "BEST").stdout)
    assert found["score"] > 2 * json.loads(run(*flags).stdout)["score"]
    typed = [f"--{name}={found[name]}" for name in ("enter", "leave") if found[name] is not None]
    assert json.loads(run(*flags, *typed).stdout) == found


@needs_numba
def test_a_kept_plan_is_whole_and_its_command_starts_a_counter_s_game(tmp_path):
    (file := tmp_path / "mine.csv").write_text("hand,up,move,below,index\nhard 16,10,stand,hit,0\n")
    flags = "--system hi-opt-2 --side-count ace --enter 2 --leave 0 --abandon=-3 --bankroll 8000"
    table = ("--table", "downtown", "--ramp", "4+:$150", "--plays", file)
    done = run("simulate", *table, *flags.split(), "--rounds", "9k", "--keep", "--name", "Al Bo")
    file.unlink()
    assert (done.returncode, "You change tables" in done.stdout) == (0, True)
    with closing(Database.open()) as database:
        plan = School(database, Calculator(), "Al Bo").plan(RULES)
    assert (str(plan.ramp), plan.enter, plan.leave, plan.abandon) == ("4:150", 2, 0, -3)
    assert (plan.side_count, plan.bankroll, len(plan.plays.plays)) == ("ace", 8000_00, 1)
    _, *command = shlex.split(done.stderr.rpartition("To practise it: ")[2])
    assert "--counter" in command
    assert run(*command, "--plain").returncode == 0


@needs_numba
def test_a_comparison_s_json_is_a_list_of_the_usual_objects():
    flags = ("simulate", "--table", "vegas", "--rounds", "100k", "--seed", 1, "--json")
    listed = json.loads(run(*flags, "--vary", "system=hi-lo,ko").stdout)
    alone = json.loads(run(*flags, "--system", "ko", "--ramp", "best").stdout)
    assert listed[1] == alone | {"varied": "ko"}


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--risk 100", "between 0 and 100"),
        ("--risk 5 --kelly 1", "choose one"),
        ("--steps 3", "--ramp best"),
        ("--ramp best --boxes 2", "boxes=2"),
        ("--walk 3", "--leave"),
        ("--enter best", "needs the best ramp"),
        ("--ramp best --abandon best", "count to enter at"),
        ("--leave soon", "not a count"),
        ("--enter 1 --leave 1", "enter higher up"),
        ("--name Ann", "--keep"),
        ("--keep --no-save", "leave out"),
        ("--keep --vary decks=2,6", "Only one plan"),
        ("--speed fast", "not a speed"),
        ("--vary system=ko", "2 to 12 values"),
        ("--vary system=hi-lo,ko --leave=-2", "With ko: A fresh shoe's count is -20"),
        ("--vary deks=1,2", "the nearest is decks"),
        ("--card nowhere/at/all.html", "no folder"),
    ],
)
def test_refusals(flags, said):
    done = run("simulate", "--table", "vegas", *flags.split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert said in done.stderr
