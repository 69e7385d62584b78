"""Any seat may bet, or buy in, without waiting for its turn. Hosted tables play this way.

A `State` asks one seat at a time. The questions here are views of the same table that ask
another seat, so a front end or a computer answers them as it answers any other.
"""

from dataclasses import dataclass, replace

from blackjack_tui.engine import betting, legal
from blackjack_tui.engine.actions import Action, Answer, Bet
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.errors import IllegalActionError
from blackjack_tui.engine.limits import bet_refusal
from blackjack_tui.engine.play import Story, story_of
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import LEAST_STAKE
from blackjack_tui.engine.state import Phase, Position, State, View

_MAY_NOT_BET = "That seat cannot bet now."


def bets_go_in_turn(rules: Rules) -> bool:
    """With a button or in a tournament, it matters who has seen whose bet."""
    return bool(rules.button or rules.rounds)


def may_bet(position: Position, seat: int) -> bool:
    """Whether the seat has yet to bet, and need not wait for another to do so."""
    if position.phase is not Phase.BET:
        return False
    is_due = betting.has_yet_to_bet(position.seats[seat], position.hands[seat])
    return is_due and (position.turn == seat or not bets_go_in_turn(position.rules))


def bet_question(view: View, seat: int) -> View:
    """The table as it asks this seat for a bet."""
    if not may_bet(view, seat):
        raise IllegalActionError(_MAY_NOT_BET)
    return replace(view, turn=seat)


def buy_in_question(view: View, seat: int) -> View | None:
    """The table as it offers chips to a seat that has none, or None if it offers none now.

    The round does not wait for the answer. A `BuyIn` names its seat, so `apply` takes it as it is.
    """
    if view.rules.rebuy and not view.seats[seat].balance and seat in legal.buyers(view):
        return replace(view, phase=Phase.BUY_IN, turn=seat)
    return None


def refusal(position: Position, seat: int, action: Action) -> str | None:
    """Why `act` would refuse the action, or None if it would take it."""
    if not may_bet(position, seat):
        return _MAY_NOT_BET
    if isinstance(action, Bet):
        return bet_refusal(position, action, seat)
    if action is Answer.SKIP:
        return legal.refusal(position, action)
    return "Out of turn, a seat can only bet or skip the round."


def act(state: State, seat: int, action: Action) -> tuple[State, Story]:
    """Place a seat's `Bet`, or let it skip the round. The last seat to do so starts the deal."""
    if reason := refusal(state, seat, action):
        raise IllegalActionError(reason)
    draft = Draft(state, keep_views=True)
    draft.ask(Phase.BET, seat)
    if isinstance(action, Bet):
        betting.bet(draft, seat, action)
    else:
        betting.skip(draft, seat)
    return draft.freeze(), story_of(draft)


@dataclass(frozen=True)
class UnplacedBet:
    """A bet that its seat is still putting together, one side bet's offer after another.

    It is no part of the `State`, so its offers hold up nobody else. Once none is left, `act`
    places `bet` whole.
    """

    seat: int
    bet: Bet
    offers: tuple[str, ...]  # The keys of the side bets that are still to be offered.

    @classmethod
    def begin(cls, view: View, seat: int, bet: Bet) -> "UnplacedBet":
        """A bet that names its side bets is offered no others."""
        if reason := refusal(view, seat, bet):
            raise IllegalActionError(reason)
        offers = tuple(view.rules.side_bets) if bet.side_bets is None else ()
        return cls(seat, replace(bet, side_bets=bet.side_bets or {}), offers)._if_affordable(view)

    def question(self, view: View) -> View:
        """The table as it makes the next offer, with the stakes so far taken from the seat."""
        seats = list(view.seats)
        seats[self.seat] = seats[self.seat].paid(-self._cost)
        return replace(
            view, seats=tuple(seats), phase=Phase.SIDE_BET, turn=self.seat, offer=self.offers[0]
        )

    def answered(self, view: View, action: Action) -> "UnplacedBet":
        """The bet after an answer to `question`."""
        if reason := legal.refusal(self.question(view), action):
            raise IllegalActionError(reason)
        side_bets = dict(self.bet.side_bets or {})
        if action is not Answer.NO:
            side_bets[self.offers[0]] = action.cents if isinstance(action, Bet) else LEAST_STAKE
        bet = replace(self.bet, side_bets=side_bets)
        return UnplacedBet(self.seat, bet, self.offers[1:])._if_affordable(view)

    @property
    def _cost(self) -> int:
        return sum(self.bet.boxes) + sum((self.bet.side_bets or {}).values())

    def _if_affordable(self, view: View) -> "UnplacedBet":
        """The offers end when the seat could not pay for one more."""
        affordable = view.seats[self.seat].balance - self._cost >= LEAST_STAKE
        return self if affordable else replace(self, offers=())
