"""A contest is a tournament's round as the solver reads it from a view: who is in, with what."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.engine import Hand, Phase, Rules, View
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.standings import standing, standings
from blackjack_tui.engine.state import DEALER, INSURANCE, bets_in_secret, order_of_play, rules_for
from blackjack_tui.engine.tournament import has_ended, next_button, rounds_left

LAST_ROUNDS = 3


class Entrant(NamedTuple):
    """An entrant is a seat that is still in the tournament. Amounts are cents."""

    seat: int
    rules: Rules
    chips: int  # With its stakes that are not settled yet.
    spare: int  # What it holds back, and so has for a double, a split or insurance.
    hands: tuple[Hand, ...]  # Those that are not settled yet; none if it has yet to bet.
    insurance: int
    last_turn: int  # Where it will bet in the last round, from 0.
    secret: bool = False  # The seats after it do not see its bet in this round.

    @property
    def bet(self) -> int:
        return sum(hand.bet for hand in self.hands)


class Contest(NamedTuple):
    """A contest is all that decides who goes on. Its entrants stand in the order of play."""

    rules: Rules
    entrants: tuple[Entrant, ...]
    rounds_left: int  # With this one.
    dealer: tuple[int, ...]  # The points of the dealer's cards that show.
    peeked: bool  # The dealer would have shown a natural by now.
    shown: tuple[int, ...]  # The points of every card on the table.
    knockout: bool = False  # A seat that ends this round alone in last place goes out.

    @classmethod
    def of(cls, view: View) -> "Contest":
        """Between two rounds, this is the next one, before its first bet."""
        between = view.phase in (Phase.AGAIN, Phase.OVER) or is_settled(view)
        hands = [()] * len(view.hands) if between else list(view.hands)
        button = next_button(view) if between else view.button
        order = order_of_play(view.seats, button)
        order = [i for i in order if standing(view, i).balance and not view.seats[i].away]
        left, number = rounds_left(view) or 1, view.round + between
        last_order = _last_order(view, order, left)
        entrants = tuple(_entrant(view, i, number, hands[i], last_order.index(i)) for i in order)
        is_due = all(each.rules.seat.knockout == number for each in entrants)
        knockout = is_due and left > 1 and len(entrants) == len(standings(view))
        dealer = tuple(points(card) for hand in hands[DEALER] for card in hand.cards)
        peeked = view.rules.peek and view.phase in (Phase.PLAY, Phase.DEALER)
        shown = (points(card) for held in hands for hand in held for card in hand.cards)
        table = view.rules.for_seat(None)
        return cls(table, entrants, left, dealer, peeked, tuple(sorted(shown)), knockout)

    @property
    def plays_by_sight(self) -> bool:
        """Whether a seat's play is taken to depend on how the hands before it have ended."""
        return self.rounds_left == 1 and not self.rules.face_down

    def with_bet(self, turn: int, boxes: Sequence[int]) -> "Contest":
        """The contest after an entrant has bet on these boxes."""
        own = self.entrants[turn]
        hands = tuple(Hand(bet=bet, box=box) for box, bet in enumerate(boxes))
        placed = own._replace(hands=hands, spare=own.spare - sum(boxes))
        return self._replace(entrants=(*self.entrants[:turn], placed, *self.entrants[turn + 1 :]))

    def turn_of(self, seat: int) -> int:
        """Where a seat stands among the entrants."""
        return [entrant.seat for entrant in self.entrants].index(seat)


def covers(view: View) -> bool:
    """Whether this is one of a tournament's last rounds, with two seats or more still in it."""
    if not view.rules.rounds or has_ended(view) or rounds_left(view) > LAST_ROUNDS:
        return False
    present = (index for index, seat in enumerate(view.seats) if not seat.away)
    return sum(standing(view, seat).balance > 0 for seat in present) > 1


def is_settled(view: View) -> bool:
    hands = [hand for held in view.hands[:DEALER] for hand in held]
    return bool(hands) and all(hand.outcome for hand in hands)


def _last_order(view: View, order: list[int], rounds: int) -> list[int]:
    """The order of the last of so many rounds. The button passes over a seat that bets last."""
    taking = [seat for seat in order if not view.seats[seat].bets_last]
    first = (rounds - 1) % len(taking) if view.rules.button and taking else 0
    return taking[first:] + taking[:first] + order[len(taking) :]


def _entrant(
    view: View, seat: int, number: int, hands: tuple[Hand, ...], last_turn: int
) -> Entrant:
    """Another seat's secret bet counts as one that has yet to be placed."""
    wagers, rules = view.seats[seat].wagers, rules_for(view.rules, view.seats[seat], number)
    return Entrant(
        seat=seat,
        rules=rules,
        chips=standing(view, seat).balance,
        spare=view.seats[seat].balance,
        hands=tuple(hand for hand in hands if hand.stake and hand.outcome is None),
        insurance=sum(each.stake for each in wagers if each.key == INSURANCE and each.net is None),
        last_turn=last_turn,
        secret=bets_in_secret(rules, number),
    )
