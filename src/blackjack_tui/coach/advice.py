"""Advice gives the worth of each move or side bet, and a sentence on why a move is best."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.coach.reasons import ALIKE, why, why_insure
from blackjack_tui.coach.strategy import CountingStrategy, playbook
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.index_play import WORDS, IndexPlay
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, Move, Phase, View
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.odds import decide, side_bet_value
from blackjack_tui.odds.chart import Chart
from blackjack_tui.odds.situation import (
    BUST,
    DEALER_TOTALS,
    NATURAL,
    TWENTY_TWO,
    Odds,
    Situation,
    insurance_value,
)
from blackjack_tui.store.decisions import CERTAIN, Goal
from blackjack_tui.text.chances import percent
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.questions import side_bet_terms

NOTHING_TO_ADVISE = "The coach speaks when you have a hand to play or insurance to weigh."
TOO_EARLY_FOR_BETS = "The coach weighs bets in the last three rounds, and every hand."


class Worth(NamedTuple):
    """What one choice is worth, in the unit of its goal."""

    move: str  # Its name, for display.
    value: float
    goal: Goal | None = Goal.MONEY

    @property
    def amount(self) -> str:
        """Money always has its cents, so that a column of it lines up."""
        if self.goal is Goal.PLACE:
            return percent(self.value / CERTAIN)
        return f"{'-' if round(self.value) < 0 else '+'}${abs(self.value) / 100:,.2f}"


class Advice(NamedTuple):
    """What the coach shows before a decision."""

    worths: tuple[Worth, ...]  # The best first.
    reason: str
    dealer: str = ""
    pick: str = "best"  # Why the first comes first.
    aim: str = ""  # What the worths are chances of, like `to win`, if they are not money.


def advise(situation: Situation, odds: Odds, bet: int, chart: Chart | None = None) -> Advice:
    """`bet` is the hand's money. A free hand has none, and is valued by its markers."""
    wording, stake = Wording.of(situation), bet or situation.hand.markers
    worths = tuple(_move_worths(situation, odds, stake).values())
    reason = why(situation, odds, stake)
    by_chart = chart.move(situation) if chart else odds.best
    if odds.values[by_chart] < odds.values[odds.best] - ALIKE:
        said = wording.name(by_chart)
        reason += f" The chart says {said}, but these cards call for {worths[0].move}."
    return Advice(worths, reason, dealer_chances(odds))


def _move_worths(situation: Situation, odds: Odds, stake: int) -> dict[Move | Answer, Worth]:
    """The best move comes first."""
    name = Wording.of(situation).name
    ranked = sorted(odds.values.items(), key=lambda item: -item[1])
    return {move: Worth(name(move), value * stake) for move, value in ranked}


def advise_on_insurance(view: View) -> Advice:
    gain, even_money = insurance_value(view.unseen), offers_even_money(view.rules, view.hand)
    reason = why_insure(view.unseen, even_money)
    if gain * view.hand.bet > ALIKE:
        reason += " The chart says never, but these cards call for it."
    return Advice(tuple(_insurance_worths(view).values()), reason)


def _insurance_worths(view: View) -> dict[Move | Answer, Worth]:
    """The better answer comes first."""
    gain = insurance_value(view.unseen) * view.hand.bet
    even_money = offers_even_money(view.rules, view.hand)
    name, without = ("even money", view.hand.bet - gain) if even_money else ("insure", 0)
    worths = {Answer.NO: Worth("decline", without), Answer.YES: Worth(name, without + gain)}
    return dict(sorted(worths.items(), key=lambda item: -item[1].value))


def advise_by_plan(strategy: CountingStrategy, view: View) -> Advice:
    """The plan's move comes first, even where the very cards favour another."""
    book, count = playbook(view.rules, strategy), Count.at(strategy.plan, view).floored
    plays: Sequence[IndexPlay]
    move: Move | Answer
    if view.phase is Phase.INSURANCE:
        worths, usual_reason, dealer = _insurance_worths(view), "", ""
        plays = [book.insurance] if book.insurance else []
        move = Answer.YES if book.insures(count) else Answer.NO
    else:
        situation, stake = Situation.of(view), view.hand.bet or view.hand.markers
        odds = decide(situation)
        worths = _move_worths(situation, odds, stake)
        usual_reason, dealer = why(situation, odds, stake), dealer_chances(odds)
        plays, move = book.play_for(situation), book.move(situation, count)
    best, chosen = next(iter(worths.values())), worths.pop(move)
    indices = "; ".join(f"{WORDS[play.move]} from {count_words(play.index)}" for play in plays)
    reason = f"At {count_words(count)} your plan says {chosen.move}"
    reason += f" (index: {indices})." if plays else ", as at any count."
    if best.value > chosen.value + ALIKE:
        reason += f" These very cards favour {best.move}, which the plan cannot see."
    elif usual_reason and not plays:
        reason += f" {usual_reason}"
    return Advice((chosen, *worths.values()), reason, dealer, pick="your plan")


def dealer_chances(odds: Odds) -> str:
    ends = [*zip(DEALER_TOTALS, odds.dealer, strict=False), ("bust", odds.dealer[BUST])]
    if odds.dealer[TWENTY_TWO] > 0:
        ends.insert(-1, (22, odds.dealer[TWENTY_TWO]))
    if odds.dealer[NATURAL] > 0:
        ends.append(("blackjack", odds.dealer[NATURAL]))
    chances = (f"{end}:\N{NO-BREAK SPACE}{chance:.0%}" for end, chance in ends)
    return "Dealer ends on " + "  ".join(chances)


class Price(NamedTuple):
    """A price is what a stake of 1 on a side bet wins from the cards left, with the bet's terms."""

    value: float
    terms: tuple[str, ...]

    def is_told(self, coached: bool) -> bool:
        """Say whether to give the true return. Without the coach, only a good bet is news."""
        return coached or self.value > 0


def price_of(view: View, key: str) -> Price:
    """A bet on three cards takes a moment the first time."""
    return Price(side_bet_value(view, key), tuple(side_bet_terms(view, key)))


def prices_of(view: View) -> dict[str, Price]:
    return {key: price_of(view, key) for key in view.rules.side_bets}
