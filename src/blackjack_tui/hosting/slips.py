"""Everyone bets at once, so each seat's side bets are offered here and placed with its bet."""

from dataclasses import replace

from blackjack_tui.engine import Action, Answer, Bet, Phase, View
from blackjack_tui.engine.side_bets import LEAST_STAKE


class Slips:
    def __init__(self) -> None:
        self._open: dict[int, tuple[Bet, list[str]]] = {}  # By seat, with the offers to come.

    def question(self, view: View, seat: int) -> View:
        """The table as it would be if it asked this seat alone."""
        if seat not in self._open:
            return replace(view, turn=seat)
        bet, offers = self._open[seat]
        seats = list(view.seats)
        seats[seat] = seats[seat].paid(-_cost(bet))
        return replace(view, turn=seat, seats=tuple(seats), phase=Phase.SIDE_BET, offer=offers[0])

    def answer(self, view: View, seat: int, action: Action) -> Bet | None:
        """Take a legal answer to `question`. Gives the whole bet, once nothing is left to offer."""
        if seat in self._open:
            bet, (key, *offers) = self._open.pop(seat)
            if action is not Answer.NO:
                stake = action.cents if isinstance(action, Bet) else LEAST_STAKE
                bet = replace(bet, side_bets={**(bet.side_bets or {}), key: stake})
        else:
            assert isinstance(action, Bet)
            offers = list(view.rules.side_bets) if action.side_bets is None else []
            bet = replace(action, side_bets=action.side_bets or {})
        if not offers or view.seats[seat].balance - _cost(bet) < LEAST_STAKE:
            return bet
        self._open[seat] = (bet, offers)
        return None

    def take(self, seat: int) -> Bet | None:
        """What the seat has put together so far."""
        return self._open.pop(seat)[0] if seat in self._open else None

    def __contains__(self, seat: int) -> bool:
        return seat in self._open


def _cost(bet: Bet) -> int:
    return sum(bet.boxes) + sum((bet.side_bets or {}).values())
