"""The `review` command goes over a saved game, on the screen, in lines or as JSON."""

import json
from collections.abc import Iterator
from functools import partial
from typing import Any

import click

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.coach import review_words
from blackjack_tui.coach.review import GameReview
from blackjack_tui.coach.summary import SeatSummary
from blackjack_tui.counting.bets import Stake
from blackjack_tui.engine.money import decimal
from blackjack_tui.engine.tournament import has_ended
from blackjack_tui.store.decisions import CERTAIN, BetDecision, Goal, HandDecision, StoredDecision
from blackjack_tui.store.keys import choice_key
from blackjack_tui.text import records
from blackjack_tui.text.terms import counted, in_full
from blackjack_tui.ui import places

_MOST_TOLD = 20


@click.command()
@flags.game_flag
@click.option("--name", metavar="NAME", help="One seat alone, which may be a computer's.")
@flags.plain_flag
@flags.json_flag
def review(game: int | None, name: str | None, plain: bool, as_json: bool) -> None:
    """Go over a game, from its costliest mistake."""
    on_screen = not (plain or as_json) and console.has_screen()
    with front_ends.open_services(on_screen, saving=True, create=False) as services:
        games = services.games
        found = games.review(games.latest_dealt(console.warn).id if game is None else game)
        found.may_leave_disk = True
        seat = None if name is None else found.seat_named(name)
        if on_screen:
            front_ends.run_screen(services, partial(places.review, found, seat))
            return
        summaries = found.summaries(None if seat is None else [seat])
        if as_json:
            click.echo(json.dumps({"seats": [_seat_json(found, each) for each in summaries]}))
            return
        click.echo(f"Game {found.game.id}: {records.summary(found.game)}")
        for each in summaries:
            click.echo("\n".join(("", *_seat_lines(found, each))))
        if moments := found.chances():
            click.echo("\n".join(("", *_chance_lines(found, moments))))


def _chance_lines(found: GameReview, moments: list[tuple[str, tuple[float, ...]]]) -> Iterator[str]:
    """Give everyone's chance over a tournament's last rounds, and why the rivals bet so."""
    plot = review_words.chances_plot(found.game.view, moments)
    yield f"{plot.heading} ({', '.join(plot.moments).lower()}):"
    yield from (f"  {name}: {', '.join(map(plot.say, each))}" for name, each in plot.strips.items())
    if has_ended(found.game.view) and (bets := found.rival_bets(found.game.view.round)):
        yield "\nThe rivals' last bets:"
        yield from (line for bet in bets for line in review_words.decision_lines(bet))


def _seat_lines(found: GameReview, summary: SeatSummary) -> Iterator[str]:
    yield from review_words.summary_lines(summary) or [f"{summary.name} has played no round yet."]
    count = found.count_mistakes(summary.seat)
    for place, stored in enumerate(found.mistakes(summary.seat, _MOST_TOLD), 1):
        made = stored.decision
        yield f"\nMistake {place} of {count:,}, in round {stored.round:,}:"
        if isinstance(made, HandDecision):
            yield f"{in_full(made.hand)} against the {made.up}."
        yield from review_words.decision_lines(found.graded(stored))
    if count > _MOST_TOLD:
        yield f"\nAdd --json to list the {counted(count - _MOST_TOLD, 'smaller mistake')} too."


def _seat_json(found: GameReview, summary: SeatSummary) -> dict[str, Any]:
    tally, mistakes = summary.tally, found.mistakes(summary.seat)
    bets = [each for each in mistakes if isinstance(each.decision, BetDecision)]
    moves = [each for each in mistakes if isinstance(each.decision, HandDecision)]
    return {
        "name": summary.name,
        "decisions": tally.graded,
        "right": tally.graded - len(moves),
        "rank": summary.rank,
        "luck": summary.luck.cents / 100 if summary.luck else None,
        "luck_percentile": round(summary.luck.percentile, 1) if summary.luck else None,
        "mistakes": list(map(_mistake_json, moves)),
        "bet_mistakes": list(map(_mistake_json, bets)),
    }


def _mistake_json(stored: StoredDecision) -> dict[str, Any]:
    assert stored.verdict
    made, (goal, wanted, cost, *_) = stored.decision, stored.verdict
    record: dict[str, Any] = {"round": stored.round}
    if isinstance(made, HandDecision):
        record |= {
            "hand": stored.place + 1,
            "cards": [card.getNickName() for card in made.hand.cards],
            "up": made.up.getNickName(),
            "move": choice_key(made.move),
            "best": choice_key(wanted),
            "cost": decimal(0 if goal is Goal.PLACE else cost),
        }
    elif isinstance(wanted, Stake):
        record |= {"bet": sum(made.choice.boxes) / 100, "best": sum(wanted.boxes) / 100}
        record |= {"side_bet": made.side_bet} if made.side_bet else {}
        record |= {} if goal is Goal.PLACE else {"cost": cost / 100}
    return record | ({"chance_lost": cost / CERTAIN} if goal is Goal.PLACE else {})
