"""From the first question to the farewell."""

from contextlib import suppress

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.narration.story import THANKS
from blackjack_tui.plain.help import help_lines, rule_lines
from blackjack_tui.plain.lines import Commands, Leave, Lines, not_an_answer, read_yes_or_no
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.records.words import summary
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.house import House
from blackjack_tui.table.viewer import Viewer


def play(lines: Lines, house: House, setup: Setup, options: Options, viewer: Viewer | None) -> None:
    """`viewer` is a game that has been resumed already."""
    with suppress(Leave, KeyboardInterrupt):
        if not viewer and not setup.described:
            viewer = _offer_latest(lines, house, setup, options)
        if not viewer:
            seated = setup if setup.players else _ask_players(lines, setup)
            viewer = house.start(seated, options, animated=False)
        PlainTable(lines, viewer).play()
    lines.say("", *(viewer.leave() if viewer else [THANKS]))


def _commands(setup: Setup) -> Commands:
    rules = setup.table.rules
    return {
        "chips": lambda: [f"Each seat starts with {money(rules.bankroll)}."],
        "rules": lambda: rule_lines(rules),
        "help": lambda: help_lines(rules),
    }


def _offer_latest(lines: Lines, house: House, setup: Setup, options: Options) -> Viewer | None:
    if latest := house.latest_to_continue():
        prompt = f"Continue game {latest.id} ({summary(latest)})? (yes or no) [yes]"
        if lines.ask(prompt, lambda text: read_yes_or_no(text or "yes"), _commands(setup)):
            try:
                return house.resume(latest.id, options, animated=False)
            except StoreError as error:
                lines.say(str(error), "This is a new game.")
    return None


def _ask_players(lines: Lines, setup: Setup) -> Setup:
    most = MAX_SEATS - setup.computers

    def read(text: str) -> Setup:
        if text not in ("", *map(str, range(1, most + 1))):
            raise not_an_answer(text, f"a number from 1 to {most}")
        seated = setup._replace(players=int(text or setup.likely_players))
        seated.seat_names()
        return seated

    prompt = f"How many players (1 to {most})? [{setup.likely_players}]"
    return lines.ask(prompt, read, _commands(setup))
