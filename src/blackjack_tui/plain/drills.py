"""The strategy drill, line by line."""

import time
from contextlib import suppress

from blackjack_tui.engine import Answer, Move
from blackjack_tui.odds import decide
from blackjack_tui.plain.answers import offered, read_move
from blackjack_tui.plain.help import advice_lines, rule_lines
from blackjack_tui.plain.lines import Leave, Lines, read_yes_or_no
from blackjack_tui.school.drill import Drill, DrillPlan
from blackjack_tui.school.practice import Practice
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.glossary import glossary_lines
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.terms import counted, in_full

_DRILL_HELP = "Answer with a move or its key. At any question: map, rules, help, quit."


def map_lines(drill: Practice) -> list[str]:
    return [*drill.map_lines(), f"In all: {drill.mastery_words()}."]


def strategy_drill(lines: Lines, school: School, table: TableChoice, plan: DrillPlan) -> None:
    drill = school.open_practice(table.rules, plan)
    lines.say(f"{drill.title}, {table.title}: {counted(plan.hands, 'hand')}.", _DRILL_HELP)
    with suppress(Leave, KeyboardInterrupt):
        for _ in range(plan.hands):
            _one_hand(lines, drill, plan.only)
    if drill.trouble:
        lines.say(not_saved(drill.trouble, "Your progress"))
    lines.say("", f"{drill.subject}: {drill.mastery_words()}.", drill.score)


def _one_hand(lines: Lines, drill: Practice, only: str) -> None:
    question, rules, asked_at = drill.ask(only), drill.rules, time.monotonic()
    moves, hand = question.situation.moves, question.hand
    kind = ", doubled" if hand.doubled else ", a free hand" if question.spot.free else ""
    if hand.split and not question.spot.free:
        kind = ", after a split"
    count = f" The {question.told.replace('count', 'count is')}." if question.told else ""
    choices = (
        "Insurance? (yes or no)"
        if question.is_insurance
        else f"{offered(rules, moves, hand).capitalize()}?"
    )
    looked_up: list[float] = []

    def look_up(text: list[str]) -> list[str]:
        looked_up.append(time.monotonic())
        return text

    def seconds() -> float:
        # Nothing tells when the reading ends, so the first look-up stops the clock for good.
        return min(looked_up, default=time.monotonic()) - asked_at

    def read(text: str) -> Move | Answer:
        if question.is_insurance:
            return Answer.YES if read_yes_or_no(text) else Answer.NO
        return read_move(rules, moves, text, hand)

    commands = {
        "map": lambda: look_up(map_lines(drill)),
        "rules": lambda: look_up(rule_lines(rules)),
        "help": lambda: look_up([_DRILL_HELP]),
        "glossary": lambda: look_up(list(glossary_lines())),
    }
    verdict = lines.ask(
        f"Hand {question.number}: {question.where}. You have {in_full(hand)}{kind}, "
        f"and the dealer shows the {question.up}.{count} {choices}",
        lambda text: drill.answer(question, read(text), seconds()),
        commands,
    )
    lines.say(verdict.words)
    if verdict.right:
        return
    if isinstance(drill, Drill) and isinstance(verdict.move, Move):
        lines.say(*advice_lines(drill.explain(question, decide(question.situation), verdict.move)))
    lines.say(f"Remember: {drill.rule(question)}")
