"""Nothing that a viewer is told depends on a neighbour's cards before they are turned up."""

from dataclasses import replace
from itertools import takewhile

import pytest

from blackjack_tui.engine import TABLES, Bet, Kind, Move, new_game
from blackjack_tui.store.decisions import all_decisions
from blackjack_tui.table.updates import EventUpdate, Hint, Pause
from tests.support import run_game, start
from tests.table.support import SlowCalculator, answer, drain, table_of, viewer_of

BET = Bet(10_00, side_bets={})
# The first seat has 16 against a ten. The second stands on either pair, whose counts differ.
STACKS = ("KS KH 9C 6S QH KC", "KS 9H 9C 6S 8H KC")


def turns_up_the_neighbour(update):
    return (
        isinstance(update, EventUpdate) and update.event.kind is Kind.TURN_UP and update.event.seat
    )


def followed(cards, seats, face_down=True):
    """What is told to the viewer of some seats: the updates, the count and the stored decision."""
    calculator = SlowCalculator()
    table = table_of(start("pitch", cards, players=2, face_down=face_down), calculator)
    players = [viewer_of(table, 0), viewer_of(table, 1)]
    viewer = viewer_of(table, *seats, coach="hints")
    for player in players:
        answer(player, BET)
    told = drain(viewer)
    calculator.finish()
    told += [*drain(viewer), viewer.count(), table.view]
    for player in players:
        answer(player, Move.STAND)
    told += takewhile(lambda update: not turns_up_the_neighbour(update), drain(viewer))
    (_, decision), _ = all_decisions(table._save.database, table.number, table.view.rules)
    return [*told, decision]


@pytest.mark.parametrize("seats", [[0], []])
def test_a_neighbour_s_cards_change_no_update_hint_count_or_stored_decision(seats):
    one, other = (followed(cards, seats) for cards in STACKS)
    assert one == other
    assert any(isinstance(update, Hint) for update in one) == bool(seats)
    assert followed(STACKS[0], seats, face_down=False) != followed(
        STACKS[1], seats, face_down=False
    )


def test_people_at_one_keyboard_see_and_are_graded_on_each_other_s_cards():
    table = table_of(start("pitch", STACKS[0], players=2))
    viewer = viewer_of(table, 0, 1)
    answer(viewer, BET, BET)
    seen = viewer.view
    assert [hands[0].total for hands in seen.hands[:2]] == [16, 20]
    answer(viewer, Move.STAND, Move.STAND)
    (_, decision), _ = all_decisions(table._save.database, table.number, seen.rules)
    assert decision.unseen == seen.unseen
    assert sum(seen.unseen) == 104 - 5


def test_a_computer_is_shown_its_own_cards_and_no_others(monkeypatch):
    shown = []

    def stand(view, *_):
        shown.append(view)
        return Move.STAND if view.dealer.cards else BET

    monkeypatch.setattr("blackjack_tui.table.table.computer_action", stand)
    for cards in ("KS 9H 9C QS 8H KC", "2S 9H 9C 3S 8H KC"):
        state = new_game(TABLES["pitch"], ["Ann", "Bo"], seed=1, stack=cards, computers=1)
        answer(viewer_of(table_of(state), 0), BET, Move.STAND)
    assert shown[:2] == shown[2:]
    assert shown[1].hand.total == 17


def test_a_resumed_game_shows_its_viewer_the_cards_in_hand():
    table = table_of(start("pitch", STACKS[0], players=2))
    answer(viewer_of(table, 0, 1), BET, BET)
    seen = viewer_of(table_of(replace(table._state)), 1).view
    assert [hands[0].total for hands in seen.hands[:2]] == [0, 20]


def test_another_s_hand_stays_long_enough_to_be_counted():
    table = table_of(start("pitch", STACKS[0], players=2))
    viewer, both = viewer_of(table, 0), viewer_of(table, 0, 1)
    answer(both, BET, BET, Move.STAND, Move.STAND)
    told = drain(viewer)
    turned = next(place for place, update in enumerate(told) if turns_up_the_neighbour(update))
    assert told[turned + 1] == Pause(1.0)


def test_plain_lines_tell_nothing_of_a_computer_s_cards_before_it_turns_them_up():
    answers = ["10", "no", "no", "count", "hint", "stand", "no"]
    one, other = (
        run_game("pitch", cards, answers, "--computers", 1, "--seed", 1, "--name", "Ann")
        for cards in STACKS
    )
    before, after = one.split("Computer 1 turns up ")
    assert other.startswith(before)
    assert "Computer 1 is dealt a card face down." in before
    assert "Ann is dealt the King of Spades, face down." in before
    assert "Running count -1" in before
    assert after.startswith("the King of Hearts and the Queen of Hearts, for 20.")
