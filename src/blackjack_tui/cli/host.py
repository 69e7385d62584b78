"""The `host` command opens a table that friends join over SSH."""

import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TextIO

import click

from blackjack_tui.cli import console, flags, front_ends, signals
from blackjack_tui.cli.game_flags import game_flags, read_game_flags
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.commands import run_command
from blackjack_tui.hosting.host import CLOCK, PORT, THIS_MACHINE, Host, HostSettings, PlayingHost
from blackjack_tui.plain.hosted import play_evening
from blackjack_tui.plain.live import LiveLines
from blackjack_tui.store.errors import StoreError


@click.command(epilog="Example: blackjack-tui host --table vegas --name Ann --listen 0.0.0.0")
@click.option(
    "--port",
    type=flags.Number(0, 65535),
    default=PORT,
    metavar="N",
    help=f"Default: {PORT}; 0 takes any that is free.",
)
@click.option(
    "--listen",
    default=THIS_MACHINE,
    metavar="ADDRESS",
    help="0.0.0.0 opens the table to the network.",
)
@click.option("--code", metavar="WORDS", help="The guests' password. Default: five random words.")
@click.option(
    "--clock",
    type=flags.Number(0, 3600),
    default=CLOCK,
    metavar="SECONDS",
    help=f"To answer while others wait; 0 for no clock. Default: {CLOCK}.",
)
@click.option("--hold", is_flag=True, help="Take no bets until you say that everyone is there.")
@click.option("--no-seat", is_flag=True, help="Only serve, until Ctrl+C.")
@game_flags
@click.pass_context
def host(
    ctx: click.Context,
    /,
    port: int,
    listen: str,
    code: str | None,
    clock: int,
    hold: bool,
    no_seat: bool,
    **_game_flags: object,
) -> None:
    """Host a table that friends join with ssh."""
    wanted = read_game_flags(ctx, describes_a_game=True, for_any_game=("--name",))
    setup, settings = wanted.setup, HostSettings(port, listen, code, clock, hold)
    if no_seat and (setup.players or setup.names):
        raise InputError("--no-seat seats nobody here: leave --players and --name out.")
    # Guests have screens, so the calculator gets its process either way.
    with front_ends.open_services(
        True, wanted.saving, not wanted.resuming, wanted.cards
    ) as services:
        if wanted.resuming:
            game = services.games.to_resume(wanted.game, console.warn)
            named = setup.seat_names() if setup.names else services.hosting.at_the_keyboard(game)
            names = () if no_seat else named
            hosting = services.hosting.resume(game.id, wanted.changes, settings)
        else:
            names = () if no_seat else setup.seat_names()[: setup.likely_players]
            if len(names) == 1 and not setup.names:
                names = (services.players.usual(),)
            hosting = services.hosting.start(
                setup, services.preferences.options_for(setup, wanted.changes), settings
            )
        out = sys.stdout  # A guest's app takes this over.
        if names and wanted.on_screen:
            front_ends.play(
                services, setup, wanted.changes, hosting.sit(names, True), on_screen=True
            )
            return
        player = hosting.sit(names, animated=False) if names else None
        print(*hosting.invitation.lines(), sep="\n", file=out, flush=True)
        if not player:
            hosting.evening.log = partial(_log, out)
        with suppress(KeyboardInterrupt):
            _play_in_lines(player) if player else _serve(hosting, out)
        signals.finish_the_work()
        print("", *hosting.close(), sep="\n", file=out, flush=True)


def _log(out: TextIO, line: str) -> None:
    with suppress(OSError):  # A closed terminal must not stop the guests.
        print(line, file=out, flush=True)


def _serve(hosting: Host, out: TextIO) -> None:
    def obey(line: str) -> None:
        try:
            if line.strip() and (reply := run_command(hosting, line)):
                _log(out, reply)
        except (InputError, StoreError) as error:
            _log(out, str(error))

    if sys.platform != "win32":  # In the background, a read from the terminal would stop us.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    _log(out, "Type help for the host's commands. Ctrl+C closes the table.")
    _read_input(obey, lambda: None)
    while True:
        time.sleep(1)  # A signal that reaches another thread does not cut a sleep short.


def _play_in_lines(player: PlayingHost) -> None:
    out = sys.__stdout__
    lines = LiveLines(lambda text: print(text, end="", file=out, flush=True))
    lines.brief = console.is_brief()
    _read_input(lines.feed, lines.end_input)
    play_evening(lines, player)


def _read_input(take_line: Callable[[str], None], at_end: Callable[[], None]) -> None:
    typed = sys.stdin

    def listen() -> None:
        # Unbuffered, since a thread that holds the buffer's lock would stop Python from ending.
        with suppress(OSError, InputError), open(typed.fileno(), "rb", 0, closefd=False) as source:
            for line in source:
                take_line(line.decode(typed.encoding, "replace"))
        at_end()

    threading.Thread(target=listen, daemon=True).start()
