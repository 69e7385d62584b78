from tests.ui.support import home_app, press_and_rest


async def test_the_answer_follows_the_typing_and_enter_adds_up_the_costs():
    async with home_app().run_test() as pilot:
        assert "Type your hand" in await press_and_rest(pilot, "w")
        assert "! Give one hand" in await press_and_rest(pilot, "1 1 enter")
        assert "Hard 11 against 6: double." in await press_and_rest(pilot, "space 6")
        assert "Standing on 11 wins only" in await press_and_rest(pilot, "space s")
        kept = await press_and_rest(pilot, "enter enter")
        assert "with 0 of 1 move right" in kept
        assert "Hard 11 against 6: double." in kept
        assert "Standing on 11 wins only" in kept


async def test_another_table_gives_its_own_answer():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "w")
        assert "against 10: surrender." in await press_and_rest(pilot, "1 6 space k")
        assert "against 10: hit." in await press_and_rest(pilot, "up right")


async def test_a_soft_hand_is_called_soft_and_cards_without_suits_are_drawn_unsuited():
    async with home_app().run_test() as pilot:
        await press_and_rest(pilot, "w")
        text = await press_and_rest(pilot, "A 7 space 9")
        assert "You: soft 18" in text
        assert all(suit in text for suit in "♠♥♦")
