from dataclasses import replace

import pytest

from blackjack_tui import solver
from blackjack_tui.engine import TABLES
from blackjack_tui.solver.reasons import reasons_for
from blackjack_tui.solver.typed import read_position
from blackjack_tui.text.chances import explain_bet, explain_rival_bet, percent


def position(chips, bets="", advance=1):
    seen = read_position(TABLES["tournament"].changed(advance=advance), chips, bets)
    names = ["Pearl", "Otto", "Ines"]
    names.insert(seen.asked, "Duke")
    seats = (replace(s, name=n, computer=True) for s, n in zip(seen.seats, names, strict=False))
    return replace(seen, seats=tuple(seats))


@pytest.mark.parametrize(
    ("chips", "bets", "bet", "said"),
    [
        ("1100 1000", "200", 305, "If you and Pearl both win, you are ahead by $5."),
        ("1100 1000", "200", 305, "If both lose, you are $205 behind Pearl."),
        ("1100 1000", "200", 300, "If Pearl wins, a double can still put you ahead."),
        ("1101 1000", "400", 295, "You keep $4 more than Pearl holds back"),
        ("1101 1000", "400", 10, "and lead if both lose."),
        ("1101 1000", "400", 150, "If you and Pearl both win, you are $351 short."),
        ("1101 900", "300", 455, "If Pearl wins, a blackjack still puts you ahead."),
        ("1500 1000", "500", 100, "A win puts you ahead only if Pearl loses."),
        ("1801 1200", "", 400, "If you win, Pearl cannot catch up even with a double."),
        ("1801 1200", "", 400, "Even if you lose, Pearl must win to catch up."),
        ("1801 1200", "", 100, "Even if you lose, Pearl needs more than a plain win."),
        ("1801 1200", "", 100, "you are ahead by at least $201."),
        ("1000 1100", "", 195, "If you and Pearl both win, you may be $405 short."),
        ("3000 1200", "", 10, "Even if you lose, Pearl cannot catch up with a double."),
        ("600 500", "100", 500, "A loss puts you out."),
    ],
)
def test_a_bet_is_explained_against_the_other_seat(chips, bets, bet, said):
    seen = position(chips, bets)
    assert said in explain_bet(seen, reasons_for(seen, bet * 100))


def test_where_two_go_on_the_seat_to_beat_is_the_second():
    seen = position("3000 1100 1000", "100 100", advance=2)
    assert {reason.seat for reason in reasons_for(seen, 205_00)} == {1}


def test_a_rival_s_bet_is_explained_by_its_name_and_its_habit():
    seen = position("1100 1000", "200")
    assert explain_rival_bet(seen, 305_00).startswith("If Duke and Pearl both win, Duke is ahead")
    assert explain_rival_bet(seen, 100_00).startswith("Duke bets a tenth of his chips. ")


def test_the_key_bets_differ_in_their_reasons_and_start_with_the_best():
    found = solver.bet_chances(position("1101 1000", "400"))
    assert len({each.reasons for each in found.key_bets}) == 3
    assert [each.chance for each in found.key_bets] == sorted(
        (found.chance_of(each.bet) for each in found.key_bets), reverse=True
    )
    assert found.chance == max(chance for _, chance in found.solved)


def test_only_what_is_certain_is_called_certain():
    assert list(map(percent, (0, 0.001, 0.558, 0.999, 1))) == ["0%", "<1%", "56%", ">99%", "100%"]
