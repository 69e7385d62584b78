from datetime import date

import pytest

from blackjack_tui.engine import Phase
from blackjack_tui.store import daily
from blackjack_tui.table import pacing
from tests.ui.support import home_app, press, wait_for


@pytest.fixture(autouse=True)
def day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 1, 31))
    monkeypatch.setattr(pacing, "LEAST_RESULT", 600)


async def test_it_gives_no_help_holds_a_result_and_is_continued():
    async with home_app().run_test() as pilot:
        await press(pilot, "e")
        await wait_for(pilot, "not played yet")
        await press(pilot, "y")
        await wait_for(pilot, "Round 1 of 20")
        await wait_for(pilot, "Every bet $10")
        for key in "cgtk":
            assert "without help" in await press(pilot, key)
        assert "A round is right" in await press(pilot, "?")
        await press(pilot, "escape s")
        await wait_for(pilot, "Next deal")
        assert "Round 1 of 20" in await press(pilot, "s")
        await press(pilot, "enter q y")
        await wait_for(pilot, "not finished yet")
        await press(pilot, "c")
        assert "Coach" not in await wait_for(pilot, "Round 2 of 20")


async def test_it_ends_with_a_review_and_lines_to_paste():
    app = home_app()
    async with app.run_test() as pilot:
        await press(pilot, "e")
        await wait_for(pilot, "not played yet")
        await press(pilot, "y")
        await wait_for(pilot, "Round 1 of 20")
        keys, viewer = {Phase.PLAY: "s", Phase.INSURANCE: "n"}, app.viewer
        while not viewer.score:
            await press(pilot, keys.get(viewer.view.phase, "enter"))
        score = viewer.score
        assert score.misses[0].lesson in await wait_for(pilot, "The review")
        await press(pilot, "v")
        assert "on average" in await wait_for(pilot, f"round {score.misses[0].round} of 20")
        await press(pilot, "escape")
        assert "Copied" in await press(pilot, "c")
        await press(pilot, "escape")
        assert app.clipboard.splitlines() == score.to_paste
        await wait_for(pilot, f"{score.right} of 20 today · a streak of 1")
        assert app.last_words()[-3:] == score.to_paste
        await press(pilot, "y")
        await wait_for(pilot, score.verdict)
