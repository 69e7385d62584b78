"""How often bots of different skill win a run of the Circuit, played straight on the engine."""

import argparse
import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.circuit.comps import SHOP, Earnings, Perk, mark
from blackjack_tui.circuit.run import Run
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Action, Answer, Bet, Dealer, Move, Phase, View, apply, view
from blackjack_tui.engine.legal import legal_actions
from blackjack_tui.engine.limits import bet_range
from blackjack_tui.odds import chart_move
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.store.decisions import HandDecision
from blackjack_tui.table.computer import computer_action

CALCULATOR = Calculator()
Policy = Callable[[View, Run], Action]


def to_qualify(seen: View, run: Run) -> Action:
    return computer_action(seen, CALCULATOR)


def by_chart(seen: View, _run: Run) -> Action:
    return chart_move(seen)


def as_dealer(seen: View, _run: Run) -> Action:
    if seen.phase is Phase.INSURANCE:
        return Answer.NO
    draws = seen.rules.dealer_draws(seen.hand.total, seen.hand.soft)
    return Move.HIT if draws and Move.HIT in legal_actions(seen) else Move.STAND


class Bot(NamedTuple):
    bet: Policy
    move: Policy
    shops: bool = True


BOTS = {
    "skilled": Bot(to_qualify, to_qualify),
    "minimum": Bot(lambda seen, _: Bet(bet_range(seen)[0]), by_chart),
    "maximum": Bot(lambda seen, _: Bet(bet_range(seen)[1]), by_chart),
    "dealer": Bot(to_qualify, as_dealer),
    "dealer-minimum": Bot(lambda seen, _: Bet(bet_range(seen)[0]), as_dealer),
    "no-shopping": Bot(to_qualify, to_qualify, shops=False),
}


def shop(run: Run, bot: Bot) -> Run:
    """Buy the last bet and chips, and the re-entry with what is left, or first if none is held.

    A flat bettor has no use for the last bet.
    """
    wanted = [] if run.re_entries else [Perk.RE_ENTRY]
    wanted += [Perk.LAST_BET] if bot.bet is to_qualify else []
    wanted += [Perk.HEAD_START] * SHOP[Perk.HEAD_START].most + [Perk.RE_ENTRY]
    for perk in wanted:
        if not run.refusal(perk):
            run = run.buy(perk)
    return run


def play_stop(run: Run, bot: Bot) -> Run:
    offer = run.offers("Bot")[1]  # The unusual table earns more.
    run, state = run.sit_down(offer, "Bot")
    marks = []
    while state.phase is not Phase.OVER:
        action: Action
        if state.phase is Phase.DEALER:
            action = Dealer.DRAW
        elif state.phase is Phase.AGAIN:
            action = Answer.YES
        elif (seen := view(state)).seat.computer:
            action = computer_action(
                seen, CALCULATOR, Strength.THUMB if run.aim_of(seen) else Strength.HABIT
            )
        else:
            action = (bot.bet if state.phase is Phase.BET else bot.move)(seen, run)
            if decision := HandDecision.of(seen, action):
                marks.append(mark(state.rules, state.round, decision))
        state, _ = apply(state, action)
    return run.finish_stop(view(state), Earnings.of(marks, offer.table.unusual, run.streak))


def play_run(seed: int, level: int, bot: Bot) -> Run:
    run = Run.new(seed, level)
    while not run.over:
        run = play_stop(shop(run, bot) if bot.shops else run, bot)
    return run


def report(name: str, runs: list[Run]) -> str:
    share = sum(run.won for run in runs) / len(runs)
    error = math.sqrt(share * (1 - share) / len(runs))
    results = [result for run in runs for result in run.results]
    tried = Counter(result.stop for result in results)
    passed = Counter(result.stop for result in results if result.passed)
    return (
        f"{name}: won {share:.1%} of {len(runs):,} runs, standard error {error:.1%}; "
        f"{sum(run.rounds for run in runs) / len(runs):.0f} rounds a run, "
        f"{sum(result.earned.comps for result in results) / len(results):.0f} comps a stop; "
        f"stops passed {' '.join(f'{passed[stop] / tried[stop]:.0%}' for stop in sorted(tried))}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=list(BOTS))
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    flags = parser.parse_args()
    seeds = range(flags.first_seed, flags.first_seed + flags.runs)
    for name in flags.bots:
        print(report(name, [play_run(seed, flags.level, BOTS[name]) for seed in seeds]), flush=True)


if __name__ == "__main__":
    main()
