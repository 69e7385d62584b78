"""This module plays out one round for many cases at once, such as for each bet that is open.

A seat that plays for its place sees the finished hands before it, and takes the seats after it to
play the chart. Those seats then play for their own places in turn, which the first seat allows for.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from blackjack_tui.solver.contest import Contest
from blackjack_tui.solver.effort import Upcards
from blackjack_tui.solver.places import chance_to_go_on
from blackjack_tui.solver.policy import Cents, Floats
from blackjack_tui.solver.sides import (
    OpenBox,
    Side,
    chart_ends,
    holding_after,
    played_by_chart,
    side_of,
)

# Of two plays with the same chance, a seat takes the one that wins more: a bet counts this much.
FOR_MONEY = np.float32(1e-4)
_MOST_OTHER_AMOUNTS = 16  # A seat whose other hands can end in more ways just plays the chart.
_STEPS = np.sqrt([2, 5, 3, 7]) % 1  # Their multiples spread evenly, and need no random numbers.


class RoundModel:
    """One round, with every seat's bet known. `holdings` change as the seats play."""

    def __init__(self, contest: Contest, upcards: Upcards, sides: list[Side]) -> None:
        self.contest, self.upcards, self.sides = contest, upcards, sides
        self.holdings = [played_by_chart(side, upcards) for side in sides]
        self._foreseen: dict[int, Floats] = {}  # The ends of those that do not play the chart.

    @classmethod
    def with_bets(
        cls, contest: Contest, upcards: Upcards, bets: Mapping[int, Cents]
    ) -> "RoundModel":
        """`bets` are by turn, for the entrants that have yet to bet."""
        sides = [side_of(each, upcards, bets.get(i)) for i, each in enumerate(contest.entrants)]
        return cls(contest, upcards, sides)

    def foresee(self, turns: Iterable[int]) -> None:
        """Take these seats to play for their places, where they would be taken to play the chart.

        Otherwise a leader could bet big, draw a low bet from the next seat, and surrender to win.
        """
        for turn in turns if self.contest.rounds_left == 1 else ():
            _, rest, box = self.sides[turn]
            if box and rest.chips.shape[-1] <= _MOST_OTHER_AMOUNTS:
                ends = self._foreseen[turn] = self._for_place(turn, box, foresees=False)
                self.holdings[turn] = holding_after(self.upcards, rest, box, ends)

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
                ends = self._foreseen.get(turn, chart_ends(self.upcards, box))
            else:
                continue
            if seen:
                ends = _sampled(ends, samples, _STEPS[step])
            self.holdings[turn] = holding_after(self.upcards, rest, box, ends)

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
        each_end = np.tile(
            np.eye(unsplit, ends, dtype=np.float32), (len(self.upcards.ups), 1, 1, 1)
        )
        model = RoundModel(self.contest, self.upcards, self.sides)
        model.holdings[turn] = holding_after(self.upcards, self.sides[turn].rest, box, each_end)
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
        others = (
            pair for i, pair in enumerate(zip(entrants, self.holdings, strict=True)) if i != turn
        )
        return chance_to_go_on(self.contest, entrants[turn], chips, others)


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
