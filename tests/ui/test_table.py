"""The table, driven by keys and clicks."""

import asyncio
import re

import pytest

from blackjack_tui.engine import Phase
from tests.ui.support import click, home_app, make_app, press, screen_text, wait_for


async def test_enter_alone_starts_a_game_and_a_round_costs_two_keys():
    app = home_app(cards="KS 9H QD 9C / KS 9H QD 9C")
    async with app.run_test() as pilot:
        assert "Player 1, you have $100" in await press(pilot, "enter")
        assert "WON +$25" in await press(pilot, "2 5 enter S")
        assert "$150" in await press(pilot, "enter space")
        assert "Thank you for playing." in await press(pilot, "n")


async def test_the_bet_field_steps_refuses_and_is_typed_over():
    async with make_app(cards="KS 9H QD 9C").run_test() as pilot:
        assert "$10▏" in await press(pilot, "up up down")
        assert "bet at most $100" in await press(pilot, "1 0 1 enter")
        assert "not an amount" in await press(pilot, "- 5 enter")
        assert "'1e2' is not an amount" in await press(pilot, "1 e 2 enter")
        assert "$100▏" in await press(pilot, "a")
        assert " $7.50 " in await press(pilot, "7 . 5 9 backspace enter")


async def test_an_illegal_move_is_not_shown_and_its_key_says_why():
    async with make_app("vegas", "2S 9H 3D 9C 4S").run_test() as pilot:
        assert "Double" in await press(pilot, "enter")
        assert "Double" not in await press(pilot, "h")
        assert "only on your first two cards" in await press(pilot, "d")


async def test_a_game_can_be_played_with_the_mouse():
    app = home_app(cards="5S 9H 5D 9C KS")
    async with app.run_test() as pilot:
        await pilot.pause()
        for label in ("Quick game", "add", " Bet ", "Hit", "Hold"):
            await click(pilot, label)
        assert "WON +$10" in await wait_for(pilot, "WON")
        assert "Leave the table?" in await click(pilot, "Leave the table")


async def test_buying_chips_sitting_out_and_buying_back_in():
    app = make_app("vegas", "9S KH 7D 9C", players=2)
    async with app.run_test() as pilot:
        assert "$550" in await press(pilot, "b 5 0 enter")
        assert "Sitting out" in await press(pilot, "o a enter")
        assert "Buy back in" in await press(pilot, "s")
        assert "Player 2, you have $0. Buy" in await press(pilot, "n b")
        assert "-$500" in await press(pilot, "2 0 enter m")
        assert [seat.bought_in for seat in app.viewer.view.seats] == [550_00, 520_00]


async def test_the_app_answers_between_dealer_draws_and_waits_under_help():
    app = make_app(cards="KS 2H QD 2C 2S 2D 3S 3H 4S", pace=0.5)
    async with app.run_test() as pilot:
        await press(pilot, "enter")
        await wait_for(pilot, "Hold")
        await press(pilot, "s")
        await wait_for(pilot, "Dealer has 6")
        assert "Help" in await press(pilot, "?")
        drawn = app.viewer.view.dealer.cards
        await asyncio.sleep(1.2)
        assert (app.viewer.view.phase, app.viewer.view.dealer.cards) == (Phase.DEALER, drawn)
        await pilot.resize_terminal(120, 40)
        assert "Leave the table?" in await press(pilot, "escape q")
        await press(pilot, "n")
        assert "WON +$5" in await wait_for(pilot, "Play again?")


async def test_no_result_shows_before_its_card_and_a_key_only_hurries_the_story():
    app = make_app("vegas", "5S KH 6D 9C KS", pace=100)
    async with app.run_test() as pilot:
        assert "Stand" not in await press(pilot, "enter")
        assert "Stand" in await press(pilot, "h")
        text = await press(pilot, "d")
        assert app.viewer._table.view.seats[0].balance == 520_00
        assert "$480" in text
        assert "King" not in text
        assert "WON +$20" in await press(pilot, "x")


async def test_a_small_window_asks_for_room_and_loses_nothing():
    app = make_app(cards="KS 9H 6D 9C")
    async with app.run_test() as pilot:
        before = await press(pilot, "enter")
        await pilot.resize_terminal(40, 10)
        await wait_for(pilot, "needs 80×24")
        await press(pilot, "h")
        await pilot.resize_terminal(80, 24)
        await wait_for(pilot, "Minimum bet")
        await pilot.pause()
        assert screen_text(app) == before


@pytest.mark.parametrize("name", ["[/]", "[b]x", "Zoe\u0308", "王伟" * 5])
async def test_a_name_shows_as_typed_and_keeps_the_layout(name):
    from rich.cells import cell_len

    async with make_app(
        "vegas", "KS " * 5 + "9H " + "QS " * 5 + "9C", 5, (name,)
    ).run_test() as pilot:
        for keys in ("enter " * 5, "m"):
            text = await press(pilot, keys)
            assert name in text
            assert {cell_len(row) for row in text.splitlines()} == {80}


async def test_a_long_hand_stays_whole_in_the_prompt():
    cards = "AS 9H AD 9C " + "AH " * 8 + "AC " * 8
    async with make_app("casino", cards, 5).run_test() as pilot:
        text = await press(pilot, "enter o o o o " + "h " * 8)
        assert " ".join(text.split()).count("Ace of Hearts, " * 7 + "Ace of Hearts (soft 20)") == 1
        assert "soft 20" in text


@pytest.mark.parametrize(("computers", "words"), [(0, "Pairs +$30"), (4, "+$25")])
async def test_a_split_hides_no_side_bet(computers, words):
    cards = "8S KH KC KD KS 7H 8D QH QC QD QS 6D 3C" if computers else "8S 7H 8D 6D 3C"
    async with make_app("strip", cards, computers=computers).run_test() as pilot:
        await press(pilot, "w e enter p")
        felt = (await wait_for(pilot, "hand 1 of 2")).splitlines()[:17]
        assert words in "\n".join(felt)


async def test_the_log_has_the_results_and_leaves_the_players_cards_to_the_felt():
    async with make_app(cards="KS 2H 5D 9C 4S 7D").run_test(size=(120, 40)) as pilot:
        text = await press(pilot, "enter h s")
        assert "The dealer holds on 18." in text
        assert "Player 1 wins $5 with 19." in text
        assert "The dealer takes a card: the Seven of Diamonds, for 18." in text
        assert not [word for word in ("bets $", "Spades") if word in text]


async def test_a_past_round_tells_a_side_bet_s_win_from_the_hand_s_loss():
    async with make_app("strip", "8S 9H 8H KD").run_test() as pilot:
        await press(pilot, "w enter s t")
        text = await wait_for(pilot, "16 lost")
        assert re.search(r"16 lost +\+\$15 *\n +Hand -\$15 · Perfect Pairs \+\$30", text)


async def test_help_says_that_c_shows_what_the_side_bets_return():
    async with make_app("strip").run_test() as pilot:
        words = (await press(pilot, "?")).replace("│", "").split()
        assert "c shows their true return" in " ".join(words)
