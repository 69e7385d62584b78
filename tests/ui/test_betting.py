"""Chips, boxes and side bets on the felt."""

import pytest

from blackjack_tui.engine import Phase
from tests.ui.support import click, make_app, press, press_and_rest, screen_text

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


async def test_a_new_shoe_is_noted_for_its_whole_round_even_on_the_same_bets():
    app = make_app("vegas", "KS 9H QD 9C / KS 9H QD 9C / KS 9H QD 9C", rules=["penetration=0.02"])
    async with app.run_test() as pilot:
        assert "A new shoe" not in await press(pilot, "enter s enter s")
        assert "A new shoe" in await press(pilot, "enter")


async def test_your_result_stays_in_the_log_behind_four_computers():
    app = make_app(cards="KS KH KD KC QS 9H QD QH QC JS JH 9C", computers=4)
    async with app.run_test() as pilot:
        assert "Player 1 wins $5 with 20" in await press(pilot, "enter s")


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


async def test_a_right_click_takes_off_a_chip_of_the_rack_or_the_top_one_in_the_box():
    async with make_app("classic").run_test() as pilot:

        async def right_click(text, last=False):
            rows = screen_text(pilot.app).splitlines()[1:-5]
            found = [(row.index(text), y) for y, row in enumerate(rows, 1) if text in row]
            await pilot.click(offset=found[-last], button=3)
            return await press(pilot, "")

        await press(pilot, "5 6")
        assert "━ $31 ━" in await right_click("$25")
        assert "━ $30 ━" in await right_click("━ $31", last=True)
        assert "━ $25 ━" in await right_click("━ $30", last=True)
        assert "has no $100 chip" in await right_click(" $100")
        assert "━ $0 ━" in await right_click("$25")
        assert "━ $0 ━" in await press(pilot, "down")
