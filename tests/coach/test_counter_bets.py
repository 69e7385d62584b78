"""What a counter's bets cost, and which of them are right."""

from dataclasses import replace
from statistics import fmean

import pytest

from blackjack_tui.coach.counter_bets import grade_bet
from blackjack_tui.coach.summary import rank_of
from blackjack_tui.counting.bet_values import (
    ErrorCosts,
    certainty_equivalent,
    edge_by_count,
    share_given_up,
    usual_rounds,
)
from blackjack_tui.counting.bets import BetSituation, CountedBet, Entries, Stake, judge_bet
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import SYSTEMS
from blackjack_tui.engine import TABLES, new_game, view
from blackjack_tui.engine.cards import count_each, points
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.odds import side_bet_edges
from blackjack_tui.store.decisions import BetDecision
from blackjack_tui.store.skill_scores import Skill, SkillScore
from blackjack_tui.store.stats import Tally

VEGAS = TABLES["vegas"].changed(boxes=2)
PLAN = Plan(ramp=read_ramp("2:45,4:150", VEGAS))
SAFE = PLAN._replace(bankroll=50_000_00)
ONE_POINT = 1 / 52 / (40 / 52) ** 0.5  # The richness of +1 in Hi-Lo.
WALK = Stake(walks=True)


def without(*ranks, rules=VEGAS):
    left = list(rules.all_cards)
    for rank in ranks:
        left.remove(next(card for card in left if points(card) == rank))
    return count_each(left)


def at(true):
    """A shoe whose Hi-Lo true count is well inside this whole number."""
    gone = {-3: 14, -2: 9, -1: 3, 0: 0, 1: 9, 2: 14, 4: 24}[true]
    shoe = without(*(10 if true < 0 else 2 + card % 5 for card in range(gone)))
    assert true in Count.for_bets(Plan(), VEGAS, shoe).readings
    return shoe


def graded(true, *dollars, plan=PLAN):
    made = Stake(tuple(100 * each for each in dollars))
    return grade_bet(VEGAS, BetDecision(0, BetSituation(10**7, at(true), 2), made, true), plan)


def test_a_point_of_hi_lo_is_worth_about_half_a_percent_and_index_plays_add_to_it():
    plain, with_plays = (edge_by_count(VEGAS, Plan(plays=plays)) for plays in ("none", "top"))
    assert plain.at(0) == with_plays.at(0) == pytest.approx(-0.0053, abs=0.0001)
    assert plain.at(ONE_POINT) - plain.fresh == pytest.approx(0.0055, abs=0.0005)
    for richness in (-6 * ONE_POINT, 6 * ONE_POINT):
        assert 0.002 < with_plays.at(richness) - plain.at(richness) < 0.005


def test_the_kelly_bet_is_worth_most_and_twice_it_nothing():
    def worth(*boxes):
        return certainty_equivalent(VEGAS, boxes, 0.013, 10_000_00)

    assert max(range(0, 300_00, 5_00), key=worth) == pytest.approx(100_00, abs=5_00)
    assert worth(100_00) == pytest.approx(65, abs=3)
    assert worth(200_00) == pytest.approx(0, abs=10)
    assert worth(73_00, 73_00) == pytest.approx(1.46 * worth(100_00), rel=0.02)


def test_too_much_costs_and_so_does_too_little():
    right, small, wild = graded(2, 45), graded(2, 10), graded(2, 1000)
    assert (right.right, right.cost, small.right, wild.right) == (True, 0, False, False)
    assert small.cost == pytest.approx(35_00 * 0.010 - 12.5, abs=5)
    assert wild.cost == pytest.approx(55_00, abs=3_00)
    assert list(wild.values) == [Stake((45_00,)), Stake((10_00,)), Stake((1000_00,))]
    assert "risk to a bankroll of $10,000 that cost $5" in wild.reason
    assert "Your edge is about 1.0%, so that cost $0.2" in small.reason


def test_the_plan_s_bankroll_sets_the_price_of_risk():
    assert graded(2, 1000, plan=PLAN._replace(bankroll=5000_00)).cost == pytest.approx(
        119_00, abs=6_00
    )


def test_a_wrong_bet_that_is_worth_more_than_the_plan_s_earns_nothing():
    bolder = graded(2, 70)
    assert (bolder.right, bolder.cost, bolder.best) == (False, 0, Stake((70_00,)))


def test_a_bet_into_a_cold_shoe_costs_its_edge_and_its_risk():
    assert graded(-3, 100, plan=PLAN._replace(leave=-2)).cost == pytest.approx(190 + 65, abs=20)


