"""`blackjack-tui systems` and `indices`, and the flags of every command that counts."""

import click

from blackjack_tui.counting.systems import check_deck_step, read_system
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted


def _read_deck_step(ctx: click.Context, param: click.Parameter, text: str) -> float:
    try:
        step = float(text.replace(",", "."))
    except ValueError:
        raise InputError(f"{quoted(text)} is not a deck step: give one like 0.5.") from None
    return check_deck_step(step)


system_flag = click.option(
    "--system",
    callback=lambda ctx, param, text: read_system(text),
    default="hi-lo",
    metavar="NAME|TAGS",
    help="A counting system, or ten tags with the ace's first. Default: hi-lo.",
)
deck_step_flag = click.option(
    "--deck-step",
    callback=_read_deck_step,
    default="0",
    metavar="DECKS",
    help="Round the decks unseen to this, like 0.5. Default: exact.",
)
# These two stay text, or None: what they mean depends on the table and on the command.
ramp_flag = click.option(
    "--ramp", metavar="COUNT:BET,...", help="Dollars from each count up, like 1:20,2:40,3:80."
)
plays_flag = click.option(
    "--plays",
    metavar="none|top|all|FILE",
    help="Index plays: the chart alone, the 22 best, all, or a CSV as `indices --csv` writes.",
)
