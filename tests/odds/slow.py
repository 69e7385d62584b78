"""A slow calculator that is plainly right: it lists every order of a small shoe.

The first card of an order is the hole card. The player knows only the cards drawn, so the choice
after a hit is made for all the orders that look alike.
"""

from dataclasses import replace
from itertools import permutations

from blackjack_tui.engine import Hand, Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.moves import is_free
from blackjack_tui.engine.payoffs import result, wins_at_once


def hand_of(*points, **fields):
    return Hand(tuple(DECK[value - 1] for value in points), **fields)


def slow_values(rules, cards, up, unseen, free=False):
    bet = 0 if free else 2  # Two cents, so that 3:2 and a half are whole.
    first = hand_of(*cards, bet=bet, markers=2 - bet)

    def natural(hole):
        return rules.naturals and sorted((hole, up)) == [1, 10]

    def net(hand, hole, rest):
        if hand.total > 21:
            return -hand.bet
        dealer = hand_of(hole, up, status=Status.NATURAL if natural(hole) else Status.OPEN)
        rest = iter(rest)
        while rules.dealer_draws(dealer.total, dealer.soft):
            dealer = dealer.plus(DECK[next(rest) - 1])
        status = Status.WON if wins_at_once(rules, hand) else Status.STOOD
        return result(rules, hand.ended(status), dealer)[1]

    def stand(hand, orders):
        return sum(net(hand, hole, rest) for hole, *rest in orders)

    def double(hand, orders):
        more = "markers" if is_free(rules, hand, Move.DOUBLE) else "bet"
        doubled = replace(hand, doubled=True, **{more: getattr(hand, more) + 2})
        return draw(doubled, orders, stand_or_rescue if rules.variant == "spanish21" else stand)

    def stand_or_rescue(hand, orders):
        if hand.total >= 21:
            return stand(hand, orders)
        return max(stand(hand, orders), -hand.bet / 2 * len(orders))

    def draw(hand, orders, then):
        return sum(
            then(hand.plus(DECK[card - 1]), [(h, *rest) for h, top, *rest in orders if top == card])
            for card in {order[1] for order in orders}
        )

    def best(hand, orders):
        total = hand.total
        if total > 21 or (total == 21 and rules.auto_stand) or wins_at_once(rules, hand):
            return stand(hand, orders)
        value = max(stand(hand, orders), draw(hand, orders, best))
        return max(value, double(hand, orders)) if rules.variant == "spanish21" else value

    # Each distinct order stands for equally many orders of the real cards.
    orders = [
        order for order in set(permutations(unseen)) if not (rules.peek and natural(order[0]))
    ]
    nets = {
        Move.STAND: stand(first, orders),
        Move.HIT: draw(first, orders, best),
        Move.DOUBLE: double(first, orders),
    }
    return {move: cents / 2 / len(orders) for move, cents in nets.items()}
