"""Rounds a second through the engine alone: one seat that hits below 17.

python -m benchmarks.engine
"""

import statistics
import time
from dataclasses import replace

from blackjack_tui.engine import (
    TABLES,
    Answer,
    Move,
    Phase,
    Rules,
    apply,
    legal_actions,
    new_game,
)

ROUNDS = 10_000


def rounds_a_second(rules: Rules) -> float:
    state = new_game(rules, ["Bot"], seed=1)
    start = time.perf_counter()
    while state.round <= ROUNDS:
        if state.phase is Phase.PLAY:
            action = Move.HIT if state.hand.total < 17 else Move.STAND
        elif state.phase in (Phase.SIDE_BET, Phase.INSURANCE):
            action = Answer.NO
        else:
            action = legal_actions(state)[0]
        state, _ = apply(state, action)
    return ROUNDS / (time.perf_counter() - start)


if __name__ == "__main__":
    for name, table in TABLES.items():
        if table.rounds:
            continue  # A tournament ends too soon to be timed.
        runs = [rounds_a_second(replace(table, bankroll=1_000_000_00)) for _ in range(5)]
        print(f"{name:9} {statistics.median(runs):7,.0f} rounds a second (median of 5)")
