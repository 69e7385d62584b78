"""A slow calculator that is plainly right: it lists every order of a small shoe.

The first card of an order is the hole card. The player knows only the cards drawn, so the choice
after a hit is made for all the orders that look alike.
"""

from itertools import permutations

from blackjack_tui.engine import Hand, Move
from blackjack_tui.engine.cards import DECK
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.payoffs import result


def hand_of(*points, **fields):
    return Hand(tuple(DECK[value - 1] for value in points), **fields)


def slow_values(rules, cards, up, unseen):
    def natural(hole):
        return rules.naturals and sorted((hole, up)) == [1, 10]

    def net(held, hole, rest):
        if hand_of(*held).total > 21:
            return -1
        dealer = hand_of(hole, up, status=Status.NATURAL if natural(hole) else Status.OPEN)
        rest = iter(rest)
        while rules.dealer_draws(dealer.total, dealer.soft):
            dealer = dealer.plus(DECK[next(rest) - 1])
        return result(rules, hand_of(*held, bet=1, status=Status.STOOD), dealer)[1]

    def stand(held, orders):
        return sum(net(held, hole, rest) for hole, *rest in orders)

    def draw(held, orders, then):
        return sum(
            then((*held, card), [(hole, *rest) for hole, top, *rest in orders if top == card])
            for card in {order[1] for order in orders}
        )

    def best(held, orders):
        total = hand_of(*held).total
        if total > 21 or (total == 21 and rules.auto_stand):
            return stand(held, orders)
        return max(stand(held, orders), draw(held, orders, best))

    # Each distinct order stands for equally many orders of the real cards.
    orders = [
        order for order in set(permutations(unseen)) if not (rules.peek and natural(order[0]))
    ]
    return {
        Move.STAND: stand(cards, orders) / len(orders),
        Move.HIT: draw(cards, orders, best) / len(orders),
        Move.DOUBLE: 2 * draw(cards, orders, stand) / len(orders),
    }
