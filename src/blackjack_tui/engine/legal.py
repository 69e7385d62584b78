"""This module says which actions are legal now, and why the others are not."""

from typing import assert_never

from blackjack_tui.engine.actions import Action, Answer, Bet, BuyIn, Dealer, Move
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.hand import Hand, Status
from blackjack_tui.engine.limits import bet_range, bet_refusal, side_refusal
from blackjack_tui.engine.money import MAX_BUY_IN, money
from blackjack_tui.engine.moves import legal_moves, move_refusal
from blackjack_tui.engine.payoffs import INSURED_SHARE, natural_odds, share_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import LEAST_STAKE
from blackjack_tui.engine.state import Phase, Position, checked

_ASKED = {
    Phase.BET: "a bet comes first",
    Phase.SIDE_BET: "the side bet needs a yes or a no",
    Phase.INSURANCE: "the dealer's offer needs a yes or a no",
    Phase.PLAY: "a hand is being played",
    Phase.DEALER: "it is the dealer's turn",
    Phase.BUY_IN: "a buy-in needs an amount or a no",
    Phase.AGAIN: "the round is over",
    Phase.OVER: "the game is over",
}
_NOT_NOW = {phase: f"Not now: {why}." for phase, why in _ASKED.items()}
_ANSWERS: dict[Phase, tuple[Action, ...]] = {
    Phase.SIDE_BET: (Answer.YES, Answer.NO),
    Phase.INSURANCE: (Answer.YES, Answer.NO),
    Phase.DEALER: (Dealer.DRAW,),
    Phase.BUY_IN: (Answer.NO,),
    Phase.AGAIN: (Answer.YES, Answer.SAME_BETS, Answer.NO),
}


def legal_actions(position: Position) -> tuple[Action, ...]:
    """Every action on offer. `Bet` and `BuyIn` stand for their ranges by their least amount."""
    rules, phase = checked(position).rules, position.phase
    if phase is Phase.PLAY:
        hand, up = position.hand, points(position.upcard)
        return legal_moves(
            position.asked_rules, hand, up, position.box_hands, position.seat.balance
        )
    actions = _ANSWERS.get(phase, ())
    if phase is Phase.BET:
        actions = (Bet(bet_range(position)[0]), *([Answer.SKIP] if rules.rebuy else []))
    if _takes_a_stake(position):
        actions += (Bet(LEAST_STAKE),)
    if rules.rebuy:
        actions += tuple(BuyIn(rules.min_bet, seat) for seat in buyers(position))
    return actions


def offers_even_money(rules: Rules, hand: Hand) -> bool:
    """Only at 3:2 does insuring a natural come to exactly one bet."""
    return (
        hand.status is Status.NATURAL
        and natural_odds(rules) == 1 + INSURED_SHARE
        and not rules.seat.wins_on_21
    )


def insurance_stake(hand: Hand) -> int:
    return share_of(hand.bet, INSURED_SHARE)


def refusal(position: Position, action: Action) -> str | None:
    """Why `action` is illegal now, or None if it is legal."""
    rules, phase = position.rules, position.phase
    not_now = _NOT_NOW[phase]
    match action:
        case Move():
            if phase is not Phase.PLAY:
                return not_now
            hand, up = position.hand, points(position.upcard)
            held = (position.box_hands, position.seat.balance)
            return move_refusal(action, position.asked_rules, hand, up, *held)
        case Bet() if _takes_a_stake(position):
            return _stake_refusal(position, action)
        case Bet():
            return bet_refusal(position, action) if phase is Phase.BET else not_now
        case BuyIn():
            if not rules.rebuy:
                return "This table sells no more chips."
            seats = buyers(position)
            return _buy_in_refusal(position, action, seats) if seats else not_now
        case Answer.SKIP if phase is Phase.BET:
            return None if rules.rebuy else "At this table every seat with money plays."
        case Answer() | Dealer():
            return None if action in _ANSWERS.get(phase, ()) else not_now
        case _:
            assert_never(action)


def _stake_refusal(position: Position, stake: Bet) -> str | None:
    if stake != Bet(stake.cents):
        return "A side bet is one amount: pass it like Bet(10_00)."
    return side_refusal(position.rules, position.seat.balance, position.offer, stake.cents)


def _takes_a_stake(position: Position) -> bool:
    return position.phase is Phase.SIDE_BET and position.rules.side_max > LEAST_STAKE


def buyers(position: Position) -> list[int]:
    """The seats that may buy chips now, at a table that sells them."""
    if position.phase is Phase.BUY_IN:
        return [position.asked]
    if position.phase in (Phase.BET, Phase.AGAIN):
        # A seat that has bet waits for the next round.
        betting = position.phase is Phase.BET
        seats = (index for index, seat in enumerate(position.seats) if not seat.computer)
        return [seat for seat in seats if not (betting and position.hands[seat])]
    return []


def _buy_in_refusal(position: Position, action: BuyIn, seats: list[int]) -> str | None:
    rules = position.rules
    if type(action.seat) is not int or not 0 <= action.seat < len(position.seats):
        return "There is no such seat."
    if position.seats[action.seat].computer:
        return "Chips cannot be bought for a computer seat."
    if position.phase is Phase.BUY_IN and action.seat not in seats:
        return f"That seat must wait: {position.seat.name} is being asked to buy in."
    if action.seat not in seats:
        return "That seat cannot buy chips now: wait until the round is over."
    if type(action.cents) is not int or not rules.min_bet <= action.cents <= MAX_BUY_IN:
        return f"A buy-in runs from {money(rules.min_bet)} to {money(MAX_BUY_IN)}."
    return None
