"""A front end gets what belongs to the process here: streams, signals, disk and network.

Textual and asyncssh are slow to load, so they are imported here, when they are first needed.
"""

from __future__ import annotations

import logging
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

import click

from blackjack_tui.app.games import Cards, Changes
from blackjack_tui.app.services import Services
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.cli import collector, console, flags, signals
from blackjack_tui.cli.calculator_process import CalculatorProcess
from blackjack_tui.cli.game_flags import flags_given
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import Host, HostSettings, RunningServer
from blackjack_tui.plain import circuit, game
from blackjack_tui.plain.home import PlainHome
from blackjack_tui.plain.lines import Lines
from blackjack_tui.settings.setup import Setup
from blackjack_tui.store.database import Database
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui import places

if TYPE_CHECKING:
    from blackjack_tui.ui.place import Place


def open_services(
    on_screen: bool, saving: bool, create: bool = True, cards: Cards | None = None
) -> closing[Services]:
    """For a screen, the calculator gets a process of its own."""
    calculator = CalculatorProcess() if on_screen else Calculator()
    database = Database.open(create) if saving else Database()
    saved_tables = flags.saved_tables() if saving else None
    return closing(
        Services(database, calculator, cards, saved_tables, partial(_start_server, database))
    )


def play(
    services: Services, setup: Setup, changes: Changes, viewer: Viewer | None, on_screen: bool
) -> None:
    """Play in either front end. `viewer` is a game that is open already."""
    if on_screen:
        collector.pause()  # Until the screen is up.
        from blackjack_tui.cli.full_screen import run_game

        run_game(services, setup, changes, viewer)
        return
    lines = standard_lines()
    if lines.at_keyboard and not (viewer or setup.described):
        PlainHome(lines, services, changes, _run_in_lines).run()
    else:
        game.play(lines, services, setup, changes, viewer)


def _run_in_lines(words: Sequence[str]) -> None:
    """Run a command for home, and pass on those of the launch's flags that the command takes."""
    launch = click.get_current_context().find_root()
    assert isinstance(launch.command, click.Group)
    named = launch.command.get_command(launch, words[0])
    command, arguments = (named, [*words[1:]]) if named else (launch.command, [*words])
    taken = {flag.opts[0] for flag in command.params}
    for flag in taken.intersection(flags_given(launch), ("--no-save", "--brief", "--pace")):
        arguments += [flag, launch.params["pace"]] if flag == "--pace" else [flag]
    command.main([*arguments, "--plain"], standalone_mode=False, windows_expand_args=False)


def play_run(services: Services, saved: SavedRun, changes: Changes, on_screen: bool) -> None:
    """Play a run of the Circuit in either front end."""
    if on_screen:
        collector.pause()  # Until the screen is up.
        from blackjack_tui.cli.full_screen import run_game

        run_game(
            services,
            Setup(),
            changes,
            None,
            partial(places.road, services, saved.caught_up, changes),
        )
    else:
        circuit.play(standard_lines(), services.circuit, saved, changes)


def run_screen(services: Services, screen: Callable[[], Place[None]]) -> None:
    """Show a single place, until the player closes it."""
    collector.pause()  # Until the screen is up.
    from blackjack_tui.cli.full_screen import run_place

    run_place(screen, services.preferences.looks)


def standard_lines() -> Lines:
    signals.interrupt_the_work()
    return Lines(sys.stdin, sys.stdout, brief=console.is_brief())


def _start_server(database: Database, host: Host, settings: HostSettings) -> RunningServer:
    with warnings.catch_warnings(action="ignore"):  # About ciphers that are not used here.
        try:
            from blackjack_tui.ssh.server import Server
        except ImportError as error:
            raise InputError(f"Hosting needs asyncssh, which cannot load: {error}") from None

    # asyncio would write a line over the host's screen for each link that breaks.
    logging.getLogger().addHandler(logging.NullHandler())
    return Server(host, settings, database)
