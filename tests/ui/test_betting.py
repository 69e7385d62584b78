"""Chips, boxes and side bets on the felt."""

import pytest

from blackjack_tui.engine import Phase
from tests.ui.support import click, make_app, press, press_and_rest, screen_text, wait_for

TWO_BOXES = "KS QH 9H KD QC 8D"


def staked(app):
    view = app.viewer.view
    return [hand.bet // 100 for hand in view.hands[0]], dict(view.seats[0].last_side_bets)


async def test_boxes_and_side_bets_stay_from_round_to_round_and_ask_nothing():
    app = make_app("strip", f"{TWO_BOXES} / {TWO_BOXES} / {TWO_BOXES}")
    placed = ([25, 20], {"perfect_pairs": 10_00, "plus_three": 5_00})
    async with app.run_test() as pilot:
        for keys in ("w w e 2 5 + 2 0 enter", "enter", "y enter"):
            await press(pilot, keys)
            assert (app.viewer.view.phase, staked(app)) == (Phase.PLAY, placed)
            await press(pilot, "s s")
        await press(pilot, "y + w w enter")
        assert staked(app) == ([25], {"plus_three": 5_00})


@pytest.mark.parametrize(
    ("table", "coach", "told"),
    [("casino", "off", "Lucky Ladies +"), ("strip", "review", "Perfect Pairs -6.1%")],
)
async def test_a_true_return_shows_unasked_with_the_coach_or_for_a_good_bet(table, coach, told):
    async with make_app(table, coach=coach).run_test() as pilot:
        assert f"True return on the cards left: {told}" in await press_and_rest(pilot, "")


async def test_a_side_bet_takes_any_whole_dollars_and_shows_its_worth():
    app = make_app("strip", TWO_BOXES)
    async with app.run_test() as pilot:
        assert "True return" not in await press_and_rest(pilot, "")
        assert "Perfect Pairs -6.1%, 21+3 -4.6%" in await press(pilot, "c")
        assert "from $5 to $25" in await press(pilot, "tab 2 6 enter")
        await press(pilot, "7 enter")
        assert staked(app) == ([15], {"perfect_pairs": 7_00})


async def test_chips_are_added_by_key_or_click_and_doubled_halved_and_cleared():
    async with make_app("downtown").run_test() as pilot:
        for keys, amount in (("up", 15), ("right up", 40), ("x", 80), ("/ /", 20), ("a", 500)):
            assert f"${amount}▏" in await press(pilot, keys)
        await press(pilot, "z")
        for chip in (" $5  ", "$100 ", "$100 "):
            text = await click(pilot, chip)
        assert "$205▏" in text
        assert "$5▏" in await press(pilot, "z left left up")


async def test_a_refused_bet_names_the_limits_and_the_taken_boxes():
    async with make_app("downtown", players=4, rules=["bankroll=900"]).run_test() as pilot:
        assert "a box takes $10 to $500" in await press(pilot, "6 0 0 enter")
        assert "other boxes are taken" in await press(pilot, "1 0 + enter +")


async def test_the_dealer_has_a_line_for_a_bet_beyond_your_chips():
    async with make_app().run_test() as pilot:
        assert "does not lend" in await press(pilot, "9 9 9 enter")


async def test_a_shuffle_shows_for_its_whole_round_even_on_the_same_bets():
    app = make_app("vegas", "KS 9H QD 9C / KS 9H QD 9C / KS 9H QD 9C", rules=["penetration=0.02"])
    async with app.run_test() as pilot:
        assert "S H U F F L E" not in await press(pilot, "enter s enter s")
        assert "S H U F F L E" in await press(pilot, "enter")


async def test_your_result_stays_in_the_log_behind_four_computers():
    app = make_app(cards="KS KH KD KC QS 9H QD QH QC JS JH 9C", computers=4)
    async with app.run_test() as pilot:
        assert "Player 1 wins $5 with 20" in await press(pilot, "enter s")


async def test_a_celebration_ends_and_has_no_motion_at_the_instant_pace(monkeypatch):
    monkeypatch.setattr("blackjack_tui.ui.table.widget._CELEBRATION_FRAMES", 4)

    def hearts(app):
        return screen_text(app).count("♥")

    async with make_app("casino", "QH 5S QH 9D").run_test() as pilot:
        assert "TWO QUEENS" in await press(pilot, "w enter")
        on_the_cards = hearts(pilot.app)
    async with make_app("casino", "QH 5S QH 9D", pace=0.01).run_test() as pilot:
        await press(pilot, "w enter")
        await wait_for(pilot, "TWO QUEENS")
        for _ in range(200):
            await pilot.pause(0.05)
            if hearts(pilot.app) == on_the_cards:
                break
        assert hearts(pilot.app) == on_the_cards


async def test_a_bad_amount_gets_an_example_that_the_table_takes():
    async with make_app("strip").run_test() as pilot:
        assert "type one like 15." in await press(pilot, "1 . . enter")
        assert "amount first, like 15." in await press(pilot, "z enter")


async def test_after_going_all_in_and_buying_chips_the_minimum_is_offered():
    app = make_app("casino", "KS 9H 7D QC")
    async with app.run_test() as pilot:
        await press(pilot, "a enter s enter y enter")
        view = app.viewer.view
        assert view.hands[0][0].bet == view.rules.min_bet
