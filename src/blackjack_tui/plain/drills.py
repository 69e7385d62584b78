"""One loop runs any drill line by line."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from blackjack_tui.engine import Answer
from blackjack_tui.plain.answers import offered, read_move
from blackjack_tui.plain.help import advice_lines, rule_lines
from blackjack_tui.plain.lines import Commands, Leave, Lines, read_yes_or_no
from blackjack_tui.school.drills import DrillKind
from blackjack_tui.school.drills.drill import Drill, DrillSettings, Question, Reply, Verdict
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.chances import position_lines
from blackjack_tui.text.glossary import glossary_lines
from blackjack_tui.text.terms import counted

_ANOTHER = "Another run? (yes or no)"


def run_drill(
    lines: Lines, school: School, table: TableChoice, kind: DrillKind, settings: DrillSettings
) -> None:
    drill = kind.drill(school, table.rules, settings)
    lines.say(*drill.opening_lines(str(table.title)))
    commands: dict[str, Callable[[], Iterable[str]]] = {
        "help": drill.help_lines,
        "rules": partial(rule_lines, table.rules),
        "glossary": glossary_lines,
    }
    if drill.map_lines():
        commands["map"] = drill.map_lines
    with suppress(Leave, KeyboardInterrupt):
        while True:
            for _ in range(drill.questions_in_a_set):
                question: Question | None = drill.ask()
                if question and not question.dealt:
                    lines.say("")
                while question:
                    _ask(lines, drill, question, commands)
                    question = question.follow_up
            if not (drill.repeats and lines.ask(_ANOTHER, read_yes_or_no, commands)):
                break
    lines.say(*drill.closing_lines())


def _ask(lines: Lines, drill: Drill, question: Question, commands: Commands) -> None:
    started = _show(lines, drill, question, commands)
    # The clock stops with the cards, or at the first look-up: nothing tells when reading ends.
    stops = [time.monotonic()] if question.flashes else []

    def look_up(command: Callable[[], Iterable[str]]) -> Iterable[str]:
        stops.append(time.monotonic())
        return command()

    def answer(text: str) -> tuple[Reply, Verdict]:
        reply = _read(drill, question, text)
        return reply, drill.answer(question, reply, min(stops, default=time.monotonic()) - started)

    timed = {name: partial(look_up, command) for name, command in commands.items()}
    reply, verdict = lines.ask(_prompt(drill, question), answer, timed)
    lines.say(verdict.words, *verdict.scores)
    if verdict.right:
        return
    if advice := drill.explain(question, reply):
        lines.say(*advice_lines(advice))
    if rule := drill.to_remember(question):
        lines.say(f"Remember: {rule}")


def _show(lines: Lines, drill: Drill, question: Question, commands: Commands) -> float:
    """Show what comes before the question, and return the time at which the clock started."""
    if question.tray:
        holds = counted(question.tray.decks, "deck")
        lines.say(f"The tray holds {holds}, and is about {question.tray.share:.0%} full.")
    if question.fact:
        lines.say(question.fact)
    if question.view:
        lines.say(*position_lines(question.view))
    if question.flashes and drill.against_the_clock:
        lines.ask("Press Enter to start the clock, and again for more cards.", str, commands)
    started = time.monotonic()
    for flash in question.flashes:
        cards = ", ".join(map(str, flash))
        if drill.against_the_clock:
            lines.ask(cards, str, commands)
        else:
            lines.say(cards)
            lines.wait(drill.settings.flash_seconds)
    return started


def _prompt(drill: Drill, question: Question) -> str:
    if not (dealt := question.dealt):
        return f"Stop. {question.text}" if question.flashes else question.text
    if dealt.is_insurance:
        return f"{question.text} Insurance? (yes or no)"
    moves = offered(drill.rules, dealt.situation.moves, dealt.hand)
    return f"{question.text} {moves.capitalize()}?"


def _read(drill: Drill, question: Question, text: str) -> Reply:
    if not (dealt := question.dealt):
        return question.read(text)
    if dealt.is_insurance:
        return Answer.YES if read_yes_or_no(text) else Answer.NO
    return read_move(drill.rules, dealt.situation.moves, text, dealt.hand)
