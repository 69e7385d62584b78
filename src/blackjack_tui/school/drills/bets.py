"""The bet drill teaches a player their ramp, with its boxes and when to enter or leave."""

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
from blackjack_tui.text.counting import bet_words, ramp_line, when_to_play


class BetDrill(CountDrill):
    """This drill shows a count, and asks what the player's ramp bets at it."""

    scoreboard = Accuracy("bet")

    def instructions(self) -> tuple[str, ...]:
        method = self.method
        lines = [
            _plan_line(method) + ".",
            f"Learn it, then bet by the {_kind(method)} count, rounded down.",
        ]
        if method.enter is not None or method.leave is not None:
            lines.append("Answer 0 to keep watching, or to walk away.")
        return tuple(lines)

    def ask(self) -> Question:
        """Every step comes as often as any other, and so do the counts just short of it."""
        method = self.method
        rules, ramp = method.rules, method.ramp
        steps = [at for at, _ in ramp.steps] or [0]
        steps += [] if method.leave is None else [method.leave + 1]
        abandon = method.plan.abandons_at(rules)
        watched = [] if method.enter is None else [method.enter]
        watched += [] if abandon is None else [abandon + 1]
        step, watching = self.random.choice(
            [*((at, False) for at in steps), *((at, True) for at in watched)]
        )
        if method.balanced:
            count = (10 * step + self.random.randrange(-20, 20)) / 10
        else:
            count = step + self.random.randrange(-2, 3)
        at, shown = math.floor(count), f"The {_kind(method)} count is {count_words(count)}."
        bet, boxes = ramp.bet(rules, at), ramp.boxes(at)
        fact = f"the bet is {bet_words(bet, boxes)}"
        if method.enter is not None:
            shown = f"{'You are still watching' if watching else 'You are playing'}. {shown}"
            if watching and at < method.enter:
                bet, fact = 0, "you keep watching"
        lowest = abandon if watching else method.leave
        if lowest is not None and at <= lowest:
            bet, fact = 0, "you walk to a new shoe"
        fact = f"at {count_words(at)} {fact}"

        def verdict(right: bool, words: str) -> Verdict:
            return Verdict.of(right, words if right else f"{fact}. {_plan_line(method)}")

        def judge(dollars: float) -> Verdict:
            right = round(dollars * 100) == bet
            if more:  # The whole fact would give away the answer to the next question.
                return Verdict.of(right, f"{money(bet)} a box")
            return verdict(right, fact)

        more = None
        if bet and ramp.two_boxes:
            more = Question("On how many boxes?", lambda it: verdict(it == boxes, fact), fact=shown)
        text = "What do you bet on a box?" if ramp.two_boxes else "What do you bet?"
        return Question(text, judge, _read_dollars, rules.min_bet / 100, fact=shown, follow_up=more)


def _plan_line(method: CountingMethod) -> str:
    ramp = f"The ramp: {ramp_line(method.ramp, method.rules)}."
    return " ".join([ramp, *when_to_play(method.plan, method.rules)]).removesuffix(".")


def _kind(method: CountingMethod) -> str:
    return "true" if method.balanced else "running"


def _read_dollars(text: str) -> float:
    if not text.strip():
        raise InputError("Type a bet in dollars, like 25, or 0 to watch.")
    return parse_money(text) / 100
