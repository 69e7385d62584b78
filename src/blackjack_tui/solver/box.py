"""This module knows what one box can win against each of the dealer's ends, and how often."""

from functools import cached_property, lru_cache

import numpy as np

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, best_total, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.odds.situation import (
    BUST,
    DEALER_TOTALS,
    ENDS,
    NATURAL,
    RANKS,
    TWENTY_TWO,
    Counts,
    full_shoe,
)
from blackjack_tui.solver.hand_graph import (
    UNIT,
    HandEnd,
    SplitEnd,
    hand_graph,
    splits_for_free,
)
from blackjack_tui.solver.policy import FORBIDDEN, Cents, Floats, HandSolver

MOST_BETS = 4  # A split pair with both hands doubled.
_OFF_THE_CHART = 0.02  # How likely a face-down hand is to have made a move that the chart does not.


class BoxModel:
    """The ends of one box under one seat's rules, for a shoe that always holds the same cards.

    Arrays by upcard start with the ace. A split is one end here, with two hands played for money.
    """

    def __init__(self, rules: Rules, shoe: Counts) -> None:
        self.rules, self._shoe = rules, shoe
        self.cards = _shares(shoe)
        self.solver = HandSolver(hand_graph(rules), self.cards)
        self._split_solvers: dict[bool, HandSolver] = {}
        self.dealer = np.stack([dealer_ends(rules, shoe, (up,)) for up in RANKS])
        ends = self.solver.ends
        self.splits = [(row, end) for row, end in enumerate(ends) if isinstance(end, SplitEnd)]
        single = np.array([end.nets for end in ends if isinstance(end, HandEnd)])
        kinds = {splits_for_free(rules, end.rank) for _, end in self.splits}
        pairs = {free: self._pair_nets(free) for free in kinds}
        #: Everything that the box can win, for a bet of `UNIT`.
        self.nets: Cents = np.unique(np.concatenate([single, *pairs.values()]))
        #: [first hand's end * second hand's end, dealer's end * net], for a paid or a free split.
        self.pair_results = {free: self._one_hot(nets) for free, nets in pairs.items()}
        #: [upcard, end, dealer's end * net]: the chance of each net.
        self.results = np.zeros((TEN, len(ends), ENDS * len(self.nets)), np.float32)
        self.results[:, : len(single)] = self._one_hot(single)
        for free in kinds:
            self._add_splits(free)
        #: How many bets a seat needs for each end.
        self.bets_needed = np.array([self._bets_needed(end) for end in ends])
        self._barred = np.stack([self.solver.barred(up) for up in RANKS], axis=1)
        #: [end, upcard]: what each end wins on average, in bets.
        self.averages = self._averages(self.results, self.nets)
        #: The chance of each node before the deal.
        self.undealt: Floats = self.cards @ self.solver.second_card

    def split_solver(self, free: bool) -> HandSolver:
        if free not in self._split_solvers:
            graph = hand_graph(self.rules, split=True, free=free)
            self._split_solvers[free] = HandSolver(graph, self.cards)
        return self._split_solvers[free]

    def allowed(self, ups: Cents, bets_held: Cents) -> Floats:
        """[end, upcard, case]: 0, or `FORBIDDEN` where the rules or the seat's chips bar an end."""
        too_dear = self.bets_needed[:, None, None] > bets_held
        return self._barred[:, ups - 1, None] + too_dear * FORBIDDEN

    def by_chart(self, start: Floats) -> Floats:
        """[upcard, bets held less one, end]: how a box ends that is played for money."""
        if start is self.undealt:
            return self._undealt_by_chart
        return self._by_chart(start)

    def start_of(self, hand: Hand) -> Floats:
        """The chance of each node, for a hand that has not been split and may be face down."""
        if hand.hidden == 2:
            naturals = self.solver.spread((self.solver.graph.starts[ACE - 1][TEN - 1],))
            start = self.undealt * (1 - naturals * self.rules.naturals)
            return start / start.sum()
        if len(hand.cards) < 2:
            return self.undealt
        return self.solver.spread((self.solver.graph.node_of(hand),))

    def face_down_start(self, hand: Hand, up: int) -> Floats:
        """Where a face-down hand is after the cards that show, if it mostly follows the chart."""
        solver, start = self.solver, self.start_of(hand)
        worth = self.averages[:, up - 1] + self.allowed(np.array([up]), np.array([2]))[:, 0, 0]
        values = solver.values(worth[:, None])[:, 0]
        moves = [(Move.HIT, points(card) - 1) for card in hand.cards]
        if hand.status is Status.STOOD:
            moves.append((Move.STAND, 0))
        for move, card in moves:
            after = np.zeros_like(start)
            for node in np.flatnonzero(start).tolist():
                for branch in solver.graph.branches(node):
                    if branch.move is move:
                        by_chart = solver.spread(branch.nodes) @ values > values[node] - 1e-5
                        after[branch.nodes[card]] += start[node] * (by_chart or _OFF_THE_CHART)
                if move is Move.STAND and self._has_stood(node):
                    after[node] += start[node]
            start = after
        return start / start.sum() if start.any() else self.undealt

    def split_hand_ends(self, free: bool, start: Floats, doubles: bool) -> Floats:
        """[end, start, upcard]: how a split hand ends that is played for money."""
        solver = self.split_solver(free)
        worth = end_nets(solver) @ self.dealer.T / UNIT
        if not doubles:
            worth += (end_money(solver) > UNIT * (not free))[:, None] * FORBIDDEN
        starts = start.shape[1]
        ends = solver.play(np.tile(worth, starts).astype(np.float32), start.repeat(TEN, axis=1))
        return ends.reshape(-1, starts, TEN)

    def best_splits(self, net_worth: Floats, bets_held: Cents) -> Floats:
        """[rank, case]: what one split is worth if the second hand is played to suit the first.

        `net_worth` is [case, dealer's end * net].
        """
        # In a last round most cases are alike, and a sum with irregular weights finds them.
        marks = net_worth @ np.sin(np.arange(1, net_worth.shape[1] + 1)) + bets_held
        _, distinct, case_of = np.unique(marks.round(9), return_index=True, return_inverse=True)
        cases, first = len(distinct), self.split_solver(False)
        values = np.empty((TEN, cases), np.float32)
        for free, results in self.pair_results.items():
            second = self.split_solver(free)
            money = (end_money(first)[:, None] + end_money(second)).reshape(-1, 1)
            worth = results @ net_worth[distinct].T
            worth += (money > bets_held[distinct] * UNIT) * FORBIDDEN
            by_second = worth.reshape(len(first.ends), len(second.ends), cases).swapaxes(0, 1)
            after_first = second.second_card @ second.values(
                by_second.reshape(len(second.ends), -1)
            )
            for rank in RANKS:
                if splits_for_free(self.rules, rank) == free:
                    by_first = first.values(after_first[rank - 1].reshape(-1, cases))
                    values[rank - 1] = first.second_card[rank - 1] @ by_first
        return values[:, case_of]

    def _has_stood(self, node: int) -> bool:
        """Whether the node is a 21 that stands unasked, as against a bust or a choice."""
        end = self.solver.graph.nodes[node]
        return isinstance(end, HandEnd) and end.nets[BUST] > 0

    @cached_property
    def _undealt_by_chart(self) -> Floats:
        return self._by_chart(self.undealt)

    def _by_chart(self, start: Floats) -> Floats:
        worth = self.averages[:, :, None] + self.allowed(np.array(RANKS), 1 + np.arange(MOST_BETS))
        ends = self.solver.play(worth.reshape(len(worth), -1), start[:, None])
        return ends.T.reshape(TEN, MOST_BETS, -1)

    def _pair_nets(self, free: bool) -> Cents:
        first, second = end_nets(self.split_solver(False)), end_nets(self.split_solver(free))
        nets = (first[:, None] + second).reshape(-1, ENDS)
        if self.rules.peek:
            nets[:, NATURAL] = -UNIT
        return nets

    def _one_hot(self, nets: Cents) -> Floats:
        return np.equal(nets[:, :, None], self.nets).reshape(len(nets), -1).astype(np.float32)

    def _add_splits(self, free: bool) -> None:
        for doubles in (False, True):
            first, second = (
                self.split_hand_ends(kind, self.split_solver(kind).second_card.T, doubles)
                for kind in (False, free)
            )
            both = (first[:, None] * second).reshape(-1, TEN, TEN)
            for row, end in self.splits:
                if end.doubles == doubles and splits_for_free(self.rules, end.rank) == free:
                    self.results[:, row] = both[:, end.rank - 1].T @ self.pair_results[free]

    def _bets_needed(self, end: object) -> int:
        if isinstance(end, SplitEnd):
            return 2 + 2 * end.doubles - splits_for_free(self.rules, end.rank)
        assert isinstance(end, HandEnd)
        return end.money // UNIT

    def _averages(self, results: Floats, nets: Cents) -> Floats:
        by_dealer = results.reshape(TEN, -1, ENDS, len(nets)) @ (nets / UNIT)
        averages: Floats = np.einsum("ued,ud->eu", by_dealer, self.dealer).astype(np.float32)
        return averages


