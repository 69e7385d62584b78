"""What the solver foresees: the later seats' bets, and the worth of a lead in later rounds."""

import numpy as np
import pytest

from blackjack_tui import solver
from blackjack_tui.engine import TABLES
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import THOROUGH
from blackjack_tui.solver.later_bets import with_later_bets
from blackjack_tui.solver.places import Holding, chance_to_go_on
from blackjack_tui.solver.typed import read_position

TOURNAMENT = TABLES["tournament"]


def estimates(view, chips):
    """Each seat's chance with these chips, if this view's round were still to come."""
    contest, certain = Contest.of(view), np.ones((1, 1, 1, 1, 1), np.float32)
    contest = contest._replace(rounds_left=contest.rounds_left + 1)
    held = [
        (each, Holding(np.array([[[100 * dollars]]]), certain))
        for each, dollars in zip(contest.entrants, chips, strict=True)
    ]
    return [
        chance_to_go_on(contest, own, mine.chips, [e for e in held if e[0] is not own]).item()
        for own, mine in held
    ]


@pytest.mark.parametrize(
    ("chips", "advance", "within"),
    [
        ((1100, 1000), 1, 0.03),
        ((1000, 1100), 1, 0.03),
        ((1400, 1000, 700), 1, 0.1),
        ((1000, 1400, 700, 1100), 2, 0.15),
    ],
)
def test_a_lead_is_worth_about_what_the_next_round_gives(chips, advance, within):
    view = read_position(TOURNAMENT.changed(advance=advance), " ".join(map(str, chips)))
    assert estimates(view, chips) == pytest.approx(solver.seat_chances(view), abs=within)


def test_a_seat_without_chips_has_no_chance_and_threatens_nobody():
    assert estimates(read_position(TOURNAMENT, "1000 1000"), (5, 0)) == pytest.approx([1, 0])


def test_three_places_go_on():
    view = read_position(TOURNAMENT.changed(advance=3), "1000 1000 1000 1000 1000")
    found = estimates(view, (9000, 9000, 4000, 100, 100))
    assert found == pytest.approx([1, 1, 1, 0, 0], abs=0.01)


@pytest.mark.parametrize(
    ("chips", "bet", "answers"),
    [
        pytest.param("1101 1000", 100, range(205, 505, 5), id="it passes a win"),
        pytest.param("1000 1101", 300, range(255, 400, 5), id="it covers and keeps the low"),
        pytest.param("1501 812", 10, range(360, 410, 5), id="it keeps a double"),
        pytest.param("1000 5000", 100, [10], id="it risks nothing needlessly"),
    ],
)
def test_a_later_seat_is_foreseen_to_bet_well(chips, bet, answers):
    contest = Contest.of(read_position(TOURNAMENT, chips))
    foreseen = with_later_bets(contest, {0: np.array([100 * bet])}, THOROUGH)
    assert foreseen[1].item() / 100 in answers


def test_the_seats_chances_add_up_to_the_places_that_go_on():
    view = read_position(TOURNAMENT.changed(advance=2), "1400 1000 700 900", rounds_left=2)
    assert sum(solver.seat_chances(view)) == pytest.approx(2, abs=0.001)
