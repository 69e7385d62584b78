"""Update with `make test ARGS=--snapshot-update`, and look at each picture before accepting it."""

import time

import pytest

from blackjack_tui.counting.plan import Plan
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from tests.ui.support import (
    FULLEST,
    REVIEW_CARDS,
    REVIEW_KEYS,
    SPLIT_ALL,
    count_app,
    course_app,
    drill_app,
    home_app,
    make_app,
    press,
    press_and_rest,
    wait_for,
)

SMALL, LARGE = (80, 24), (120, 40)
FIVE = "KS AH 5D 9C QH 6D 9H 7S 6C 7D 10S 10C 4H KD 2S"
BETS = "2 5 enter enter 1 0 enter a enter enter "
HANDS = "s s h s h s"
FIVE_BETS = "enter " * 5
ACE_UP = "AS 9H 5D KC QH 7D KD 7S 6C 9D 10S AC"

SCENES = {
    "betting": ("classic", FIVE, 5, "2 5 enter enter 1 0", SMALL),
    "playing": ("classic", FIVE, 5, BETS + "s s h", SMALL),
    "results": ("classic", FIVE, 5, BETS + HANDS, SMALL),
    "broke-seat": ("classic", FIVE, 5, BETS + HANDS + " y", SMALL),
    "standings": ("classic", FIVE, 5, BETS + HANDS + " n", SMALL),
    "leaving": ("classic", FIVE, 5, BETS + "q", SMALL),
    "help": ("classic", FIVE, 5, "?", SMALL),
    "playing-large": ("classic", FIVE, 5, BETS + "s s h", LARGE),
    "results-large": ("classic", FIVE, 5, BETS + HANDS, LARGE),
    "alone-large": ("classic", "AH 6C 4S JD 5D", 1, "enter h", LARGE),
    "lucky-ladies": ("casino", "", 5, "w enter w", SMALL),
    "even-money": ("casino", ACE_UP, 5, FIVE_BETS, SMALL),
    "insurance": ("europe", ACE_UP, 5, "enter " * 5 + "y y", SMALL),
    "buy-in": ("vegas", "9S KH 7D 9C", 5, "a enter o o o o s", SMALL),
    "two-queens": ("casino", "QH 5S QH 9D", 1, "w enter", SMALL),
    "chips": ("casino", ACE_UP, 5, "b enter " + FIVE_BETS + "m", SMALL),
    "fullest": ("casino", FULLEST, 5, FIVE_BETS + SPLIT_ALL * 4 + "p p p s s s", SMALL),
    "fullest-results": ("casino", FULLEST, 5, FIVE_BETS + SPLIT_ALL * 5, SMALL),
    "new-game": ("classic", "", None, "3", SMALL),
    "new-game-large": ("casino", "", None, "5", LARGE),
    "coach": ("casino", FULLEST, 5, FIVE_BETS + SPLIT_ALL + "c", SMALL),
    "coach-insurance": ("casino", ACE_UP, 5, FIVE_BETS + "c", SMALL),
    "coach-large": ("vegas", "6S 9H 5D 6C", 1, "enter c", LARGE),
    "chart": ("casino", "AS 5D 7H 4C", 1, "enter g", SMALL),
    "two-boxes": ("strip", "", 1, "w + 5 0", SMALL),
    "two-boxes-dealt": ("strip", "KS QH 9H KD 5C 6D", 1, "w e + enter", SMALL),
    "spots-large": ("strip", "", 2, "enter w + 1 3 5", LARGE),
    "double": ("vegas", "6S 9H 5D KC 9S", 1, "enter d", SMALL),
    "markers": ("freebet", "8S 6H KH 8D 4D 7C 3S 9S 2C", 2, "enter enter p d", SMALL),
    "bonus": ("spanish21", "6S KH 7S 9C 8S", 1, "enter h", SMALL),
    "rescue": ("spanish21", "6S KH 5S 9C 2S", 1, "enter d", SMALL),
    "smallest-table": ("casino", FULLEST, 5, FIVE_BETS + SPLIT_ALL * 3 + "p", (100, 30)),
    "split-large": ("casino", "8H 5S 8D 9D 8C 2S 3D", 1, "w enter p p h", LARGE),
}


@pytest.mark.parametrize(("table", "cards", "players", "keys", "size"), SCENES.values(), ids=SCENES)
def test_scene(snap_compare, table, cards, players, keys, size):
    app = make_app(table, cards, players)
    app.animation_level = "none"
    assert snap_compare(
        app, terminal_size=size, run_before=lambda pilot: press_and_rest(pilot, keys)
    )


def test_statistics(snap_compare):
    async def until_all_is_in(pilot):
        await press(pilot, "enter s " * 9 + "t")
        for figure in ("+$19.54", "-$30"):  # The luck, and the plot's axis.
            await wait_for(pilot, figure)
        await press_and_rest(pilot, "")

    assert snap_compare(make_app("vegas"), run_before=until_all_is_in)


