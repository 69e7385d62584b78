"""How often one computer rival wins against four seats that bet a tenth of their chips."""

import argparse
import math

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import (
    TABLES,
    Action,
    Answer,
    Bet,
    Dealer,
    Phase,
    State,
    apply,
    bet_range,
    new_game,
    view,
)
from blackjack_tui.engine.tournament import leaders
from blackjack_tui.odds.situation import Situation
from blackjack_tui.table.computer import computer_action

RULES = TABLES["tournament"]
SEATS = 5


def steady_action(state: State, calculator: Calculator) -> Action:
    if state.phase is Phase.BET:
        (least, most), tenth = bet_range(state), state.seat.balance // 10
        return Bet(max(least, min(tenth - tenth % RULES.chip, most)))
    if state.phase is Phase.PLAY:
        return calculator.chart(RULES).result().move_by_total(Situation.of(view(state)))
    if state.phase is Phase.DEALER:
        return Dealer.DRAW
    return Answer.YES if state.phase is Phase.AGAIN else Answer.NO


def wins(seed: int, calculator: Calculator, rival: bool) -> bool:
    """The measured seat goes round with the seed, since betting last at the end is worth much."""
    state, seat = new_game(RULES, list("ABCDE"), seed=seed), seed % SEATS
    while state.phase is not Phase.OVER:
        if rival and state.turn == seat:
            action = computer_action(view(state), calculator)
        else:
            action = steady_action(state, calculator)
        state, _ = apply(state, action)
    return [row.seat for row in leaders(state)] == [seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=1_000_000)
    parser.add_argument("--control", action="store_true", help="the seat bets a tenth too")
    flags, calculator = parser.parse_args(), Calculator()
    seeds = range(flags.first_seed, flags.first_seed + flags.tournaments)
    won = sum(wins(seed, calculator, not flags.control) for seed in seeds)
    share = won / len(seeds)
    error = math.sqrt(share * (1 - share) / len(seeds))
    print(f"won {won:,} of {len(seeds):,}: {share:.1%}, standard error {error:.1%}")


if __name__ == "__main__":
    main()
