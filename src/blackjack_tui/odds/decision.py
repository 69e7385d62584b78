"""The value of each move in one situation."""

import numpy as np

from blackjack_tui.engine import Move
from blackjack_tui.engine.payoffs import natural_odds
from blackjack_tui.odds.dealer import dealer_for
from blackjack_tui.odds.dry import DryShoe
from blackjack_tui.odds.hands import Hands
from blackjack_tui.odds.situation import NATURAL, SURRENDER_VALUE, Odds, Situation, pips
from blackjack_tui.odds.split import split_value

_AS_DEALT = np.array([0])


def work_out(situation: Situation) -> Odds:
    rules, moves = situation.rules, situation.moves
    # After a split the seat must still have a bet to double with.
    may_double = rules.double_after_split and situation.spare_bets > 1
    # The most that the hand and the dealer can use up, and a card for the hole.
    start = situation.cards[0] if Move.SPLIT in moves else sum(situation.cards)
    spare = pips(situation.unseen) - (21 - start) - (17 - situation.up) - 10
    if spare < 0:
        odds = DryShoe(situation).odds(may_double)
    else:
        odds = _from_ample_shoe(situation, may_double, may_resplit=spare >= 4 * start)
    values = odds.values | {Move.SURRENDER: SURRENDER_VALUE}
    if situation.is_natural:
        values[Move.STAND] = float(natural_odds(rules)) * (1 - odds.dealer[NATURAL])
    return odds._replace(values={move: values[move] for move in moves})


def _from_ample_shoe(situation: Situation, may_double: bool, may_resplit: bool) -> Odds:
    rules, cards, up = situation.rules, situation.cards, situation.up
    shoe = tuple(count + (rank == up) for rank, count in enumerate(situation.unseen, 1))
    dealer = dealer_for(rules, (up,))
    hands = Hands(rules, dealer, shoe, cards)
    weight = hands.weight[0, 0].item()
    weighted = {
        Move.HIT: hands.hit(_AS_DEALT),
        Move.STAND: hands.stand(_AS_DEALT),
        Move.DOUBLE: hands.double(_AS_DEALT),
    }
    if Move.SPLIT in situation.moves:
        more = min(rules.max_hands - situation.hands, situation.spare_bets) if may_resplit else 1
        weighted[Move.SPLIT] = split_value(rules, dealer, shoe, cards[0], 1 + more, may_double)
    ends = hands.first_ends[:, 0] / weight
    if rules.peek:
        ends[NATURAL] = 0
    return Odds(
        {move: value.item() / weight for move, value in weighted.items()},
        max(0.0, round(hands.bust(_AS_DEALT).item() / weight, 12)),
        tuple(ends.tolist()),
    )
