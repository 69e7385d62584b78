"""The two drills, line by line."""

import time
from contextlib import suppress
from functools import partial
from itertools import groupby
from random import Random

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.coach.grading import grade_some
from blackjack_tui.engine import Rules
from blackjack_tui.narration.records import not_saved
from blackjack_tui.narration.terms import counted, in_full
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.plain.answers import offered, read_move
from blackjack_tui.plain.coaching import advice_lines
from blackjack_tui.plain.lines import Leave, ask, read_yes_or_no, say
from blackjack_tui.plain.table import rule_lines
from blackjack_tui.store.database import Database
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import load_count_record
from blackjack_tui.training.count_drill import CountPlan, bests, deal_run, record_run, true_verdict
from blackjack_tui.training.counting import HOW_TO_COUNT, parse_count, running_verdict
from blackjack_tui.training.drill import Drill, DrillPlan, batches_to_grade
from blackjack_tui.training.scheduler import Mastery

_DRILL_HELP = "Answer with a move or its key. At any question: map, rules, help, quit."
_COUNT_HELP = "The true count is the running count over the decks left. Type quit to leave."


def open_drill(rules: Rules, database: Database, seed: int | None) -> Drill:
    with suppress(StoreError):  # The drill itself will say if the disk takes nothing.
        for game, game_rules in batches_to_grade(database, rules):
            grade_some(database, game, game_rules)
    return Drill(rules, chart_for(rules), database, seed)


def map_lines(drill: Drill) -> list[str]:
    lines = []
    for row, cells in groupby(drill.mastery().items(), key=lambda cell: cell[0].row):
        ups: dict[Mastery, list[str]] = {level: [] for level in Mastery}
        for spot, level in cells:
            ups[level].append(rank_label(spot.up))
        parts = (f"{level} {' '.join(cards)}" for level, cards in ups.items() if cards)
        lines.append(f"{row}: {'; '.join(parts)}")
    return [*lines, f"In all: {drill.mastery_words()}."]


def strategy_drill(table: TableChoice, plan: DrillPlan, database: Database) -> None:
    drill = open_drill(table.rules, database, plan.seed)
    say(f"Strategy drill, {table.title}: {counted(plan.hands, 'hand')}.", _DRILL_HELP)
    with suppress(Leave, KeyboardInterrupt):
        for _ in range(plan.hands):
            _one_hand(drill, plan.only)
    if drill.trouble:
        say(not_saved(drill.trouble, "Your progress"))
    say("", f"On the chart: {drill.mastery_words()}.", drill.score)


def _one_hand(drill: Drill, only: str) -> None:
    question, rules, asked_at = drill.ask(only), drill.rules, time.monotonic()
    moves = question.situation.moves
    commands = {
        "map": lambda: map_lines(drill),
        "rules": lambda: rule_lines(rules),
        "help": lambda: [_DRILL_HELP],
    }
    verdict = ask(
        f"Hand {question.number}: {question.spot}. You have {in_full(question.hand)}, and the "
        f"dealer shows the {question.up}. {offered(rules, moves).capitalize()}?",
        lambda text: drill.answer(
            question, read_move(rules, moves, text), time.monotonic() - asked_at
        ),
        commands,
    )
    say(verdict.words)
    if not verdict.right:
        say(*advice_lines(drill.explain(question, decide(question.situation))))


def count_drill(table: TableChoice, plan: CountPlan, database: Database) -> None:
    random = Random(plan.seed)
    commands = {
        "help": lambda: [HOW_TO_COUNT, _COUNT_HELP],
        "rules": lambda: rule_lines(table.rules),
    }
    say(f"Counting drill, {counted(table.rules.decks, 'deck')}. {HOW_TO_COUNT}")
    say(bests(load_count_record(database, plan.cards)))
    with suppress(Leave, KeyboardInterrupt):
        while True:
            run = deal_run(table.rules, plan, random)
            say("")
            for flash in run.flashes:
                say(", ".join(map(str, flash)))
                time.sleep(plan.seconds)
            running = ask(
                "Stop. What is the running count?", partial(parse_count, whole=True), commands
            )
            say(running_verdict(run.truth, running))
            true = ask(run.true_question, partial(parse_count, whole=False), commands)
            right = running == run.truth.running and run.truth.accepts_true(true)
            say(true_verdict(run.truth, true), *record_run(database, plan, right))
            if not ask("Another run? (yes or no)", read_yes_or_no, commands):
                return
