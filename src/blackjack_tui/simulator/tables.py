"""This module turns a job into the tables that the kernel looks things up in.

The engine, the chart and the playbook are asked every question beforehand.
"""

from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.side_count import surplus_aces
from blackjack_tui.counting.systems import divisor
from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, points
from blackjack_tui.engine.payoffs import INSURANCE_ODDS, INSURED_SHARE, share_of
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import RANKS, Situation, full_shoe
from blackjack_tui.simulator import layout
from blackjack_tui.simulator.frequencies import CountFrequencies, betting_tags, count_frequencies
from blackjack_tui.simulator.hands import AMPLE_BALANCE, HandKind, fill_hands
from blackjack_tui.simulator.job import UNIT, Job
from blackjack_tui.simulator.values import fill_values

_CODES = {
    Move.STAND: layout.STAND,
    Move.HIT: layout.HIT,
    Move.SURRENDER: layout.SURRENDER,
    Move.DOUBLE: layout.DOUBLE,
    Move.SPLIT: layout.SPLIT,
}
_HALVES = 2  # The kernel counts in halves, so that every tag is whole.
_COUNTS = np.arange(layout.COUNTS) - layout.COUNTS // 2  # By slot.
_CHECKPOINTS = 45  # About so many in a shoe, but no closer than `_LEAST_GAP` cards.
_LEAST_GAP = 4
_REPEATS_BEGIN = 0.0219  # The richness of +1 in Hi-Lo.
_RICHNESS_A_REPEAT = 0.0146
_building = Lock()


class KernelTables(NamedTuple):
    """These are the tables in which the kernel looks up one job's rules and moves."""

    games: NDArray[np.void]  # One `layout.GAME`.
    moves: NDArray[np.uint8]  # By band, upcard and kind of hand.
    values: NDArray[np.int16]  # Rows, to which `games` points.
    visits: NDArray[np.float64]  # By slot: the checkpoints of an average shoe with that count.
    slots: slice  # Those of all the counts that a round can begin with.


def tables_for(job: Job) -> KernelTables:
    """Build a job's tables once, for all threads, seeds and counts to enter or leave at."""
    with _building:
        return _build(replace(job, seed=0, enter=None, leave=None, abandon=None, walk=0))


@lru_cache(maxsize=4)
def _build(job: Job) -> KernelTables:
    games = layout.aligned_zeros(1, layout.GAME)
    game, playbook = games[0], Playbook(chart_for(job.rules), job.plays)
    _fill_table(game, job)
    _fill_count(game, job)
    _fill_insurance(game, job.rules, playbook)
    _fill_boxes(game, job)
    moves = _moves(game, job.rules, playbook, fill_hands(game, job.rules))
    counts = count_frequencies(game)
    _fill_repeats(game, counts)
    return KernelTables(games, moves, fill_values(game, moves, counts), counts.visits, counts.slots)


def _fill_table(game: Any, job: Job) -> None:
    rules, size = job.rules, len(job.rules.all_cards)
    game["others"], game["max_hands"], game["peek"] = job.others, rules.max_hands, rules.peek
    game["size"], game["cut"] = size, int(rules.penetration * size)
    game["face_down"] = rules.face_down
    game["checkpoint_gap"] = max(game["cut"] // _CHECKPOINTS, _LEAST_GAP)
    game["one_in"][1:] = layout.CERTAIN // np.arange(1, len(game["one_in"]))
    game["pack_size"] = len(rules.pack)
    for place, card in enumerate(rules.pack):
        game["pack"][place] = card.getDeckValue()
        game["ranks"][card.getDeckValue()] = points(card) - 1
        game["one_card"][card.getDeckValue(), points(card) - 1] = 1


def _fill_count(game: Any, job: Job) -> None:
    rules, system = job.rules, job.system
    game["start"] = _HALVES * system.start(rules)
    game["tags"][: len(system.tags)] = [_HALVES * tag for tag in system.tags]
    game["ace_weight"] = _HALVES * job.plan.ace_weight
    for unseen in range(len(game["weights"])):
        decks = divisor(system, rules, unseen, job.deck_step)
        game["weights"][unseen] = round(2**layout.POINT / (_HALVES * decks))
        without_aces = job.plan.ace_weight * surplus_aces(rules, 0, unseen, job.deck_step)
        game["bet_offsets"][unseen] = layout.TO_SLOT + round(2**layout.POINT * without_aces / decks)


def _fill_boxes(game: Any, job: Job) -> None:
    game["boxes"] = 1
    for count, boxes in job.boxes:
        game["boxes"][count <= _COUNTS] = boxes
    game["plays_alone"] = not job.others and game["boxes"].max() == 1


def _fill_repeats(game: Any, counts: CountFrequencies) -> None:
    """Play a round more often as a usual ramp bets more on it, which is the best use of time."""
    tags = betting_tags(game, game["pack"][: game["pack_size"]])
    richness = np.maximum.accumulate(counts.tilts) / (tags.std() or 1)
    repeats = (richness - _REPEATS_BEGIN) / _RICHNESS_A_REPEAT
    game["repeats"] = np.clip(repeats, 0, layout.MOST_REPEATS)


def _fill_insurance(game: Any, rules: Rules, playbook: Playbook) -> None:
    """Even money comes to the same net as insurance, so it needs no case of its own."""
    stake = share_of(UNIT, INSURED_SHARE)
    game["insurance"][1, ACE] = -stake, INSURANCE_ODDS * stake
    if rules.insurance and (play := playbook.insurance):
        above, below = playbook.insures(play.index), playbook.insures(play.index - 1)
        game["insures"] = np.where(play.index <= _COUNTS, above, below)


def _moves(game: Any, rules: Rules, playbook: Playbook, hands: list[HandKind]) -> NDArray[np.uint8]:
    """The counter has a band below all indices, and one from each index up."""
    indices = sorted({play.index for play in playbook.plays if play.cell})
    lowest = layout.CHART_BAND + 1
    game["bands"] = lowest + np.searchsorted(indices, _COUNTS, side="right")
    moves = np.full((lowest + 1 + len(indices), TEN + 1, len(hands)), layout.STAND, np.uint8)
    shoe = full_shoe(rules)
    for number, kind in enumerate(hands):
        if len(kind.hand.cards) < 2 or len(kind.moves(rules, TEN)) < 2:
            continue
        for up in RANKS:
            situation = Situation.of_hand(rules, kind.hand, up, shoe, kind.box_hands, AMPLE_BALANCE)
            by_band = moves[:, up, number]
            by_band[layout.CHART_BAND] = _CODES[playbook.chart.move_by_total(situation)]
            by_band[lowest:] = _CODES[playbook.move(situation, min(indices, default=0) - 1)]
            for index in sorted(play.index for play in playbook.play_for(situation)):
                band = lowest + 1 + indices.index(index)
                by_band[band:] = _CODES[playbook.move(situation, index)]
    return moves
