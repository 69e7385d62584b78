from dataclasses import replace

import pytest

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES, Answer, Bet, Move, Phase, new_game, view
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.solver.typed import read_position
from blackjack_tui.store.careers import career_of
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import delete_game, latest_to_continue
from blackjack_tui.store.players import rename_player
from blackjack_tui.store.save import Save
from blackjack_tui.table.computer import computer_action
from blackjack_tui.table.table import Table
from blackjack_tui.text.records import career_figures
from tests.support import play, run, run_game
from tests.table.support import SlowCalculator, answer, drain, viewer_of

FIRST_WINS = "KS 9S 9H QD 7D 9C"


def duel(ann, rival, rounds=1, cards=""):
    rules = TABLES["tournament"].changed(rounds=rounds, button=False)
    chips = [ann * 100, rival * 100]
    state = new_game(rules, ["Ann", "Duke"], seed=1, stack=cards, computers=1)
    seats = (replace(seat, balance=cents) for seat, cents in zip(state.seats, chips, strict=True))
    return replace(state, seats=tuple(seats))


@pytest.mark.parametrize(
    ("ann", "her_bet", "rival", "rounds", "bet"),
    [
        pytest.param(1500, 300, 1000, 20, 100, id="its habit early"),
        pytest.param(1000, 300, 1100, 1, 205, id="covers the nearest"),
        pytest.param(500, 300, 1100, 1, 10, id="out of reach"),
        pytest.param(1100, 50, 1000, 1, 155, id="enough to pass"),
        pytest.param(1100, 500, 1000, 1, 10, id="low against a high bet"),
        pytest.param(1600, 10, 1000, 1, 500, id="high against a low bet"),
    ],
)
def test_a_rival_bets_by_the_stacks_and_the_bets(ann, her_bet, rival, rounds, bet):
    state, _ = play(duel(ann, rival, rounds), her_bet)
    assert computer_action(view(state), Calculator()) == Bet(bet * 100)


@pytest.mark.parametrize(
    ("ann", "rounds", "move"),
    [(1700, 1, Move.DOUBLE), (1200, 1, Move.HIT), (1700, 2, Move.SURRENDER)],
)
def test_the_last_hand_is_played_to_win(ann, rounds, move):
    state, _ = play(duel(ann, 1000, rounds, "KS KD 9H QD 6S 10C"), 10, 500, "stand")
    assert computer_action(view(state), Calculator()) is move


@pytest.mark.parametrize(
    ("strength", "bet"), [(Strength.HABIT, 180), (Strength.THUMB, 10), (Strength.SOLVER, 400)]
)
def test_the_table_seats_rivals_of_the_strength_that_was_chosen(strength, bet):
    state = replace(duel(1200, 1801), button=1, turn=1)
    table = Table(Save.create(Database(), TableTitle("Test"), state), Calculator(), strength)
    drain(viewer_of(table, 0))
    assert table.view.hands[1][0].bet == bet * 100


@pytest.mark.parametrize("strength", [Strength.THUMB, Strength.SOLVER])
def test_a_rival_aims_only_for_the_places_that_go_on(strength):
    def bet(advance):
        view = read_position(
            TABLES["tournament"].changed(advance=advance), "1400 500 1000", "10 10"
        )
        return computer_action(view, Calculator(), strength).cents

    assert bet(advance=1) > 400_00
    assert bet(advance=2) == 10_00


def test_a_rival_that_thinks_holds_up_no_viewer():
    calculator, state = SlowCalculator(), replace(duel(1200, 1801), button=1, turn=1)
    table = Table(Save.create(Database(), TableTitle("Test"), state), calculator, Strength.SOLVER)
    viewer = viewer_of(table, 0)
    drain(viewer)
    assert viewer.question is None
    calculator.finish()
    drain(viewer)
    assert viewer.question.view.hands[1][0].bet == 400_00


def test_rivals_have_names_and_the_review_says_why_they_bet():
    table = ("--table", "tournament", "--rule", "rounds=1", "--rule", "button=no", "--seed", 3)
    seats = ("--players", 1, "--computers", 1, "--rivals", "habit")
    said = run(*table, *seats, "--pace", "instant", answers=["10"]).stdout
    assert "Mabel bets $20." in said
    why = "Mabel bets $20.\n  Mabel bets the same every round. If Mabel "
    assert why in run("review", "--plain").stdout


def test_a_rival_does_not_repeat_its_bet():
    state, _ = play(duel(1000, 1000, 3, FIRST_WINS), 10, 10, "stand", "stand", Answer.SAME_BETS)
    assert (state.phase, state.turn) == (Phase.BET, 1)


def test_records_keep_who_has_beaten_whom():
    database, rules = Database(), TABLES["tournament"].changed(rounds=1)
    for names in (["Ann", "Bob"], ["Ann", "Bob"], ["Bob", "Ann"]):
        state = new_game(rules, names, seed=1, stack=FIRST_WINS)
        table = Table(Save.create(database, TableTitle("Test"), state), Calculator())
        answer(viewer_of(table, 0, 1), Bet(10_00), Bet(10_00), Move.STAND, Move.STAND)
        table.close()
    assert latest_to_continue(database) is None
    rename_player(database, "Bob", "Rob")
    figures = dict(career_figures(career_of(database, "Ann")))
    assert (figures["Tournaments won"], figures["Against Rob"]) == ("2 of 3", "2 to 1")
    delete_game(database, table.number)
    assert dict(career_figures(career_of(database, "Rob")))["Against Ann"] == "0 to 2"


def test_plain_names_the_winner_above_the_thanks():
    answers = ["100", "50", "stand", "stand"]
    said = run_game("tournament", FIRST_WINS, answers, "--rule", "rounds=1", players=2)
    assert "Player 1 wins the tournament with $1,100, by $150.\nThank you for playing." in said
    assert "Play again" not in said


@pytest.mark.parametrize(
    ("cards", "moves", "move"),
    [
        pytest.param("AS 10H 10C KD 3D 7C", [], Move.DOUBLE, id="a natural is paid"),
        pytest.param("9S 10H 10C KD 3D 7C", ["stand"], Move.HIT, id="19 may still lose"),
    ],
)
def test_a_rival_allows_for_a_hand_that_is_decided(cards, moves, move):
    state, _ = play(duel(1000, 1000, 1, cards), 100, 105, *moves)
    assert computer_action(view(state), Calculator()) is move


def test_a_rival_knows_that_21_cannot_lose():
    state, _ = play(duel(1150, 1000, 1, "5S 10H 10C 6D 3D 7C KH"), 100, 105, "hit")
    assert computer_action(view(state), Calculator()) is Move.DOUBLE
