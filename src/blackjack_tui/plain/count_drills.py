"""The counting drills, line by line."""

from contextlib import suppress
from functools import partial
from random import Random

from blackjack_tui.choices.tables import TableChoice
from blackjack_tui.narration.terms import counted
from blackjack_tui.plain.help import rule_lines
from blackjack_tui.plain.lines import Leave, Lines, read_yes_or_no
from blackjack_tui.training.count_drill import CountPlan, deal_run, true_verdict
from blackjack_tui.training.counting import HOW_TO_COUNT, parse_count, running_verdict
from blackjack_tui.training.school import School

_COUNT_HELP = "The true count is the running count over the decks left. Type quit to leave."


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
