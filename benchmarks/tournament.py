"""Measures the tournament solver's calibration, wins and speed, by games on the engine."""

import argparse
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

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
CALCULATOR = Calculator()
Player = Callable[[View], Action]


def rival(strength: Strength) -> Player:
    return lambda seen: computer_action(seen, CALCULATOR, strength)


def coached(seen: View) -> Action:
    """It takes the coach's first advice in the last rounds, and the chart's before them."""
    if not solver.covers(seen):
        return computer_action(seen, CALCULATOR, Strength.HABIT)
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


def last_rounds(seed: int, seats: int, advance: int = 1) -> State:
    """A tournament with three rounds to go, and stacks such as the earlier rounds leave."""
    luck = random.Random(seed)
    spread = luck.choice((0.1, 0.25, 0.5))
    chips = [round(200 * luck.lognormvariate(0, spread)) * 5_00 for _ in range(seats)]
    state = new_game(RULES.changed(rounds=3, advance=advance), list("ABCDE"[:seats]), seed=seed)
    stacks = zip(state.seats, chips, strict=True)
    return replace(state, seats=tuple(replace(seat, balance=cents) for seat, cents in stacks))


def forecasts(seed: int) -> Iterator[tuple[int, float, bool]]:
    """Solver rivals play a game. Give the rounds left, the chance and the result of each bet."""
    seats, given = 2 + seed % 4, []
    advance = 2 if seats > 3 and seed % 3 == 0 else 1

    def player(seen: View) -> Action:
        action = computer_action(seen, CALCULATOR, Strength.SOLVER)
        contest = Contest.of(seen)
        if isinstance(action, Bet) and rounds_left(seen) and len(contest.entrants) > advance:
            # This is the coach's figure for that bet, without the time that the other bets take.
            found = chances_of(contest, contest.turn_of(seen.asked), [action.cents], THOROUGH)
            given.append((seen.asked, rounds_left(seen), found[action.cents]))
        return action

    placed = play(last_rounds(seed, seats, advance), player)
    return ((left, chance, seat in placed) for seat, left, chance in given)


def calibration(seeds: range) -> None:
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
        play(last_rounds(seed, SEATS), player)
    for (left, phase), times in sorted(seconds.items()):
        figures = f"median {statistics.median(times):.3f} s, slowest {max(times):.3f} s"
        print(f"{left} left, {phase.lower()}: {len(times)} answers, {figures}")


def main() -> None:
    players = {"coach": coached} | {each.value: rival(each) for each in Strength}
    games = {"calibration": 3000, "wins": 1000, "speed": 10}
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
    else:
        {"calibration": calibration, "speed": speed}[flags.measure](seeds)


if __name__ == "__main__":
    main()
