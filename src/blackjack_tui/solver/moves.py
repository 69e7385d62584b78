"""This module finds the chance that each move gives, and each answer to insurance."""

from itertools import product

import numpy as np

from blackjack_tui.engine import Answer, Move, View, legal_actions
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.odds.situation import ENDS, NATURAL
from blackjack_tui.solver.box import box_model, end_money, end_nets
from blackjack_tui.solver.contest import Contest, Entrant
from blackjack_tui.solver.effort import Effort
from blackjack_tui.solver.hand_graph import UNIT, first_bet, may_split_again, splits_for_free
from blackjack_tui.solver.places import Holding
from blackjack_tui.solver.policy import FORBIDDEN, Cents, Floats, HandSolver
from blackjack_tui.solver.round import FOR_MONEY, RoundModel
from blackjack_tui.solver.sides import Side, insured, played_by_chart, side_of

_MOST_RESULTS = 40_000  # Another split is looked at only if its hands end in fewer ways.
_SINGLE_ENDS = 16  # About as many as an unsplit hand has. With more, each gets fewer samples.
_WORTH_INSURING = 1e-3


class MoveSearch:
    """The search through all the ways in which the asked seat can finish the box in play.

    A result is a row with the box's net for each of the dealer's ends, and then the money put on
    it, for a bet of `UNIT`. The seat's later boxes are taken to play the chart.
    """

    def __init__(self, view: View, effort: Effort, for_money: bool) -> None:
        """With `for_money`, a move that wins more has a slightly better chance than its equal."""
        self._view, self._effort, self._for_money = view, effort, for_money
        self._contest = contest = Contest.of(view)
        self._turn = contest.turn_of(view.asked)
        self._upcards = effort.upcards_for(contest)
        own, hand, hands = contest.entrants[self._turn], view.hand, view.hands[view.asked]
        self._model = box_model(own.rules, self._upcards.shoe)
        self._rank = points(hand.cards[0])
        self._bet = first_bet(hand)
        self._waiting = tuple(each for each in hands[view.active + 1 :] if each.box == hand.box)
        searched = (hand, *self._waiting)
        self._most_money = (own.spare + sum(each.bet for each in searched)) * UNIT // self._bet
        others = hands[: view.active] + hands[view.active + len(searched) :]
        self._rest = played_by_chart(
            side_of(own._replace(hands=others), self._upcards), self._upcards
        )
        self._round = RoundModel.with_bets(contest, self._upcards, {})
        later = any(side.box for side in self._round.sides[self._turn + 1 :])
        self._is_answered = later and contest.plays_by_sight
        if later and not self._is_answered:
            self._round.play(self._turn + 1, samples=1)

    def chances(self) -> dict[Move | Answer, float]:
        view, nothing = self._view, np.zeros((1, ENDS + 1), np.int64)
        hand, waiting = view.hand, tuple(not each.bet for each in self._waiting)
        free = hand.bet < self._bet
        solver = self._model.split_solver(free) if hand.split else self._model.solver
        values = self._node_values(solver, nothing, waiting, view.box_hands)[:, 0]
        branches = solver.graph.branches(solver.graph.node_of(hand))
        chances = {each.move: solver.spread(each.nodes) @ values for each in branches}
        moves = [move for move in legal_actions(view) if isinstance(move, Move)]
        if Move.SPLIT in moves:
            chances[Move.SPLIT] = self._split(nothing, (free, *waiting), view.box_hands)[0]
        return {move: float(chances[move]) for move in moves}

    def _split(self, results: Cents, waiting: tuple[bool, ...], hands: int) -> Floats:
        """What each result so far is worth if the first of the waiting hands is split."""
        new = splits_for_free(self._model.rules, self._rank)
        return self._value(results, (waiting[0], new, *waiting[1:]), hands + 1)

    def _value(self, results: Cents, waiting: tuple[bool, ...], hands: int) -> Floats:
        """What each result so far is worth. Each waiting hand has one card, and may be free."""
        if not waiting:
            return self._final(results)
        solver = self._model.split_solver(waiting[0])
        values = self._node_values(solver, results, waiting[1:], hands)
        by_card = values[solver.graph.starts[self._rank - 1]]
        ways = len(results) * len(solver.ends) ** (len(waiting) + 1)
        is_searched = self._effort.thorough and not self._is_answered and ways < _MOST_RESULTS
        if is_searched and may_split_again(self._model.rules, self._rank, hands):
            pair = self._rank - 1
            by_card[pair] = np.maximum(by_card[pair], self._split(results, waiting, hands))
        return solver.cards @ by_card

    def _node_values(
        self, solver: HandSolver, results: Cents, waiting: tuple[bool, ...], hands: int
    ) -> Floats:
        """[node, result so far], for the hand that is played next."""
        ends = np.column_stack([end_nets(solver), end_money(solver)])
        after = (ends[:, None] + results).reshape(-1, ENDS + 1)
        distinct, where = np.unique(after, axis=0, return_inverse=True)
        worth = np.full((len(solver.ends), len(results)), FORBIDDEN)  # A split is priced apart.
        worth[: len(ends)] = self._value(distinct, waiting, hands)[where].reshape(len(ends), -1)
        return solver.values(worth + solver.barred(int(self._upcards.ups[0]))[:, None])

    def _final(self, results: Cents) -> Floats:
        nets, money = results[:, :ENDS].copy(), results[:, ENDS]
        if self._contest.rules.peek:  # A peek that is still to come costs one bet at most.
            nets[:, NATURAL] = np.maximum(nets[:, NATURAL], -UNIT)
        chips = self._rest.chips + (self._bet * nets // UNIT)[..., None]
        holding, model = Holding(chips, self._rest.chances), self._round
        if self._is_answered:
            sides = list(model.sides)
            sides[self._turn] = Side(sides[self._turn].entrant, holding, None)
            model = RoundModel(self._contest, self._upcards, sides)
            samples = self._effort.samples_for(self._contest)
            model.play(
                self._turn + 1, max(2, samples * _SINGLE_ENDS // max(len(nets), _SINGLE_ENDS))
            )
        model.holdings[self._turn] = holding
        chances = model.chance(self._turn) + (money > self._most_money) * FORBIDDEN
        if self._for_money:
            chances += FOR_MONEY * (nets @ self._upcards.dealer[0]) / UNIT
        return chances


def solve_insurance(view: View, effort: Effort) -> dict[Move | Answer, float]:
    """Every way for the seats to answer is played out, and each seat then takes its best."""
    contest = Contest.of(view)
    turn, upcards = contest.turn_of(view.asked), effort.upcards_for(contest)
    stakes = {turn: insurance_stake(view.hand)}
    if contest.rounds_left == 1:
        later = enumerate(contest.entrants[turn + 1 :], turn + 1)
        stakes |= {i: insurance_stake(each.hands[0]) for i, each in later if _may_insure(each)}
    answers = np.array(list(product((0, 1), repeat=len(stakes))))
    sides = [side_of(each, upcards) for each in contest.entrants]
    for (i, stake), insures in zip(stakes.items(), answers.T, strict=True):
        sides[i] = insured(sides[i], stake * insures)
    model = RoundModel(contest, upcards, sides)
    model.play(turn, effort.samples_for(contest))
    chances = np.stack([model.chance(i) for i in stakes]).reshape(len(stakes), *[2] * len(stakes))
    while len(chances) > 1:
        takes_it = chances[-1, ..., 1] > chances[-1, ..., 0] + _WORTH_INSURING
        chances = np.where(takes_it, chances[:-1, ..., 1], chances[:-1, ..., 0])
    return {Answer.NO: float(chances[0, 0]), Answer.YES: float(chances[0, 1])}


def _may_insure(entrant: Entrant) -> bool:
    hand = entrant.hands[0]
    return offers_even_money(entrant.rules, hand) or insurance_stake(hand) <= entrant.spare
