import json
import shlex

import pytest

from tests.support import run

SIMPLE = "--table tournament --rule decks=8 --rule max_hands=1 --rule surrender=no"
BETS = '--chips "1101 1000" --bets "100 150"'


def chances(flags):
    return run("chances", *shlex.split(flags))


def as_json(flags):
    done = chances(f"{flags} --json")
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_json_lists_every_bet_in_dollars():
    found = as_json(f'{SIMPLE} --chips "1101 1000" --bets 100')
    assert (found["best"], found["chance"]) == (305, pytest.approx(0.438, abs=0.005))
    assert [each["bet"] for each in found["bets"]] == list(range(10, 505, 5))
    assert found["bets"][0]["chance"] == pytest.approx(0.167, abs=0.005)


def test_json_gives_each_move():
    found = as_json(f'{SIMPLE} {BETS} --hands "10 10 / 10 9" --up 7')
    assert found == {
        "chance": pytest.approx(0.136, abs=0.005),
        "best": "double",
        "moves": pytest.approx({"double": 0.136, "hit": 0.006, "stand": 0}, abs=0.005),
    }


def test_the_answer_names_the_bets_that_matter():
    said = chances(f'{SIMPLE} --chips "1101 1000" --bets 100 --plain').stdout
    assert "Last round. Seat 2 has $1,000." in said
    assert "Bet $305 (best), chance to win: 44%; why: If you win, Seat 1 cannot catch up" in said
    assert "Bets $305 to $500, chance to win: 44%." in said
    assert "estimates" not in said


def test_an_earlier_seat_s_figures_are_called_estimates():
    said = chances(f'{BETS} --hands "10 6 / 10 9" --up 7 --seat 1').stdout
    assert "Seat 1 has $1,101." in said
    assert "These are estimates" in said


@pytest.mark.parametrize("chips", ["1,101 1,000", "$1101, $1000", " 1101.00 / $ 1000 "])
def test_amounts_are_read_as_people_write_them(chips):
    hands = '--bets "100, 150" --hands "K,Q/th 9c" --up 7'
    assert as_json(f'--chips "{chips}" {hands}') == as_json(f"{BETS} --hands 'K Q / 10 9' --up 7")


def test_any_table_is_played_as_a_tournament():
    flags = '--chips "903 501.50 400" --bets "50 25 100" --hands "10 9 / 10 8 / 10 6" --up 9'
    one, two = (as_json(f"--table vegas {flags} --rule advance={n}")["chance"] for n in (1, 2))
    assert one == 0 < two


def test_insurance_can_be_weighed():
    found = as_json(f'{BETS} --hands "10 10 / 10 9" --up A --insurance')
    assert set(found["moves"]) == {"yes", "no"}


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--chips 1000", "2 to 5 seats, not 1"),
        ('--chips "1 2 3 4 5 6"', "2 to 5 seats, not 6"),
        ('--chips "1000 0"', "Seat 2 has no chips"),
        ('--chips "1000 lots"', "is not an amount"),
        ('--chips "1000 99999999999999"', "too many chips"),
        ('--chips "1000 900" --rule advance=2', "all 2 seats go on"),
        ('--chips "1000 900" --rounds-left 4', "from 1 to 3"),
        ('--chips "300 900" --bets 400', "Seat 1 cannot bet $400. That is more than you have"),
        ('--chips "1000 900" --bets 600', "outside the limits"),
        ('--chips "1000 900" --bets 12', "smallest chip"),
        ('--chips "1000 900" --bets "10 10 10"', "3 bets for 2 seats"),
        ('--chips "1000 900" --seat 2', "Seat 1 bets next"),
        (BETS, "All 2 seats have bet"),
        (f"{BETS} --up 7", "needs the hands and the upcard"),
        ('--chips "1000 900" --bets 10 --hands "9 9 / 9 9" --up 7', "--bets has 1 of 2"),
        (f'{BETS} --hands "10 9" --up 7', "--hands has 1 for 2 seats"),
        (f'{BETS} --hands "10 9 / 10" --up 7', "fewer than two cards"),
        (f'{BETS} --hands "10 9 / " --up 7', "fewer than two cards"),
        (f'{BETS} --hands "10 9 / 10 X" --up 7', "is not a card"),
        (f'{BETS} --hands "10 9 / 10 6" --up "7 8"', "shows one card"),
        (f'{BETS} --hands "10 9 / 10 6" --up 7 --seat 3', "no seat 3"),
        (f'{BETS} --hands "10 9 / 10 6 9" --up 7', "Seat 2 is bust with 25, so it has no move"),
        (f'{BETS} --hands "10 9 / A K" --up 7', "Seat 2 has a blackjack"),
        (f'{BETS} --hands "10 9 9 2 / 10 6" --up 7', "is bust with 28, so it cannot hit"),
        (f'{BETS} --hands "10 9 / 2 3 4" --up 7 --seat 1', "Seat 2 has yet to play"),
        (f'{BETS} --hands "8 10 + 9 10 / 10 6" --up 7', "only two cards of equal value"),
        (f'{BETS} --hands "6 5 doubled / 10 6" --up 7', "give the card that came"),
        (f'{BETS} --hands "10 9 / 10 6" --up 7 --insurance', "cannot have been offered insurance"),
        (f'{BETS} --hands "A A A / A A" --up 7 --rule decks=1', "this table's shoe has 4"),
    ],
)
def test_an_impossible_position_gets_one_line(flags, why):
    done = chances(flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert why in done.stderr
    assert len(done.stderr.splitlines()) == 1
