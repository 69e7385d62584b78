"""Each move's worth in dollars, and a sentence on why."""

from typing import NamedTuple

from blackjack_tui.coach.reasons import ALIKE, why
from blackjack_tui.engine import View
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.odds.chart import Chart
from blackjack_tui.odds.situation import (
    BUST,
    DEALER_TOTALS,
    NATURAL,
    TWENTY_TWO,
    Odds,
    Situation,
    insurance_value,
    ten_share,
)
from blackjack_tui.text.moves import Wording

NOTHING_TO_ADVISE = "The coach speaks when you have a hand to play or insurance to weigh."


class Worth(NamedTuple):
    move: str
    cents: float

    @property
    def amount(self) -> str:
        """Always with its cents, so that a column of them lines up."""
        return f"{'-' if round(self.cents) < 0 else '+'}${abs(self.cents) / 100:,.2f}"


class Advice(NamedTuple):
    worths: tuple[Worth, ...]  # The best first.
    reason: str
    dealer: str = ""
    pick: str = "best"  # Why the first comes first.


def advise(situation: Situation, odds: Odds, bet: int, chart: Chart | None = None) -> Advice:
    """`bet` is the hand's money. A free hand has none, and is valued by its markers."""
    wording, stake = Wording.of(situation), bet or situation.hand.markers
    ranked = sorted(odds.values.items(), key=lambda item: -item[1])
    worths = tuple(Worth(wording.name(move), value * stake) for move, value in ranked)
    reason = why(situation, odds, stake)
    by_chart = chart.move(situation) if chart else odds.best
    if odds.values[by_chart] < odds.values[odds.best] - ALIKE:
        said = wording.name(by_chart)
        reason += f" The chart says {said}, but these cards call for {worths[0].move}."
    return Advice(worths, reason, dealer_chances(odds))


def advise_on_insurance(view: View) -> Advice:
    bet, tens = view.hand.bet, ten_share(view.unseen)
    gain = insurance_value(view.unseen) * bet
    name, without = (
        ("even money", bet - gain) if offers_even_money(view.rules, view.hand) else ("insure", 0)
    )
    worths = sorted(
        (Worth("decline", without), Worth(name, without + gain)), key=lambda w: -w.cents
    )
    reason = (
        f"{tens:.1%} of the unseen cards give the dealer blackjack, and "
        f"{'insurance' if name == 'insure' else name} pays its way only above one in three."
    )
    if gain > ALIKE:
        reason += " The chart says never, but these cards call for it."
    return Advice(tuple(worths), reason)


def dealer_chances(odds: Odds) -> str:
    ends = [*zip(DEALER_TOTALS, odds.dealer, strict=False), ("bust", odds.dealer[BUST])]
    if odds.dealer[TWENTY_TWO] > 0:
        ends.insert(-1, (22, odds.dealer[TWENTY_TWO]))
    if odds.dealer[NATURAL] > 0:
        ends.append(("blackjack", odds.dealer[NATURAL]))
    chances = (f"{end}:\N{NO-BREAK SPACE}{chance:.0%}" for end, chance in ends)
    return "Dealer ends on " + "  ".join(chances)
