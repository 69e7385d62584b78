from tests.ui.support import make_app, press, wait_for


async def test_the_felt_shows_the_race_and_the_podium_its_end():
    cards = "KS 9S 9H QD 7D 9C"
    app = make_app(
        "tournament", f"{cards} / {cards}", names=("Ann", "Bob"), players=2, rules=["rounds=2"]
    )
    async with app.run_test(size=(80, 24)) as pilot:
        assert "BTN  Ann" in await wait_for(pilot, "Round 1 of 2 · 2 rounds left")
        await press(pilot, "5 0 enter 2 0 enter s s y")
        felt = await wait_for(pilot, "Round 2 of 2 · Last round")
        assert all(text in felt for text in ("BTN  Bob", "1st $1,050", "2nd $980"))
        await press(pilot, "9 0 enter 1 0 enter s s enter")
        podium = await wait_for(pilot, "Thank you for playing.")
        assert "Bob wins the tournament with $1,070, by $30." in podium
        assert podium.index("1st") < podium.index("2nd")
