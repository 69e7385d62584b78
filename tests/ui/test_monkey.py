"""A seeded monkey opens and closes every screen at random moments."""

import asyncio
import gc
from collections import Counter
from contextlib import closing
from random import Random

import pytest
from textual import events
from textual._styles_cache import StylesCache
from textual.geometry import Size
from textual.widget import Widget

from blackjack_tui.cli.calculator_process import CalculatorProcess
from blackjack_tui.store.database import Database
from tests.ui.support import make_app, press, press_and_rest

PLAY = ["enter", "enter", "h", "s", "n", "down", "right", "5"]
CLOSE = ["escape", "escape", "n"]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("players", "opening"), [(2, "tttgm?qck"), (None, "nrsldkgp?x127")])
async def test_no_moment_is_a_bad_one(seed, players, opening):
    random, seen = Random(seed), set()
    with closing(Database.open()) as database, closing(CalculatorProcess()) as calculator:
        app = make_app("casino", "", players, database=database, calculator=calculator, pace=0.05)
        async with app.run_test():
            for turn in range(200):
                if turn >= 25 and len(seen) >= 4:  # A slow machine shows fewer screens a turn.
                    break
                keys = [random.choice(opening), *random.sample(PLAY, 2 * bool(players))]
                for key in (*keys, *random.sample(CLOSE, 2)):
                    name = "question_mark" if key == "?" else key
                    app.post_message(events.Key(name, key if len(key) == 1 else None))
                    await asyncio.sleep(random.choice([0, 0, 0.002, 0.02, 0.1]))
                    seen.add(type(app.screen))
                if random.random() < 0.15:
                    size = Size(*random.choice([(60, 20), (80, 24), (130, 40), (100, 30)]))
                    app.post_message(events.Resize(size, size))
        assert app.failure is None
    assert len(seen) >= 4


@pytest.mark.parametrize(("players", "key"), [(1, "?"), (1, "t"), (1, "g"), (None, "r")])
async def test_a_closed_screen_is_let_go(players, key):
    async with make_app("vegas", players=players).run_test() as pilot:
        for _ in range(4):
            await press_and_rest(pilot, key)
            closed = type(pilot.app.screen)
            await press(pilot, "escape")
        gc.collect()
        alive = Counter(map(type, gc.get_objects()))
        assert alive[closed] <= 2
        assert alive[StylesCache] <= sum(n for kind, n in alive.items() if issubclass(kind, Widget))
