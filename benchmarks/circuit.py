"""How often bots of different skill win a run of the Circuit, played straight on the engine.

docs/circuit.md gives the method. Every share is printed with its standard error.
"""

import argparse
import math
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.circuit import road
from blackjack_tui.circuit.comps import FULL_COMPS, Marks, Purchase
from blackjack_tui.circuit.perks import PERKS, Perk
from blackjack_tui.circuit.run import Run
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.chances import CLOSE_ENOUGH
from blackjack_tui.engine import (
    Action,
    Answer,
    Bet,
    Dealer,
    Move,
    Phase,
    SeatRules,
    View,
    apply,
    bet_range,
    legal_actions,
    view,
)
from blackjack_tui.engine.tournament import rounds_left
from blackjack_tui.odds import edge_of_shoe, move_values
from blackjack_tui.odds.situation import full_shoe
from blackjack_tui.settings.regulars import Strength, nearest_bet
from blackjack_tui.solver.bets import solve_bets
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import QUICK
from blackjack_tui.store.decisions import CERTAIN
from blackjack_tui.table.computer import computer_action

CALCULATOR = Calculator()


# A sensible player puts a price on each perk, in dollars of head start at every stop to come.
STAKED = 1400  # At a stop, on average. An edge works on this.
RE_ENTRY, LAST_BET, SECRET_BETS, LARGER_BETS = 170, 120, 50, 70
COMP = RE_ENTRY / 50
HOPED_FOR = 0.25  # The chance of finding a partner that is not held yet, from the first stop.
POOR_OFFER, MOST_NEW_OFFERS = 125, 2
# These pay much on a few hands, which does less for a chance to go on than a steady edge does.
RARE_PRIZES = ("Royal Treatment", "Lucky Streak", "Double Agent", "Stiff Drink")
PRIZE_SHARE, PARTNER_SHARE = 0.7, 0.5  # Of such an edge, and of what two perks add together.


@cache
def edge_with(rules: SeatRules) -> float:
    table = road.TABLE.for_seat(rules)
    return -(edge_of_shoe(table, full_shoe(table)) or 0)


def gain(*perks: Perk) -> float:
    """What one perk adds to the edge, or what two add beyond their sum."""
    first, *second = (perk.rules.for_strategy() for perk in perks)
    none = edge_with(SeatRules())
    if not second:
        return edge_with(first) - none
    if SeatRules() in (first, second[0]):
        return 0
    return edge_with(first | second[0]) - edge_with(first) - edge_with(second[0]) + none


def build_edge(build: Sequence[Perk]) -> float:
    """The edge that some perks add, as far as it helps in a tournament."""
    alone = sum(gain(perk) * (PRIZE_SHARE if perk.name in RARE_PRIZES else 1) for perk in build)
    return alone + PARTNER_SHARE * sum(gain(*pair) for pair in combinations(build, 2))


def worth(run: Run, perk: Perk) -> float:
    left, before = len(road.STOPS) - run.passed, build_edge(run.perks)
    edge = build_edge((*run.perks, perk)) - before
    hope = PARTNER_SHARE * max(
        gain(perk, other) for other in PERKS if other not in (perk, *run.perks)
    )
    deep = any(each.rules.max_bet for each in run.perks)
    return (
        STAKED * (1 + deep / 4) * (edge + hope * HOPED_FOR * (left - 1) / 5)
        + (LARGER_BETS + STAKED / 4 * before) * bool(perk.rules.max_bet)
        + LAST_BET * perk.rules.bets_last
        + SECRET_BETS * bool(perk.rules.secret_rounds)
        + RE_ENTRY * perk.re_entries * (2 / (1 + run.re_entries))
        + COMP * perk.more_comps * (left - 1)
        + perk.head_start / 100
        + perk.per_stop_passed / 100 * (run.passed + (left - 1) / 2)
        + perk.per_comp / 100 * (run.comps + FULL_COMPS) / 2
    )


def sensibly(run: Run) -> Perk:
    return max(run.offer, key=lambda perk: worth(run, perk))


def at_random(run: Run) -> Perk:
    return Random(f"{run.seed} {len(run.perks)}").choice(run.offer)


def right_move(seen: View) -> Action:
    """For its place in the last round, and for money before that."""
    if rounds_left(seen) == 1:
        return solver.best_action(seen)
    values = move_values(seen)
    return max(values, key=values.__getitem__)


def dealer_s_move(seen: View) -> Action:
    if seen.phase is Phase.INSURANCE:
        return Answer.NO
    draws = seen.rules.dealer_draws(seen.hand.total, seen.hand.soft)
    return Move.HIT if draws and Move.HIT in legal_actions(seen) else Move.STAND


def coach_s_bet(seen: View) -> Action:
    """The coach is silent until the last three rounds, so the first bets go by rule of thumb."""
    return (
        computer_action(seen, CALCULATOR, Strength.SOLVER)
        if solver.covers(seen)
        else by_thumb(seen)
    )


