"""How a bet ended, as a sentence."""

from typing import assert_never

from blackjack_tui.engine import Event, Hand, Outcome, Rules, View
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money
from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet, Tiers
from blackjack_tui.narration.terms import listed


def hand_result(rules: Rules, owner: str, hand: Hand) -> str:
    amount = money(abs(hand.net))
    holding = "blackjack" if hand.status is Status.NATURAL else hand.total
    match hand.outcome:
        case Outcome.BLACKJACK | Outcome.WIN | Outcome.LOSS:
            return f"{owner} {_wins_or_loses(hand.net)} with {holding}."
        case Outcome.TIE:
            ties = "pushes" if rules.naturals else "ties"
            return f"{owner} {ties} with {holding}, and keeps the {money(hand.bet)} bet."
        case Outcome.EVEN_MONEY:
            return f"{owner} wins {amount}: even money."
        case Outcome.BUST:
            return f"{owner} loses {amount}: bust with {holding}."
        case Outcome.SURRENDER:
            return f"{owner} loses {amount} by surrender."
        case None:
            raise AssertionError("A hand has its outcome before its result is told.")
        case _:
            assert_never(hand.outcome)


def insurance_result(event: Event, view: View) -> str:
    return f"{view.seats[event.seat].name} {_wins_or_loses(event.cents)} on insurance."


def side_result(event: Event, view: View) -> str:
    bet = SIDE_BETS[event.side_bet]
    result = f"{view.seats[event.seat].name} {_wins_or_loses(event.cents)} on {bet.name}"
    if is_jackpot(bet, view, event.seat):
        return f"{bet.tiers[-1].upper()}! {result}!"
    reached = [bet.tiers[tier] for tier in _tiers(bet, view, event.seat)]
    return f"{result}, for {listed(reached, 'and')}." if reached else f"{result}."


def is_jackpot(bet: SideBet, view: View, seat: int) -> bool:
    """For a seat that has been dealt its two cards, and has not split them."""
    return bet.jackpot and len(bet.tiers) - 1 in _tiers(bet, view, seat)


def _tiers(bet: SideBet, view: View, seat: int) -> Tiers:
    first, second, *_ = view.hands[seat][0].cards
    return bet.tiers_of(first, second, view.upcard)


def _wins_or_loses(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {money(abs(net))}"
