"""Home's rows say where a player can go, and what is waiting there. Both front ends show them."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.app.services import Overview, Services, Waiting
from blackjack_tui.circuit.words import circuit_line
from blackjack_tui.daily.score import daily_line
from blackjack_tui.school import path
from blackjack_tui.school.course import progress
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.text.records import career_line, summary
from blackjack_tui.text.terms import counted, listed

ASK_NAME = "Your game is saved. What is your name?"


class Destination(StrEnum):
    """A destination is a game or a place that home leads to. Its value is its key on the screen."""

    CONTINUE = "c"
    PLAY = "p"
    QUICK_GAME = "1"
    CASINO_GAME = "v"
    COURSE = "b"
    NEW_GAME = "n"
    FRIENDS = "f"
    CIRCUIT = "r"
    DAILY = "y"
    SCHOOL = "l"
    ASK = "w"
    LAB = "a"
    RECORDS = "s"


class HomeRow(NamedTuple):
    """A row of home leads either to one destination or to further rows."""

    title: str
    about: str
    goes_to: Destination | None = None
    rows: tuple["HomeRow", ...] = ()


def is_new(overview: Overview) -> bool:
    return not overview.games


def home_rows(overview: Overview) -> tuple[HomeRow, ...]:
    """Someone new gets three choices and a way to the rest. Anyone else gets `every_row`."""
    if not is_new(overview):
        return every_row(overview)
    waiting = overview.waiting
    learning = waiting.studies if waiting.has_learnt else "Never played? Start with one hand."
    return (
        HomeRow(
            "Quick game",
            "Get nearer to 21 than the dealer. For 1 to 5 players.",
            Destination.QUICK_GAME,
        ),
        HomeRow(
            "Casino game",
            "Blackjack as Las Vegas deals it: doubles and splits.",
            Destination.CASINO_GAME,
        ),
        HomeRow("Learn", learning, Destination.COURSE),
        HomeRow(
            "Everything else",
            "More tables, tournaments, friends and counting.",
            rows=every_row(overview),
        ),
    )


def every_row(overview: Overview) -> tuple[HomeRow, ...]:
    first = HomeRow("Play", _who_and_where(overview.setup), Destination.PLAY)
    if overview.latest:
        first = HomeRow("Continue", summary(overview.latest), Destination.CONTINUE)
    studies = overview.waiting.studies or "from your first hand to counting cards"
    return (
        first,
        HomeRow("New game", "any table, a tournament, or friends over SSH", Destination.NEW_GAME),
        HomeRow("Circuit", circuit_line(overview.runs), Destination.CIRCUIT),
        HomeRow("Daily shoe", daily_line(overview.daily), Destination.DAILY),
        HomeRow("School", studies, Destination.SCHOOL),
        HomeRow("Ask the coach", "the best move for any hand, and why", Destination.ASK),
        HomeRow("Counting lab", "what counting cards would earn, and risk", Destination.LAB),
        HomeRow("Records", _records_line(overview), Destination.RECORDS),
    )


def quick_game(overview: Overview, players: int) -> Setup:
    """Set up the classic game for so many people, who keep the names that they last had."""
    names = overview.setup.names[:players]
    return overview.setup._replace(
        table=named("classic"), players=players, names=names, computers=0
    )


def casino_game(overview: Overview) -> Setup:
    return quick_game(overview, 1)._replace(table=named("vegas"))


def full_overview(services: Services) -> Overview:
    """Give the overview with what is slow to find. This grades the player's latest decisions."""
    first = services.overview()
    table, school = first.setup.table, services.players.school(first.player)
    school.catch_up(table.rules)
    rules = path.table_to_study(table).rules
    waiting = Waiting(
        path.in_brief(path.progress(school, rules)),
        bool(progress.load(school, rules).done),
        sum(last.tally.mistakes for last in services.players.results(1) if last.tally.graded),
    )
    return services.overview()._replace(waiting=waiting)


def _who_and_where(setup: Setup) -> str:
    people = listed(setup.seat_names()[: setup.likely_players], "and")
    computers = f", with {counted(setup.computers, 'computer')}" if setup.computers else ""
    return f"{people} at {setup.table.title}{computers}"


def _records_line(overview: Overview) -> str:
    if mistakes := overview.waiting.mistakes:
        return f"last game: {counted(mistakes, 'mistake')} to review"
    return career_line(overview.career)
