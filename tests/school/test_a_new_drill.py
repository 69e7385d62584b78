"""A new drill is one class and one record, and then every front end offers it."""

import io
from importlib import reload

import pytest

from blackjack_tui.cli import school as commands
from blackjack_tui.coach import report_card
from blackjack_tui.engine import TABLES
from blackjack_tui.plain.drills import run_drill
from blackjack_tui.plain.lines import Lines
from blackjack_tui.school import path
from blackjack_tui.school.drills import DRILLS, DrillKind, drill_named
from blackjack_tui.school.drills.count_drill import CountDrill
from blackjack_tui.school.drills.drill import DrillSettings, Question, Verdict
from blackjack_tui.school.drills.scores import Accuracy
from blackjack_tui.school.school import SchoolStatus
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from tests.school.support import school_in
from tests.support import run
from tests.ui.support import home_app, press, press_and_rest, wait_for


class AcesDrill(CountDrill):
    scoreboard = Accuracy("aces")

    def instructions(self):
        return ("Every deck has four aces.",)

    def ask(self):
        aces = 4 * self.rules.decks
        return Question("How many aces?", lambda reply: Verdict.of(reply == aces, f"it is {aces}"))


@pytest.fixture
def aces():
    kind = DrillKind("aces", "The aces", "Know how many aces a shoe has", AcesDrill)
    DRILLS.insert(0, kind)
    reload(commands)  # Their choices are read from the list when they are imported.
    yield kind
    DRILLS.remove(kind)
    reload(commands)


def test_it_runs_line_by_line_and_its_score_is_on_the_path(aces):
    school, said = school_in(Database()), io.StringIO()
    run_drill(Lines(io.StringIO("24\n4\n"), said), school, named("vegas"), aces, DrillSettings())
    assert "How many aces?\nRight: it is 24.\n" in said.getvalue()
    step, status = path.progress(school, TABLES["vegas"])[1]
    assert (step.command, status) == ("count --drill aces", SchoolStatus("1 of 2 right"))


def test_the_commands_offer_it(aces):
    assert (
        "Right: it is 24."
        in run("count", "--drill", "aces", "--table", "vegas", answers=[24]).stdout
    )
    assert "The aces: 1 of 1 right (blackjack-tui count --drill aces" in run("school").stdout


async def test_the_school_s_menu_opens_it(aces):
    async with home_app().run_test() as pilot:
        assert "The aces" in await press_and_rest(pilot, "l")
        await press(pilot, "2")
        await wait_for(pilot, "Every deck has four aces.")
        await press(pilot, "enter 2 4 enter")
        await wait_for(pilot, "Right: it is 24.")
        await press(pilot, "escape")
        await wait_for(pilot, "· 1 of 1 right")


def test_a_report_card_suggests_only_drills_of_the_list_by_their_own_commands():
    kept = vars(report_card).values()
    suggested = [each for each in kept if isinstance(each, report_card.SuggestedDrill)]
    assert suggested
    assert all(each.command == drill_named(each.drill).command for each in suggested)
