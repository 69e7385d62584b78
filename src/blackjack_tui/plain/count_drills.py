"""The counting drills, line by line."""

import time
from contextlib import suppress
from random import Random

from blackjack_tui.plain.help import rule_lines
from blackjack_tui.plain.lines import Commands, Leave, Lines, read_yes_or_no
from blackjack_tui.school.count_drill import CountPlan, Run
from blackjack_tui.school.count_drills import CountDrill, drill_named
from blackjack_tui.school.count_drills.books import Result, record
from blackjack_tui.school.count_drills.method import CountingMethod
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.terms import counted


def count_drill(lines: Lines, school: School, table: TableChoice, plan: CountPlan) -> None:
    drill, rules, random = drill_named(plan.drill), table.rules, Random(plan.seed)
    method = CountingMethod.of(rules, plan, school.plan(rules))
    how = drill.how(method)
    commands = {"help": lambda: [*how, "Type quit to leave."], "rules": lambda: rule_lines(rules)}
    lines.say(f"Counting drill, {counted(rules.decks, 'deck')}. {how[0]}", *how[1:])
    lines.say(drill.book.bests(school, method.system, plan))
    with suppress(Leave, KeyboardInterrupt):
        while True:
            for _ in range(drill.runs_in_a_set):
                run = drill.deal(method, plan, random)
                seconds = _show(lines, drill, plan, run, commands)
                result = Result(_ask(lines, run, commands), seconds)
                lines.say(*record(drill.book, school, method.system, plan, result))
            if not lines.ask("Another run? (yes or no)", read_yes_or_no, commands):
                return


def _show(lines: Lines, drill: CountDrill, plan: CountPlan, run: Run, commands: Commands) -> float:
    """Returns the seconds that the cards took."""
    lines.say("")
    if run.tray:
        holds = counted(run.tray.decks, "deck")
        lines.say(f"The tray holds {holds}, and is about {run.tray.share:.0%} full.")
    if run.fact:
        lines.say(run.fact)
    if drill.against_the_clock:
        lines.ask("Press Enter to start the clock, and again for more cards.", str, commands)
    start = time.monotonic()
    for flash in run.flashes:
        cards = ", ".join(map(str, flash))
        if drill.against_the_clock:
            lines.ask(cards, str, commands)
        else:
            lines.say(cards)
            lines.wait(plan.seconds)
    return time.monotonic() - start


def _ask(lines: Lines, run: Run, commands: Commands) -> bool:
    verdicts = []
    for number, question in enumerate(run.questions):
        text = f"Stop. {question.text}" if run.flashes and not number else question.text
        verdicts.append(question.judge(lines.ask(text, question.read, commands)))
        lines.say(verdicts[-1].words)
    return all(verdict.right for verdict in verdicts)