def test_dealer_s_turn(snap_compare):
    async def to_the_draw(pilot):
        await press(pilot, BETS + "x " + HANDS + " x")
        await wait_for(pilot, "Dealer has 16")

    assert snap_compare(make_app("classic", FIVE, 5, pace=1000), run_before=to_the_draw)


def test_count_among_computers(snap_compare):
    async def to_the_results(pilot):
        await press(pilot, "k enter s")
        await wait_for(pilot, "Play again?")
        await press_and_rest(pilot, "")

    assert snap_compare(make_app("vegas", computers=4), run_before=to_the_results)


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=["small", "large"])
def test_pitch(snap_compare, size):
    app = make_app("pitch", "3H 5H KC 9C 4H 6H QD 7C 2D", computers=2)
    assert snap_compare(
        app, terminal_size=size, run_before=lambda pilot: press_and_rest(pilot, "e enter h")
    )


def test_count_quiz(snap_compare):
    app = make_app("vegas", "KS 9H QD 9C", quiz=1)
    assert snap_compare(app, run_before=lambda pilot: press(pilot, "enter s - 2"))


DRILL_SCENES = {"question": "", "miss": "r", "end": "r enter r enter", "map": "r enter r enter g"}


@pytest.mark.parametrize("keys", DRILL_SCENES.values(), ids=DRILL_SCENES)
def test_drill(snap_compare, keys):
    async def answer(pilot):
        await wait_for(pilot, "against")
        await press_and_rest(pilot, keys)

    assert snap_compare(drill_app(hands=2), run_before=answer)


COUNT_SCENES = {"start": ("1", ""), "pair": ("2", "enter"), "table": ("table", "enter")}


@pytest.mark.parametrize(("cards", "keys"), COUNT_SCENES.values(), ids=COUNT_SCENES)
def test_count_drill(snap_compare, cards, keys):
    assert snap_compare(count_app(cards, speed=0.01), run_before=lambda pilot: press(pilot, keys))


HOME_SCENES = {"home": "", "records": "s", "players": "s p", "school": "l", "friends": "f"}


@pytest.mark.parametrize("keys", HOME_SCENES.values(), ids=HOME_SCENES)
def test_at_home(snap_compare, monkeypatch, keys):
    monkeypatch.setattr("time.localtime", lambda _=None: time.gmtime(1_800_000_000))
    app = home_app(Database.open())
    for table, names in (("casino", ("Bo", "Cleo", "Dev")), ("strip", ("Ann", "Bo"))):
        setup = Setup(named(table), len(names), names, computers=2, regulars=True)
        app._services.games.start(setup, Options(), animated=True).leave()
    assert snap_compare(app, run_before=lambda pilot: press_and_rest(pilot, keys))


def test_a_newcomer_s_home(snap_compare):
    assert snap_compare(home_app(), terminal_size=LARGE, run_before=lambda p: press_and_rest(p, ""))


COUNTER_SCENES = {
    "playing": ("enter", "Nine of Spades", SMALL),
    "playing-large": ("enter", "Nine of Spades", LARGE),
    "report-card": ("enter s n", "1 wrong", SMALL),
}


@pytest.mark.parametrize(("keys", "last", "size"), COUNTER_SCENES.values(), ids=COUNTER_SCENES)
def test_counter(snap_compare, keys, last, size):
    app = make_app("vegas", "9S 9H 4D 8C", counter=Plan(plays="none"))
    assert snap_compare(app, terminal_size=size, run_before=steps((keys, last)))


COURSE = (("", "lesson 1 of 10"), ("enter", "You play against"), ("enter", "The move here"))


@pytest.mark.parametrize("depth", [1, 2, 3], ids=["lessons", "page", "hand"])
def test_course(snap_compare, depth):
    assert snap_compare(course_app(), run_before=steps(*COURSE[:depth]))


SUMMARY = (f"{REVIEW_KEYS} n", "games in 10")
REVIEW_SCENES = {
    "summary": ([SUMMARY], SMALL),
    "mistake": ([SUMMARY, ("v", "mistake 1 of 2")], SMALL),
    "try-again-large": ([SUMMARY, ("t", "what would you do now?")], LARGE),
}


@pytest.mark.parametrize(("taken", "size"), REVIEW_SCENES.values(), ids=REVIEW_SCENES)
def test_review(snap_compare, taken, size):
    app = make_app("vegas", REVIEW_CARDS)
    assert snap_compare(app, terminal_size=size, run_before=steps(*taken))


def steps(*keys_and_texts):
    async def take(pilot):
        for keys, text in keys_and_texts:
            await press(pilot, keys)
            await wait_for(pilot, text)
        await pilot.pause()

    return take
