"""These flags describe a game, whether it is to be played or hosted."""

from typing import NamedTuple

import click
from click.core import ParameterSource

from blackjack_tui.app.games import Cards
from blackjack_tui.cli import console, flags
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.shoe import parse_stack
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.settings.setup import COACH_MODES, PACES, Setup

_NEW_GAME_FLAGS = (
    "--table",
    "--rule",
    "--players",
    "--name",
    "--computers",
    "--carry",
    "--seed",
    "--stack",
    "--practice",
)

_FLAGS = (
    flags.table_flags,
    click.option(
        "--players",
        type=flags.Number(1, MAX_SEATS),
        metavar="N",
        help=f"Deal at once, to 1 to {MAX_SEATS} players.",
    ),
    click.option("--name", "names", metavar="NAME", multiple=True, help="Name a seat. Repeatable."),
    click.option(
        "--computers",
        type=flags.Number(0, MAX_SEATS - 1),
        default=0,
        metavar="N",
        help=f"Add up to {MAX_SEATS - 1} computer seats.",
    ),
    click.option(
        "--rivals",
        type=click.Choice([each.value for each in Strength], case_sensitive=False),
        default=Strength.SOLVER.value,
        help="How computers play a tournament's last rounds: by habit, by rules of thumb, "
        "or by the solver, which is the default.",
    ),
    click.option("--carry", is_flag=True, help="Sit down with the chips that you last left with."),
    flags.seed_flag,
    click.option(
        "--stack", metavar="CARDS", help="Put these cards on top; / starts the next round."
    ),
    click.option("--resume", is_flag=True, help="Continue the latest game."),
    click.option("--game", type=int, metavar="ID", help="Continue another game."),
    flags.no_save_flag,
    click.option(
        "--coach",
        type=click.Choice(COACH_MODES, case_sensitive=False),
        default="off",
        help="Advise on every move, or only after a mistake.",
    ),
    click.option(
        "--count-quiz",
        type=flags.Number(min=0),
        default=0,
        metavar="N",
        help="Be asked for the count every N rounds.",
    ),
    flags.pace_flag,
    click.option(
        "--four-colours/--two-colours", help="Give each suit a colour of its own, or not."
    ),
    flags.plain_flag,
    console.brief_flag,
)


class GameFlags(NamedTuple):
    """This is what the flags of a game ask for, once they have been read and checked."""

    setup: Setup
    changes: dict[str, object]  # The fields of `Options` that flags have set.
    cards: Cards
    saving: bool
    resuming: bool
    game: int | None
    on_screen: bool


def game_flags(command: flags.F) -> flags.F:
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
) -> GameFlags:
    """Refuses what it can now, before a screen opens."""
    values, given = ctx.params, flags_given(ctx)
    resuming = values["resume"] or values["game"] is not None
    for flag in given if resuming else ():
        if flag in (*_NEW_GAME_FLAGS, "--no-save") and flag not in for_any_game:
            raise click.UsageError(f"{flag} is for a new game, not a resumed one: leave it out.")
    described = not resuming and (describes_a_game or any(f in _NEW_GAME_FLAGS for f in given))
    table = flags.read_table(values["table"], values["rules"])
    seats = (values["players"], values["names"], values["computers"])
    setup = Setup(table, *seats, described, values["carry"])
    cards = Cards(values["seed"], values["stack"] or "")
    setup.seat_names()
    parse_stack(cards.stack, table.rules)
    if setup.carry and not table.rules.rebuy:
        console.warn("--carry has no effect here: it needs a table with rebuy.")
    if "--rivals" in given and described and not (table.rules.rounds and setup.computers):
        console.warn("--rivals has no effect here: it needs a tournament with --computers.")
    options = {
        "--pace": ("pace", PACES[values["pace"]]),
        "--coach": ("coach", values["coach"]),
        "--rivals": ("rivals", Strength(values["rivals"])),
        "--count-quiz": ("quiz", values["count_quiz"]),
        "--four-colours": ("four_colours", values["four_colours"]),
    }
    return GameFlags(
        setup,
        dict(options[flag] for flag in given if flag in options),
        cards,
        saving=not values["no_save"] and values["stack"] is None,
        resuming=resuming,
        game=values["game"],
        on_screen=not values["plain"] and console.has_screen(),
    )
