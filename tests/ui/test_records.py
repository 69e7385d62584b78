import re
from contextlib import closing
from datetime import date
from io import StringIO

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.players import Players
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.plain import game
from blackjack_tui.plain.lines import Lines
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store import daily
from blackjack_tui.store.database import Database
from tests.ui.support import home_app, press_and_rest


def play_elevens(database, moves):
    """A game of Ann's in which every hand is 11 against a 6, and the dealer ends on 17."""
    cards = {"s": "6S 10H 5D 6C AS", "d": "6S 10H 5D 6C 9S AS"}
    services = Services(database, Calculator(), Cards(1, " / ".join(map(cards.get, moves))))
    lines = Lines(StringIO("".join(f"10\n{move}\nyes\n" for move in moves)), StringIO())
    setup = Setup(choose_table("vegas", ["penetration=0"])[0], 1, ("Ann",))
    game.play(lines, services, setup, {"pace": 0}, None)


@pytest.fixture
def database(home):
    with closing(Database.open()) as database:
        play_elevens(database, "s" * 10 + "d" * 10)
        play_elevens(database, "s" * 2 + "d" * 18)
        yield database


def test_a_player_s_progress_runs_over_all_their_games(database):
    players = Players(database, Calculator())
    while players.grade_some():
        pass
    found = players.progress("ann")
    assert found.accuracy == [(20, 0.5), (40, 0.9)]
    ((mistake, times),) = found.costliest
    assert (str(mistake.cell), times) == ("hard 11 against 6", 12)
    assert mistake.cost == players.career("Ann").tally.cost
    assert players.progress("Nobody") == ([], [], {})


def test_a_game_s_rank_in_the_list_allows_for_a_counter_s_raises(home):
    with closing(Database.open()) as database:
        play_elevens(database, "d" * 20)
        players = Players(database, Calculator())
        while players.grade_some():
            pass
        assert [result.rank for result in players.results(1)] == ["Master"]
        with database.writing() as connection:
            connection.execute("INSERT INTO scores VALUES (1, 0, 'raises', 8, 8, 0)")
        assert [result.rank for result in players.results(1)] == ["Casual"]


async def test_a_player_s_page_has_a_plot_the_costliest_hands_and_a_calendar(database, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 3, 11))
    with database.writing() as connection:
        tries = [("2026-03-10", 18), ("2026-01-05", 20), ("2026-03-09", None)]
        connection.executemany("INSERT INTO first_tries VALUES (1, ?, NULL, ?)", tries)
    async with home_app(database).run_test(size=(100, 24)) as pilot:
        for key in ("s", "p", "enter"):
            text = await press_and_rest(pilot, key)
        assert "50%┤▄▄" in text
        assert "hard 11 against 6: double, not stand ×12" in text
        assert " 9 Mar  · 18  ·   " in text
        assert " 5 Jan 20  ·" in await press_and_rest(pilot, "left")


async def test_each_game_shows_its_net_rank_and_mistakes_and_opens_its_review(database):
    async with home_app(database).run_test() as pilot:
        continued = (await press_and_rest(pilot, "")).partition("Continue")[2][:60]
        text = await press_and_rest(pilot, "s")
        assert re.search(r"\+\$340 *\n.* Beginner · 90% right · 2 mistakes cost \$", text)
        assert re.search(r"\+\$100 *\n.* Beginner · 50% right · 10 mistakes cost \$", text)
        assert "mistake 1 of 10" in await press_and_rest(pilot, "down r")
        await press_and_rest(pilot, "escape")
        assert continued in await press_and_rest(pilot, "escape")


async def test_older_games_are_read_only_as_the_list_nears_them(database, monkeypatch):
    monkeypatch.setattr("blackjack_tui.ui.records.saved_games._PAGE", 4)
    for _ in range(5):
        play_elevens(database, "d")
    async with home_app(database).run_test() as pilot:
        text = await press_and_rest(pilot, "s")
        assert ("4. Vegas" in text, "3. Vegas" in text) == (True, False)
        text = await press_and_rest(pilot, "down down down")
        assert re.findall(r"(\d)\. Vegas", text) == list("7654321")
