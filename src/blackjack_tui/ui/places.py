"""Home, the app and the commands open their places through these functions.

Each hands its screen the services that it needs. Each also imports its screen, and this is the one
module of the front end that does so inside a function: a first frame then waits only for the place
that it shows, and a command can name a place without loading Textual.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from blackjack_tui.app.games import Changes
from blackjack_tui.app.services import Overview, Services
from blackjack_tui.school.path import table_to_study
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import TableChoice, named
from blackjack_tui.table.viewer import Viewer

if TYPE_CHECKING:
    from blackjack_tui.circuit.saved_run import SavedRun
    from blackjack_tui.coach.review import GameReview
    from blackjack_tui.school.course.lessons import Lesson
    from blackjack_tui.school.course.syllabus import AfterExam
    from blackjack_tui.school.drills import DrillKind
    from blackjack_tui.school.drills.drill import DrillSettings
    from blackjack_tui.school.school import School
    from blackjack_tui.ui.place import Place
    from blackjack_tui.ui.table.kinds import TableKind


def table_kind(viewer: Viewer) -> TableKind:
    from blackjack_tui.ui.table.kinds import KINDS

    return next(kind for kind in KINDS if isinstance(viewer, kind.viewer))


def new_game_from(
    services: Services, setup: Setup, options: Options, listing: bool = False
) -> Place[None]:
    from blackjack_tui.ui.new_game import NewGame

    parts = (services.hosting, services.games, services.players, services.saved_tables)
    return NewGame(*parts, setup, options, listing)


def new_game(services: Services, overview: Overview, changes: Changes) -> Place[None]:
    return new_game_from(services, overview.setup, overview.options._replace(**changes), True)


def friends(services: Services, overview: Overview, changes: Changes) -> Place[None]:
    from blackjack_tui.ui.new_game import Friends

    parts = (services.hosting, services.games, services.players, services.saved_tables)
    return Friends(*parts, overview.setup, overview.options._replace(**changes))


def school(
    services: Services, overview: Overview, changes: Changes, going_to: str = ""
) -> Place[None]:
    from blackjack_tui.ui.school.screen import SchoolScreen

    own = services.players.school(overview.player)
    to_circuit = partial(circuit, services, overview, changes)
    return SchoolScreen(
        own,
        services.games,
        services.preferences,
        services.saved_tables,
        overview,
        to_circuit,
        going_to,
    )


def next_lesson(services: Services, overview: Overview, changes: Changes) -> Place[None]:
    setup = overview.setup._replace(table=table_to_study(overview.setup.table))
    return school(services, overview._replace(setup=setup), changes, "course")


def drill(own: School, table: TableChoice, kind: DrillKind, settings: DrillSettings) -> Place[None]:
    from blackjack_tui.ui.school.drills import drill_screen

    return drill_screen(own, table, kind, settings)


def course(
    own: School,
    table: TableChoice,
    first: Lesson | None,
    pace: float,
    seed: int | None,
    lead_on: Callable[[AfterExam], object],
) -> Place[None]:
    from blackjack_tui.ui.school.course import CourseScreen

    return CourseScreen(own, table, first, pace, seed, lead_on)


def run_page(saved: SavedRun) -> Place[None]:
    from blackjack_tui.ui.circuit.ending import RunPage

    return RunPage(saved)


def road(services: Services, open_run: Callable[[], SavedRun], changes: Changes) -> Place[None]:
    from blackjack_tui.ui.circuit.road import RoadScreen

    return RoadScreen(services.circuit, open_run, changes)


def circuit(services: Services, overview: Overview, changes: Changes) -> Place[None]:
    return road(services, partial(services.circuit.open, overview.player), changes)


def ask(services: Services, overview: Overview, _changes: Changes) -> Place[None]:
    from blackjack_tui.ui.ask import AskScreen

    return AskScreen(services.games, services.saved_tables, overview.player)


def review(game: GameReview, seat: int | None = None, number: int | None = None) -> Place[None]:
    """Open what `Games.review` gave, at the round of this number or the costliest mistake."""
    from blackjack_tui.ui.table.review import ReviewScreen

    return ReviewScreen(game, seat, number)


def lab(services: Services, overview: Overview, _changes: Changes) -> Place[None]:
    from blackjack_tui.ui.lab.screen import LabScreen

    # A shuffle before every round leaves nothing to count.
    table = overview.setup.table if overview.setup.table.rules.penetration else named("vegas")
    own = services.players.school(overview.player)
    return LabScreen(own, services.saved_tables, overview.player, table)


def records(services: Services, _overview: Overview, changes: Changes) -> Place[None]:
    from blackjack_tui.ui.records.saved_games import SavedGames

    return SavedGames(services.games, services.players, services.circuit, changes, review, run_page)
