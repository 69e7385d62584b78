"""`blackjack-tui` itself: play a game."""

from importlib import import_module

import click
from click.core import ParameterSource

from blackjack_tui import __version__
from blackjack_tui.choices.setup import COACH_MODES, PACES, Setup
from blackjack_tui.cli import counter as counter_flags
from blackjack_tui.cli import shared
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.shoe import parse_stack

# Each with the module that holds it.
_SUBCOMMANDS = {
    "daily": "daily",
    "tables": "tables",
    "games": "records",
    "stats": "stats",
    "history": "records",
    "backup": "records",
    "odds": "calculator",
    "edge": "calculator",
    "chart": "calculator",
    "systems": "counting",
    "indices": "counting",
    "simulate": "simulate",
    "drill": "training",
    "count": "count",
}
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

_EXAMPLES = """\b
Examples:
  blackjack-tui                              open home
  blackjack-tui --players 2 --name Ann       deal at once
  blackjack-tui --table casino --rule decks=6
  blackjack-tui --resume                     continue the latest game
  blackjack-tui --plain --seed 7             line by line, the same cards
  blackjack-tui --stack "AS 9H KD 9C"        set up a hand to practise
  blackjack-tui drill --table vegas          learn basic strategy
  blackjack-tui --counter --table vegas      be graded by the count
"""


class _Commands(click.Group):
    """Imports a subcommand only when it is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        module = import_module(f"blackjack_tui.cli.{_SUBCOMMANDS[cmd_name]}")
        found: click.Command = getattr(module, cmd_name)
        return found

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _SUBCOMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            near = get_close_matches(args[0].lower(), _SUBCOMMANDS, n=1)
            hint = f" Did you mean '{near[0]}'?" if near else ""
            raise click.UsageError(f"There is no command {quoted(args[0])}.{hint}")
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@shared.table_flags
@click.option("--players", type=shared.Number(1, MAX_SEATS), metavar="N", help="Deal at once.")
@click.option("--name", "names", metavar="NAME", multiple=True, help="Name a seat. Repeatable.")
@click.option(
    "--computers",
    type=shared.Number(0, MAX_SEATS - 1),
    default=0,
    metavar="N",
    help="Add computer seats.",
)
@click.option("--carry", is_flag=True, help="Sit down with the chips that you last left with.")
@shared.seed_flag
@click.option("--stack", metavar="CARDS", help="Put these cards on top; / starts the next round.")
@click.option("--resume", is_flag=True, help="Continue the latest game.")
@click.option("--game", type=int, metavar="ID", help="Continue another game.")
@shared.no_save_flag
@click.option(
    "--coach",
    type=click.Choice(COACH_MODES, case_sensitive=False),
    default="off",
    help="Advise on every move, or only after a mistake.",
)
@click.option(
    "--count-quiz",
    type=shared.Number(min=0),
    default=0,
    metavar="N",
    help="Be asked for the count every N rounds.",
)
@counter_flags.flags
@shared.pace_flag
@click.option("--four-colours/--two-colours", help="Give each suit a colour of its own, or not.")
@shared.plain_flag
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def command(
    ctx: click.Context,
    table: str | None,
    rules: tuple[str, ...],
    players: int | None,
    names: tuple[str, ...],
    computers: int,
    carry: bool,
    seed: int | None,
    stack: str | None,
    resume: bool,
    game: int | None,
    no_save: bool,
    coach: str,
    count_quiz: int,
    counter: bool,
    system: str | None,
    ramp: str | None,
    plays: str | None,
    deck_step: str | None,
    pace: str,
    four_colours: bool,
    plain: bool,
) -> None:
    """Blackjack in the terminal for one to five players. Play money, offline."""
    given = _flags_given(ctx)
    if ctx.invoked_subcommand:
        if given:
            raise click.UsageError(f"Put {given[0]} after '{ctx.invoked_subcommand}'.")
        shared.imports_done()
        return
    resuming = resume or game is not None
    for flag in given if resuming else ():
        if flag in (*_NEW_GAME_FLAGS, "--no-save"):
            raise click.UsageError(f"{flag} is for a new game, not a resumed one: leave it out.")

    plan_flags = counter_flags.PlanFlags(system, ramp, plays, deck_step)
    if any(text is not None for text in plan_flags):
        if "--counter" in given and not counter:
            raise click.UsageError("--no-counter has no plan: leave out it, or the plan's flags.")
        counter = True
    described = any(flag in _NEW_GAME_FLAGS for flag in given) or (counter and not resuming)
    choice = shared.read_table(table, rules)
    setup = Setup(choice, players, names, computers, described, carry)
    # Refuse these now, before a screen opens.
    setup.seat_names()
    parse_stack(stack or "", setup.table.rules)
    if carry and not choice.rules.rebuy:
        shared.warn("--carry has no effect here: it needs a table with rebuy.")
    options = {
        "--pace": ("pace", PACES[pace]),
        "--coach": ("coach", coach),
        "--count-quiz": ("quiz", count_quiz),
        "--four-colours": ("four_colours", four_colours),
    }
    changes: dict[str, object] = dict(options[flag] for flag in given if flag in options)
    on_screen = not plain and shared.has_screen()

    from blackjack_tui.cli import front_ends
    from blackjack_tui.table import plans
    from blackjack_tui.table.house import Cards

    saving = not no_save and stack is None
    cards = Cards(seed, stack or "")
    with front_ends.open_house(on_screen, saving, create=not resuming, cards=cards) as house:
        found = house.find(game, shared.warn) if resuming else None
        if counter:
            at = found.view.rules if found else choice.rules
            name = found.view.seats[0].name if found else next(iter(names), None)
            kept = (found and house.plan_of(found.id)) or house.school(name or None).plan(at)
            changes["counter"] = plan = plan_flags.over(kept or Plan(), at)
            plans.check(plan, at)
            if not at.penetration:
                shared.warn("This table shuffles every round: to count, try --table vegas.")
        elif "--counter" in given:
            changes["counter"] = None
        viewer = house.resume(found.id, changes, animated=on_screen) if found else None
        if on_screen:
            from blackjack_tui.ui.app import BlackjackApp

            front_ends.run_app(BlackjackApp(house, setup, changes, viewer))
        else:
            from blackjack_tui.plain.lobby import play

            play(front_ends.standard_lines(), house, setup, changes, viewer)


def _flags_given(ctx: click.Context) -> list[str]:
    return [
        flag.opts[0]
        for flag in ctx.command.params
        if flag.name and ctx.get_parameter_source(flag.name) is ParameterSource.COMMANDLINE
    ]
