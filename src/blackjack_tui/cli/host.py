"""The `host` command opens a table that friends join over SSH."""

import sys
import threading
import time
from contextlib import suppress
from functools import partial
from typing import TextIO

import click

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.cli.game_flags import game_flags, read_game_flags
from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import CLOCK, PORT, THIS_MACHINE, HostSettings, PlayingHost
from blackjack_tui.plain.hosted import PlainGuest
from blackjack_tui.plain.live import LiveLines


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
    no_seat: bool,
    **_game_flags: object,
) -> None:
    """Host a table that friends join with ssh."""
    wanted = read_game_flags(ctx, describes_a_game=True, for_any_game=("--name",))
    setup, settings = wanted.setup, HostSettings(port, listen, code, clock)
    if no_seat and (setup.players or setup.names):
        raise InputError("--no-seat seats nobody here: leave --players and --name out.")
    # Guests have screens, so the calculator gets its process either way.
    with front_ends.open_services(
        True, wanted.saving, not wanted.resuming, wanted.cards
    ) as services:
        if wanted.resuming:
            game = services.games.find(wanted.game, console.warn)
            named = setup.seat_names() if setup.names else services.hosting.at_the_keyboard(game)
            names = () if no_seat else named
            hosting = services.hosting.resume(game.id, wanted.changes, settings)
        else:
            names = () if no_seat else setup.seat_names()[: setup.likely_players]
            if len(names) == 1 and not setup.names:
                names = (services.players.usual(),)
            hosting = services.hosting.start(
                setup, services.preferences.options_for(setup, wanted.changes), settings, names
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
            hosting.log = partial(_log, out)
        with suppress(KeyboardInterrupt):
            _play_in_lines(player) if player else _serve()
        print("", *hosting.close(), sep="\n", file=out, flush=True)


def _log(out: TextIO, line: str) -> None:
    with suppress(OSError):  # A closed terminal must not stop the guests.
        print(line, file=out, flush=True)


def _serve() -> None:
    print("Ctrl+C closes the table.", file=sys.__stdout__, flush=True)
    while True:
        time.sleep(60)


def _play_in_lines(player: PlayingHost) -> None:
    out, typed = sys.__stdout__, sys.stdin
    lines = LiveLines(lambda text: print(text, end="", file=out, flush=True))

    def listen() -> None:
        # Unbuffered, since a thread that holds the buffer's lock would stop Python from ending.
        with suppress(OSError, InputError), open(typed.fileno(), "rb", 0, closefd=False) as source:
            for line in source:
                lines.feed(line.decode(typed.encoding, "replace"))
        lines.end_input()

    threading.Thread(target=listen, daemon=True).start()
    PlainGuest(lines, player).play()
