"""From the first question to the farewell."""

from contextlib import suppress

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.game import Game
from blackjack_tui.narration.records import parting_note, summary
from blackjack_tui.narration.story import THANKS, farewell
from blackjack_tui.plain.lines import Commands, Leave, ask, not_an_answer, read_yes_or_no, say
from blackjack_tui.plain.table import PlainTable, help_lines, rule_lines
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.games import latest_to_continue


def play(setup: Setup, options: Options, database: Database, game: Game | None) -> None:
    with suppress(Leave, KeyboardInterrupt):
        game = game or _offer_latest(setup, database)
        game = game or Game.start(setup if setup.players else _ask_players(setup), database)
        PlainTable(game, options).play()
    if game:
        game.save.close()
    say("", *([*parting_note(game.save, game.view), *farewell(game.view)] if game else [THANKS]))


def _commands(setup: Setup) -> Commands:
    rules = setup.table.rules
    return {
        "chips": lambda: [f"Each seat starts with {money(rules.bankroll)}."],
        "rules": lambda: rule_lines(rules),
        "help": lambda: help_lines(rules),
    }


def _offer_latest(setup: Setup, database: Database) -> Game | None:
    latest = None if setup.described else latest_to_continue(database)
    if latest:
        prompt = f"Continue game {latest.id} ({summary(latest)})? (yes or no) [yes]"
        if ask(prompt, lambda text: read_yes_or_no(text or "yes"), _commands(setup)):
            try:
                return Game.resume(latest.id, database)
            except StoreError as error:
                say(str(error), "This is a new game.")
    return None


def _ask_players(setup: Setup) -> Setup:
    most = MAX_SEATS - setup.computers

    def read(text: str) -> Setup:
        if text not in ("", *map(str, range(1, most + 1))):
            raise not_an_answer(text, f"a number from 1 to {most}")
        seated = setup._replace(players=int(text or setup.likely_players))
        seated.seat_names()
        return seated

    prompt = f"How many players (1 to {most})? [{setup.likely_players}]"
    return ask(prompt, read, _commands(setup))
