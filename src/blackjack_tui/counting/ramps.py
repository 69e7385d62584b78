"""This module defines a bet ramp, and reads one as it is typed."""

import re
from dataclasses import dataclass

from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import MAX_BUY_IN, decimal, money, parse_money

_EXAMPLE = "1:20,2:40,3:80"
_STEP = re.compile(r"([+-]?\d{1,4}):(.+)", re.ASCII)
# A comma that no count follows belongs to an amount, as in 4:1,000.
_BETWEEN_STEPS = re.compile(r"[,; ]+(?=[^,; ]*:)")


@dataclass(frozen=True)
class Ramp:
    """A ramp says how much to bet at each count.

    Each step is a count and the cents to bet from there up, in rising order of the counts.
    """

    steps: tuple[tuple[int, int], ...] = ()

    def bet(self, rules: Rules, count: int) -> int:
        """Below the first step, the table's minimum. A bet of 0 is a round only watched."""
        reached = (cents for least, cents in reversed(self.steps) if count >= least)
        return next(reached, rules.min_bet)

    def check(self, rules: Rules) -> None:
        """Refuse a bet that the table would not take."""
        for count, cents in self.steps:
            if cents and (reason := _refusal(rules, cents)):
                raise InputError(f"The ramp bets {money(cents)} at {count:+}, {reason}.")

    def __str__(self) -> str:
        return ",".join(f"{at}:{decimal(cents).removesuffix('.00')}" for at, cents in self.steps)


def read_ramp(text: str, rules: Rules) -> Ramp:
    """Counts and dollars, like `1:20,2:40`."""
    tidy = re.sub(" ?: ?", ":", " ".join(text.replace("\N{MINUS SIGN}", "-").split()))
    steps: dict[int, int] = {}
    for word in _BETWEEN_STEPS.split(tidy.strip(",; ")):
        if not (step := _STEP.fullmatch(word)):
            raise InputError(
                f"{quoted(word)} is not a step of a ramp: write whole counts and dollars, "
                f"like {_EXAMPLE}."
            )
        count = int(step[1])
        if count in steps:
            raise InputError(f"The ramp has two bets at {count:+}: keep one.")
        steps[count] = parse_money(step[2])
    ramp = Ramp(tuple(sorted(steps.items())))
    ramp.check(rules)
    return ramp


def _refusal(rules: Rules, cents: int) -> str | None:
    most = rules.max_bet or MAX_BUY_IN
    if cents < rules.min_bet:
        return f"under the table's minimum: bet at least {money(rules.min_bet)}, or 0 to watch"
    if cents > most:
        return f"over the limit: bet at most {money(most)}"
    if cents % rules.chip:
        return f"and the smallest chip is {money(rules.chip)}: bet a multiple of it"
    return None
