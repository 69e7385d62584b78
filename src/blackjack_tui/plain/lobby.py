"""From the first question to the farewell."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from blackjack_tui.app.house import House
from blackjack_tui.daily.table import DailyViewer
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.plain.daily import PlainDaily
from blackjack_tui.plain.help import help_lines, rule_lines
from blackjack_tui.plain.lines import Commands, Leave, Lines, not_an_answer, read_yes_or_no
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.plain.words import meaning
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import Listing
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.text.records import summary
from blackjack_tui.text.story import THANKS
from blackjack_tui.text.terms import listed


def play(
    lines: Lines, house: House, setup: Setup, changes: Mapping[str, Any], viewer: Viewer | None
) -> None:
    """`changes` are the options that flags gave, and `viewer` a game that is resumed already."""
    with suppress(Leave, KeyboardInterrupt):
        if not viewer and not setup.described and not setup.players:
            welcome = house.welcome()
            # A script's answers were written for the defaults, whatever was played last.
            setup = welcome.setup if lines.at_keyboard else setup._replace(described=True)
            if welcome.latest and _continues(lines, welcome.latest, setup):
                viewer = _resume(lines, house, welcome.latest.id, changes)
            if not viewer:
                _recall(lines, setup)
                setup = _ask_players(lines, setup)
        if not viewer:
            seated = setup if setup.players else _ask_players(lines, setup)
            viewer = house.start(seated, house.options_for(setup, changes), animated=False)
        if isinstance(viewer, DailyViewer):
            PlainDaily(lines, viewer).play()
        else:
            PlainTable(lines, viewer).play()
    lines.say("", *(viewer.leave() if viewer else [THANKS]))


def _commands(setup: Setup) -> Commands:
    rules = setup.table.rules
    return {
        "chips": lambda: [f"Each seat starts with {money(rules.bankroll)}."],
        "hint": lambda: ["An empty line takes the [default]. The coach helps once you have cards."],
        "rules": lambda: rule_lines(rules),
        "help": lambda: help_lines(rules),
    }


def _continues(lines: Lines, latest: Listing, setup: Setup) -> bool:
    def read(text: str) -> bool:
        return meaning(text) in ("", "continue", "resume") or read_yes_or_no(text)

    prompt = f"Continue game {latest.id} ({summary(latest)})? (yes or no) [yes]"
    return lines.ask(prompt, read, _commands(setup))


def _resume(lines: Lines, house: House, game: int, changes: Mapping[str, Any]) -> Viewer | None:
    try:
        return house.resume(game, changes, animated=False)
    except StoreError as error:
        lines.say(str(error), "This is a new game.")
        return None


def _recall(lines: Lines, setup: Setup) -> None:
    if setup.names or setup.computers or setup.table != Setup().table:
        with suppress(InputError):  # The next question will say what is wrong with the names.
            lines.say(f"Last time: {listed(setup.seat_names(), 'and')} at {setup.table.title}.")


def _ask_players(lines: Lines, setup: Setup) -> Setup:
    most = MAX_SEATS - setup.computers

    def read(text: str) -> Setup:
        if text not in ("", *map(str, range(1, most + 1))):
            raise not_an_answer(text, f"a number from 1 to {most}")
        players = int(text or setup.likely_players)
        # Names from flags must all be seated; remembered ones may stay away.
        names = setup.names if setup.described else setup.names[:players]
        seated = setup._replace(players=players, names=names)
        seated.seat_names()
        return seated

    prompt = f"How many players (1 to {most})? [{setup.likely_players}]"
    return lines.ask(prompt, read, _commands(setup))