def by_thumb(seen: View) -> Action:
    return computer_action(seen, CALCULATOR, Strength.THUMB)


class Bot(NamedTuple):
    bet: Callable[[View], Action]
    move: Callable[[View], Action] = right_move
    pick: Callable[[Run], Perk] = sensibly


BOTS = {
    "skilled": Bot(coach_s_bet),
    "random-picks": Bot(coach_s_bet, pick=at_random),
    "minimum": Bot(lambda seen: Bet(bet_range(seen)[0])),
    "maximum": Bot(lambda seen: Bet(bet_range(seen)[1])),
    "dealer": Bot(lambda seen: Bet(nearest_bet(seen, 100_00)), dealer_s_move, at_random),
    "dealer-by-thumb": Bot(by_thumb, dealer_s_move, at_random),
}


def is_right(bot: Bot, seen: View, action: Action) -> bool | None:
    """Grade a decision with the quick search. A bet before the last rounds is not judged."""
    if not isinstance(action, Bet):
        return bot.move is right_move or action == right_move(seen)
    if not solver.covers(seen):
        return None
    if bot.bet is coach_s_bet:
        return True
    contest = Contest.of(seen)
    chances = solve_bets(contest, contest.turn_of(seen.asked), [action.cents], QUICK)
    return chances[action.cents] >= max(chances.values()) - CLOSE_ENOUGH / CERTAIN


class Offers(NamedTuple):
    """How often each perk was offered to a bot, and how often it was taken."""

    seen: Counter[str]
    taken: Counter[str]


def prepare(run: Run, bot: Bot, offers: Offers) -> Run:
    """Make the picks. Comps go on a re-entry if none is held, and otherwise on second picks."""
    while True:
        wanted = Purchase.SECOND_PICK if run.re_entries else Purchase.RE_ENTRY
        if run.stop == len(road.STOPS) and not run.refusal(Purchase.RE_ENTRY):
            wanted = Purchase.RE_ENTRY
        if not run.refusal(wanted):
            run = run.buy(wanted)
        elif not run.picks:
            return run
        else:
            perk = bot.pick(run)
            offers.seen.update(each.name for each in run.offer)
            is_poor = bot.pick is sensibly and worth(run, perk) < POOR_OFFER
            if is_poor and run.new_offers < MOST_NEW_OFFERS and not run.refusal(Purchase.NEW_OFFER):
                run = run.buy(Purchase.NEW_OFFER)
            else:
                run = run.pick(perk)
            offers.taken[perk.name] += 1


def play_stop(run: Run, bot: Bot) -> Run:
    run, state = run.sit_down("Bot")
    marks = []
    while state.phase is not Phase.OVER:
        action: Action
        if state.phase is Phase.DEALER:
            action = Dealer.DRAW
        elif state.phase is Phase.AGAIN:
            action = Answer.YES
        elif (seen := view(state)).seat.computer:
            action = computer_action(seen, CALCULATOR, run.strength_of(seen))
        else:
            action = (bot.bet if state.phase is Phase.BET else bot.move)(seen)
            marks.append(is_right(bot, seen, action))
        state, _ = apply(state, action)
    return run.finish_stop(view(state), Marks(marks.count(True), marks.count(False)))


def play_run(seed: int, level: int, bot: Bot, offers: Offers) -> Run:
    run = Run(seed, level)
    while not run.over:
        run = play_stop(prepare(run, bot, offers), bot)
    return run


def share(count: int, of: int) -> str:
    return f"{count / of:.1%} ± {100 * math.sqrt(count * (of - count) / of**3):.1f}"


def report(name: str, runs: list[Run], seconds: float) -> str:
    results = [result for run in runs for result in run.results]
    tried = Counter(result.stop for result in results)
    passed = Counter(result.stop for result in results if result.passed)
    towns = (f"{passed[stop]}/{tried[stop]}" for stop in sorted(tried))
    return (
        f"{name}: won {share(sum(run.won for run in runs), len(runs))} of {len(runs):,} runs, and "
        f"passed {share(passed.total(), tried.total())} of its stops ({', '.join(towns)}); "
        f"{sum(run.rounds for run in runs) / len(runs):.0f} rounds a run, "
        f"{sum(result.comps for result in results) / len(results):.0f} comps a stop; "
        f"{seconds:.0f} s of CPU"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=list(BOTS))
    parser.add_argument("--runs", type=int, default=600)
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=3_000_000)
    flags = parser.parse_args()
    seeds = range(flags.first_seed, flags.first_seed + flags.runs)
    for name in flags.bots:
        began, offers = time.process_time(), Offers(Counter(), Counter())
        runs = [play_run(seed, flags.level, BOTS[name], offers) for seed in seeds]
        print(report(name, runs, time.process_time() - began), flush=True)
        if name == "skilled":
            best = sorted((offers.taken[perk] / seen, perk) for perk, seen in offers.seen.items())
            print("  best of its offer:", ", ".join(f"{perk} {each:.0%}" for each, perk in best))


if __name__ == "__main__":
    main()
