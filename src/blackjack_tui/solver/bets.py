"""This module chooses the bets that are worth solving, and finds the chance that each gives."""

from collections.abc import Iterable

import numpy as np

from blackjack_tui.engine import Hand
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.odds.situation import ENDS
from blackjack_tui.solver.box import MOST_BETS, BoxModel, box_model
from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import Effort, Upcards
from blackjack_tui.solver.hand_graph import UNIT
from blackjack_tui.solver.later_bets import with_later_bets
from blackjack_tui.solver.policy import Cents, Floats
from blackjack_tui.solver.round import RoundModel
from blackjack_tui.solver.sides import insured

_DOUBLES_FOR_PLACE = 3  # A seat that needs a double makes it far more often than the chart does.
_AFFORDS = {2: 0.05, 3: 0.004, 4: 0.002}  # How much it matters to have chips for so many bets.


def solve_bets(
    contest: Contest, turn: int, also: Iterable[int], effort: Effort
) -> dict[int, float]:
    """The chance of each bet that is worth solving, and of those in `also`, from the least up."""
    chosen = _worth_solving(contest, turn, effort.for_bet(contest, turn))
    return chances_of(contest, turn, sorted({*chosen, *also}), effort)


def chances_of(contest: Contest, turn: int, cents: list[int], effort: Effort) -> dict[int, float]:
    """The chance of each of these bets."""
    effort, bets = effort.for_bet(contest, turn), np.array(cents)
    placed = with_later_bets(contest, {turn: bets}, effort)
    upcards, samples = effort.upcards_for(contest), effort.samples_for(contest)
    model = RoundModel.with_bets(contest, upcards, placed)
    if effort.wary:
        model.foresee(range(turn))
    if turn < len(contest.entrants) - 1 and contest.rounds_left == 1:
        model.play(turn, samples)
        chances = model.chance(turn)
    else:
        is_exact = effort.thorough and contest.rounds_left == 1
        chances = model.best_chance(turn, samples, is_exact)
        if is_exact and contest.rules.insurance:
            chances += _insurance_gain(contest, turn, placed, samples)
    return dict(zip(bets.tolist(), chances.tolist(), strict=True))


def _insurance_gain(contest: Contest, turn: int, bets: dict[int, Cents], samples: int) -> Floats:
    """What each bet gains from the choice to insure, which is made by the seat's own cards."""
    upcards = Upcards.of(contest, (ACE,), exact_shoe=False)
    model = RoundModel.with_bets(contest, upcards, bets)
    entrant, _, box = side = model.sides[turn]
    assert box
    with_insurance = RoundModel(
        contest, upcards, [*model.sides[:turn], insured(side, box.bet // 2)]
    )
    gain = np.maximum(
        with_insurance.node_chances(turn, samples) - model.node_chances(turn, samples), 0
    )
    offered = np.tile(entrant.chips - box.bet >= box.bet // 2, (len(gain), 1))
    if offers_even_money(entrant.rules, Hand(status=Status.NATURAL)):
        offered[box.model.solver.graph.starts[ACE - 1][TEN - 1]] = True
    gains: Floats = box.model.cards[ACE - 1] * box.start @ (gain * offered)
    return gains


def _worth_solving(contest: Contest, turn: int, effort: Effort) -> Iterable[int]:
    """Every bet if they are few. Otherwise some even steps, and the bets next to a threshold."""
    own = contest.entrants[turn]
    (least, most), chip = bet_limits(own.rules, own.chips), own.rules.chip
    is_last = contest.rounds_left == 1 and turn == len(contest.entrants) - 1
    count = effort.last_bets if is_last else effort.bets
    if (most - least) // chip < count:
        return range(least, most + 1, chip)
    steps = 2 if is_last else count // 4 + (contest.rounds_left > 1)
    bets = {int(bet) // chip * chip for bet in np.linspace(least, most, steps)}
    for gap, net in _thresholds(contest, turn, effort):
        # A bet wins `net` for each `UNIT`, and `gap` is what would tie.
        below, above = (gap * UNIT - np.sign(net)) // (net * chip), gap * UNIT // (net * chip) + 1
        beside = range(below, above + 1) if effort.thorough else [above if net > 0 else below]
        bets |= {int(each * chip) for each in beside if least <= each * chip <= most}
        if len(bets) >= count:
            break
    return bets


def _thresholds(contest: Contest, turn: int, effort: Effort) -> list[tuple[int, int]]:
    """Each gap to another seat's result that a net of one's own may close, the likeliest first."""
    own, shoe = contest.entrants[turn], effort.upcards_for(contest).shoe
    model = box_model(own.rules, shoe)
    least, most = bet_limits(own.rules, own.chips)
    # Holding back enough for a double is staying ahead of nothing after losing it.
    weights = {(-own.chips - 1, -bets * UNIT): weight for bets, weight in _AFFORDS.items()}
    for other in contest.entrants[:turn] + contest.entrants[turn + 1 :]:
        theirs = box_model(other.rules, shoe)
        together = np.einsum("d,dk,dm->km", model.cards @ model.dealer, _nets(theirs), _nets(model))
        # The richer a seat is, the likelier it is to be the one to beat.
        ahead = sum(each.chips > other.chips for each in contest.entrants if each is not own)
        together /= 1 + abs(ahead + 1 - contest.rules.advance)
        for bet in {other.bet} if other.bet else set(bet_limits(other.rules, other.chips)):
            gaps = other.chips + bet * theirs.nets // UNIT - own.chips
            for row, column in np.argwhere(together > 0).tolist():
                key = int(gaps[row]), int(model.nets[column])
                if key[1] and least <= key[0] * UNIT / key[1] <= most:
                    weights[key] = weights.get(key, 0) + together[row, column]
    return sorted(weights, key=lambda key: -weights[key])


def _nets(model: BoxModel) -> Floats:
    """[dealer's end, net]: roughly how often a box wins each net."""
    ends = model.by_chart(model.undealt)[:, MOST_BETS - 1]
    nets = np.einsum("u,ue,uek->k", model.cards, ends, model.results).reshape(ENDS, -1)
    nets[:, model.nets == 2 * UNIT] *= _DOUBLES_FOR_PLACE
    return nets
