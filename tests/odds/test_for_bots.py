import subprocess
import sys
from itertools import permutations

import pytest

from blackjack_tui.engine import Answer, InputError, Move, legal_actions, view
from blackjack_tui.engine.side_bets import SIDE_BETS, net_odds
from blackjack_tui.odds import chart_move, move_values, side_bet_value
from tests.support import play, start


def test_importing_loads_no_numpy():
    program = "import sys; from blackjack_tui.odds import *; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


@pytest.mark.parametrize(("bet", "move"), [(10, Move.DOUBLE), (500, Move.HIT)])
def test_only_legal_moves_are_chosen_and_valued(bet, move):
    state, _ = play(start("vegas", "6S 9H 5D 6C"), bet)
    values = move_values(view(state))
    assert tuple(values) == legal_actions(state)
    assert chart_move(view(state)) is max(values, key=values.get) is move
    assert move_values(state) == values


@pytest.mark.parametrize(("cards", "tens"), [("9S KH 7D AC", 96), ("AS 5H KD AC", 95)])
def test_insurance_and_even_money_are_valued_by_the_unseen_tens(cards, tens):
    seen = view(play(start("vegas", cards), 10)[0])
    gain = tens / 309 - (1 - tens / 309) / 2
    assert move_values(seen) == {Answer.YES: pytest.approx(gain), Answer.NO: 0}
    assert chart_move(seen) is Answer.NO


def after_a_round(penetration):
    state = start("casino", "QH KH KS 10H", decks=1, penetration=penetration)
    return play(state, 10, "no", "stand")[0]


def test_a_side_bet_is_priced_from_the_live_shoe():
    state = after_a_round(0.75)
    bet, pays = SIDE_BETS["lucky_ladies"], state.rules.lucky_ladies
    nets = [net_odds(pays, bet.reached(*two)) for two in permutations(state.shoe.cards[4:], 2)]
    assert side_bet_value(view(state)) == pytest.approx(sum(nets) / len(nets))


def test_a_side_bet_is_priced_from_a_fresh_shoe_when_a_shuffle_comes_first():
    fresh = side_bet_value(view(start("casino", decks=1)), "lucky_ladies")
    assert side_bet_value(view(after_a_round(0))) == fresh
    assert side_bet_value(view(after_a_round(0.75))) < fresh


@pytest.mark.parametrize(
    ("function", "arguments", "advice"),
    [
        (chart_move, [start()], "pass chart_move a view in Phase.PLAY"),
        (move_values, [start()], "pass move_values a view in Phase.PLAY"),
        (move_values, ["10 6"], "pass a State"),
        (side_bet_value, [None], "pass a State"),
        (side_bet_value, [start()], "no side bet: pass a view of"),
        (side_bet_value, [start("casino"), "ladies"], "pass 'lucky_ladies'"),
        (side_bet_value, [start("casino"), []], "pass 'lucky_ladies'"),
    ],
)
def test_a_wrong_argument_or_moment_is_told_what_to_pass(function, arguments, advice):
    with pytest.raises(InputError, match=advice):
        function(*arguments)
