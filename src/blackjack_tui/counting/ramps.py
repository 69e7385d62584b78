"""This module defines a bet ramp, and reads one as it is typed."""

import math
import re
from dataclasses import dataclass

from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.money import MAX_BUY_IN, decimal, money, parse_money

ONE_BOX = "This table gives a seat only one box: try downtown, or the rule boxes=2."

_FIVE_DOLLARS = 5_00
_EXAMPLE = "1:20,2:40,3:80"
_STEP = re.compile(r"([+-]?\d{1,4})\+?:(?:(\d)x)?(.+)", re.ASCII)
# A comma that no count follows belongs to an amount, as in 4:1,000.
_BETWEEN_STEPS = re.compile(r"[,; ]+(?=[^,; ]*:)")


@dataclass(frozen=True)
class Ramp:
    """A ramp says how much to bet at each count.

    Each step is a count and the cents to bet on a box from there up, in rising order of the counts.
    """

    steps: tuple[tuple[int, int], ...] = ()
    two_boxes: frozenset[int] = frozenset()  # The counts of the steps that bet on two boxes.

    def bet(self, rules: Rules, count: int) -> int:
        """Below the first step, the table's minimum. A bet of 0 is a round only watched."""
        reached = (cents for least, cents in reversed(self.steps) if count >= least)
        return next(reached, rules.min_bet)

    def boxes(self, count: int) -> int:
        """Say on how many boxes the bet goes at this count."""
        step = max((least for least, _ in self.steps if count >= least), default=None)
        return 2 if step in self.two_boxes else 1

    def check(self, rules: Rules) -> None:
        """Refuse a bet that the table would not take."""
        for count, cents in self.steps:
            if cents and (reason := _refusal(rules, cents)):
                raise InputError(f"The ramp bets {money(cents)} at {count:+}, {reason}.")
        if self.two_boxes and rules.boxes < 2:
            raise InputError(f"The ramp bets two boxes at {min(self.two_boxes):+}. {ONE_BOX}")

    def __str__(self) -> str:
        return ",".join(
            f"{at}:{'2x' if at in self.two_boxes else ''}{decimal(cents).removesuffix('.00')}"
            for at, cents in self.steps
        )


def read_ramp(text: str, rules: Rules) -> Ramp:
    """Read counts and dollars, like `1:20,2+:$40`. A step like `4:2x100` bets two boxes."""
    tidy = re.sub(" ?: ?", ":", " ".join(text.replace("\N{MINUS SIGN}", "-").split()))
    tidy = re.sub(" ?[xX\N{MULTIPLICATION SIGN}] ?(?=[$0-9])", "x", tidy)
    steps: dict[int, int] = {}
    two_boxes = set()
    for word in _BETWEEN_STEPS.split(tidy.strip(",; ")):
        if not (step := _STEP.fullmatch(word)):
            raise InputError(
                f"{quoted(word)} is not a step of a ramp: write whole counts and dollars, "
                f"like {_EXAMPLE}."
            )
        count = int(step[1])
        if count in steps:
            raise InputError(f"The ramp has two bets at {count:+}: keep one.")
        if step[2] not in (None, "1", "2"):
            raise InputError(f"A ramp bets one box or two: write {quoted(word)} like 4:2x100.")
        steps[count] = parse_money(step[3])
        if step[2] == "2" and steps[count]:
            two_boxes.add(count)
    ramp = Ramp(tuple(sorted(steps.items())), frozenset(two_boxes))
    ramp.check(rules)
    return ramp


def bet_step(rules: Rules) -> int:
    """Give the cents of which a suggested bet is a multiple: $5, or the chip if that is larger."""
    return rules.chip if rules.chip > _FIVE_DOLLARS else math.lcm(rules.chip, _FIVE_DOLLARS)


def _refusal(rules: Rules, cents: int) -> str | None:
    most = rules.max_bet or MAX_BUY_IN
    if cents < rules.min_bet:
        return f"under the table's minimum: bet at least {money(rules.min_bet)}, or 0 to watch"
    if cents > most:
        return f"over the limit: bet at most {money(most)}"
    if cents % rules.chip:
        return f"and the smallest chip is {money(rules.chip)}: bet a multiple of it"
    return None
