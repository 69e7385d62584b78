"""Run the app, and have the last word once the screen has closed."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

from textual.screen import Screen

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.game import Game
from blackjack_tui.narration.records import parting_note
from blackjack_tui.narration.story import farewell
from blackjack_tui.store.database import Database
from blackjack_tui.ui.app import BlackjackApp


class _Terminal:
    """Drops what a closed terminal cannot take. Textual would wait for ever to write it."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


def play(setup: Setup, options: Options, database: Database, game: Game | None) -> None:
    _run(BlackjackApp(setup, options, database, game))


def show_alone(screen: Callable[[], Screen[None]], database: Database) -> None:
    app = BlackjackApp(Setup(), Options(), database)
    app.only_screen = screen
    _run(app)


def _run(app: BlackjackApp) -> None:
    # Textual draws on standard error, which may be redirected; it is the output that we checked.
    stderr = sys.__stderr__
    vars(sys)["__stderr__"] = _Terminal(sys.stdout)
    try:
        app.run()
    finally:
        vars(sys)["__stderr__"] = stderr
    lines = [app.last_words]
    if app.game:
        app.game.save.close()
        lines = [*parting_note(app.game.save, app.game.view), *farewell(app.game.view)]
    print(*lines, sep="\n", flush=True)
    if failure := app.failure:
        raise getattr(failure, "error", failure)  # Textual wraps what a worker raises.
    if app.return_code:
        raise RuntimeError("the terminal's input could not be read as UTF-8")
