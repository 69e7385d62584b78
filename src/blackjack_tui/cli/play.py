"""The `blackjack-tui` command itself plays a game, or hands over to a subcommand."""

import sys
from difflib import get_close_matches
from importlib import import_module
from typing import Any

import click

from blackjack_tui import __version__
from blackjack_tui.app.games import checked_plan
from blackjack_tui.cli import console, flags, front_ends, signals
from blackjack_tui.cli.game_flags import flags_given, game_flags, read_game_flags
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.engine import Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.store.database import data_folder

# The commands are grouped as `--help` lists them. Each has its module, which is imported only
# when the command is called.
_PURPOSES = {
    "Play": {"circuit": "circuit", "daily": "daily", "host": "host", "tables": "tables"},
    "Learn": {
        "learn": "school",
        "school": "school",
        "drill": "school",
        "ask": "ask",
        "chart": "chart",
    },
    "Look back": {
        "review": "review",
        "stats": "stats",
        "games": "history",
        "history": "history",
        "backup": "history",
    },
    "Count cards": {
        "count": "school",
        "simulate": "simulate",
        "systems": "indices",
        "indices": "indices",
    },
    "Calculate": {"odds": "odds", "edge": "odds", "chances": "chances"},
}
_SUBCOMMANDS = {name: module for group in _PURPOSES.values() for name, module in group.items()}

_COMMON_FLAGS = ("--table", "--players", "--name", "--computers", "--coach", "--resume", "--plain")
_COUNTING_FLAGS = (
    *("--count-quiz", "--counter", "--practice", "--system", "--ramp", "--plays"),
    *(
        "--enter",
        "--leave",
        "--abandon",
        "--keep-tens",
        "--deck-step",
        "--side-count",
        "--bankroll",
    ),
)
_LONGEST_ABOUT = 66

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
    """This group of commands imports each one only when it is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        module = import_module(f"blackjack_tui.cli.{_SUBCOMMANDS[cmd_name]}")
        found: click.Command = getattr(module, cmd_name)
        return found

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the common flags, then the commands by their purpose, and then the other flags."""
        records = {flag.opts[0]: flag.get_help_record(ctx) for flag in self.get_params(ctx)}
        common = [records.pop(flag) for flag in _COMMON_FLAGS]
        counting = [records.pop(flag) for flag in _COUNTING_FLAGS]
        width = max(map(len, _SUBCOMMANDS))
        sections: dict[str, list[tuple[str, str] | None]] = {
            "Common options": common,
            **{
                purpose: [(name.ljust(width), self._about(ctx, name)) for name in names]
                for purpose, names in _PURPOSES.items()
            },
            "Options for counting": counting,
            "Other options": list(records.values()),
        }
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl([row for row in rows if row])

    def _about(self, ctx: click.Context, name: str) -> str:
        found = self.get_command(ctx, name)
        return found.get_short_help_str(_LONGEST_ABOUT) if found else ""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _SUBCOMMANDS and not ctx.resilient_parsing:
            near = get_close_matches(args[0].lower(), _SUBCOMMANDS, n=1)
            hint = f" Did you mean '{near[0]}'?" if near else ""
            raise click.UsageError(f"There is no command {quoted(args[0])}.{hint}")
        return super().resolve_command(ctx, args)


def _plan_with(flagged: dict[str, Any], plan: Plan, rules: Rules) -> Plan:
    """Change the parts of a plan that flags have given."""
    if "ramp" in flagged:
        flagged = flagged | {"ramp": read_ramp(flagged["ramp"], rules)}
    return plan._replace(**flagged)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    epilog=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@game_flags
@click.option("--counter/--no-counter", help="Hide the totals, and be graded by the count.")
@click.option("--practice", is_flag=True, help="Count on shoes that often call for a raise.")
@flags.system_flag
@flags.ramp_flag
@flags.enter_flag
@flags.leave_flag
@flags.abandon_flag
@flags.plays_flag
@flags.keep_tens_flag
@flags.deck_step_flag
@flags.side_count_flag
@flags.plan_bankroll_flag
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def command(ctx: click.Context, /, counter: bool, practice: bool, **values: Any) -> None:
    """Blackjack in the terminal for one to five players. Play money, offline.

    With no options it opens home, where everything is one key away.
    """
    given = flags_given(ctx)
    if ctx.invoked_subcommand:
        if given:
            raise click.UsageError(f"Put {given[0]} after '{ctx.invoked_subcommand}'.")
        signals.interrupt_the_work()
        return
    flagged = {part: values[part] for part in Plan._fields if values[part] is not None}
    if flagged or practice:
        if "--counter" in given and not counter:
            raise click.UsageError("--no-counter has no plan: leave out it, or the plan's flags.")
        counter = True
    wanted = read_game_flags(ctx, describes_a_game=counter)
    setup, changes = wanted.setup._replace(practice=practice), wanted.changes
    on_screen = wanted.on_screen
    if not on_screen and not sys.stdin.isatty():
        changes.setdefault("quiz", 0)  # A resumed game's would put a script's answers out of step.

    with front_ends.open_services(
        on_screen, wanted.saving, not wanted.resuming, wanted.cards
    ) as services:
        found = services.games.to_resume(wanted.game, console.warn) if wanted.resuming else None
        if counter:
            at = found.view.rules if found else setup.table.rules
            name = found.view.seats[0].name if found else next(iter(setup.names), None)
            kept = (
                found and services.games.options_of(found.id).counter
            ) or services.players.school(name or None).plan(at)
            plan = _plan_with(flagged, kept or Plan(), at)
            flags.warn_of_plays(at, plan.system, values["plays"], wanted.saving)
            changes["counter"] = checked_plan(plan, at, data_folder() if wanted.saving else None)
            if not at.penetration:
                console.warn("This table shuffles every round: to count, try --table vegas.")
        elif "--counter" in given:
            changes["counter"] = None
        viewer = services.games.resume(found.id, changes, animated=on_screen) if found else None
        front_ends.play(services, setup, changes, viewer, on_screen)
