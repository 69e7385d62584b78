"""The two drills, line by line."""

import time
from contextlib import suppress
from functools import partial
from itertools import groupby
from random import Random

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.narration.terms import counted, in_full
from blackjack_tui.odds import decide
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.plain.answers import offered, read_move
from blackjack_tui.plain.help import advice_lines, rule_lines
from blackjack_tui.plain.lines import Leave, Lines, read_yes_or_no
from blackjack_tui.records.words import not_saved
from blackjack_tui.training.count_drill import CountPlan, deal_run, true_verdict
from blackjack_tui.training.counting import HOW_TO_COUNT, parse_count, running_verdict
from blackjack_tui.training.drill import Drill, DrillPlan
from blackjack_tui.training.scheduler import Mastery
from blackjack_tui.training.school import School

_DRILL_HELP = "Answer with a move or its key. At any question: map, rules, help, quit."
_COUNT_HELP = "The true count is the running count over the decks left. Type quit to leave."


def map_lines(drill: Drill) -> list[str]:
    lines = []
    for row, cells in groupby(drill.mastery().items(), key=lambda cell: cell[0].hand):
        ups: dict[Mastery, list[str]] = {level: [] for level in Mastery}
        for spot, level in cells:
            ups[level].append(rank_label(spot.up))
        parts = (f"{level} {' '.join(cards)}" for level, cards in ups.items() if cards)
        lines.append(f"{row}: {'; '.join(parts)}")
    return [*lines, f"In all: {drill.mastery_words()}."]


def strategy_drill(lines: Lines, school: School, table: TableChoice, plan: DrillPlan) -> None:
    drill = school.open_drill(table.rules, plan.seed)
    lines.say(f"Strategy drill, {table.title}: {counted(plan.hands, 'hand')}.", _DRILL_HELP)
    with suppress(Leave, KeyboardInterrupt):
        for _ in range(plan.hands):
            _one_hand(lines, drill, plan.only)
    if drill.trouble:
        lines.say(not_saved(drill.trouble, "Your progress"))
    lines.say("", f"On the chart: {drill.mastery_words()}.", drill.score)


def _one_hand(lines: Lines, drill: Drill, only: str) -> None:
    question, rules, asked_at = drill.ask(only), drill.rules, time.monotonic()
    moves, hand = question.situation.moves, question.hand
    kind = ", doubled" if hand.doubled else ", a free hand" if question.spot.free else ""
    looked_up: list[float] = []

    def look_up(text: list[str]) -> list[str]:
        looked_up.append(time.monotonic())
        return text

    def seconds() -> float:
        # Nothing tells when the reading ends, so the first look-up stops the clock for good.
        return min(looked_up, default=time.monotonic()) - asked_at

    commands = {
        "map": lambda: look_up(map_lines(drill)),
        "rules": lambda: look_up(rule_lines(rules)),
        "help": lambda: look_up([_DRILL_HELP]),
    }
    verdict = lines.ask(
        f"Hand {question.number}: {question.spot}. You have {in_full(hand)}{kind}, "
        f"and the dealer shows the {question.up}. {offered(rules, moves, hand).capitalize()}?",
        lambda text: drill.answer(question, read_move(rules, moves, text, hand), seconds()),
        commands,
    )
    lines.say(verdict.words)
    if not verdict.right:
        lines.say(*advice_lines(drill.explain(question, decide(question.situation), verdict.move)))


def count_drill(lines: Lines, school: School, table: TableChoice, plan: CountPlan) -> None:
    random = Random(plan.seed)
    commands = {
        "help": lambda: [HOW_TO_COUNT, _COUNT_HELP],
        "rules": lambda: rule_lines(table.rules),
    }
    lines.say(f"Counting drill, {counted(table.rules.decks, 'deck')}. {HOW_TO_COUNT}")
    lines.say(school.count_bests(plan.cards))
    with suppress(Leave, KeyboardInterrupt):
        while True:
            run = deal_run(table.rules, plan, random)
            lines.say("")
            for flash in run.flashes:
                lines.say(", ".join(map(str, flash)))
                lines.wait(plan.seconds)
            running = lines.ask(
                "Stop. What is the running count?", partial(parse_count, whole=True), commands
            )
            lines.say(running_verdict(run.truth, running))
            true = lines.ask(run.true_question, partial(parse_count, whole=False), commands)
            right = running == run.truth.running and run.truth.accepts_true(true)
            lines.say(true_verdict(run.truth, true), *school.record_run(plan, right))
            if not lines.ask("Another run? (yes or no)", read_yes_or_no, commands):
                return
