"""The table's limits decide what a seat may bet on its boxes and its side bets."""

from blackjack_tui.engine.actions import Bet
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rules import MAX_SEATS, Rules
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS
from blackjack_tui.engine.state import Phase, Position, boxes_taken, checked

_DOLLAR = 100
_NOT_CENTS = "A bet is a whole number of cents."


def bet_range(position: Position) -> tuple[int, int]:
    """The least and the most that the seat being asked may put on one box, or on a side bet."""
    limits = side_limits if checked(position).phase is Phase.SIDE_BET else bet_limits
    return limits(position.asked_rules, position.seat.balance)


def bet_limits(rules: Rules, balance: int) -> tuple[int, int]:
    if balance < rules.minimum:
        return balance, balance
    return rules.minimum, min(rules.maximum or balance, balance - balance % rules.chip)


def side_limits(rules: Rules, balance: int) -> tuple[int, int]:
    most = min(rules.side_max, balance)
    return LEAST_STAKE, most - most % _DOLLAR


def open_boxes(position: Position) -> int:
    """How many boxes the seat being asked may bet."""
    return min(position.rules.boxes, 1 + MAX_SEATS - boxes_taken(position))


def example_bet(rules: Rules) -> str:
    """An amount that a box at this table takes, as it would be typed."""
    if rules.chip == 1 and rules.minimum <= 25_00 and (rules.maximum or 25_50) >= 25_50:
        return "25 or 25.50"
    return money(rules.minimum).removeprefix("$")


def likely_bet(position: Position) -> Bet:
    """The bet to offer: the last one, unless that would put bought or carried chips all in."""
    seat, again = position.seat, last_bet(position)
    left = seat.balance - sum(again.boxes)
    if seat.bought_in != position.rules.bankroll and left < position.rules.chip:
        return Bet(bet_range(position)[0])
    return again


def last_bet(position: Position) -> Bet:
    """The seat's last boxes, or as near to them as is legal."""
    seat, (least, most) = position.seat, bet_range(position)
    boxes = [max(least, min(cents, most)) for cents in seat.last_bets[: open_boxes(position)]]
    boxes = [cents - cents % position.rules.chip if cents > least else cents for cents in boxes]
    while sum(boxes) > seat.balance:
        boxes.pop()
    return Bet.on(boxes or [least])


def bet_refusal(position: Position, bet: Bet, seat: int | None = None) -> str | None:
    """Why a seat may not place this bet, or None. By default it is the seat being asked."""
    seat = position.asked if seat is None else seat
    rules, balance = position.rules_of(seat), position.seats[seat].balance
    if not isinstance(bet.more, tuple):
        return "More boxes are a tuple of cents: pass them like Bet(25_00, more=(10_00,))."
    boxes = bet.boxes
    if len(boxes) > rules.boxes:
        most = "one box" if rules.boxes == 1 else f"{rules.boxes} boxes"
        return f"At this table a seat plays {most} at most."
    if len(boxes) > (free := open_boxes(position)):
        return f"The other boxes are taken: you can bet {'one' if free == 1 else free}."
    for cents in boxes:
        if reason := _box_refusal(rules, balance, cents):
            return reason
    if sum(boxes) > balance:
        return f"Those boxes come to {money(sum(boxes))}, and you have {money(balance)}."
    return _side_bets_refusal(rules, balance - sum(boxes), bet)


def side_refusal(rules: Rules, balance: int, key: str, cents: int) -> str | None:
    name = SIDE_BETS[key].name
    if type(cents) is not int:
        return _NOT_CENTS
    if not LEAST_STAKE <= cents <= rules.side_max or cents % _DOLLAR:
        if rules.side_max == LEAST_STAKE:
            return f"{name} takes just {money(LEAST_STAKE)}."
        return f"{name} takes whole dollars, from {money(LEAST_STAKE)} to {money(rules.side_max)}."
    if cents > balance:
        return f"That leaves {money(balance)} for {name}, not {money(cents)}."
    return None


def _box_refusal(rules: Rules, balance: int, cents: int) -> str | None:
    least, most = bet_limits(rules, balance)
    if type(cents) is not int:
        return _NOT_CENTS
    if balance < rules.minimum or least == balance:
        whole = f"You have {money(most)} left, so the bet is all of it: {money(most)}."
        return None if cents == balance else whole
    if rules.maximum and not rules.minimum <= cents <= rules.maximum:
        limits = f"{money(rules.minimum)} to {money(rules.maximum)}"
        return f"That is outside the limits: a box takes {limits}."
    if cents < least:
        return f"That is under the minimum: bet at least {money(least)}."
    if cents > balance:
        return f"That is more than you have: bet at most {money(most)}."
    if cents % rules.chip:
        return f"The smallest chip is {money(rules.chip)}: bet a multiple of it."
    return None


def _side_bets_refusal(rules: Rules, balance: int, bet: Bet) -> str | None:
    if not isinstance(bet.side_bets, dict | None):
        return 'Side bets are cents by rule key: pass them like side_bets={"plus_three": 5_00}.'
    for key, cents in (bet.side_bets or {}).items():
        if key not in rules.side_bets:
            return f"This table has no side bet {key!r:.40}."
        if reason := side_refusal(rules, balance, key, cents):
            return reason
        balance -= cents
    return None
