"""These sentences say how a hand, an insurance or a side bet ended."""

from typing import assert_never

from blackjack_tui.engine import Event, Hand, Move, Outcome, Rules, View
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import bonus_of
from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet, Tiers
from blackjack_tui.text.terms import listed, move_word, odds_words


def hand_result(rules: Rules, owner: str, hand: Hand) -> str:
    amount = money(abs(hand.net))
    holding = "blackjack" if hand.status is Status.NATURAL else hand.total
    match hand.outcome:
        case Outcome.WIN if extra := bonus_of(rules, hand):
            return f"{owner} wins {amount}: a {extra.name} pays {odds_words(extra.odds)}."
        case Outcome.WIN if hand.status is Status.WON and rules.charlie:
            return f"{owner} wins {amount} with {charlie_words(rules)}."
        case Outcome.LOSS | Outcome.BUST if not hand.bet:
            how = "busts" if hand.outcome is Outcome.BUST else "loses"
            return f"{owner} {how} with {holding}, which costs nothing: the hand was free."
        case Outcome.BLACKJACK | Outcome.WIN | Outcome.LOSS:
            return f"{owner} {_wins_or_loses(hand.net)} with {holding}."
        case Outcome.TIE:
            ties = "pushes" if rules.naturals else "ties"
            keeps = f", and keeps the {money(hand.bet)} bet" if hand.bet else " on a free hand"
            return f"{owner} {ties} with {holding}{keeps}."
        case Outcome.EVEN_MONEY:
            return f"{owner} wins {amount}: even money."
        case Outcome.BUST:
            return f"{owner} loses {amount}: bust with {holding}."
        case Outcome.SURRENDER:
            return f"{owner} loses {amount} by {move_word(rules, Move.SURRENDER, hand)}."
        case None:
            raise AssertionError("A hand has its outcome before its result is told.")
        case _:
            assert_never(hand.outcome)


def sure_win(rules: Rules, owner: str, hand: Hand) -> str:
    """Of a hand that need not beat the dealer."""
    if extra := bonus_of(rules, hand):
        return f"{owner} has a {extra.name}, for a {odds_words(extra.odds)} bonus!"
    if rules.charlie:
        return f"{owner} has {charlie_words(rules)}!"
    return f"{owner} has 21, which always wins!"


def charlie_words(rules: Rules) -> str:
    return f"a {rules.charlie}-card Charlie"


def insurance_result(owner: str, net: int) -> str:
    return f"{owner} {_wins_or_loses(net)} on insurance."


def side_result(event: Event, view: View) -> str:
    bet = SIDE_BETS[event.side_bet]
    result = f"{view.seats[event.seat].name} {_wins_or_loses(event.cents)} on {bet.name}"
    if is_jackpot(bet, view, event.seat):
        return f"{bet.tiers[-1].upper()}! {result}!"
    reached = [bet.tiers[tier] for tier in _tiers(bet, view, event.seat)]
    if len(reached) > len(set(reached)):
        reached = [f"{reached[0]} on both cards"]
    return f"{result}, for {listed(reached, 'and')}." if reached else f"{result}."


def is_jackpot(bet: SideBet, view: View, seat: int) -> bool:
    """For a seat that has been dealt its two cards, and has not split them."""
    return bet.jackpot and len(bet.tiers) - 1 in _tiers(bet, view, seat)


def _tiers(bet: SideBet, view: View, seat: int) -> Tiers:
    first, second, *_ = view.hands[seat][0].cards
    return bet.tiers_of(first, second, view.upcard)


def _wins_or_loses(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {money(abs(net))}"
