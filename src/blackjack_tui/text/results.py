"""These sentences say how a hand, an insurance or a side bet ended."""

from typing import assert_never

from blackjack_tui.engine import Event, Hand, Move, Outcome, Rules, View
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import bonus_of
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import Wager
from blackjack_tui.text.terms import listed, move_word, odds_words


def hand_result(rules: Rules, owner: str, hand: Hand) -> str:
    amount = money(abs(hand.net))
    holding = "blackjack" if hand.status is Status.NATURAL else hand.total
    match hand.outcome:
        case Outcome.WIN if extra := bonus_of(rules, hand):
            return f"{owner} wins {amount}: a {extra.name} pays {odds_words(extra.odds)}."
        case Outcome.WIN if hand.status is Status.WON and is_charlie(rules, hand):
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
        case Outcome.SURRENDER if not hand.net:
            return f"{owner} gets the bet back by {move_word(rules, Move.SURRENDER, hand)}."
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
    if is_charlie(rules, hand):
        return f"{owner} has {charlie_words(rules)}!"
    return f"{owner} has 21, which always wins!"


def is_charlie(rules: Rules, hand: Hand) -> bool:
    return len(hand.cards) == rules.seat.charlie


def charlie_words(rules: Rules) -> str:
    return f"a {rules.seat.charlie}-card Charlie"


def insurance_result(owner: str, net: int) -> str:
    return f"{owner} {_wins_or_loses(net)} on insurance."


def side_result(event: Event, view: View) -> str:
    bet, wager = SIDE_BETS[event.side_bet], _wager_of(event, view)
    result = f"{view.seats[event.seat].name} {_wins_or_loses(event.cents)} on {bet.name}"
    if is_jackpot(wager):
        return f"{won_for(wager).upper()}! {result}!"
    return f"{result}, for {won_for(wager)}." if wager.tiers else f"{result}."


def side_waits(event: Event, view: View) -> str:
    """Of a side bet that has won already, and may yet win more."""
    wager = _wager_of(event, view)
    return (
        f"{view.seats[event.seat].name} has {won_for(wager)}! "
        f"{SIDE_BETS[wager.key].name} waits for the dealer's hand."
    )


def won_for(wager: Wager) -> str:
    reached = [SIDE_BETS[wager.key].tiers[tier] for tier in wager.tiers]
    twice = len(reached) > len(set(reached))
    return f"{reached[0]} on both cards" if twice else listed(reached, "and")


def is_jackpot(wager: Wager) -> bool:
    return wager.net is not None and any(t in SIDE_BETS[wager.key].jackpots for t in wager.tiers)


def _wager_of(event: Event, view: View) -> Wager:
    return next(each for each in view.seats[event.seat].wagers if each.key == event.side_bet)


def _wins_or_loses(net: int) -> str:
    return f"{'wins' if net > 0 else 'loses'} {money(abs(net))}"
