"""This module finds the value of each legal move in one situation."""

import numpy as np

from blackjack_tui.engine import Move
from blackjack_tui.engine.payoffs import natural_odds
from blackjack_tui.odds.bonuses import trios_of
from blackjack_tui.odds.dealer import dealer_for
from blackjack_tui.odds.dry import DryShoe
from blackjack_tui.odds.hands import HandValues
from blackjack_tui.odds.reachable import ReachableHands
from blackjack_tui.odds.situation import (
    ENDS,
    NATURAL,
    Odds,
    Situation,
    pips,
    splits_free,
    surrender_value,
)
from blackjack_tui.odds.split import SplitValues

_AS_DEALT = np.array([0])


def work_out(situation: Situation) -> Odds:
    rules, moves = situation.rules, situation.moves
    # After a split the seat must still have a bet to double with.
    cost = 0 if splits_free(rules, situation.cards[0]) else 1
    may_double = rules.double_after_split and situation.spare_bets > cost
    # The most that the hand and the dealer can use up, and a card for the hole.
    start = situation.cards[0] if Move.SPLIT in moves else sum(situation.cards)
    spare = pips(situation.unseen) - (21 - start) - (17 - situation.up) - 10
    if spare < 0:
        odds = DryShoe(situation).odds(may_double)
    else:
        odds = _from_ample_shoe(situation, may_double, may_resplit=spare >= 4 * start)
    values = odds.values | {Move.SURRENDER: surrender_value(rules)}
    if situation.is_natural:
        tied = 0 if rules.seat.wins_on_21 else odds.dealer[NATURAL]
        values[Move.STAND] = float(natural_odds(rules)) * (1 - tied)
    return odds._replace(values={move: values[move] for move in moves})


def _from_ample_shoe(situation: Situation, may_double: bool, may_resplit: bool) -> Odds:
    rules, cards, up = situation.rules, situation.cards, situation.up
    shoe = tuple(count + (rank == up) for rank, count in enumerate(situation.unseen, 1))
    dealer = dealer_for(rules, (up,))
    reachable = ReachableHands(rules, dealer, shoe, cards)
    doubles = (situation.late_doubles, situation.spare_bets > 0)
    hands = HandValues(reachable, trios_of(situation), situation.free, *doubles)
    stand = hands.stand_doubled if situation.hand.doubled else hands.stand
    weight = reachable.weight[0, 0].item()
    weighted = {
        Move.HIT: hands.hit(_AS_DEALT),
        Move.STAND: stand(_AS_DEALT),
        Move.DOUBLE: hands.double(_AS_DEALT),
    }
    if Move.SPLIT in situation.moves:
        more = rules.max_hands - situation.hands if may_resplit else 1
        if not splits_free(rules, cards[0]):
            more = min(more, situation.spare_bets)
        trios = trios_of(situation, split=True)
        split = SplitValues(rules, dealer, shoe, cards[0], 1 + more, may_double, trios)
        weighted[Move.SPLIT] = split.value(situation.free)
    ends = np.zeros(ENDS)
    ends[: reachable.ends.shape[2]] = reachable.ends[0, 0, :, 0] / weight
    if rules.peek:
        ends[NATURAL] = 0
    return Odds(
        {move: value.item() / weight for move, value in weighted.items()},
        max(0.0, round(reachable.bust(_AS_DEALT).item() / weight, 12)),
        tuple(ends.tolist()),
    )