@pytest.mark.parametrize(("table", "is_right"), [("downtown", False), ("casino", True)])
def test_a_side_bet_costs_its_own_edge(table, is_right):
    rules = TABLES[table]
    shoe, edge = BetSituation(10**6, without(rules=rules)), side_bet_edges(rules)["lucky_ladies"]
    grade = grade_bet(rules, BetDecision(0, shoe, Stake((5_00,)), 0, "lucky_ladies"), Plan())
    assert (grade.right, grade.wanted) == (is_right, Stake((5_00,) * is_right))
    assert grade.cost == pytest.approx(0 if is_right else 5_00 * edge)


def test_a_side_bet_is_priced_by_the_cards_that_are_left():
    rules = TABLES["downtown"]
    shoe = BetSituation(10**6, without(*[2, 3, 4, 5, 6] * 5, rules=rules))
    assert grade_bet(rules, BetDecision(0, shoe, Stake((5_00,)), 0, "lucky_ladies"), Plan()).right


def right_stakes(plan, shoe, **situation):
    stakes = (WALK, Stake(), *(Stake((100 * dollars,)) for dollars in (10, 45, 150)))
    known = BetSituation(10**7, shoe, **situation)
    return [stake for stake in stakes if not judge_bet(plan, VEGAS, known, stake).is_wrong]


def test_alone_with_a_ramp_that_bets_nothing_the_least_bet_is_right():
    plan, least = Plan(ramp=read_ramp("-99:0,2:45", VEGAS)), Stake((10_00,))
    assert right_stakes(plan, at(0)) == [Stake(), least]
    assert right_stakes(plan, at(-2)) == [WALK, Stake(), least]
    assert right_stakes(plan, at(-2), alone=False) == [Stake()]


@pytest.mark.parametrize(
    ("true", "entered", "alone", "stake"),
    [
        (0, False, False, Stake()),
        (-1, False, False, Stake()),
        (-2, False, False, WALK),
        (2, False, False, Stake((45_00,))),
        (1, True, False, Stake((10_00,))),
        (-1, True, False, WALK),
        (0, False, True, Stake((10_00,))),
        (-2, False, True, WALK),
    ],
)
def test_leave_is_the_exit_and_abandon_ends_the_watching(true, entered, alone, stake):
    plan = PLAN._replace(enter=2, leave=0, abandon=-2)
    assert right_stakes(plan, at(true), entered=entered, alone=alone) == [stake]


def test_a_seat_is_in_a_shoe_from_its_count_to_enter_until_the_shuffle():
    entries, plan, fresh = Entries(), PLAN._replace(enter=2), view(new_game(VEGAS, ["Ann"], seed=1))
    views = (replace(fresh, unseen_cards=at(true)) for true in (0, 1, -1, 2, 1, 0))
    found = [entries.situation(plan, each, Stake((10_00,))).entered for each in views]
    assert found == [False, False, False, False, True, False]


def test_a_bet_that_is_spread_over_fewer_boxes_stops_at_the_table_s_limit():
    rules = VEGAS.changed(max_bet=100_00)
    plan, one_box = Plan(ramp=read_ramp("2:2x100", rules)), BetSituation(10**7, at(2), room=1)
    assert judge_bet(plan, rules, one_box, Stake((10_00,))).planned == Stake((100_00,))


def test_the_usual_rounds_of_a_side_count_raise_where_the_edge_is():
    aside = PLAN._replace(system=SYSTEMS["hi-opt-2"], side_count=SideCount.ACE)
    rounds = {it.boxes: it for it in usual_rounds(VEGAS, aside)}
    assert 0.25 < 1 - rounds[10_00,].share < 0.35
    assert rounds[10_00,].edge < -0.005 < 0.005 < rounds[150_00,].edge


@pytest.mark.parametrize(
    ("ramp", "true", "boxes", "is_raise"),
    [
        ("2:45", 2, (10_00,), True),
        ("2:45", 1, (45_00,), False),
        ("2:45", 1, (10_00, 10_00), False),
        ("-9:25,2:45", 1, (25_00,), False),
        ("2:2x10", 2, (10_00,), True),
    ],
)
def test_a_raise_is_a_round_in_which_the_plan_bets_more(ramp, true, boxes, is_raise):
    plan, situation = Plan(ramp=read_ramp(ramp, VEGAS)), BetSituation(10**7, at(true), 2)
    assert judge_bet(plan, VEGAS, situation, Stake(boxes)).is_raise == is_raise


def test_a_side_count_moves_the_bet_and_its_edge():
    plain = PLAN._replace(system=SYSTEMS["hi-opt-2"])
    with_aces, shoe = (
        plain._replace(side_count=SideCount.ACE),
        without(*[8, 9] * 24, *[2, 3, 10] * 18),
    )
    assert right_stakes(plain, shoe) == [Stake((10_00,))]
    assert right_stakes(with_aces, shoe) == [Stake((45_00,)), Stake((150_00,))]
    blind, aware = (
        judge_bet(plan, VEGAS, BetSituation(10**7, shoe), Stake()) for plan in (plain, with_aces)
    )
    assert blind.richness == 0 < aware.richness


