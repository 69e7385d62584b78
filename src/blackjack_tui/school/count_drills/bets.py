"""The drill of the bet for a count."""

import math
from random import Random

from blackjack_tui.counting.ramps import ramp_line
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.school.count_drill import CountPlan, CountQuestion, CountVerdict, Run
from blackjack_tui.school.count_drills.method import CountingMethod


def how_to_bet(method: CountingMethod) -> tuple[str, ...]:
    return (
        f"The ramp: {ramp_line(method.ramp, method.rules)}.",
        f"Learn it, then bet by the {_kind(method)} count, rounded down.",
    )


def deal_bet(method: CountingMethod, plan: CountPlan, random: Random) -> Run:
    """Every step comes as often as any other, and so do the counts just short of it."""
    rules, ramp = method.rules, method.ramp
    step = random.choice([at for at, _ in ramp.steps] or [0])
    if method.balanced:
        count = (10 * step + random.randrange(-20, 20)) / 10
    else:
        count = step + random.randrange(-2, 3)
    bet = ramp.bet(rules, math.floor(count))

    def judge(dollars: float) -> CountVerdict:
        right = round(dollars * 100) == bet
        fact = f"at {count_words(math.floor(count))} the bet is {money(bet)}"
        return CountVerdict.of(
            right, fact if right else f"{fact}. The ramp: {ramp_line(ramp, rules)}"
        )

    question = CountQuestion("What do you bet?", _read_dollars, judge, rules.min_bet / 100)
    return Run((question,), fact=f"The {_kind(method)} count is {count_words(count)}.")


def _kind(method: CountingMethod) -> str:
    return "true" if method.balanced else "running"


def _read_dollars(text: str) -> float:
    if not text.strip():
        raise InputError("Type a bet in dollars, like 25, or 0 to watch.")
    return parse_money(text) / 100
