"""The engine against the calculator: rounds by the chart, each from a fresh shoe.

python -m benchmarks.million_rounds [table] [rounds]
"""

import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

from blackjack_tui.engine import TABLES, Answer, Phase, apply, legal_actions, new_game
from blackjack_tui.engine.cards import points
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import Situation

PARTS = 10


def nets(rules, rounds, seed):
    chart, found = chart_for(rules), []
    state = new_game(rules, ["Bot"], seed=seed)
    while len(found) < rounds:
        action = legal_actions(state)[0]
        if state.phase is Phase.PLAY:
            up, hands = points(state.upcard), len(state.hands[0])
            action = chart.move(
                Situation.of_hand(rules, state.hand, up, (), hands, state.seat.balance)
            )
        elif state.phase in (Phase.SIDE_BET, Phase.INSURANCE):
            action = Answer.NO
        elif state.phase is Phase.AGAIN:
            found.append(state.round_net(0) / rules.min_bet)
        state, _ = apply(state, action)
    return found


if __name__ == "__main__":
    table = sys.argv[1] if sys.argv[1:] else "casino"
    rounds = int(sys.argv[2]) if sys.argv[2:] else 1_000_000
    rules = replace(TABLES[table], penetration=0, bankroll=1_000_000_00)
    with ProcessPoolExecutor() as pool:
        parts = pool.map(partial(nets, rules, rounds // PARTS), range(PARTS))
        results = [net for part in parts for net in part]
    played, calculated = -statistics.fmean(results), chart_for(rules).house_edge
    error = statistics.stdev(results) / len(results) ** 0.5
    gap = abs(played - calculated) / error
    print(f"{table}, {len(results):,} rounds: played {played:.3%} ± {error:.3%}")
    print(f"calculated {calculated:.3%}: {gap:.2f} standard errors apart")
    sys.exit(gap > 3)