def box_model(rules: Rules, shoe: Counts) -> BoxModel:
    return _box_model(rules.for_strategy(), shoe)


_box_model = lru_cache(maxsize=64)(BoxModel)


@lru_cache(maxsize=64)
def own_edge(rules: Rules) -> float:
    """What a seat's own rules add to the average win of a bet of 1."""
    if not rules.has_own_chart:
        return 0
    models = (box_model(each, full_shoe(rules)) for each in (rules, rules.for_seat(None)))
    own, table = (
        np.einsum("u,ue,eu->", each.cards, each.by_chart(each.undealt)[:, -1], each.averages)
        for each in models
    )
    return float(own - table)


def end_nets(solver: HandSolver) -> Cents:
    """[end, dealer's end], for all ends but the splits, which come last."""
    return np.array([end.nets for end in solver.ends if isinstance(end, HandEnd)])


def end_money(solver: HandSolver) -> Cents:
    return np.array([end.money for end in solver.ends if isinstance(end, HandEnd)])


def dealer_ends(rules: Rules, shoe: Counts, cards: tuple[int, ...]) -> Floats:
    """The chance of each of the dealer's ends from these cards, before any peek."""
    total, soft = best_total(cards)
    if rules.naturals and len(cards) == 2 and total == 21:
        return _sure(NATURAL)
    if len(cards) == 1:
        ends = [dealer_ends(rules, shoe, (*cards, hole)) for hole in RANKS]
        return _shares(shoe) @ np.stack(ends)
    return _drawn_out(rules, shoe)[total, soft]


@lru_cache(maxsize=64)
def _drawn_out(rules: Rules, shoe: Counts) -> dict[tuple[int, bool], Floats]:
    """The dealer's ends from each total, and whether it is soft."""
    ends = {(total, False): _sure(BUST) for total in range(23, 27)}
    ends[22, False] = _sure(TWENTY_TWO)
    shares = _shares(shoe)
    for hard in range(21, 1, -1):
        for total, soft in {(hard, False), best_total((ACE, hard - ACE))}:
            if rules.dealer_draws(total, soft):
                held = (ACE, hard - ACE) if soft else (hard,)
                after = [ends[best_total((*held, card))] for card in RANKS]
                ends[total, soft] = shares @ np.array(after)
            else:
                ends[total, soft] = _sure(DEALER_TOTALS.index(total))
    return ends


def _sure(end: int) -> Floats:
    return (np.arange(ENDS) == end).astype(np.float32)


def _shares(shoe: Counts) -> Floats:
    return np.array(shoe, np.float32) / np.float32(sum(shoe))
