"""The calculator against the engine itself, for seats with random rules of their own."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from blackjack_tui.coach.chart_pages import pages
from blackjack_tui.coach.rules_of_thumb import on_one_page
from blackjack_tui.engine import (
    TABLES,
    Move,
    Phase,
    SeatRules,
    legal_actions,
    new_game,
    view,
)
from blackjack_tui.engine.cards import DECK, count_by_points, count_each
from blackjack_tui.odds import chart_for, chart_move, decide
from blackjack_tui.odds.chart import ChartCell, ChartRow, RowKind, rescue_row
from blackjack_tui.odds.decision import _from_ample_shoe
from blackjack_tui.odds.dry import DryShoe
from blackjack_tui.odds.situation import Situation, surrender_value
from blackjack_tui.odds.typed import read_situation
from tests.support import play, random_seat_rules

BET = 80
VEGAS = TABLES["vegas"].changed(surrender=False, insurance=False)
TABLES_TRIED = (VEGAS, TABLES["europe"].changed(insurance=False), VEGAS.changed(variant="free_bet"))


def cards_of(ranks):
    return tuple(DECK[rank - 1] for rank in ranks)


def dealt(table, own, hand, up, unseen, chips):
    """The game for each order of the unseen cards in which the seat gets its turn."""
    game = new_game(table, ["Ann"], seed=1, seat_rules=[own], chips=[chips])
    for hole, *rest in set(permutations(unseen)):
        cards = cards_of((hand[0], hole, hand[1], up, *rest))
        shoe = replace(game.shoe, cards=cards + game.shoe.cards[len(cards) :])
        state, _ = play(replace(game, shoe=shoe), BET)
        if state.phase is Phase.PLAY:
            yield state


def total_after(states, move):
    """What all these games win together, with the best play for what the seat sees."""
    alike, won = defaultdict(list), 0
    for state in states:
        after, _ = play(state, move)
        if after.phase is Phase.PLAY:
            alike[after.hands[0]].append(after)
        else:
            won += after.round_net(0)
    for games in alike.values():
        won += max(total_after(games, each) for each in moves_in(games[0]))
    return won


def moves_in(state):
    return [move for move in legal_actions(state) if move is not Move.SPLIT]


def situation_in(state, unseen):
    left = cards_of(unseen)
    seen = Situation.of(view(state))
    return seen._replace(unseen=count_by_points(left), unseen_cards=count_each(left))


@pytest.mark.parametrize("seed", range(40))
def test_every_move_is_worth_what_the_engine_pays_over_every_order_of_a_shoe(seed):
    random = Random(seed)
    table, own = TABLES_TRIED[seed % 3], random_seat_rules(random)
    hand = random.choice([(6, 7), (4, 6), (1, 6), (2, 3), (3, 5), (10, 6)])
    up, unseen = random.choice([2, 6, 9, 10]), [10, 10, 10, 10, 8, random.randint(1, 4)]
    chips = random.choice([BET, 5 * BET, 5 * BET]) * 100
    states = list(dealt(table, own, hand, up, unseen, chips))
    wanted = {m: total_after(states, m) / len(states) / BET / 100 for m in moves_in(states[0])}
    case = situation_in(states[0], unseen)
    for odds in (_from_ample_shoe(case, False, False), DryShoe(case).odds(False)):
        values = odds.values | {Move.SURRENDER: surrender_value(case.rules)}
        assert {move: values[move] for move in wanted} == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize("seed", range(4))
def test_a_doubled_hand_is_worth_what_the_engine_pays(seed):
    own = replace(random_seat_rules(Random(seed)), rescue=True, free_doubles=frozenset())
    unseen = [10, 10, 9, 7, 2]
    games = (play(each, "double")[0] for each in dealt(VEGAS, own, (5, 6), 6, [*unseen, 4], None))
    states = [each for each in games if each.hands[0][0].total == 15]
    wanted = {m: total_after(states, m) / len(states) / BET / 200 for m in moves_in(states[0])}
    case = situation_in(states[0], unseen)
    assert decide(case).values == pytest.approx(wanted)
    assert _from_ample_shoe(case, False, False).values[Move.STAND] == pytest.approx(
        wanted[Move.STAND]
    )


@pytest.mark.parametrize("seed", range(6))
def test_split_aces_are_worth_what_the_engine_pays(seed):
    own = replace(random_seat_rules(Random(seed)), hit_split_aces=False, resplit_aces=False)
    own, unseen = replace(own, split_naturals=seed % 2 == 0), [10, 10, 10, 9, 7, 7]
    states = list(dealt(VEGAS, own, (1, 1), 5, unseen, None))
    wanted = total_after(states, Move.SPLIT) / len(states) / BET / 100
    value = _from_ample_shoe(situation_in(states[0], unseen), True, False).values[Move.SPLIT]
    assert value == pytest.approx(wanted, abs=1e-5)


def test_own_rules_that_a_table_could_post_give_that_table_s_chart():
    own = VEGAS.for_seat(SeatRules(surrender=True, charlie=5, resplit_aces=True))
    assert chart_for(own) == chart_for(VEGAS.changed(surrender=True, charlie=5, resplit_aces=True))


def test_the_chart_has_the_hands_that_own_rules_make_worth_a_thought():
    own = SeatRules(bust_refund=Fraction(1, 2), wins_on_21=True, twenty_one_pays=Fraction(3))
    rules = VEGAS.for_seat(own | SeatRules(rescue=True))
    cells, eighteen = chart_for(rules).cells, ChartCell(ChartRow(RowKind.HARD, 18), 9)
    assert cells[eighteen].code == "H"
    assert decide(read_situation(rules, "10 8", "9", "")).best is Move.HIT
    assert cells[ChartCell(rescue_row(16), 10)].moves[0] is Move.SURRENDER
    assert eighteen not in chart_for(VEGAS).cells


def test_each_seat_is_given_its_own_chart_s_move():
    own = [None, SeatRules(free_doubles=frozenset({12}))]
    game = new_game(VEGAS, ["Ann", "Bo"], seed=1, stack="10S 10H 9C 2S 2H 5D", seat_rules=own)
    first, _ = play(game, 10, 10)
    second, _ = play(first, "stand")
    assert (chart_move(view(first)), chart_move(view(second))) == (Move.STAND, Move.DOUBLE)


def test_two_cards_of_a_rich_trio_hit_and_leave_their_total_s_row_alone():
    rules = VEGAS.for_seat(SeatRules(trio_pays=Fraction(25)))
    for hand, move in (("7 8", Move.HIT), ("10 5", Move.STAND)):
        case = read_situation(rules, hand, "6", "")
        assert chart_for(rules).move(case) is decide(case).best is move


@pytest.mark.parametrize("seed", range(3))
def test_the_chart_of_a_random_build_is_printed_whole_and_loses_little(seed):
    random = Random(seed)
    rules = VEGAS.for_seat(random_seat_rules(random))
    chart = chart_for(rules)
    shown = {cell for page in pages(rules, chart) for cell in page.codes}
    assert {cell for cell in chart.cells if cell.cards == 2} <= shown
    assert len(on_one_page("Build", rules, chart)) > 8
    for _ in range(25):
        hand = " ".join(random.choices("A23456789K", k=2))
        case = read_situation(rules, hand, random.choice("A23456789K"), "")
        values = decide(case).values
        assert values[chart.move(case)] > max(values.values()) - 0.12
