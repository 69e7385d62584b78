import asyncio

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.choices.tables import choose_table
from blackjack_tui.store.database import Database
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.key_guard import KeyGuard

# Five pairs against a nine, and enough eights for everyone to split four ways.
FULLEST = (
    "8S 8S 8S 8S 8S 6H 8D 8D 8D 8D 8D 9C "
    + " ".join(
        f"8H 8C {cards}"
        for cards in ("3D KH 6C AD", "KS 10C 9H AS", "2C 10H JD 9S", "QS 5D 4S KD", "JH 7C AH QD")
    )
    + " 3S"
)
SPLIT_ALL = "p p p s s s s "


class NoGuard(KeyGuard):
    """A test presses keys faster than any finger."""

    def lets_through(self, key, now):
        return True


def make_app(
    table="classic", cards="", players=1, names=(), rules=(), guard=False, database=None, **options
):
    setup = Setup(choose_table(table, rules)[0], players, names, seed=1, stack=cards)
    app = BlackjackApp(setup, Options(**{"pace": 0} | options), database or Database())
    if not guard:
        app.guard = NoGuard()
    return app


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def press(pilot, keys):
    for key in keys.split():
        await pilot.press(key)
    await pilot.pause()
    return screen_text(pilot.app)


async def press_and_rest(pilot, keys):
    """Also wait for whatever is being calculated."""
    await press(pilot, keys)
    while pilot.app.workers:
        await pilot.pause(0.05)
    return await press(pilot, "")


async def wait_for(pilot, text):
    async with asyncio.timeout(30):
        while text not in screen_text(pilot.app):
            await pilot.pause(0.02)
    return screen_text(pilot.app)


async def click(pilot, text):
    rows = screen_text(pilot.app).splitlines()
    y = max(y for y, row in enumerate(rows) if text in row)
    await pilot.click(offset=(rows[y].index(text), y))
    await pilot.pause()
    return screen_text(pilot.app)
