import pytest

from tests.ui.support import click, make_app, press, press_and_rest

# The computer plays after the first seat, so its cards are still face down.
STACKS = ("KS KH 9C 6S QH KC", "KS 2H 9C 6S 3H KC")


async def drawn(cards, size, **options):
    app = make_app("pitch", cards, computers=1, **options)
    async with app.run_test(size=size) as pilot:
        await press_and_rest(pilot, "enter")
        text = await press_and_rest(pilot, "k")
        return text, [list(strip) for strip in app.screen._compositor.render_strips()]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_no_cell_of_the_screen_depends_on_a_neighbour_s_cards(size):
    (text, cells), (_, other_cells) = [await drawn(cards, size) for cards in STACKS]
    assert cells == other_cells
    assert "16 in hand" in text
    assert "Running count -1" in text


async def test_your_own_two_cards_are_held_close_together_and_above_a_third():
    async with make_app("pitch", "10S 9C 3S 8C 4D").run_test() as pilot:
        rows = (await press(pilot, "enter h")).splitlines()
        held = next(y for y, row in enumerate(rows) if "10▏3" in row)
        assert ("4" in rows[held], "4" in rows[held + 1]) == (False, True)


async def test_a_side_bet_s_note_covers_no_held_card():
    async with make_app("pitch", "10S KH 3H 9C 3S QH 4H 8C", computers=2).run_test() as pilot:
        text = await press_and_rest(pilot, "e enter")
        assert "Buster $5 waits" in text
        assert "10▏3" in text


async def test_a_waiting_bet_says_so_until_it_is_paid():
    async with make_app("pitch", "KS KH 9S 6C QD").run_test() as pilot:
        assert "waits" not in await press(pilot, "e")
        assert "Buster $5 waits" in await press(pilot, "enter")
        assert "Buster +$10" in await press_and_rest(pilot, "s")


async def test_the_pay_tables_are_one_key_away():
    async with make_app("pitch").run_test() as pilot:
        rows = [" ".join(row.split()) for row in (await click(pilot, "Pay tables")).splitlines()]
        assert any("Two Queens of Hearts against a blackjack 1,000:1" in row for row in rows)
        assert any("A bust with 8+ cards 250:1" in row for row in rows)
