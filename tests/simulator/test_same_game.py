"""The kernel and the engine play the same cards, and must agree after every round."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import Phase as Step
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.side_count import SideCount, count_for_bets
from blackjack_tui.counting.systems import SYSTEMS, read_system, the_count
from blackjack_tui.engine import TABLES, Answer, Bet, Dealer, Move, Phase, apply, new_game, view
from blackjack_tui.engine.cards import DECK, by_points, points
from blackjack_tui.engine.payoffs import bonus_of
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import Situation
from blackjack_tui.simulator import Job
from blackjack_tui.simulator.job import UNIT, CountSums
from blackjack_tui.simulator.layout import COUNTS, LOGGED_ROUND
from tests.support import rule_sets

pytest.importorskip("numba")
from blackjack_tui.simulator.shoe import KernelShoe

BET = 10 * UNIT
# Each new table needs a chart, so to shrink a failure would take minutes.
WITHOUT_SHRINKING = [Step.generate]


def wild_plays(rules, seed):
    """Indices near the usual counts in most cells, with a taste for splits."""
    random = Random(seed)
    plays = [IndexPlay(None, Answer.YES, Answer.NO, random.randint(-2, 2))]
    for spot, cell in chart_for(rules).cells.items():
        for move in cell.values:
            if move is not Move.HIT and random.random() < (0.9 if move is Move.SPLIT else 0.2):
                below = Move.STAND if spot.is_rescue else Move.HIT
                pair = random.sample((move, below), 2)
                if move is not below:
                    plays.append(IndexPlay(spot, *pair, random.randint(-6, 6)))
    return tuple(plays)


def count_at(job, state):
    unseen = view(state).unseen_cards
    running = job.system.running(job.rules, unseen)
    return the_count(job.system, job.rules, running, sum(unseen), job.deck_step)


def count_before_bet(job, state):
    if not job.side_count:
        return count_at(job, state)
    unseen = view(state).unseen_cards
    running, aces = job.system.running(job.rules, unseen), by_points(unseen)[0]
    return count_for_bets(job.system, job.rules, running, aces, sum(unseen), job.deck_step)


def action_at(job, playbook, state, boxes):
    if state.phase is Phase.BET:
        return Bet(BET, side_bets={}, more=(BET,) * (boxes - 1) * (state.turn == 0))
    if state.phase is Phase.DEALER:
        return Dealer.DRAW
    if state.phase is Phase.INSURANCE:
        insures = state.turn == 0 and playbook.insures(count_at(job, state))
        return Answer.YES if insures else Answer.NO
    situation = Situation.of(view(state))
    if state.turn == 0:
        return playbook.move(situation, count_at(job, state))
    return playbook.chart.move_by_total(situation)


def nets_by_box(state, boxes):
    parts = (*state.hands[0], *state.seats[0].wagers)
    nets = [sum(part.net or 0 for part in parts if part.box == box) for box in range(boxes)]
    assert sum(nets) == state.round_net(0)
    return [net * UNIT / BET for net in nets]


def sums_of(first, second=None):
    net = first + (second or 0)
    return CountSums(1, net, net**2, second is not None, first * (second or 0))


def compare(job, rounds, only=None):
    """Counts what happened. `only` makes the shoe of cards with these points."""
    rules = job.rules.changed(min_bet=BET, max_bet=None, chip=1, bankroll=1_000_000_00)
    rules = rules.changed(rounds=None, advance=1, button=False)  # The simulator ignores these.
    playbook, sitting, seen = Playbook(chart_for(rules), job.plays), KernelShoe(job, 0), Counter()
    state = new_game(rules, list("ABCDE"[: 1 + job.others]), seed=0)
    size, entered = len(rules.all_cards), False
    if only:
        few = [card.getDeckValue() for card in rules.pack if points(card) in only]
        sitting.shoe["cards"][:size] = (few * size)[:size]
        sitting.shoe["left"][0, :10] = by_points(np.bincount((few * size)[:size], minlength=52))
    stock = Counter(DECK[value] for value in sitting.shoe["cards"][:size])

    def the_kernel_s_order(shoe, cards):
        start = size if state.phase is not Phase.AGAIN else 0
        mixed = tape[start : start + len(cards)]
        assert Counter(mixed) == (Counter(cards) if start else stock)
        seen["refills" if start else "shuffles"] += 1
        return mixed

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Shoe, "_mixed", the_kernel_s_order)
        for _ in range(rounds):
            exit_at = job.leave if entered else job.plan.abandons_at(rules)
            leaves = state.phase is Phase.AGAIN and not state.shoe.spent and exit_at is not None
            if leaves and count_before_bet(job, state) <= exit_at:
                state = replace(state, shoe=replace(state.shoe, spent=True))
                walk = sitting.play(job.walk)
                assert (walk.walked, walk.walks) == (job.walk, job.walk > 0)
                seen["left" if entered else "abandoned"] += 1
            found = sitting.play(1)
            tape = tuple(DECK[value] for value in sitting.shoe["cards"][: 2 * size])
            if state.phase is Phase.AGAIN:
                state, _ = apply(state, Answer.YES)
            start = state.shoe.dealt
            assert tape[:start] == state.shoe.cards[:start]
            state = replace(state, shoe=replace(state.shoe, cards=tape[:size]))
            count = count_before_bet(job, state)
            seen["corrected"] += count != count_at(job, state)
            entered = job.enter is None or count >= job.enter or (entered and start > 0)
            boxes = [1, *(n for least, n in job.boxes if entered and count >= least)][-1]
            while state.phase is not Phase.AGAIN:
                state, _ = apply(state, action_at(job, playbook, state, boxes))
            cards = sum(len(hand.cards) for hands in state.hands for hand in hands)
            assert sitting.shoe["dealt"] == start + cards
            real = {at: sums._replace(luck=0) for at, sums in found.by_count.items() if sums.rounds}
            assert real == ({count: sums_of(*nets_by_box(state, boxes))} if entered else {})
            assert (found.rounds, found.watched) == (1, not entered)
            (logged,) = np.frombuffer(*found.logs.values(), LOGGED_ROUND).tolist()
            net = entered * sum(nets_by_box(state, boxes))
            assert logged == (count + COUNTS // 2 + COUNTS * (start == 0), net)
            seen[f"{boxes} boxes" if entered else "watched"] += 1
            seen[f"{len(state.hands[0])} hands"] += 1
            seen.update(extra.name for hand in state.hands[0] if (extra := bonus_of(rules, hand)))
    return seen


@settings(max_examples=15, phases=WITHOUT_SHRINKING)
@given(
    rule_sets(),
    st.sampled_from([*SYSTEMS.values(), read_system("20,-20,0.5,3,1,1,0,0,7,-2")]),
    st.sampled_from([0, 0.1, 0.5, 1]),
    st.sampled_from([0, 0, 1, 4]),
    st.integers(0, 999),
)
def test_any_rules(rules, system, deck_step, others, seed):
    compare(Job(rules, system, wild_plays(rules, seed), deck_step, others, seed), 100)


@pytest.mark.parametrize("table", TABLES)
def test_every_table(table):
    rules = TABLES[table]
    assert compare(Job(rules, SYSTEMS["hi-lo"], wild_plays(rules, 1)), 300)["shuffles"]


@settings(max_examples=10, phases=WITHOUT_SHRINKING)
@given(rule_sets(), st.sampled_from([0, 1, 3]), st.booleans(), st.integers(0, 999))
def test_two_boxes_under_any_rules(rules, others, face_down, seed):
    rules = rules.changed(boxes=2, face_down=face_down)
    job = Job(rules, SYSTEMS["zen"], wild_plays(rules, seed), 0, others, seed)
    fresh = job.plan.fresh_count(rules)
    assert compare(replace(job, boxes=((fresh, 2), (fresh + 5, 1))), 60)["2 boxes"]


@pytest.mark.parametrize(("walk", "leave", "abandon"), [(0, -2, None), (3, 0, -3)])
def test_entering_and_leaving(walk, leave, abandon):
    job = Job(TABLES["downtown"], SYSTEMS["hi-lo"], boxes=((3, 2),), walk=walk)
    seen = compare(replace(job, enter=2, leave=leave, abandon=abandon), 300)
    assert min(seen[what] for what in ("left", "abandoned", "watched", "1 boxes", "2 boxes")) > 2


@pytest.mark.parametrize(
    ("table", "system", "deck_step"),
    [
        ("downtown", "hi-opt-2", 0),
        ("downtown", "hi-opt-1", 0.25),
        ("spanish21", "0,1,1,1,1,1,0,0,0,-1.5", 0.5),
    ],
)
def test_a_side_count_of_aces_rules_the_bets_and_not_the_plays(table, system, deck_step):
    rules = TABLES[table]
    job = Job(rules, read_system(system), wild_plays(rules, 4), deck_step, side_count=SideCount.ACE)
    seen = compare(replace(job, enter=1, leave=-3, walk=1) if table == "downtown" else job, 150)
    assert seen["corrected"] > 20


@pytest.mark.parametrize("table", ["downtown", "spanish21"])
def test_the_others_face_down_cards_are_not_counted(table):
    rules = TABLES[table].changed(decks=1, face_down=True)
    assert compare(Job(rules, SYSTEMS["hi-lo"], wild_plays(rules, 3), others=4), 200)["shuffles"]


def test_a_shoe_that_runs_dry():
    rules = TABLES["vegas"].changed(decks=1, penetration=0.9)
    job = Job(rules, SYSTEMS["halves"], wild_plays(rules, 2), others=4)
    assert compare(job, 100)["refills"] > 5


UNTAGGED = SYSTEMS["hi-lo"]._replace(tags=(0.0,) * 52)  # For shoes that no table has.


@pytest.mark.parametrize("table", ["vegas", "freebet", "spanish21"])
def test_full_boxes(table):
    assert compare(Job(TABLES[table], UNTAGGED, others=1), 150, only=(1, 2, 8))["4 hands"]


def test_spanish_bonuses():
    rules = TABLES["spanish21"]
    hits = [
        IndexPlay(spot, Move.STAND, Move.HIT, 9)
        for spot in chart_for(rules).cells
        if not spot.is_rescue and not spot.is_pair
    ]
    trios = compare(Job(rules, UNTAGGED, hits), 800, only=(6, 7, 8))
    assert {"6-7-8", "suited 6-7-8", "6-7-8 of Spades", "7-7-7"} <= set(trios)
    long = compare(Job(rules, UNTAGGED, hits), 300, only=(1, 2, 3, 4, 5))
    assert {"five-card 21", "six-card 21", "21 of seven cards or more"} <= set(long)
