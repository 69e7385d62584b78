"""`blackjack-tui games` and `history`."""

from contextlib import closing

import click

from blackjack_tui.cli import export, shared
from blackjack_tui.records import words
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import all_games, find_game
from blackjack_tui.store.history import all_plays, last_round

_RECENT_ROUNDS = 10


@click.command()
def games() -> None:
    """List the saved games."""
    with closing(Database.open(create=False)) as database:
        lines = [
            f"{game.id:>3}  {words.last_played(game)}  {words.summary(game)}"
            for game in all_games(database)
        ]
    click.echo("\n".join(lines) or "There is no saved game yet.")


@click.command()
@shared.game_flag
@click.option("--json", "as_json", is_flag=True, help="Export every hand as JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Export every hand as CSV.")
def history(game: int | None, as_json: bool, as_csv: bool) -> None:
    """Print the last rounds, or export them all."""
    if as_json and as_csv:
        raise click.UsageError("Choose one of --json and --csv.")
    with closing(Database.open(create=False)) as database:
        found = find_game(database, game, shared.warn)
        if as_json or as_csv:
            write = export.write_json if as_json else export.write_csv
            write(export.rows(found, all_plays(database, found.id)))
            return
        click.echo(f"Game {found.id}: {words.summary(found)}")
        first = max(1, last_round(database, found.id) - _RECENT_ROUNDS + 1)
        for play in all_plays(database, found.id, first):
            click.echo(f"\nRound {play.round:,}, {found.view.seats[play.seat].name}")
            click.echo("\n".join(words.play_lines(found.view.rules, play)))
