"""Each move's worth in dollars, and a sentence on why."""

from typing import NamedTuple, assert_never

from blackjack_tui.engine import Move, View
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.engine.money import money
from blackjack_tui.narration.terms import doing, move_word
from blackjack_tui.odds.chart import Chart, rank_label
from blackjack_tui.odds.situation import (
    BUST,
    DEALER_TOTALS,
    NATURAL,
    Odds,
    Situation,
    insurance_value,
    returns_on_standing,
    ten_share,
)

NOTHING_TO_ADVISE = "The coach speaks when you have a hand to play or insurance to weigh."
ALIKE = 1e-9  # Values this near are a tie.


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


def advise(situation: Situation, odds: Odds, bet: int, chart: Chart | None = None) -> Advice:
    rules = situation.rules
    ranked = sorted(odds.values.items(), key=lambda item: -item[1])
    worths = tuple(Worth(move_word(rules, move), value * bet) for move, value in ranked)
    reason = _reason(situation, odds, worths)
    by_chart = chart.move(situation) if chart else odds.best
    if odds.values[by_chart] < odds.values[odds.best] - ALIKE:
        said = move_word(rules, by_chart)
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
    if odds.dealer[NATURAL] > 0:
        ends.append(("blackjack", odds.dealer[NATURAL]))
    chances = (f"{end}:\N{NO-BREAK SPACE}{chance:.0%}" for end, chance in ends)
    return "Dealer ends on " + "  ".join(chances)


def _reason(situation: Situation, odds: Odds, worths: tuple[Worth, ...]) -> str:
    total, bust = situation.total, _share(odds.bust)
    standing = doing(situation.rules, Move.STAND)
    wins, loses = _on_standing(situation, odds)
    dealer_busts = f"the dealer busts {_share(odds.dealer[BUST])} of the time"
    dealer_makes = f"the dealer makes 17 or better {_share(1 - odds.dealer[BUST])} of the time"
    risk = f"a hit busts {bust} of the time" if odds.bust else "another card is worth less"
    if len(worths) == 1:
        return f"There is no choice to make, and {dealer_busts}."
    lead = f"{money(round(worths[0].cents - worths[1].cents))} more than the next best move"
    match best := odds.best:
        case Move.HIT if not odds.bust:
            why = f"No card can bust you, and {standing} wins only {wins} of the time."
            if Move.DOUBLE in odds.values and odds.values[Move.HIT] > 0:
                why += " A double would limit you to one card, and earns less."
            return why
        case Move.HIT if total < 17 and odds.values[Move.STAND] < 0:
            return f"You bust {bust} of the time, but {standing} loses more: {dealer_makes}."
        case Move.HIT:
            return f"You bust {bust} of the time, but {standing} wins only {wins}."
        case Move.STAND if total < 17:
            return f"Let the dealer take the risk: {dealer_busts}, and {risk}."
        case Move.STAND:
            return f"Your {total} wins {wins} of the time and loses {loses}, and {risk}."
        case Move.DOUBLE:
            return (
                f"One card makes you the favourite, and {dealer_busts}: twice the bet earns {lead}."
            )
        case Move.SPLIT:
            start = rank_label(situation.cards[0]).replace("A", "an ace")
            return f"Two hands that start with {start} are worth {lead}, and {dealer_busts}."
        case Move.SURRENDER:
            played = max(value for move, value in odds.values.items() if move is not best)
            why = f"{dealer_makes}, and {risk}" if odds.bust else dealer_makes
            return (
                f"Playing on loses {_share(-played)} of the bet on average, "
                f"and surrender only half: {why}."
            )
        case _:
            assert_never(best)


def why_not(situation: Situation, odds: Odds, move: Move, bet: int) -> str:
    """What is wrong with a move that was made, and what it costs beside the best."""
    made, better = doing(situation.rules, move), doing(situation.rules, odds.best)
    cost = round((odds.values[odds.best] - odds.values[move]) * bet)
    return (
        f"{made.capitalize()} {_fault(situation, odds, move)}. On a {money(bet)} bet, "
        f"{better} is {money(cost) if cost else 'under a cent'} better."
    )


def _fault(situation: Situation, odds: Odds, move: Move) -> str:
    total, best = situation.total, odds.best
    wins, loses = _on_standing(situation, odds)
    busts = f"busts {_share(odds.bust)} of the time"
    held = f"your {total}, which wins {wins} of the time"
    match move:
        case Move.HIT if best is Move.DOUBLE:
            return "keeps the bet small, though one card makes you the favourite"
        case Move.HIT if best is Move.SPLIT:
            return "plays the pair as one hand, and it is worth more as two"
        case Move.HIT if odds.bust:
            return f"{busts}, and the dealer busts {_share(odds.dealer[BUST])}"
        case Move.HIT:
            return f"cannot bust you, but it gives up {held}"
        case Move.STAND if total < 17:
            return f"on {total} wins only if the dealer busts, {wins} of the time"
        case Move.STAND:
            return f"on {total} wins {wins} of the time, and loses {loses}"
        case Move.DOUBLE if odds.bust:
            return f"stakes twice the bet on one card, which {busts}"
        case Move.DOUBLE if best is Move.STAND:
            return f"stakes twice the bet, and gives up {held}"
        case Move.DOUBLE:
            return "stakes twice the bet, and leaves you one card however poor it is"
        case Move.SPLIT if best is Move.STAND:
            return f"breaks up {held}"
        case Move.SPLIT:
            start = rank_label(situation.cards[0]).replace("A", "an ace")
            return f"stakes a second bet to trade your {total} for two hands of {start}"
        case Move.SURRENDER:
            value = odds.values[best]
            played = f"{'wins' if value > 0 else 'loses only'} {_share(abs(value))}"
            return f"gives up half the bet, and playing on {played} of it on average"
        case _:
            assert_never(move)


def _on_standing(situation: Situation, odds: Odds) -> tuple[str, str]:
    """How often the hand wins as it is, and how often it loses."""
    ends = returns_on_standing(situation.rules, situation.total)
    returns = list(zip(odds.dealer, ends, strict=True))
    wins, loses = (_share(sum(p for p, back in returns if back == wanted)) for wanted in (2, 0))
    return wins, loses


def _share(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if ALIKE < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - ALIKE else f"{abs(chance):.0%}"
