"""Run the app, and have the last word once the screen has closed."""

from contextlib import suppress

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.game import Game
from blackjack_tui.narration.records import parting_note
from blackjack_tui.narration.story import THANKS, farewell
from blackjack_tui.store.database import Database
from blackjack_tui.ui.app import BlackjackApp


def play(setup: Setup, options: Options, database: Database, game: Game | None) -> None:
    app = BlackjackApp(setup, options, database, game)
    app.run()
    lines = [THANKS]
    if app.game:
        app.game.save.close()
        lines = [*parting_note(app.game.save), *farewell(app.game.view)]
    with suppress(OSError):  # After a hang-up there is no terminal to print on.
        print(*lines, sep="\n", flush=True)
    if failure := app.failure:
        raise getattr(failure, "error", failure)  # Textual wraps what a worker raises.
