from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from blackjack_tui.engine import TABLES, Hand, InputError, Move, Phase, view
from blackjack_tui.engine.cards import DECK, count_by_points, count_each, parse_cards
from blackjack_tui.odds import chart_for, decide, edge_of_shoe, side_bet_edges
from blackjack_tui.odds.analysis import Analysis
from blackjack_tui.odds.chart import RowKind, cell_of
from blackjack_tui.odds.decision import _from_ample_shoe
from blackjack_tui.odds.dry import DryShoe
from blackjack_tui.odds.situation import Situation, full_shoe, without
from blackjack_tui.odds.typed import read_situation
from blackjack_tui.store.keys import read_cell_key
from tests.odds import reference
from tests.odds.slow import hand_of, slow_values
from tests.support import play, start

SPANISH, FREE_BET = TABLES["spanish21"], TABLES["freebet"]
CHARLIE = TABLES["vegas"].changed(charlie=5)


def typed(rules, hand, up, seen="", **kind):
    return read_situation(rules, hand, up, seen, **kind)


def test_side_bet_edges_match_the_reference():
    for rules, key, percent in reference.side_bets():
        assert side_bet_edges(rules)[key] * 100 == pytest.approx(percent, abs=1e-4)


@pytest.mark.parametrize(
    ("rules", "free"),
    [
        (SPANISH, False),
        (SPANISH.changed(auto_stand=False), False),
        (FREE_BET, False),
        (FREE_BET, True),
        (CHARLIE, False),
        (TABLES["europe"].changed(charlie=5, auto_stand=False), False),
    ],
)
@pytest.mark.parametrize("cards", [(6, 7), (7, 7), (4, 6), (1, 6), (2, 2, 3), (1, 2, 3, 4)])
def test_both_methods_match_a_slow_one_on_small_shoes(rules, free, cards):
    random = Random(str(cards))
    up = random.choice([1, 2, 6, 10])
    unseen = [10, 10, 10, 10, 8, 7, random.randint(1, 4)]
    hand = hand_of(*cards, markers=int(free), bet=int(not free))
    left = hand_of(*unseen).cards
    case = Situation.of_hand(rules, hand, up, count_by_points(left), 1, 8, count_each(left))
    wanted = slow_values(rules, cards, up, unseen, free)
    case = case._replace(moves=())
    for odds in (_from_ample_shoe(case, False, False), DryShoe(case).odds(False)):
        if len(cards) > 2 and rules.variant != "spanish21":
            wanted[Move.DOUBLE] = odds.values[Move.DOUBLE]  # No such move.
        assert odds.values == pytest.approx(wanted, abs=1e-12)


@pytest.mark.parametrize("max_hands", [3, 4])
def test_a_free_split_matches_the_engine_over_every_order_of_a_shoe(max_hands):
    unseen = [1, 1, 10, 10, 10, 9, 9, 7, 7]
    game, nets = start("freebet", max_hands=max_hands), []
    for hole, *rest in set(permutations(unseen)):
        cards = tuple(DECK[rank - 1] for rank in (1, hole, 1, 5, *rest))
        shoe = replace(game.shoe, cards=cards + game.shoe.cards[len(cards) :])
        state, _ = play(replace(game, shoe=shoe), 10)
        while state.phase is Phase.PLAY:
            state, _ = play(state, "split")
        nets.append(state.round_net(0) / 10_00)
    left = count_by_points(hand_of(*unseen).cards)
    case = Situation.of_hand(game.rules, hand_of(1, 1, bet=1), 5, left, balance=0)
    value = _from_ample_shoe(case, False, True).values[Move.SPLIT]
    assert value == pytest.approx(sum(nets) / len(nets), abs=1e-5)


def test_a_bonus_counts_the_suits_held_and_unseen():
    def hit(hand, seen=""):
        return decide(typed(SPANISH, hand, "4", seen)).values[Move.HIT]

    assert hit("6S 7S") > hit("6H 7H") > hit("6H 7S") == hit("6 7") == hit("6S 7")
    assert hit("6S 7S", "8H " * 6) > hit("6S 7S", "8 " * 6) > hit("6S 7S", "8S " * 6)


@pytest.mark.parametrize(
    ("hand", "odds"),
    [("7S 7S 7S", 3), ("7 7 7", 1.5), ("2 3 4 5 7", 1.5), ("A 2 3 4 5 6", 2), ("K 5 6", 1)],
)
def test_a_spanish_21_has_won(hand, odds):
    assert decide(typed(SPANISH, hand, "K")).values == {Move.STAND: pytest.approx(odds)}


