from tests.ui.support import click, home_app, make_app, press, press_and_rest, wait_for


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


def last_round():
    cards = "KS 9S 9H QD 7D 9C"
    names, rules = ("Ann", "Bob"), ["rounds=1"]
    return make_app("tournament", cards, names=names, players=2, rules=rules)


async def test_the_coach_follows_a_typed_bet_and_one_key_takes_its_own():
    async with last_round().run_test(size=(80, 24)) as pilot:
        await wait_for(pilot, "Last round")
        await press(pilot, "3 0 0 enter c")
        assert "$230  61%  " in await wait_for(pilot, "Chance to win")
        assert "$300: 58%" in await press(pilot, "3 0 0")
        assert "$230: 61%" in await press(pilot, "h")
        assert "$455: 60%" in await press(pilot, "h")
        assert "$230: 61%" in await click(pilot, "$230  61%")
        await press(pilot, "enter s c")
        moves = await wait_for(pilot, "Chance to win")
        assert all(words in moves for words in ("a win", "a loss", "$1,230", "Surrender "))


async def test_the_review_tries_a_bet_again_and_plots_the_chances():
    async with last_round().run_test(size=(80, 24)) as pilot:
        await wait_for(pilot, "Last round")
        await press(pilot, "3 0 0 enter 1 0 enter s s enter")
        await wait_for(pilot, "Chance lost")
        await press(pilot, "t")
        await wait_for(pilot, "what would you bet now?")
        assert "outside the limits" in await press(pilot, "5 enter")
        assert "The bet: $10 was right." in await press_and_rest(pilot, "1 0 enter")
        plot = await press_and_rest(pilot, "p")
        assert all(words in plot for words in ("chance to win", "50%", "100%", "The end"))
        assert "The end" not in await press(pilot, "escape")


async def test_the_school_teaches_the_last_bet_on_the_felt():
    async with home_app().run_test(size=(80, 24)) as pilot:
        assert "Tournament drill" in await press_and_rest(pilot, "l")
        await press(pilot, "t")
        await wait_for(pilot, "0 of 6 ideas")
        assert "1st $1,100" in await press_and_rest(pilot, "enter")
        assert "Right: $300 gives 80%." in await press_and_rest(pilot, "3 0 0 enter")


async def test_the_coach_explains_its_best_bet_by_what_it_gains():
    app = make_app("tournament", "KS", 2, ("Ann", "Bob"), ["rounds=3"])
    async with app.run_test(size=(80, 24)) as pilot:
        await wait_for(pilot, "3 rounds left")
        await press(pilot, "5 0 0 enter c")
        advice = await wait_for(pilot, "Chance to win")
        assert "$245  53%  You keep $255 more than Ann holds back" in advice


async def test_the_review_shows_a_seat_without_chips_as_out():
    cards = "KS 9S 9H 9C QD 7D 10D 10C / KS 9S 9C QD 7D 10C"  # Bob loses the first round.
    app = make_app("tournament", cards, 3, ("Ann", "Bob", "Cy"), ["rounds=2", "max_bet=1000"])
    async with app.run_test(size=(80, 24)) as pilot:
        await wait_for(pilot, "2 rounds left")
        await press(pilot, "1 0 enter a enter 1 0 enter s s s y")
        await wait_for(pilot, "Last round")
        await press(pilot, "1 0 enter 1 0 enter s s enter")
        await wait_for(pilot, "Chance lost")
        await press(pilot, "v")
        assert "Out of chips" in await wait_for(pilot, "Review · Cy, round 2 of 2")


async def test_the_review_lists_all_its_keys_in_80_columns():
    async with last_round().run_test(size=(80, 24)) as pilot:
        await wait_for(pilot, "Last round")
        await press(pilot, "3 0 0 enter 1 0 enter s s enter")
        await wait_for(pilot, "Chance lost")
        await press(pilot, "v")
        await wait_for(pilot, "t Retry  p Chances  Tab Seat  ? Help  Esc Close")
