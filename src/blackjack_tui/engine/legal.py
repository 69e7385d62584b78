"""What may be done now, and why the rest may not."""

from typing import assert_never

from blackjack_tui.engine.actions import Action, Answer, Bet, BuyIn, Dealer, Move
from blackjack_tui.engine.hand import Hand, Status
from blackjack_tui.engine.money import MAX_BUY_IN, money
from blackjack_tui.engine.payoffs import INSURED_SHARE, share_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import Phase, Position

_MOVES = tuple(Move)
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
_ANSWERS: dict[Phase, tuple[Action, ...]] = {
    Phase.SIDE_BET: (Answer.YES, Answer.NO),
    Phase.INSURANCE: (Answer.YES, Answer.NO),
    Phase.DEALER: (Dealer.DRAW,),
    Phase.BUY_IN: (Answer.NO,),
    Phase.AGAIN: (Answer.YES, Answer.SAME_BETS, Answer.NO),
}


def legal_actions(position: Position) -> tuple[Action, ...]:
    """Every action on offer. `Bet` and `BuyIn` stand for their ranges by their least amount."""
    rules, phase = position.rules, position.phase
    if phase is Phase.PLAY:
        hands = position.hands[position.asked]
        return legal_moves(rules, hands[position.active], len(hands), position.seat.balance)
    actions = _ANSWERS.get(phase, ())
    if phase is Phase.BET:
        actions = (Bet(bet_range(position)[0]), *([Answer.SKIP] if rules.rebuy else []))
    if rules.rebuy:
        actions += tuple(BuyIn(rules.min_bet, seat) for seat in _buyers(position))
    return actions


def legal_moves(rules: Rules, hand: Hand, hands: int, balance: int) -> tuple[Move, ...]:
    """The moves of an open hand, at a seat with so many hands and so much money behind."""
    return tuple(move for move in _MOVES if not move_refusal(move, rules, hand, hands, balance))


def bet_range(position: Position) -> tuple[int, int]:
    """The least and the most that the seat being asked may bet."""
    return bet_limits(position.rules, position.seat.balance)


def bet_limits(rules: Rules, balance: int) -> tuple[int, int]:
    return min(rules.min_bet, balance), balance


def offers_even_money(rules: Rules, hand: Hand) -> bool:
    return hand.status is Status.NATURAL and rules.blackjack == "3:2"


def insurance_stake(hand: Hand) -> int:
    return share_of(hand.bet, INSURED_SHARE)


def refusal(position: Position, action: Action) -> str | None:
    """Why `action` is illegal now, or None if it is legal."""
    rules, phase = position.rules, position.phase
    not_now = f"Not now: {_ASKED[phase]}."
    match action:
        case Move():
            if phase is not Phase.PLAY:
                return not_now
            hands = len(position.hands[position.asked])
            return move_refusal(action, rules, position.hand, hands, position.seat.balance)
        case Bet():
            return _bet_refusal(position, action.cents) if phase is Phase.BET else not_now
        case BuyIn():
            if not rules.rebuy:
                return "This table sells no more chips."
            buyers = _buyers(position)
            return _buy_in_refusal(position, action, buyers) if buyers else not_now
        case Answer.SKIP if phase is Phase.BET:
            return None if rules.rebuy else "At this table every seat with money plays."
        case Answer() | Dealer():
            return None if action in _ANSWERS.get(phase, ()) else not_now
        case _:
            assert_never(action)


def move_refusal(move: Move, rules: Rules, hand: Hand, hands: int, balance: int) -> str | None:
    match move:
        case Move.STAND:
            return None
        case Move.HIT:
            return "Split aces get one card each." if hand.is_split_ace else None
        case Move.SURRENDER:
            return _surrender_refusal(rules, hand)
        case Move.DOUBLE:
            return _double_refusal(rules, hand) or _too_dear(move, hand.bet, balance)
        case Move.SPLIT:
            return _split_refusal(rules, hand, hands) or _too_dear(move, hand.bet, balance)
        case _:
            assert_never(move)


def _too_dear(move: Move, cents: int, balance: int) -> str | None:
    if balance < cents:
        return f"A {move} costs {money(cents)}, and you have {money(balance)} left."
    return None


def _surrender_refusal(rules: Rules, hand: Hand) -> str | None:
    if not rules.surrender:
        return "This table has no surrender."
    if hand.split:
        return "You cannot surrender after a split."
    return "You can surrender only your first two cards." if len(hand.cards) > 2 else None


def _double_refusal(rules: Rules, hand: Hand) -> str | None:
    if rules.double == "none":
        return "This table has no doubling."
    if len(hand.cards) > 2:
        return "You can double only on your first two cards."
    if hand.is_split_ace:
        return "Split aces get one card each."
    if hand.split and not rules.double_after_split:
        return "This table has no doubling after a split."
    if not rules.may_double(hand.total):
        return f"This table doubles on {rules.double} only, and you have {hand.total}."
    return None


def _split_refusal(rules: Rules, hand: Hand, hands: int) -> str | None:
    if rules.max_hands == 1:
        return "This table has no splitting."
    if not hand.is_pair:
        return "You can split only two cards of equal value."
    if hands >= rules.max_hands:
        return f"This table splits to {rules.max_hands} hands at most."
    if hand.is_split_ace and not rules.resplit_aces:
        return "This table splits aces only once."
    return None


def _bet_refusal(position: Position, cents: int) -> str | None:
    least, most = bet_range(position)
    if type(cents) is not int:
        return "A bet is a whole number of cents."
    if least == most != cents:
        return f"You have {money(most)} left, so the bet is all of it: {money(most)}."
    if cents < least:
        return f"That is under the minimum: bet at least {money(least)}."
    if cents > most:
        return f"That is more than you have: bet at most {money(most)}."
    return None


def _buyers(position: Position) -> list[int]:
    if position.phase is Phase.BUY_IN:
        return [position.asked]
    if position.phase in (Phase.BET, Phase.AGAIN):
        # A seat that has bet waits for the next round.
        betting = position.phase is Phase.BET
        seats = (index for index, seat in enumerate(position.seats) if not seat.computer)
        return [seat for seat in seats if not (betting and position.hands[seat])]
    return []


def _buy_in_refusal(position: Position, action: BuyIn, buyers: list[int]) -> str | None:
    rules = position.rules
    if type(action.seat) is not int or not 0 <= action.seat < len(position.seats):
        return "There is no such seat."
    if position.seats[action.seat].computer:
        return "Chips cannot be bought for a computer seat."
    if position.phase is Phase.BUY_IN and action.seat not in buyers:
        return f"That seat must wait: {position.seat.name} is being asked to buy in."
    if action.seat not in buyers:
        return "That seat cannot buy chips now: wait until the round is over."
    if type(action.cents) is not int or not rules.min_bet <= action.cents <= MAX_BUY_IN:
        return f"A buy-in runs from {money(rules.min_bet)} to {money(MAX_BUY_IN)}."
    return None


def moves_of(rules: Rules) -> list[Move]:
    """Those that some hand can make at the table."""
    has = {
        Move.DOUBLE: rules.double != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender,
    }
    return [move for move in Move if has.get(move, True)]
