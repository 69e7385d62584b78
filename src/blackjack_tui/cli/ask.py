"""The `ask` command tells the right play of hands that somebody remembers."""

import json
import sys
from collections.abc import Iterator
from contextlib import suppress

import click

from blackjack_tui.cli import console, flags, front_ends
from blackjack_tui.coach.ask.answers import (
    BET,
    HandAnswer,
    answer_about,
    checked_hand,
    total_cost_words,
)
from blackjack_tui.coach.ask.words import EXAMPLES
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import money
from blackjack_tui.plain.lines import checked_line, is_leaving
from blackjack_tui.settings.tables import TO_STUDY, TableChoice, named


@click.command(epilog='Example: blackjack-tui ask "16 v 10" "A7 vs 9 stand"')
@click.argument("questions", nargs=-1, metavar="[QUESTION]...")
@flags.table_flags
@flags.json_flag
@console.sentences_flag
def ask(
    questions: tuple[str, ...], table: str | None, rules: tuple[str, ...], as_json: bool
) -> int:
    """Ask for the right play of a hand, and the cost of yours.

    Without a question, it reads one from each line of its input.
    """
    choice, which = _choose_table(table, rules)
    if not as_json:
        click.echo(f"At {choice.title}{which}, from a fresh shoe.")
    answers: list[tuple[str, HandAnswer]] = []
    unread = False
    for place, question in [("", each) for each in questions] or _typed_questions():
        try:
            asked = checked_hand(choice.rules, checked_line(question))
        except InputError as error:
            console.warn(f"{place}{quoted(question)} has no answer. {error}")
            unread = True
        else:
            answers.append((question, answer_about(choice.rules, asked)))
            if not as_json:
                click.echo("\n".join(_lines(answers[-1][1])))
    if as_json:
        click.echo(json.dumps([_as_json(choice, *each) for each in answers]))
    elif not questions or sum(answer.cost is not None for _, answer in answers) > 1:
        click.echo(f"\n{total_cost_words(answer for _, answer in answers)}")
    return 2 if unread and (questions or not sys.stdin.isatty()) else 0


def _choose_table(table: str | None, rules: tuple[str, ...]) -> tuple[TableChoice, str]:
    """The table, and the words that say why it is this one."""
    if table is not None:
        return flags.read_table(table, rules), ""
    with front_ends.open_services(on_screen=False, saving=True, create=False) as services:
        last = services.games.last_with_naturals(services.players.usual())
    which = "your last table" if last else "the default"
    choice = flags.read_table(None, rules, last or named(TO_STUDY))
    return choice, f" ({which}; --table chooses another)"


def _typed_questions() -> Iterator[tuple[str, str]]:
    if sys.stdin.isatty():
        click.echo(f"Type a hand on each line, like {EXAMPLES}. Type quit to end.", err=True)
    with suppress(OSError):
        for number, line in enumerate(sys.stdin, 1):
            if is_leaving(line):
                return
            if question := line.removeprefix("\ufeff").strip():
                yield f"line {number}: ", question


def _lines(answer: HandAnswer) -> list[str]:
    advice = answer.advice
    values = ", ".join(f"{worth.move} {worth.amount}" for worth in advice.worths)
    said = (f"On a {money(BET)} bet: {values}.", advice.reason, answer.verdict)
    return ["", answer.heading, *(f"  {line}" for line in said if line)]


def _as_json(table: TableChoice, question: str, answer: HandAnswer) -> dict[str, object]:
    return {
        "question": question,
        "table": table.built_in or str(table.title),
        "hand": " ".join(answer.asked.cards) or answer.hand_words.lower(),
        "up": answer.asked.up,
        "best": answer.odds.best,
        "values": answer.odds.values,
        "move": answer.asked.move,
        "cost": answer.cost,
    }
