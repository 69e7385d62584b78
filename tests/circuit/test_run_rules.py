from dataclasses import replace

import pytest

from blackjack_tui.circuit import codec, words
from blackjack_tui.circuit.characters import CHARACTERS, TableTalk
from blackjack_tui.circuit.comps import Earnings, Mark, Perk, mark
from blackjack_tui.circuit.differences import differences, in_chart_order
from blackjack_tui.circuit.road import ROUNDS, STOPS, TABLES_BY_TITLE, offers_at, shuffle_seed
from blackjack_tui.circuit.run import Run, open_level, own_seat
from blackjack_tui.engine import InputError, Move, view
from blackjack_tui.engine.state import order_of_play
from blackjack_tui.odds import chart_for
from blackjack_tui.settings.regulars import REGULARS
from blackjack_tui.store.decisions import HandDecision
from tests.support import play, start

NOTHING = Earnings()


def seated(run):
    return run.sit_down(run.offers("Ann")[0], "Ann")


def finished(run, *balances, earned=NOTHING):
    """End the run's next stop with these dollars, the player's first."""
    run, state = seated(run)
    seats = [replace(s, balance=b * 100) for s, b in zip(state.seats, balances, strict=True)]
    return run.finish_stop(view(replace(state, seats=tuple(seats), round=ROUNDS)), earned)


def test_a_seed_keeps_its_road_and_its_cards():
    road = [offer.table.title for stop in range(1, 7) for offer in offers_at(7, stop, "Ann")]
    assert ", ".join(road) == (
        "Pitch, Charlie, Vegas, Old Reno, Roadhouse, Spanish 21, "
        "Downtown, Saloon, Casino, Free Bet, Strip, Europe"
    )
    assert offers_at(7, 1, "Ann")[0].rivals == ("Mabel", "Otto", "Pearl")
    assert shuffle_seed(7, 1, 0) == 3036759501980317 != shuffle_seed(7, 1, 1)


def test_no_rival_has_the_player_s_name():
    assert offers_at(7, 1, "MABEL")[0].rivals[:2] == ("Otto", "Pearl")


def test_the_best_two_go_on_and_the_final_must_be_won():
    run = Run.new(1)
    for _ in STOPS[:-1]:
        run = finished(run, 900, 1000, 900, 800)
    assert (run.stop, run.re_entries, run.over) == (6, 1, False)
    run = finished(run, 900, 1000, 800, 800)
    assert (run.stop, run.re_entries, run.over) == (6, 0, False)
    won, lost = finished(run, 1100, 1000, 800, 800), finished(run, 900, 1000, 800, 800)
    assert (won.over, won.won, won.rounds, open_level([won])) == (True, True, 56, 2)
    assert (lost.over, lost.won, open_level([lost])) == (True, False, 1)
    assert words.to_share(won)[1].startswith("🟩🟩🟩🟩🟩❌🟩🏆")
    assert words.circuit_line([lost, run]) == "the final · your best: the final"
    assert codec.decode(codec.encode(won)) == won


def test_a_player_without_chips_never_goes_on():
    assert not finished(Run.new(1), 0, 1000, 0, 0).results[0].passed


def test_perks_cost_comps_and_last_for_one_stop():
    run = replace(Run.new(1), comps=100)
    for perk in (Perk.HEAD_START, Perk.HEAD_START, Perk.LAST_BET, Perk.HINTS, Perk.RE_ENTRY):
        run = run.buy(perk)
    assert (run.comps, run.hints, run.re_entries) == (25, 3, 2)
    assert (run.put_back().comps, run.put_back().re_entries) == (65, 1)
    _, state = seated(run)
    seat = own_seat(view(state))
    assert state.seats[seat].balance == 1200_00
    assert order_of_play(state.rules, state.seats, ROUNDS)[-1] == seat
    run = finished(run, 0, 1, 1, 1, earned=Earnings(comps=50))
    assert (run.comps, run.hints, run.chips) == (75, 3, 1000_00)
    with pytest.raises(InputError, match="only one re-entry"):
        run.buy(Perk.RE_ENTRY)
    with pytest.raises(InputError, match="costs 10 comps, and you have 9"):
        replace(run, comps=9).buy(Perk.CHART)


@pytest.mark.parametrize(
    ("cards", "move", "number", "expected"),
    [
        ("10S 9H 9D 7C", Move.STAND, 1, Mark.RIGHT),
        ("10S 9H 3D 6C", Move.STAND, 1, Mark.HARD),
        ("10S 9H 3D 6C", Move.HIT, 1, Mark.WRONG),
        ("10S 9H 3D 6C", Move.DOUBLE, ROUNDS, Mark.UNMARKED),
    ],
)
@pytest.mark.parametrize("bet", [10, 200])
def test_a_mark_depends_on_the_decision_and_not_the_bet(cards, move, number, expected, bet):
    seen = view(play(start("tournament", cards, rounds=ROUNDS), bet)[0])
    decision = HandDecision.of(seen, move)
    assert mark(seen.rules, number, decision) is expected
    assert mark(seen.rules, number, decision, hinted=True) is Mark.UNMARKED


def test_a_streak_earns_a_bonus_and_a_mistake_ends_it():
    marks = [Mark.RIGHT, Mark.UNMARKED, Mark.HARD, Mark.WRONG, Mark.RIGHT]
    assert Earnings.of(marks, unusual=False, streak=2) == Earnings(1 + 6 + 12 + 1, 3, 1, 0)
    assert Earnings.of([Mark.RIGHT] * 9, unusual=False, streak=3) == Earnings(9, 9, 0, 3)
    assert Earnings.of(marks, unusual=True, streak=0).comps == 1 + 8 + 1


def test_the_hands_that_change_come_from_the_charts():
    vegas, casino = (chart_for(TABLES_BY_TITLE[title].rules) for title in ("Vegas", "Casino"))
    found = {str(each): (each.move, each.before) for each in differences(vegas, casino)}
    assert found["hard 11 v A"] == (Move.HIT, Move.DOUBLE)
    assert found["soft 19 v 6"] == (Move.STAND, Move.DOUBLE)
    assert differences(vegas, vegas) == []
    listed = [str(each) for each in in_chart_order(differences(vegas, casino))]
    assert listed[:4] == ["hard 11 v A", "hard 15 v A", "hard 17 v A", "soft 18 v 2"]


def test_every_regular_has_a_character_and_none_talks_of_a_lost_round():
    assert set(CHARACTERS) == {regular.name for regular in REGULARS}

    def talk_after(cards):
        state = start("tournament", cards, players=2)
        duke = replace(state.seats[1], name="Duke", computer=True)
        state = replace(state, seats=(state.seats[0], duke), round=3)
        return TableTalk(0).after_round(view(play(state, 10, 10, "stand", "stand")[0]))

    assert talk_after("10S 10H 10D 7S 10C 8D") is None
    assert talk_after("10S 10H 10D 10C 7S 8D").text.startswith("Duke: “")


def test_a_run_that_is_given_up_shares_a_mark_for_every_stop():
    with pytest.raises(InputError, match="has not begun"):
        Run.new(1).give_up()
    after_one = finished(Run.new(1), 1100, 1000, 900, 800)
    assert words.to_share(after_one.give_up())[1].startswith("🟩⬛⬛⬛⬛⬛ ")
    failed = finished(after_one, 700, 1000, 900, 800)
    assert words.to_share(failed.give_up())[1].startswith("🟩❌⬛⬛⬛⬛ ")
