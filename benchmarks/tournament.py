"""Measures the tournament solver's calibration, wins and speed, by games on the engine."""

import argparse
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.chances import advise_for_place
from blackjack_tui.engine import (
    TABLES,
    Action,
    Answer,
    Bet,
    Dealer,
    Phase,
    Rules,
    State,
    View,
    apply,
    new_game,
    view,
)
from blackjack_tui.engine.tournament import going_on, rounds_left
from blackjack_tui.settings.regulars import Strength, regular_names
from blackjack_tui.solver.bets import chances_of
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import THOROUGH
from blackjack_tui.table.computer import computer_action

RULES = TABLES["tournament"]
SEATS = 5
DEALS = 4  # For each bet in `after_the_chart`.
CALCULATOR = Calculator()
Player = Callable[[View], Action]


def rival(strength: Strength) -> Player:
    return lambda seen: computer_action(seen, CALCULATOR, strength)


HABIT, SOLVER = rival(Strength.HABIT), rival(Strength.SOLVER)


class Forecast(NamedTuple):
    """The chance that a bet was given, and what came of it."""

    rounds_left: int
    chance: float
    went_on: bool


def coached(seen: View) -> Action:
    """It takes the coach's first advice in the last rounds, and the chart's before them."""
    if not solver.covers(seen):
        return HABIT(seen)
    if seen.phase is Phase.BET:
        return Bet(solver.bet_chances(seen).best)
    return next(iter(solver.move_chances(seen)))


def play(state: State, player: Player) -> list[int]:
    """Play a tournament out, and give the seats that go on."""
    while state.phase is not Phase.OVER:
        action: Action = Dealer.DRAW if state.phase is Phase.DEALER else Answer.YES
        if state.phase in (Phase.BET, Phase.INSURANCE, Phase.PLAY):
            action = player(view(state))
        state, _ = apply(state, action)
    return [seat for seat in going_on(state) if state.seats[seat].balance]


def stacks(seed: int) -> list[int]:
    """Chips for five seats, such as the earlier rounds leave."""
    luck = random.Random(seed)
    spread = luck.choice((0.1, 0.25, 0.5))
    return [round(200 * luck.lognormvariate(0, spread)) * 5_00 for _ in range(SEATS)]


def game(rules: Rules, chips: list[int], seed: int) -> State:
    state = new_game(rules, list("ABCDE"[: len(chips)]), seed=seed)
    seats = (replace(seat, balance=cents) for seat, cents in zip(state.seats, chips, strict=True))
    return replace(state, seats=tuple(seats))


def field(seed: int) -> tuple[Rules, list[int]]:
    """Two to five seats, of which two sometimes go on."""
    seats = 2 + seed % 4
    advance = 2 if seats > 3 and seed % 3 == 0 else 1
    return RULES.changed(advance=advance), stacks(seed)[:seats]


def chance_given(seen: View, bet: Bet) -> float:
    """This is the coach's figure for one bet, without the time that the other bets take."""
    contest = Contest.of(seen)
    return chances_of(contest, contest.turn_of(seen.asked), [bet.cents], THOROUGH)[bet.cents]


def among_solvers(seed: int) -> Iterator[Forecast]:
    """Solver rivals play three rounds."""
    (rules, chips), given = field(seed), []

    def player(seen: View) -> Action:
        action = SOLVER(seen)
        is_open = rounds_left(seen) and len(Contest.of(seen).entrants) > rules.advance
        if isinstance(action, Bet) and is_open:
            given.append((seen.asked, rounds_left(seen), chance_given(seen, action)))
        return action

    placed = play(game(rules.changed(rounds=3), chips, seed), player)
    return (Forecast(left, chance, seat in placed) for seat, left, chance in given)


def after_the_chart(seed: int) -> Iterator[Forecast]:
    """In a last round, the seats before each measured one play the chart, as the solver assumes."""
    rules, chips = field(seed)
    rules, bets, chances = rules.changed(rounds=1, button=False), [], []
    state = game(rules, chips, seed)
    for _ in chips:
        bets.append(SOLVER(view(state)))
        chances.append(chance_given(view(state), bets[-1]))
        state, _ = apply(state, bets[-1])

    def player(measured: int, seen: View) -> Action:
        if seen.round == 1 and seen.phase is Phase.BET:
            return bets[seen.asked]
        return (HABIT if seen.round == 1 and seen.asked < measured else SOLVER)(seen)

    for seat, deal in product(range(len(chips)), range(DEALS)):
        placed = play(game(rules, chips, hash((seed, seat, deal)) % 2**32), partial(player, seat))
        yield Forecast(1, chances[seat], seat in placed)


def calibration(seeds: range, forecasts: Callable[[int], Iterator[Forecast]]) -> None:
    tenths = defaultdict(list)
    for seed in seeds:
        for left, chance, went_on in forecasts(seed):
            tenths[left, min(9, int(10 * chance))].append((chance, went_on))
    print("rounds left, tenth, bets, chance given, share that went on, gap, standard error")
    for (left, tenth), bets in sorted(tenths.items()):
        given, share = (statistics.fmean(each) for each in zip(*bets, strict=True))
        error = math.sqrt(given * (1 - given) / len(bets))
        figures = f"{given:6.1%} {share:6.1%} {100 * (share - given):+5.1f} {100 * error:4.1f}"
        print(f"{left} {tenth} {len(bets):6,} {figures}")


def wins(seeds: range, measured: Player, others: Player) -> None:
    """The measured seat goes round with the seed, since betting last at the end is worth much."""

    def has_won(seed: int) -> bool:
        seat, state = seed % SEATS, new_game(RULES, regular_names(SEATS, ()), seed=seed)
        return play(state, lambda seen: (measured if seen.turn == seat else others)(seen)) == [seat]

    share = statistics.fmean(map(has_won, seeds))
    error = math.sqrt(share * (1 - share) / len(seeds))
    print(f"won {share:.1%} of {len(seeds):,}, standard error {error:.1%}")


def speed(seeds: range) -> None:
    """Time the coach's advice at every turn of games with five seats."""
    seconds = defaultdict(list)

    def player(seen: View) -> Action:
        if solver.covers(seen) and len(Contest.of(seen).entrants) == SEATS:
            started = time.perf_counter()
            advise_for_place(seen)
            seconds[rounds_left(seen), seen.phase.name].append(time.perf_counter() - started)
        return computer_action(seen, CALCULATOR, Strength.THUMB)

    for seed in seeds:
        play(game(RULES.changed(rounds=3), stacks(seed), seed), player)
    for (left, phase), times in sorted(seconds.items()):
        figures = f"median {statistics.median(times):.3f} s, slowest {max(times):.3f} s"
        print(f"{left} left, {phase.lower()}: {len(times)} answers, {figures}")


def main() -> None:
    players = {"coach": coached} | {each.value: rival(each) for each in Strength}
    games = {"calibration": 2400, "last-round": 800, "wins": 1000, "speed": 10}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=games)
    parser.add_argument("--games", type=int)
    parser.add_argument("--first-seed", type=int, default=1_000_000)
    parser.add_argument("--seat", choices=players, default="coach", help="whose wins to count")
    parser.add_argument("--rivals", choices=players, default="thumb")
    flags = parser.parse_args()
    seeds = range(flags.first_seed, flags.first_seed + (flags.games or games[flags.measure]))
    if flags.measure == "wins":
        wins(seeds, players[flags.seat], players[flags.rivals])
    elif flags.measure == "speed":
        speed(seeds)
    else:
        calibration(seeds, among_solvers if flags.measure == "calibration" else after_the_chart)


if __name__ == "__main__":
    main()
