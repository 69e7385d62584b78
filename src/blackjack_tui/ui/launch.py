"""Run the app, and have the last word once the screen has closed."""

from contextlib import suppress

from blackjack_tui.choices.setup import Options, Setup
from blackjack_tui.narration.story import THANKS, farewell
from blackjack_tui.ui.app import BlackjackApp


def play(setup: Setup, options: Options) -> None:
    app = BlackjackApp(setup, options)
    app.run()
    with suppress(OSError):  # After a hang-up there is no terminal to print on.
        print(*(farewell(app.game.view) if app.game else [THANKS]), sep="\n", flush=True)
    if app.failure:
        raise app.failure
