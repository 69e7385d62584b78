"""The strategy drill, line by line."""

import time
from contextlib import suppress
from itertools import groupby

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.narration.terms import counted, in_full
from blackjack_tui.odds import decide
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.plain.answers import offered, read_move
from blackjack_tui.plain.help import advice_lines, rule_lines
from blackjack_tui.plain.lines import Leave, Lines
from blackjack_tui.records.words import not_saved
from blackjack_tui.training.drill import Drill, DrillPlan
from blackjack_tui.training.scheduler import Mastery
from blackjack_tui.training.school import School

_DRILL_HELP = "Answer with a move or its key. At any question: map, rules, help, quit."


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
