"""These are the sentences about counting: the quiz, the tags, the ramp and the tray."""

import re

from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.side_count import aces_a_deck
from blackjack_tui.counting.systems import SYSTEMS, System, count_words
from blackjack_tui.engine import InputError, Phase, Rules, View
from blackjack_tui.engine.cards import ACE, DECK, TEN, points
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import money
from blackjack_tui.text.terms import counted, listed

QUIZ = "The dealer asks: what is the running count?"
NO_PEEKING = "The count stays hidden until you answer the dealer, or pass."
PRACTICE = "Practice shoes: they reach high counts far more often than a casino's do."
SHUFFLE_NEXT = "Shuffle next"
EDGE_TO_COME = "Your edge ..."

_RANK_NAMES = {TEN: "tens", ACE: "aces"}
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
    tens = ", but never split tens" if plan.keep_tens else ""
    words = [f"Your plan: {plan.system.name} from {start}, index plays: {plan.plays}{tens}."]
    if plan.ramp:
        words.append(f"Bet {', '.join([money(rules.min_bet), *_steps(plan.ramp)])}.")
    elif plan.enter is None and plan.leave is None:
        words.append("With no ramp, bets are not graded: --ramp gives one.")
    return " ".join([*words, *when_to_play(plan, rules), *side_count_words(plan, rules)])


def when_to_play(plan: Plan, rules: Rules) -> list[str]:
    """Say when a plan enters a shoe, and when it gives one up, if it does either."""
    abandon = plan.abandons_at(rules)
    sentences = [("Watch each shoe until {}.", plan.enter)]
    if plan.enter is None or abandon == plan.leave:
        sentences.append(("Walk away at {} or lower.", plan.leave))
    else:
        sentences.append(("Give up watching at {} or lower.", abandon))
        sentences.append(("Once in, walk away at {} or lower.", plan.leave))
    return [words.format(count_words(count)) for words, count in sentences if count is not None]


def side_count_words(plan: Plan, rules: Rules) -> list[str]:
    """Say how a plan's side count corrects its bets, if it has one."""
    if not plan.side_count:
        return []
    if not plan.ace_weight:
        return [f"{system_title(plan.system)} tags aces as tens, so counting them changes no bet."]
    return [
        f"Count the aces apart. For bets only, add {plan.ace_weight:g} to the running count for "
        f"each ace left beyond {aces_a_deck(rules)} a deck, and subtract it for each one short."
    ]


def ramp_line(ramp: Ramp, rules: Rules) -> str:
    """Say a ramp, as in `$10, then $20 from +1, 2 × $40 from +2`."""
    least = money(rules.min_bet)
    return f"{least}, then {', '.join(_steps(ramp))}" if ramp.steps else f"{least} flat"


def bet_words(cents: int, boxes: int) -> str:
    """Say the bet on each box, as in `$25` or `2 × $100`."""
    return money(cents) if boxes == 1 else f"{boxes} × {money(cents)}"


def _steps(ramp: Ramp) -> list[str]:
    return [
        f"{bet_words(cents, ramp.boxes(count))} from {count_words(count)}"
        for count, cents in ramp.steps
    ]


def has_whole_tags(system: System) -> bool:
    return not any(tag % 1 for tag in system.tags)


def system_title(system: System) -> str:
    if system.name not in SYSTEMS:
        return "Own tags"
    return "KO" if system.name == "ko" else system.name.title()


def tags_words(system: System) -> str:
    """Say a system's tags, as in `Hi-Lo: 2 to 6 count +1, 7 to 9 nothing, tens and aces -1.`"""
    groups: dict[float, list[int | str]] = {}  # A rank is a number if it is said as one.
    for rank in (*range(2, TEN + 1), ACE):
        name = _RANK_NAMES.get(rank) or rank
        red = next(card for card in DECK if points(card) == rank and card.getSuit() == "Hearts")
        for tag in (tags := system.tags_of(rank)):
            colour = "red" if tag == system.tag(red) else "black"
            groups.setdefault(tag, []).append(name if len(tags) == 1 else f"{colour} {name}s")
    parts: list[str] = []
    for tag, names in groups.items():
        ends_in_a_number = isinstance(names[-1], int)
        verb = " counts" if len(names) == 1 and ends_in_a_number else " count"
        if parts and not (tag and ends_in_a_number):  # "9 -1" would read as a sum.
            verb = ""
        parts.append(
            f"{listed(_spans(names), 'and')}{verb} {count_words(tag) if tag else 'nothing'}"
        )
    comma = "; " if any(len(_spans(names)) > 2 for names in groups.values()) else ", "
    return f"{system_title(system)}: {comma.join(parts)}."


def _spans(names: list[int | str]) -> list[str]:
    """Three or more numbers in a row become one span, such as `2 to 6`."""
    runs: list[list[int | str]] = []
    for name in names:
        if runs and isinstance(name, int) and runs[-1][-1] == name - 1:
            runs[-1].append(name)
        else:
            runs.append([name])
    spans = ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run for run in runs)
    return [str(name) for span in spans for name in span]


def start_words(system: System, rules: Rules) -> str:
    return f"Start at {count_words(system.start(rules))}"


def decks_words(decks: float) -> str:
    rounded = round(decks, 2)
    return f"{rounded:g} deck" if rounded == 1 else f"{rounded:g} decks"


def decks_left_words(view: View) -> str:
    decks = sum(view.unseen) / len(view.rules.pack)
    return f"{decks:.{1 if decks >= 1 else 2}f} decks left"


def tray_words(view: View) -> str:
    """The tray between rounds, to a quarter of a deck, for those who cannot see it."""
    decks = view.rules.decks
    seen = round(4 * max(0, decks - sum(view.unseen) / len(view.rules.pack))) / 4
    return f"The tray holds about {seen:g} of {counted(decks, 'deck')}."
