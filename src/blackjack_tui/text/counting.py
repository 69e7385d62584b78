"""The count at the table, as it is asked for and told."""

import re

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.systems import System, count_words
from blackjack_tui.engine import InputError, Phase, Rules, View
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import money
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import RANKS
from blackjack_tui.text.terms import counted

QUIZ = "The dealer asks: what is the running count?"
NO_PEEKING = "The count stays hidden until you answer the dealer, or pass."
SHUFFLE_NEXT = "Shuffle next"

_NUMBER = re.compile(r"[+-]?(\d{1,3}([.,]\d{1,3})?|[.,]\d{1,3})", re.ASCII)


def parse_count(text: str, whole: bool) -> float:
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if number is None or (whole and not number.is_integer()):
        like = "a whole number, like 3 or -2" if whole else "a number, like 2 or -1.5"
        raise InputError(
            f"{quoted(text)} is not a count: type {like}." if text else f"Type {like}."
        )
    return number


def is_between_rounds(view: View) -> bool:
    return view.phase in (Phase.BET, Phase.SIDE_BET, Phase.BUY_IN, Phase.AGAIN)


def shoe_edge_words(house_edge: float | None) -> str:
    return "Shoe too low to rate" if house_edge is None else f"Your edge {-house_edge:+z.2%}"


def quiz_verdict(running: float, answer: float) -> str:
    if answer == running:
        return f"Right: the running count is {count_words(running)}."
    return f"No: the running count is {count_words(running)}, not {count_words(answer)}."


def plan_words(plan: Plan, rules: Rules) -> str:
    """The plan that a counter sits down with, as they are reminded of it."""
    start = count_words(plan.system.start(rules))
    words = f"Your plan: {plan.system.name} from {start}, index plays: {plan.plays}."
    if not plan.ramp:
        return f"{words} With no ramp, bets are not graded: --ramp gives one."
    steps = (f"{money(cents)} from {count_words(count)}" for count, cents in plan.ramp.steps)
    return f"{words} Bet {', '.join([money(rules.min_bet), *steps])}."


def has_whole_tags(system: System) -> bool:
    return not any(tag % 1 for tag in system.tags)


def tags_words(system: System, rules: Rules) -> str:
    """Two tags are those of a red card and a black one."""
    tags = (
        f"{rank_label(rank)}: {'/'.join(map(count_words, system.tags_of(rank)))}" for rank in RANKS
    )
    return f"Start {system.name} at {count_words(system.start(rules))}. {', '.join(tags)}."


def decks_left_words(view: View) -> str:
    decks = sum(view.unseen) / len(view.rules.pack)
    return f"{decks:.{1 if decks >= 1 else 2}f} decks left"


def tray_words(view: View) -> str:
    """The tray between rounds, to a quarter of a deck, for those who cannot see it."""
    decks = view.rules.decks
    seen = round(4 * max(0, decks - sum(view.unseen) / len(view.rules.pack))) / 4
    return f"The tray holds about {seen:g} of {counted(decks, 'deck')}."