def test_the_shoe_s_edge_heeds_its_suits():
    gone = [card for card in SPANISH.all_cards if card not in parse_cards("6S 7S 8S")]
    other = [card for card in SPANISH.all_cards if card not in parse_cards("6H 7H 8H")]
    no_spades, no_hearts = (
        edge_of_shoe(SPANISH, count_by_points(left), count_each(left)) for left in (gone, other)
    )
    assert no_spades > no_hearts


@pytest.mark.parametrize(
    ("rules", "hand", "up", "kind", "spot", "move"),
    [
        (SPANISH, "K 4", "4", {}, "hard 14 against 4", Move.STAND),
        (SPANISH, "2 3 4 5", "4", {}, "4-card hard 14 against 4", Move.HIT),
        (SPANISH, "2 3 6", "5", {}, "3-card hard 11 against 5", Move.DOUBLE),
        (SPANISH, "A A 2 2 3 3 4", "2", {}, "6-card hard 16 against 2", Move.HIT),
        (SPANISH, "5 6 4", "K", {"doubled": True}, "doubled 15 against 10", Move.SURRENDER),
        (SPANISH, "2 3 4", "K", {"doubled": True}, "doubled 12 against 10", Move.SURRENDER),
        (SPANISH, "5 6 4", "6", {"doubled": True}, "doubled 15 against 6", Move.STAND),
        (SPANISH, "5 6 8", "A", {"doubled": True}, "doubled 19 against A", Move.STAND),
        (FREE_BET, "8 9", "7", {}, "hard 17 against 7", Move.STAND),
        (FREE_BET, "8 9", "7", {"free": True}, "free hard 17 against 7", Move.HIT),
        (FREE_BET, "8 4 5", "7", {"free": True}, "free hard 17 against 7", Move.HIT),
        (CHARLIE, "A 2 3 4", "6", {}, "4-card soft 20 against 6", Move.HIT),
    ],
)
def test_the_chart_knows_every_kind_of_hand(rules, hand, up, kind, spot, move):
    case = typed(rules, hand, up, **kind)
    assert (str(cell_of(case)), chart_for(rules).move(case), decide(case).best) == (
        spot,
        move,
        move,
    )


def test_an_early_surrender_is_charted_only_where_it_is_offered():
    cells = chart_for(TABLES["europe"].changed(early_surrender="not_ace")).cells
    assert (
        cells[read_cell_key("hard 14 against 10")].code,
        cells[read_cell_key("hard 16 against A")].code,
    ) == (
        "Rh",
        "H",
    )


@pytest.mark.parametrize("rules", [TABLES["vegas"], SPANISH, FREE_BET, CHARLIE])
def test_a_shoe_that_lacks_whole_ranks_has_a_chart(rules):
    shoe = without(full_shoe(rules), [5] * 24 + [7] * 23 + [1] * 24)
    chart = Analysis(rules, shoe).chart()
    assert not any(spot.up in (1, 5) or spot.row == (RowKind.PAIR, 7) for spot in chart.cells)
    assert all(abs(value) <= 4 for cell in chart.cells.values() for value in cell.values.values())
    assert chart.move(typed(rules, "K 9", "5")) is Move.STAND


def test_a_free_hand_at_the_table_has_nothing_to_lose():
    state, _ = play(start("freebet", "8S 9H 8D KC KD 8C"), 10, "split", "stand")
    case = Situation.of(view(state))
    assert case.free
    assert case.hand == Hand(parse_cards("8D 8C"), markers=10_00, split=True)
    assert decide(case).values[Move.STAND] > 0


@pytest.mark.parametrize(
    ("rules", "hand", "kind", "reason"),
    [
        (SPANISH, "10S 5", {}, "no Tens"),
        (SPANISH, "9 5", {"free": True}, "Free Bet"),
        (SPANISH, "9 5", {"doubled": True}, "three cards or more"),
        (FREE_BET, "9 5 2", {"doubled": True}, "Spanish 21"),
    ],
)
def test_a_hand_that_the_table_lacks_is_refused(rules, hand, kind, reason):
    with pytest.raises(InputError, match=reason):
        typed(rules, hand, "5", **kind)
