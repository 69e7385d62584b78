"""The flags that several commands take are declared here, each once."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

import click

from blackjack_tui.cli.console import warn
from blackjack_tui.counting.index_play import OwnPlays
from blackjack_tui.counting.plan import read_bankroll
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import System, read_deck_step, read_system
from blackjack_tui.engine import TABLES, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.school.plays_warnings import warnings_about
from blackjack_tui.settings.names import player_name
from blackjack_tui.settings.saved_tables import FOLDER_NAME, SavedTables
from blackjack_tui.settings.setup import PACES
from blackjack_tui.settings.tables import TO_STUDY, TableChoice, choose_table, named
from blackjack_tui.store.database import data_folder

F = TypeVar("F", bound=Callable[..., Any])


class Number(click.ParamType):  # type: ignore[type-arg]  # It is not generic in click 8.2.
    """This is the type of a whole-number flag. Click's `IntRange` would say "1<=x<=5"."""

    name = "whole number"

    def __init__(self, min: int, max: int | None = None) -> None:
        self._range = click.IntRange(min, max)
        self._allowed = f"from {min} up" if max is None else f"from {min} to {max}"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._range.convert(value, param, ctx)
        except click.BadParameter:
            self.fail(f"{quoted(str(value))} is not a whole number {self._allowed}.", param)


def _read_with(read: Callable[[str], object]) -> Callable[..., object]:
    """Make a callback that reads a flag's text, and leaves None for a flag that is not given."""
    return lambda _context, _flag, text: None if text is None else read(text)


def table_flags(command: F) -> F:
    table = click.option(
        "--table", metavar="NAME|FILE", help=f"{', '.join(TABLES)}, a saved table or a rules file."
    )
    rule = click.option(
        "--rule", "rules", metavar="KEY=VALUE", multiple=True, help="Change a rule. Repeatable."
    )
    return table(rule(command))


pace_flag = click.option(
    "--pace",
    type=click.Choice(list(PACES), case_sensitive=False),
    default="normal",
    help="Scale every pause.",
)
plain_flag = click.option(
    "--plain", is_flag=True, help="Go line by line, for screen readers, pipes and scripts."
)
game_flag = click.option("--game", type=int, metavar="ID", help="A game other than the latest.")
no_save_flag = click.option("--no-save", is_flag=True, help="Read and write no file.")
seed_flag = click.option("--seed", type=int, metavar="N", help="Repeat the same shuffles.")
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
name_flag = click.option(
    "--name",
    metavar="NAME",
    callback=_read_with(player_name),
    help="Whose progress it is; by default, whoever last took the first seat.",
)

# The parts of a counter's plan. One that is not given is None, so that a kept plan can supply it.
system_flag = click.option(
    "--system",
    callback=_read_with(read_system),
    metavar="NAME|TAGS",
    help="A counting system, or ten tags with the ace's first. Default: hi-lo.",
)
_deck_step = partial(
    click.option, "--deck-step", callback=_read_with(read_deck_step), metavar="DECKS"
)
deck_step_flag = _deck_step(help="Round the decks unseen to this, like 0.5. Default: exact.")
drill_deck_step_flag = _deck_step(
    help="Judge the decks unseen to this. Default: your plan's, or else 0.5, "
    "and 0.25 with one or two decks."
)
enter_flag = click.option(
    "--enter",
    type=Number(-999, 999),
    metavar="COUNT",
    help="Watch each shoe until its count gets here, and then play.",
)
leave_flag = click.option(
    "--leave",
    type=Number(-999, 999),
    metavar="COUNT",
    help="Walk to a new shoe at this count or lower, like --leave=-2.",
)
abandon_flag = click.option(
    "--abandon",
    type=Number(-999, 999),
    metavar="COUNT",
    help="Give up a shoe that you are only watching at this count or lower. "
    "Default: --leave, if that is below a fresh shoe's count.",
)
side_count_flag = click.option(
    "--side-count",
    type=click.Choice([each.value for each in SideCount], case_sensitive=False),
    callback=_read_with(SideCount),
    help="Count the aces apart, and correct the count for bets by them.",
)
plan_bankroll_flag = click.option(
    "--bankroll",
    callback=_read_with(read_bankroll),
    metavar="DOLLARS",
    help="All the money that you count with, by which your bets are priced. Default: 10000.",
)
keep_tens_flag = click.option("--keep-tens", is_flag=True, default=None, help="Never split tens.")
# These two stay text, because what they mean depends on the table.
ramp_flag = click.option(
    "--ramp", metavar="COUNT:BET,...", help="Dollars from each count up, like 1:20,2:40,4:2x80."
)
plays_flag = click.option(
    "--plays",
    metavar="none|top|i18|all|FILE",
    help="Index plays: the chart alone, the 22 best, the Illustrious 18 and Fab 4, all, "
    "or a CSV as `indices --csv` writes.",
)


def saved_tables() -> SavedTables:
    return SavedTables(data_folder() / FOLDER_NAME)


def read_table(
    table: str | None, rules: Iterable[str], usual: TableChoice | None = None
) -> TableChoice:
    choice, notes = choose_table(table, rules, lambda name: saved_tables().file_of(name), usual)
    for note in notes:
        warn(note)
    return choice


def table_to_calculate(table: str | None, rules: Iterable[str]) -> TableChoice:
    """Read the table of a command that calculates or teaches, whose default is a casino's."""
    return read_table(table, rules, named(TO_STUDY))


def warn_of_plays(rules: Rules, system: System, plays: str | OwnPlays | None, saving: bool) -> None:
    """Say what is doubtful in a file that `--plays` names."""
    if isinstance(plays, str):
        for warning in warnings_about(rules, system, plays, data_folder() if saving else None):
            warn(warning)
