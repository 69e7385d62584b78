"""A counter's moves, chosen and judged by the plan."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from blackjack_tui.coach.advice import Advice, advise, advise_on_insurance
from blackjack_tui.coach.reasons import ALIKE
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.index_play import INSURANCE, IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Move, Phase, Rules, View
from blackjack_tui.odds import chart_for, decide
from blackjack_tui.odds.chart import cell_of
from blackjack_tui.odds.situation import Situation, insurance_value
from blackjack_tui.store.decisions import DECLINE, INSURE, Decision, Mistake
from blackjack_tui.text.moves import Wording


class CachedPlan(NamedTuple):
    """A plan, and the data folder in which its index plays are cached."""

    plan: Plan
    folder: Path | None


class Departure(NamedTuple):
    slip: Mistake
    at: int  # The count.
    turns_at: int | None  # The index; None where the chart decides.


@lru_cache(maxsize=4)
def playbook(rules: Rules, method: CachedPlan) -> Playbook:
    from blackjack_tui.store.index_cache import plays_for  # Only a counter needs it.

    plan, folder = method
    return Playbook(chart_for(rules), plays_for(rules, plan.system, plan.plays, folder))


def prepare(rules: Rules, method: CachedPlan) -> None:
    """The first time, the indices take a few seconds."""
    playbook(rules, method)


def departure(rules: Rules, method: CachedPlan, decision: Decision) -> Departure | None:
    """The plan decides what is right, but the top plays' player may know the others too."""
    found = _departure(rules, method, decision)
    if found and method.plan.plays == "top":
        every = method._replace(plan=method.plan._replace(plays="all"))
        return found if _departure(rules, every, decision) else None
    return found


def _departure(rules: Rules, method: CachedPlan, decision: Decision) -> Departure | None:
    """The cost is by the very cards unseen, and never below 0."""
    assert decision.running is not None
    book, bet = playbook(rules, method), decision.hand.stake
    count = Count.of(method.plan, rules, decision.running, sum(decision.unseen))
    if decision.move in (INSURE, DECLINE):
        insured = decision.move == INSURE
        if insured in map(book.insures, count.readings):
            return None
        loss = insurance_value(decision.unseen) * (-1 if insured else 1)
        where, better, play = INSURANCE, DECLINE if insured else INSURE, book.insurance
    else:
        situation, move = decision.situation(rules), Move(decision.move)
        if any(book.move(situation, each) is move for each in count.readings):
            return None
        right = book.move(situation, count.floored)
        play = _deciding(book, situation, count.floored, move)
        if not play and right is book.chart.move(situation) and book.chart.allows(situation, move):
            return None
        values = decide(situation).values
        where, better, loss = str(cell_of(situation)), right.value, values[right] - values[move]
    if play:
        where = f"{where} {_side(play, count.floored)}"
    slip = Mistake(where, decision.move, better, max(0, round(loss * bet)))
    return Departure(slip, count.floored, play.index if play else None)


def _deciding(book: Playbook, situation: Situation, count: int, made: Move) -> IndexPlay | None:
    """The index that parts the right move from the one made, or else from the chart's."""
    right, plays = book.move(situation, count), book.play_for(situation)

    def across(play: IndexPlay) -> Move:
        return book.move(situation, play.index - 1 if count >= play.index else play.index)

    parting = [play for play in plays if across(play) is made]
    if not parting and right is not book.chart.move(situation):
        parting = [play for play in plays if across(play) is not right]
    return min(parting, key=lambda play: abs(play.index - count), default=None)


def _side(play: IndexPlay, count: int) -> str:
    return f"{'from' if count >= play.index else 'below'} {count_words(play.index)}"


def advise_by_plan(method: CachedPlan, view: View) -> Advice:
    """The plan's move comes first, even where the very cards favour another."""
    book, count = playbook(view.rules, method), Count.at(method.plan, view).floored
    plays: Sequence[IndexPlay]
    if view.phase is Phase.INSURANCE:
        advice, plays = advise_on_insurance(view), [book.insurance] if book.insurance else []
        names = (worth.move for worth in advice.worths)
        move = next(name for name in names if (name != DECLINE) == book.insures(count))
        advice = advice._replace(reason="")
    else:
        situation = Situation.of(view)
        advice, plays = (
            advise(situation, decide(situation), view.hand.bet),
            book.play_for(situation),
        )
        move = Wording.of(situation).name(book.move(situation, count))
    worths = sorted(advice.worths, key=lambda worth: worth.move != move)
    indices = "; ".join(
        f"{play.to_json()['move']} from {count_words(play.index)}" for play in plays
    )
    reason = f"At {count_words(count)} your plan says {move}"
    reason += f" (index: {indices})." if plays else ", as at any count."
    if advice.worths[0].cents > worths[0].cents + ALIKE:
        reason += f" These very cards favour {advice.worths[0].move}, which the plan cannot see."
    elif not plays:
        reason += f" {advice.reason}"
    return Advice(tuple(worths), reason.strip(), advice.dealer, pick="your plan")
