"""The flags that describe a game, for playing it or for hosting it."""

from typing import TYPE_CHECKING, NamedTuple

import click
from click.core import ParameterSource

from blackjack_tui.cli import shared
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.shoe import parse_stack
from blackjack_tui.settings.setup import COACH_MODES, PACES, Setup

if TYPE_CHECKING:
    from blackjack_tui.app.house import Cards

_NEW_GAME_FLAGS = (
    "--table",
    "--rule",
    "--players",
    "--name",
    "--computers",
    "--carry",
    "--seed",
    "--stack",
)

_FLAGS = (
    shared.table_flags,
    click.option("--players", type=shared.Number(1, MAX_SEATS), metavar="N", help="Deal at once."),
    click.option("--name", "names", metavar="NAME", multiple=True, help="Name a seat. Repeatable."),
    click.option(
        "--computers",
        type=shared.Number(0, MAX_SEATS - 1),
        default=0,
        metavar="N",
        help="Add computer seats.",
    ),
    click.option("--carry", is_flag=True, help="Sit down with the chips that you last left with."),
    shared.seed_flag,
    click.option(
        "--stack", metavar="CARDS", help="Put these cards on top; / starts the next round."
    ),
    click.option("--resume", is_flag=True, help="Continue the latest game."),
    click.option("--game", type=int, metavar="ID", help="Continue another game."),
    shared.no_save_flag,
    click.option(
        "--coach",
        type=click.Choice(COACH_MODES, case_sensitive=False),
        default="off",
        help="Advise on every move, or only after a mistake.",
    ),
    click.option(
        "--count-quiz",
        type=shared.Number(min=0),
        default=0,
        metavar="N",
        help="Be asked for the count every N rounds.",
    ),
    shared.pace_flag,
    click.option(
        "--four-colours/--two-colours", help="Give each suit a colour of its own, or not."
    ),
    shared.plain_flag,
)


class Wanted(NamedTuple):
    setup: Setup
    changes: dict[str, object]  # The fields of `Options` that flags have set.
    cards: "Cards"
    saving: bool
    resuming: bool
    game: int | None
    on_screen: bool


def game_flags(command: shared.F) -> shared.F:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def flags_given(ctx: click.Context) -> list[str]:
    return [
        flag.opts[0]
        for flag in ctx.command.params
        if flag.name and ctx.get_parameter_source(flag.name) is ParameterSource.COMMANDLINE
    ]


def read_game_flags(
    ctx: click.Context, describes_a_game: bool = False, for_any_game: tuple[str, ...] = ()
) -> Wanted:
    """Refuses what it can now, before a screen opens."""
    from blackjack_tui.app.house import Cards

    flags, given = ctx.params, flags_given(ctx)
    resuming = flags["resume"] or flags["game"] is not None
    for flag in given if resuming else ():
        if flag in (*_NEW_GAME_FLAGS, "--no-save") and flag not in for_any_game:
            raise click.UsageError(f"{flag} is for a new game, not a resumed one: leave it out.")
    described = not resuming and (describes_a_game or any(f in _NEW_GAME_FLAGS for f in given))
    table = shared.read_table(flags["table"], flags["rules"])
    company = (flags["players"], flags["names"], flags["computers"])
    setup = Setup(table, *company, described, flags["carry"])
    cards = Cards(flags["seed"], flags["stack"] or "")
    setup.seat_names()
    parse_stack(cards.stack, table.rules)
    if setup.carry and not table.rules.rebuy:
        shared.warn("--carry has no effect here: it needs a table with rebuy.")
    options = {
        "--pace": ("pace", PACES[flags["pace"]]),
        "--coach": ("coach", flags["coach"]),
        "--count-quiz": ("quiz", flags["count_quiz"]),
        "--four-colours": ("four_colours", flags["four_colours"]),
    }
    return Wanted(
        setup,
        dict(options[flag] for flag in given if flag in options),
        cards,
        saving=not flags["no_save"] and flags["stack"] is None,
        resuming=resuming,
        game=flags["game"],
        on_screen=not flags["plain"] and shared.has_screen(),
    )
