"""Motion and moments, on a clock that moves only when it is told to."""

from datetime import date

import pytest

from blackjack_tui.daily.score import DailyScore
from blackjack_tui.engine import TABLES, Bet, Dealer, Move, Phase, apply, new_game, view
from blackjack_tui.settings.setup import Looks
from blackjack_tui.ui.art import moments
from blackjack_tui.ui.table.daily import ScoreScreen
from blackjack_tui.ui.table.widget import TableWidget
from blackjack_tui.ui.table.wins import moment_of
from blackjack_tui.ui.window import OneScreen
from tests.ui.clock import FixedClock
from tests.ui.support import make_app, press, screen_text

SMALL, LARGE = (80, 24), (120, 40)
SPLIT = "8S KD 8H 6S 3D QS KH 9C"
NATURAL = "AH KD JC 6S"


async def play(pilot, clock, *steps):
    """Each step is some keys, or so many seconds."""
    for step in steps:
        await (press(pilot, step) if isinstance(step, str) else clock.advance(pilot, step))
    return screen_text(pilot.app)


def is_moving(app):
    return app.screen.query_one(TableWidget).frames.is_running


def felt(app):
    rows = app.screen._compositor.render_strips()[: app.screen.query_one(TableWidget).region.bottom]
    return [list(row.simplify()) for row in rows]


IN_FLIGHT = {
    "deal": (SPLIT, ("enter", 0.42), SMALL),
    "split": (SPLIT, ("enter", 2, "p", 0.08), LARGE),
    "turn": ("KS KD 9H 7S", ("enter", 2, "s", 0.5), SMALL),
    "natural": (NATURAL, ("1 0 0 enter", 2.6), LARGE),
    "sweep": ("KS KD 9H 7S", ("enter", 2, "s", 4, "y", 0.25), LARGE),
}


@pytest.mark.parametrize(("cards", "steps", "size"), IN_FLIGHT.values(), ids=IN_FLIGHT)
def test_in_flight(snap_compare, cards, steps, size):
    app = make_app("vegas", cards, pace=1)

    async def to_the_frame(pilot):
        await play(pilot, clock, "", *steps)
        assert is_moving(app)

    with FixedClock(app) as clock:
        assert snap_compare(app, terminal_size=size, run_before=to_the_frame)


def test_a_perfect_daily_shoe(snap_compare):
    app = OneScreen(lambda: ScoreScreen(DailyScore(date(2026, 1, 1), (), streak=3), None))
    with FixedClock(app) as clock:
        assert snap_compare(app, run_before=lambda pilot: play(pilot, clock, "", 1.5))


async def test_every_motion_ends_in_the_still_picture_and_then_rests():
    async def pictures(motion):
        app, found = make_app("vegas", SPLIT, pace=1), []
        with FixedClock(app) as clock:
            async with app.run_test(size=LARGE) as pilot:
                app.appearance.looks = Looks(motion=motion)
                for keys in ("2 5 enter", "p", "d", "s", "y"):
                    await play(pilot, clock, keys, 0.5 if keys == "s" else 0.05)
                    assert is_moving(app) == motion
                    await play(pilot, clock, 7)
                    assert not is_moving(app)
                    found.append(felt(app))
        return found

    assert await pictures(motion=True) == await pictures(motion=False)


@pytest.mark.parametrize("why", ["instant", "TEXTUAL_ANIMATIONS", "slow link"])
async def test_nothing_moves_when_it_should_not(why):
    app = make_app("vegas", NATURAL, pace=int(why != "instant"))
    with FixedClock(app) as clock:
        app.animation_level = "none" if why == "TEXTUAL_ANIMATIONS" else "full"
        app.appearance.takes_a_frame = lambda: why != "slow link"
        async with app.run_test() as pilot:
            for step in ("enter", 0.3, 2):
                await play(pilot, clock, step)
                assert not is_moving(app)


async def test_a_link_that_falls_behind_skips_frames_and_still_gets_the_last():
    app = make_app("vegas", SPLIT, pace=1)
    with FixedClock(app) as clock:
        async with app.run_test() as pilot:
            await play(pilot, clock, "enter", 2, "h", 0.5)
            app.appearance.takes_a_frame = lambda: False
            before = felt(app)
            await play(pilot, clock, 0.1)
            assert felt(app) == before
            assert " 19 " in await play(pilot, clock, 0.25)
            assert not is_moving(app)


async def test_a_balance_counts_up_and_no_key_waits_for_it():
    app = make_app("vegas", "KS KD QH 7S", pace=1)
    with FixedClock(app) as clock:
        async with app.run_test() as pilot:
            await play(pilot, clock, "2 0 0 enter", 2, "s")
            balances = []
            while not balances or balances[-1] < 500:
                text = await play(pilot, clock, 0.1)
                balances.append(int(text.partition("Player 1  $")[2].split()[0]))
            assert 500 <= balances[-1] < 700
            assert is_moving(app)
            assert "Play again?" in text
            assert "you have $700" in await play(pilot, clock, "y", 0.3)


async def test_a_shuffle_is_shown_and_then_goes():
    cards = " / ".join(["KS 9H QD 9C"] * 3)
    app = make_app("vegas", cards, rules=["penetration=0.02"], pace=1)
    with FixedClock(app) as clock:
        async with app.run_test() as pilot:
            await play(pilot, clock, *("enter", 2, "s", 4) * 2, "y")
            captions = [(await play(pilot, clock, 0.4)).splitlines()[1:7] for _ in range(6)]
            seen = ["The dealer shuffles" in "".join(rows) for rows in captions]
            assert (any(seen), seen[-1], is_moving(app)) == (True, False, False)


async def test_a_jackpot_rains_hearts_and_then_stops():
    app = make_app("casino", "QH 5S QH 9D", pace=1)
    with FixedClock(app) as clock:
        async with app.run_test(size=LARGE) as pilot:
            raining = (await play(pilot, clock, "w enter", 2.2)).count("♥")
            assert raining > (await play(pilot, clock, 5)).count("♥") + 20
            assert not is_moving(app)


@pytest.mark.parametrize("dollars", [10, 200])
@pytest.mark.parametrize(
    ("cards", "moves", "moment"),
    [
        (NATURAL, [], moments.NATURAL),
        ("AH KD JC AS", [], None),  # The dealer has one too.
        ("KS KD QH 7S", [Move.STAND], None),
        ("6S KD 5H 7S KH", [Move.DOUBLE], moments.BIG_WIN),
        ("6S KD 5H 7S 2H", [Move.DOUBLE], None),
        ("8S KD 8H 9S AD 9H", [Move.SPLIT, Move.STAND, Move.STAND], None),
    ],
)
def test_a_moment_goes_by_the_odds_of_a_win_and_never_by_its_dollars(cards, moves, moment, dollars):
    state = new_game(TABLES["vegas"].changed(insurance=False), ["Ann"], seed=1, stack=cards)
    for action in (Bet(dollars * 100), *moves):
        state, _ = apply(state, action)
    while state.phase is Phase.DEALER:
        state, _ = apply(state, Dealer.DRAW)
    assert state.phase is Phase.AGAIN
    won = moment_of(view(state), 0)
    assert (won and won.moment) == moment