def worth_of(usual, flat=()):
    return sum(
        it.share * certainty_equivalent(VEGAS, flat or it.boxes, it.edge, SAFE.bankroll)
        for it in usual
    )


@pytest.mark.parametrize("shoes", [{0: 90, 2: 7, 4: 3}, {0: 30, 2: 30, 4: 40}])
def test_flat_bets_give_up_more_than_the_whole_win_in_poor_shoes_and_in_rich(shoes):
    grades = [(graded(true, 10, plan=SAFE), times) for true, times in shoes.items()]
    costs = ErrorCosts(round(sum(grade.cost * times for grade, times in grades)), 0, 0)
    share = share_given_up(VEGAS, SAFE, costs, [(grade.counted, times) for grade, times in grades])
    usual = usual_rounds(VEGAS, SAFE)
    assert share == pytest.approx(1 - worth_of(usual, (10_00,)) / worth_of(usual), rel=0.02)
    assert share > 1


def test_a_plan_that_is_too_bold_for_its_bankroll_is_measured_against_half_of_its_win():
    bold, usual = PLAN._replace(bankroll=1000_00), usual_rounds(VEGAS, PLAN)
    win, bet = (sum(it.share * it.boxes[0] * it.edge**n for it in usual) for n in (1, 0))
    bets = [(CountedBet(0, 10_00, 10_00, 0), 1)]
    share = share_given_up(VEGAS, bold, ErrorCosts(0, 0, 1), bets)
    assert share == pytest.approx(bet / 10_00 / (win / 2))


@pytest.mark.parametrize("costs", [ErrorCosts(0, 0, 100), ErrorCosts(0, 100, 0)])
def test_other_errors_give_up_their_cost_in_the_usual_rounds(costs):
    usual = usual_rounds(VEGAS, PLAN)
    assert sum(each.share for each in usual) == pytest.approx(1)
    bets = [(CountedBet(0, *[sum(each.boxes)] * 2, 0), round(1000 * each.share)) for each in usual]
    worth = 1000 * worth_of(usual)
    assert share_given_up(VEGAS, SAFE, costs, bets) == pytest.approx(100 / worth, rel=0.02)


def test_a_plan_that_skips_poor_shoes_plays_fewer_rounds_and_a_flat_one_has_no_win_to_give_up():
    played = [usual_rounds(VEGAS, PLAN._replace(**when)) for when in ({"enter": 2}, {"leave": -1})]
    shares = [sum(each.share for each in rounds) for rounds in played]
    assert shares == pytest.approx([0.15, 0.56], abs=0.03)
    assert share_given_up(VEGAS, Plan(), ErrorCosts(0, 0, 100), []) is None


@pytest.mark.parametrize(
    ("bet_cost", "wrong", "rank"),
    [(0, 0, "Master"), (0, 1, "Master"), (0, 3, "Expert"), (0, 8, "Casual"), (60_00, 1, "Casual")],
)
def test_the_rank_needs_cheap_bets_and_most_of_the_raises(bet_cost, wrong, rank):
    tally = Tally(graded=250, first_bets=3000_00, bet_cost=bet_cost)
    assert rank_of(tally, {Skill.RAISES: SkillScore(8, wrong)}) == rank


@pytest.mark.parametrize(("wrong", "rank"), [(21, "Casual"), (22, "Beginner")])
def test_large_bets_do_not_excuse_their_own_cost(wrong, rank):
    tally = Tally(graded=50, first_bets=40 * 500_00, bet_cost=500_00)
    assert rank_of(tally, {Skill.BETS: SkillScore(40, wrong)}) == rank


def test_practice_shoes_reach_a_raise_often_and_then_deal_what_the_count_promises():
    def counts(practice):
        shoe, tag = Shoe((), 1, 0, practice=practice), SYSTEMS["hi-lo"].tag
        for _ in range(100):
            shoe = shoe.shuffled(VEGAS)
            assert sorted(map(str, shoe.cards)) == sorted(map(str, VEGAS.all_cards))
            tags = list(map(tag, shoe.cards))
            yield [sum(tags[:seen]) * 52 / (312 - seen) for seen in range(0, 235, 26)]

    usual, practice = list(counts(False)), list(counts(True))
    assert fmean(true >= 2 for shoe in usual for true in shoe) < 0.2
    assert fmean(true >= 2 for shoe in practice for true in shoe) > 0.33
    assert fmean(shoe[-1] - shoe[3] for shoe in practice) == pytest.approx(0, abs=0.8)
