"""This module plays out one round for many cases at once, such as for each bet that is open.

A seat that plays for its place sees the finished hands before it, and takes the seats after it to
play the chart. Those seats then play for their own places in turn, which the first seat allows for.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine import Hand
from blackjack_tui.engine.cards import TEN, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.payoffs import INSURANCE_ODDS
from blackjack_tui.odds.situation import ENDS, NATURAL, RANKS, Counts, full_shoe, without
from blackjack_tui.solver.box import MOST_BETS, BoxModel, box_model, dealer_ends, end_nets
from blackjack_tui.solver.contest import Contest, Entrant
from blackjack_tui.solver.hand_graph import UNIT, nets_of
from blackjack_tui.solver.places import Holding, chance_to_go_on
from blackjack_tui.solver.policy import Cents, Floats

# Of two plays with the same chance, a seat takes the one that wins more: a bet counts this much.
FOR_MONEY = np.float32(1e-4)
_MOST_OTHER_AMOUNTS = 16  # A seat whose other hands can end in more ways just plays the chart.
_INSURANCE_NETS = np.where(np.arange(ENDS) == NATURAL, INSURANCE_ODDS, -1)
_STEPS = np.sqrt([2, 5, 3, 7]) % 1  # Their multiples spread evenly, and need no random numbers.


class Effort(NamedTuple):
    """How finely the solver searches."""

    bets: int  # How many bets are solved, where later seats or later rounds must be estimated.
    last_bets: int  # The same for the last seat in the last round.
    samples: int  # Of the earlier hands, for each upcard.
    later_bets: int  # How many bets a later seat tries.
    later_samples: int
    upcards: tuple[int, ...]  # Before the deal. One that stands twice gets twice the samples.
    thorough: bool  # It allows for the cards on the table, for insurance and for the best split.

    def for_bet(self, contest: Contest, turn: int) -> "Effort":
        """Each seat that bets later must be solved too, so with several each gets less."""
        if contest.rounds_left == 1 and turn >= len(contest.entrants) - 2:
            return self
        return self._replace(
            bets=self.bets * 3 // 4,
            samples=self.samples // 2,
            later_bets=12 if self.thorough else 7,
            later_samples=1,
        )

    def upcards_for(self, contest: Contest) -> "Upcards":
        undealt = self.upcards if contest.plays_by_sight else tuple(dict.fromkeys(self.upcards))
        return Upcards.of(contest, undealt, self.thorough)

    def samples_for(self, contest: Contest) -> int:
        after_the_deal = len(self.upcards) if contest.dealer else 1
        return self.samples * after_the_deal if contest.plays_by_sight else 1


THOROUGH = Effort(36, 100, 32, 20, 8, (*RANKS, TEN, TEN, TEN), thorough=True)
QUICK = Effort(12, 16, 16, 20, 4, (3, 6, 8, TEN), thorough=False)


class Upcards(NamedTuple):
    """The upcards that a round is played against, and the shoe that it is dealt from."""

    shoe: Counts
    ups: Cents
    chances: Floats
    dealer: Floats  # [upcard, dealer's end]

    @classmethod
    def of(cls, contest: Contest, undealt: tuple[int, ...], exact_shoe: bool) -> "Upcards":
        """Before the deal, `undealt` are the upcards that stand for all, each for its nearest.

        With `exact_shoe`, the cards on the table are missing from the shoe.
        """
        rules = contest.rules
        shoe = without(full_shoe(rules), contest.shown if exact_shoe else ())
        if contest.dealer:
            dealer = dealer_ends(rules, shoe, contest.dealer).copy()
            if contest.peeked and len(contest.dealer) == 1:
                dealer[NATURAL] = 0
            ups = np.array(contest.dealer[-1:])
            return cls(shoe, ups, np.ones(1, np.float32), (dealer / dealer.sum())[None])
        ups, model = np.array(undealt), box_model(rules, shoe)
        distances = np.abs(_ace_high(ups)[:, None] - _ace_high(np.array(RANKS)))
        nearest = distances == distances.min(axis=0)
        chances = (nearest / nearest.sum(axis=0) @ model.cards).astype(np.float32)
        return cls(shoe, ups, chances, model.dealer[ups - 1])


def _ace_high(ups: Cents) -> Cents:
    return np.where(ups == 1, TEN + 1, ups)


class OpenBox(NamedTuple):
    """A box whose hand is still to be played, or cannot be seen."""

    model: BoxModel
    start: Floats  # The chance of each node.
    bet: Cents  # For each case.
    bets_held: Cents  # How many such bets the seat can put on it, with the first.

    def chips(self, beside: Cents) -> Cents:
        """[case, dealer's end, amount]: each amount of `beside`, with each of the box's nets."""
        won = self.bet[:, None] * self.model.nets // UNIT
        both = beside[..., None] + won[:, None, None, :]
        return both.reshape(*both.shape[:2], -1)


class Side(NamedTuple):
    """One entrant's part in the round: a box that it may choose how to play, and all the rest."""

    entrant: Entrant
    rest: Holding
    box: OpenBox | None


class RoundModel:
    """One round, with every seat's bet known. `holdings` change as the seats play."""

    def __init__(self, contest: Contest, upcards: Upcards, sides: list[Side]) -> None:
        self.contest, self.upcards, self.sides = contest, upcards, sides
        self.holdings = [played_by_chart(side, upcards) for side in sides]

    @classmethod
    def with_bets(cls, contest: Contest, upcards: Upcards, bets: Mapping[int, Cents]) -> "RoundModel":
        """`bets` are by turn, for the entrants that have yet to bet."""
        sides = [side_of(each, upcards, bets.get(i)) for i, each in enumerate(contest.entrants)]
        return cls(contest, upcards, sides)

    def play(self, first_for_place: int, samples: int, until: int | None = None) -> None:
        """Play the turns before `until`. The seats before `first_for_place` play the chart.

        With one sample, no seat sees how another's hand has ended.
        """
        waiting = [turn for turn, side in enumerate(self.sides) if side.box]
        for step, turn in enumerate(each for each in waiting if until is None or each < until):
            _, rest, box = self.sides[turn]
            assert box
            seen = samples > 1 and turn != waiting[-1]
            if turn >= first_for_place and rest.chips.shape[-1] <= _MOST_OTHER_AMOUNTS:
                ends = self._for_place(turn, box, foresees=seen and turn == first_for_place)
            elif seen:
                ends = _by_chart(self.upcards, box)
            else:
                continue
            if seen:
                ends = _sampled(ends, samples, _STEPS[step])
            self.holdings[turn] = _holding(self.upcards, rest, box, ends)

    def chance(self, turn: int) -> Floats:
        """A seat's chance to go on in each case, as the holdings stand."""
        return self.upcards.chances @ self._sample_chances(turn).mean(axis=-1)

    def best_chance(self, turn: int, samples: int, best_splits: bool = False) -> Floats:
        """A seat's chance in each case with its best play, if all the others play the chart.

        Without `best_splits`, the hands of a split are played for money.
        """
        box = self.sides[turn].box
        assert box
        return box.start @ self.node_chances(turn, samples, best_splits)

    def node_chances(self, turn: int, samples: int, best_splits: bool = False) -> Floats:
        """[node, case]: the same for each hand that the seat may start with."""
        box = self.sides[turn].box
        assert box
        solver, error = box.model.solver, np.float32(0)
        worth = unseen = self._end_worth(box, self._net_worth(turn))
        if samples > 1 and turn:
            self.play(turn, samples, until=turn)
            net_worth = self._net_worth(turn)
            worth = self._end_worth(box, net_worth)
            # What the samples get wrong about a play that ignores the other hands is known exactly.
            # They get nearly the same wrong about the best play.
            ends = solver.play(unseen.reshape(len(unseen), -1), box.start[:, None])
            errors = worth.mean(axis=-1) - unseen[..., 0]
            error = (ends.reshape(errors.shape) * errors).sum(axis=0)
            if best_splits and box.model.splits:
                held = np.broadcast_to(box.bets_held[:, None], worth.shape[1:]).ravel()
                by_rank = box.model.best_splits(net_worth.reshape(len(held), -1), held)
                for row, end in box.model.splits:
                    worth[row] = by_rank[end.rank - 1].reshape(worth.shape[1:])
        values = solver.values(worth.reshape(len(worth), -1)).reshape(-1, *worth.shape[1:])
        chances: Floats = self.upcards.chances @ (values.mean(axis=-1) - error)
        return chances

    def _net_worth(self, turn: int) -> Floats:
        """[upcard, case, sample, dealer's end * net]: what each net of a seat's box is worth.

        That is its chance to go on, times the chance of the dealer's end.
        """
        _, rest, box = self.sides[turn]
        assert box
        chances = self._chances_with(turn, box.chips(rest.chips))
        if (amounts := rest.chips.shape[-1]) > 1:
            by_rest = chances.reshape(*chances.shape[:-1], amounts, -1)
            chances = (by_rest * rest.chances[..., None]).sum(axis=-2)
        worth = chances * self.upcards.dealer[:, None, None, :, None]
        return worth.reshape(*worth.shape[:3], -1)

    def _end_worth(self, box: OpenBox, net_worth: Floats) -> Floats:
        """[end, upcard, case, sample]: the seat's chance to go on if its box ends so."""
        ups, cases, samples, _ = net_worth.shape
        results = box.model.results[self.upcards.ups - 1]
        worth = results @ net_worth.reshape(ups, cases * samples, -1).swapaxes(1, 2)
        allowed = box.model.allowed(self.upcards.ups, box.bets_held)
        return worth.swapaxes(0, 1).reshape(-1, ups, cases, samples) + allowed[..., None]

    def _sample_chances(self, turn: int) -> Floats:
        """[upcard, case, sample]"""
        chips, chances = self.holdings[turn]
        by_end = np.einsum("...k,...k", chances, self._chances_with(turn, chips))
        by_sample: Floats = (by_end @ self.upcards.dealer[:, None, :, None])[..., 0]
        return by_sample

    def _cost_of_being_seen(self, turn: int, box: OpenBox) -> Floats:
        """[end, upcard, case]: what each end loses when the later seats see it and play to suit.

        A split is charged the average of the other ends.
        """
        ends = len(box.model.solver.ends)
        unsplit = ends - len(box.model.splits)
        each_end = np.tile(np.eye(unsplit, ends, dtype=np.float32), (len(self.upcards.ups), 1, 1, 1))
        model = RoundModel(self.contest, self.upcards, self.sides)
        model.holdings[turn] = _holding(self.upcards, self.sides[turn].rest, box, each_end)
        unseen = model._sample_chances(turn)
        model.play(turn + 1, samples=1)
        costs = np.moveaxis(unseen - model._sample_chances(turn), -1, 0)
        return np.pad(costs, ((0, ends - unsplit), (0, 0), (0, 0)), mode="mean")

    def _for_place(self, turn: int, box: OpenBox, foresees: bool) -> Floats:
        worth = self._end_worth(box, self._net_worth(turn))
        if foresees:
            worth -= self._cost_of_being_seen(turn, box)[..., None]
        worth += FOR_MONEY * box.model.averages[:, self.upcards.ups - 1, None, None]
        ends = box.model.solver.play(worth.reshape(len(worth), -1), box.start[:, None])
        return ends.T.reshape(*worth.shape[1:], -1)

    def _chances_with(self, turn: int, chips: Cents) -> Floats:
        entrants = self.contest.entrants
        others = (pair for i, pair in enumerate(zip(entrants, self.holdings, strict=True)) if i != turn)
        return chance_to_go_on(self.contest, entrants[turn], chips, others)


def side_of(entrant: Entrant, upcards: Upcards, bet: Cents | None = None) -> Side:
    """An entrant's side as the table shows it, or with a bet that it has yet to place."""
    model = box_model(entrant.rules, upcards.shoe)
    chips = np.array([entrant.chips])
    if entrant.insurance:
        chips = chips + entrant.insurance * _INSURANCE_NETS
    if bet is not None:
        box = OpenBox(model, model.undealt, bet, np.minimum(entrant.chips // bet, MOST_BETS))
        return Side(entrant, sure(chips[None]), box)
    unknown = [hand for hand in entrant.hands if hand.hidden or hand.status is Status.OPEN]
    for hand in entrant.hands:
        if not (hand.hidden or hand.status is Status.OPEN):
            chips = chips + nets_of(entrant.rules, hand)
    rest, last = sure(chips[None]), None
    for hand in unknown:
        if hand.split:
            rest = _with_split_hand(upcards, rest, model, hand, entrant.spare)
            continue
        if last:
            rest = _pruned(played_by_chart(Side(entrant, rest, last), upcards))
        last = _open_box(model, hand, entrant.spare, int(upcards.ups[0]))
    if last and unknown[-1].hidden and unknown[-1].status is not Status.OPEN:
        return Side(entrant, _pruned(played_by_chart(Side(entrant, rest, last), upcards)), None)
    return Side(entrant, rest, last)


def played_by_chart(side: Side, upcards: Upcards) -> Holding:
    """All that a side may hold, if it plays its open box by the chart."""
    _, rest, box = side
    return _holding(upcards, rest, box, _by_chart(upcards, box)) if box else rest


def insured(side: Side, stakes: Cents) -> Side:
    """The side with one more stake of insurance in each case."""
    entrant, (chips, chances), box = side
    chips = chips + (stakes[:, None] * _INSURANCE_NETS)[..., None]
    if box:
        spare = entrant.spare - box.bet * (not entrant.hands) - stakes
        box = box._replace(bets_held=np.clip(1 + spare // box.bet, 1, MOST_BETS))
    return Side(entrant, Holding(chips, chances), box)


def sure(chips: Cents) -> Holding:
    """A holding that depends on nothing but the case and the dealer's end."""
    return Holding(chips[..., None], np.ones((1, 1, 1, ENDS, 1), np.float32))


def _open_box(model: BoxModel, hand: Hand, spare: int, up: int) -> OpenBox:
    has_moved = hand.hidden and (hand.cards or hand.status is not Status.OPEN)
    start = model.face_down_start(hand, up) if has_moved else model.start_of(hand)
    bet = hand.stake // 2 if hand.doubled else hand.stake
    return OpenBox(model, start, np.array([bet]), np.array([min((hand.bet + spare) // bet, MOST_BETS)]))


def _with_split_hand(upcards: Upcards, rest: Holding, model: BoxModel, hand: Hand, spare: int) -> Holding:
    bet = hand.stake // 2 if hand.doubled else hand.stake
    free = hand.bet < bet
    solver = model.split_solver(free)
    if len(hand.cards) == 1:
        start = solver.second_card[points(hand.cards[0]) - 1]
    else:
        start = solver.spread((solver.graph.node_of(hand),))
    ends = model.split_hand_ends(free, start[:, None], spare >= bet)[:, 0, upcards.ups[0] - 1]
    chips = rest.chips[..., None] + (bet * end_nets(solver).T // UNIT)[:, None, :]
    chances = rest.chances[..., None] * ends
    return _pruned(Holding(chips.reshape(1, ENDS, -1), chances.reshape(*chances.shape[:4], -1)))


def _by_chart(upcards: Upcards, box: OpenBox) -> Floats:
    """[upcard, case, sample, end]"""
    held = box.bets_held[:1] if (box.bets_held == box.bets_held[0]).all() else box.bets_held
    return box.model.by_chart(box.start)[upcards.ups - 1][:, held - 1, None]


def _holding(upcards: Upcards, rest: Holding, box: OpenBox, ends: Floats) -> Holding:
    ups, cases, samples, _ = ends.shape
    nets = ends.reshape(ups, cases * samples, -1) @ box.model.results[upcards.ups - 1]
    chances = nets.reshape(ups, cases, samples, ENDS, -1)
    if rest.chips.shape[-1] > 1:
        both = rest.chances[..., None] * chances[..., None, :]
        chances = both.reshape(*both.shape[:4], -1)
    return Holding(box.chips(rest.chips), chances)


def _pruned(holding: Holding) -> Holding:
    """A holding of one case, with each amount that can come about listed once."""
    chips = np.broadcast_to(holding.chips[0], holding.chances.shape[-2:])
    amounts = np.unique(chips[holding.chances.any(axis=(0, 1, 2))])
    same = np.equal(chips[..., None], amounts).astype(np.float32)
    return Holding(amounts[None, None], np.einsum("ucsdk,dka->ucsda", holding.chances, same))


def _sampled(ends: Floats, samples: int, step: float) -> Floats:
    """Draw one end in each sample, from even shares of the scale in a scattered order."""
    ups = len(ends)
    scattered = (np.arange(ups * samples) * step + step / 2) % 1
    order = scattered.reshape(ups, samples).argsort(axis=1).argsort(axis=1)
    within = (np.arange(1, ups + 1) * step * 7 + 0.5) % 1
    drawn = ((order + within[:, None]) / samples).astype(np.float32)[:, None, :, None]
    shares = ends.cumsum(axis=-1)
    passed = shares > drawn * shares[..., -1:]
    return np.diff(passed, prepend=False).astype(np.float32)
