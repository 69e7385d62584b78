"""The bet drill teaches a player their ramp."""

import math

from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.school.drills.count_drill import CountDrill, CountingMethod
from blackjack_tui.school.drills.drill import (
    Question,
    Verdict,
)
from blackjack_tui.school.drills.scores import Accuracy
from blackjack_tui.text.counting import ramp_line


class BetDrill(CountDrill):
    """This drill shows a count, and asks what the player's ramp bets at it."""

    scoreboard = Accuracy("bet")

    def instructions(self) -> tuple[str, ...]:
        method = self.method
        return (
            f"The ramp: {ramp_line(method.ramp, method.rules)}.",
            f"Learn it, then bet by the {_kind(method)} count, rounded down.",
        )

    def ask(self) -> Question:
        """Every step comes as often as any other, and so do the counts just short of it."""
        method = self.method
        rules, ramp = method.rules, method.ramp
        step = self.random.choice([at for at, _ in ramp.steps] or [0])
        if method.balanced:
            count = (10 * step + self.random.randrange(-20, 20)) / 10
        else:
            count = step + self.random.randrange(-2, 3)
        bet = ramp.bet(rules, math.floor(count))

        def judge(dollars: float) -> Verdict:
            right = round(dollars * 100) == bet
            fact = f"at {count_words(math.floor(count))} the bet is {money(bet)}"
            return Verdict.of(
                right, fact if right else f"{fact}. The ramp: {ramp_line(ramp, rules)}"
            )

        shown = f"The {_kind(method)} count is {count_words(count)}."
        return Question("What do you bet?", judge, _read_dollars, rules.min_bet / 100, fact=shown)


def _kind(method: CountingMethod) -> str:
    return "true" if method.balanced else "running"


def _read_dollars(text: str) -> float:
    if not text.strip():
        raise InputError("Type a bet in dollars, like 25, or 0 to watch.")
    return parse_money(text) / 100
