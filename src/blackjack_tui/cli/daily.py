"""The `daily` command plays a day's shoe."""

from datetime import date

import click

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.engine.errors import quoted
from blackjack_tui.settings.setup import PACES, Setup


def _read_date(_context: click.Context, _flag: click.Parameter, text: str | None) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text)
    except ValueError:
        raise click.BadParameter(
            f"{quoted(str(text))} is not a date: write one like 2026-01-31."
        ) from None


@click.command()
@click.option(
    "--date", "day", metavar="YYYY-MM-DD", callback=_read_date, help="Practise another day's shoe."
)
@flags.name_flag
@flags.no_save_flag
@flags.pace_flag
@flags.plain_flag
@console.brief_flag
@click.pass_context
def daily(
    ctx: click.Context, day: date | None, name: str | None, no_save: bool, pace: str, plain: bool
) -> None:
    """Play today's twenty rounds, the same for everyone."""
    paced = ctx.get_parameter_source("pace") is click.core.ParameterSource.COMMANDLINE
    changes = {"pace": PACES[pace]} if paced else {}
    on_screen = not plain and console.has_screen()
    with front_ends.open_services(on_screen, saving=not no_save) as services:
        viewer = services.daily.play(name, day, changes, animated=on_screen)
        front_ends.play(services, Setup(), changes, viewer, on_screen)
