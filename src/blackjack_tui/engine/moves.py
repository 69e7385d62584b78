"""These functions say which moves a hand may make, what they cost, and why others are refused."""

from typing import assert_never

from blackjack_tui.engine.actions import Move
from blackjack_tui.engine.cards import ACE, points
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import Rules

_MOVES = tuple(Move)
_ONE_CARD = "Split aces get one card each."


def legal_moves(rules: Rules, hand: Hand, up: int, hands: int, balance: int) -> tuple[Move, ...]:
    """The moves of an open hand against `up` points, in a box of `hands`, with `balance` left."""
    return tuple(m for m in _MOVES if not move_refusal(m, rules, hand, up, hands, balance))


def moves_of(rules: Rules) -> list[Move]:
    """The moves that some hand can make at the table."""
    surrender = rules.seat.surrender or rules.early_surrender != "none"
    has = {
        Move.DOUBLE: rules.double != "none",
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: surrender or rules.seat.rescue,
    }
    return [move for move in Move if has.get(move, True)]


def is_free(rules: Rules, hand: Hand, move: Move) -> bool:
    """Whether the house puts up a marker for the move."""
    if move is Move.DOUBLE:
        in_time = len(hand.cards) == 2 or rules.seat.late_doubles
        return in_time and not hand.soft and hand.total in rules.seat.free_doubles
    splits = move is Move.SPLIT and hand.is_pair
    return splits and points(hand.cards[0]) in rules.seat.free_splits


def cost_of(rules: Rules, hand: Hand, move: Move) -> tuple[int, int]:
    """The money and the markers for a double or a split."""
    return (0, hand.stake) if is_free(rules, hand, move) else (hand.stake, 0)


def gets_one_card(rules: Rules, hand: Hand) -> bool:
    return hand.is_split_ace and not rules.seat.hit_split_aces


def may_rescue(rules: Rules, hand: Hand) -> bool:
    """Whether a doubled hand is asked once more. A marker cannot be given up."""
    return rules.seat.rescue and not hand.markers


def move_refusal(
    move: Move, rules: Rules, hand: Hand, up: int, hands: int, balance: int
) -> str | None:
    if hand.doubled:
        may = move in (Move.STAND, Move.SURRENDER)
        return None if may else "A doubled hand takes no more cards: stand, or rescue it."
    match move:
        case Move.STAND:
            return None
        case Move.HIT:
            return _ONE_CARD if gets_one_card(rules, hand) else None
        case Move.SURRENDER:
            return _surrender_refusal(rules, hand, up)
        case Move.DOUBLE:
            return _double_refusal(rules, hand) or _too_dear(move, rules, hand, balance)
        case Move.SPLIT:
            return _split_refusal(rules, hand, hands) or _too_dear(move, rules, hand, balance)
        case _:
            assert_never(move)


def _too_dear(move: Move, rules: Rules, hand: Hand, balance: int) -> str | None:
    if balance < hand.stake and not is_free(rules, hand, move):
        return f"A {move} costs {money(hand.stake)}, and you have {money(balance)} left."
    return None


def _surrender_refusal(rules: Rules, hand: Hand, up: int) -> str | None:
    if not rules.seat.surrender and rules.early_surrender == "none":
        only = "You can only rescue a doubled hand here."
        return only if rules.seat.rescue else "This table has no surrender."
    if rules.early_surrender == "not_ace" and up == ACE and not rules.seat.surrender:
        return "This table has no surrender against an ace."
    if hand.split:
        return "You cannot surrender after a split."
    return "You can surrender only your first two cards." if len(hand.cards) > 2 else None


def _double_refusal(rules: Rules, hand: Hand) -> str | None:
    if rules.double == "none":
        return "This table has no doubling."
    if len(hand.cards) > 2 and not rules.seat.late_doubles:
        return "You can double only on your first two cards."
    if gets_one_card(rules, hand):
        return _ONE_CARD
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
    if hand.is_split_ace and not rules.seat.resplit_aces:
        return "This table splits aces only once."
    return None
