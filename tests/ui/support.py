import asyncio

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.school.drills import drill_named
from blackjack_tui.school.drills.drill import DrillSettings
from blackjack_tui.school.school import School
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store.database import Database
from blackjack_tui.ui.app import BlackjackApp
from blackjack_tui.ui.keyboard import Keyboard
from blackjack_tui.ui.school.course import CourseScreen
from blackjack_tui.ui.school.drills import drill_screen
from blackjack_tui.ui.window import OneScreen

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
# A small mistake after a right hit, a right stand, and a large mistake.
REVIEW_CARDS = "KS 9H 2D 7C 3C 2H / KS 9H QD 7C 2C / 6S KH 5D 6C 4H"
REVIEW_KEYS = "enter h s enter s enter s"


class NoGuard(Keyboard):
    """A test presses keys faster than any finger."""

    def press(self, key, is_text=False):
        return [key]

    click = press


def unguarded(app):
    app.keyboard = NoGuard()
    return app


def make_app(
    table="classic", cards="", players=1, names=(), rules=(), guard=False, database=None, **options
):
    setup = Setup(
        choose_table(table, rules)[0], players, names, options.pop("computers", 0), described=True
    )
    calculator = options.pop("calculator", None) or Calculator()
    services = Services(database or Database(), calculator, Cards(1, cards))
    app = BlackjackApp(services, setup, {"pace": 0} | options)
    return app if guard else unguarded(app)


def home_app(database=None, cards="", shelf=None, **changes):
    services = Services(database or Database(), Calculator(), Cards(1, cards), shelf)
    return unguarded(BlackjackApp(services, Setup(), {"pace": 0} | changes))


def drill_app(hands=20, database=None):
    school, table = School(database or Database(), Calculator()), choose_table("casino")[0]
    return one_drill(school, table, "strategy", hands=hands, seed=2)


def one_drill(school, table, name, **settings):
    kind, chosen = drill_named(name), DrillSettings(**settings)
    return unguarded(OneScreen(lambda: drill_screen(school, table, kind, chosen)))


def course_app():
    school, table = School(Database(), Calculator()), choose_table("vegas")[0]
    return unguarded(OneScreen(lambda: CourseScreen(school, table, pace=0, seed=1)))


def count_app(cards="1", speed=100, drill="running", **settings):
    school, table = School(Database(), Calculator()), choose_table(None)[0]
    return one_drill(school, table, drill, cards=cards, speed=speed, seed=1, **settings)


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def press(pilot, keys):
    await pilot.press(*keys.split())
    await pilot.pause()
    return screen_text(pilot.app)


async def press_and_rest(pilot, keys):
    """Also wait for whatever is being calculated."""
    await press(pilot, keys)
    while pilot.app.workers:
        await pilot.pause(0.01)
    return await press(pilot, "")


async def wait_for(pilot, text):
    async with asyncio.timeout(30):
        while text not in screen_text(pilot.app):
            await pilot.pause(0.02)
    return screen_text(pilot.app)


async def click(pilot, text):
    rows = (await wait_for(pilot, text)).splitlines()
    y = max(y for y, row in enumerate(rows) if text in row)
    await pilot.click(offset=(rows[y].index(text), y))
    await pilot.pause()
    return screen_text(pilot.app)
