"""A game in lines is led here from the first question to the farewell."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from blackjack_tui.app.games import Changes, Games
from blackjack_tui.app.services import Services
from blackjack_tui.circuit.table import StopViewer
from blackjack_tui.daily.table import DailyViewer
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.plain.circuit import PlainStop
from blackjack_tui.plain.daily import PlainDaily
from blackjack_tui.plain.help import help_lines, rule_lines
from blackjack_tui.plain.lines import Commands, Leave, Lines, read_number, read_yes_or_no
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import ListedGame
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.records import summary
from blackjack_tui.text.story import THANKS

# Each class of viewer has its table. The first that fits is taken.
_TABLES: tuple[tuple[type[Viewer], Callable[[Lines, Any], PlainTable]], ...] = (
    (StopViewer, PlainStop),
    (DailyViewer, PlainDaily),
    (Viewer, PlainTable),
)


def play(
    lines: Lines, services: Services, setup: Setup, changes: Changes, viewer: Viewer | None
) -> None:
    """`viewer` is a game that is open already. Without one, the player is asked what to play."""
    with suppress(Leave, KeyboardInterrupt):
        if not viewer and not setup.described and not setup.players:
            # A script's answers were written for the defaults, whatever was played last.
            setup, latest = setup._replace(described=True), services.overview().latest
            if latest and _continues(lines, latest, setup):
                viewer = _resume(lines, services.games, latest.id, changes)
        if not viewer:
            seated = setup if setup.players else ask_players(lines, setup)
            viewer = services.games.start(
                seated, services.preferences.options_for(setup, changes), animated=False
            )
        viewer.sums_up = lines.at_keyboard
        table = next(table for kind, table in _TABLES if isinstance(viewer, kind))
        table(lines, viewer).play()
    lines.say("", *(viewer.leave() if viewer else [THANKS]))


def _commands(setup: Setup) -> Commands:
    rules = setup.table.rules
    return {
        "chips": lambda: [f"Each seat starts with {money(rules.bankroll)}."],
        "hint": lambda: ["An empty line takes the [default]. The coach helps once you have cards."],
        "rules": lambda: rule_lines(rules),
        "help": lambda: help_lines(rules),
    }


def _continues(lines: Lines, latest: ListedGame, setup: Setup) -> bool:
    def read(text: str) -> bool:
        return meaning(text) in ("", "continue", "resume") or read_yes_or_no(text)

    prompt = f"Continue game {latest.id} ({summary(latest)})? (yes or no) [yes]"
    return lines.ask(prompt, read, _commands(setup))


def _resume(lines: Lines, games: Games, game: int, changes: Changes) -> Viewer | None:
    try:
        return games.resume(game, changes, animated=False)
    except StoreError as error:
        lines.say(str(error), "This is a new game.")
        return None


def ask_players(lines: Lines, setup: Setup) -> Setup:
    most = MAX_SEATS - setup.computers

    def read(text: str) -> Setup:
        players = read_number(text, range(1, most + 1), setup.likely_players)
        # Names from flags must all be seated; remembered ones may stay away.
        names = setup.names if setup.described else setup.names[:players]
        seated = setup._replace(players=players, names=names)
        seated.seat_names()
        return seated

    prompt = f"How many players (1 to {most})? [{setup.likely_players}]"
    return lines.ask(prompt, read, _commands(setup))
