"""This module works out what each position is worth, so that the kernel can measure a card's luck.

A row of values says what a position becomes worth with each rank as its next card. They are those
of an endless shoe, for a few groups of counts. A wrong value cannot bias a result: it only leaves
more noise in it.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import TEN
from blackjack_tui.simulator.frequencies import CountFrequencies, betting_tags
from blackjack_tui.simulator.job import FINE
from blackjack_tui.simulator.layout import (
    CERTAIN,
    COUNTS,
    DOUBLE,
    HIT,
    LANES,
    MOST_DEALERS,
    NO_CARDS,
    SPLIT,
    STAND,
    SURRENDER,
    aligned_zeros,
)

_Values = NDArray[np.float64]
# The shares of all rounds at which a new group begins. High counts get most, as their bets do.
_GROUP_STARTS = (0.2, 0.6, 0.85, 0.95)
_SPLITS = 2  # A hand and its halves may be split, which makes four hands.


def fill_values(game: Any, moves: NDArray[np.uint8], counts: CountFrequencies) -> NDArray[np.int16]:
    """Return the rows of values, and write in `game` where those of each kind of hand begin."""
    shoes = _EndlessShoes(game, moves, counts)
    rows, splits = _Rows(), min(int(game["max_hands"]) - 1, _SPLITS)
    for hand in range(moves.shape[-1]):
        game["dealer_rows"][hand] = rows.add(shoes.by_dealer_s_card(hand))
        for move in (HIT, DOUBLE):
            if hand != NO_CARDS and shoes.after(move, hand)[0] != hand:
                by_card = shoes.by_card(move, hand, max(splits - 1, 0))
                game["draw_rows"][move, hand] = rows.add(by_card)
    firsts = _after_any_card(game, [NO_CARDS])
    dealt = {}
    for hand in _after_any_card(game, firsts):
        for move in np.unique(moves[:, 1:, hand]).tolist():
            by_hole = shoes.peeked(hand, shoes.of_move(move, hand, splits))
            game["hole_rows"][move, hand] = rows.add(by_hole)
        dealt[hand] = shoes.mean(shoes.peeked(hand, shoes.of_hand(hand, splits)))
    for hand in (*firsts, NO_CARDS):
        dealt[hand] = np.stack([shoes.mean(dealt[more]) for more in shoes.after(HIT, hand)], -1)
    for hand, by_card in dealt.items():
        game["deal_rows"][hand] = rows.add(by_card)
    insured = game["insurance"][:, 1:, shoes.naturals.astype(int)][:, range(TEN), range(TEN)]
    game["insurance_rows"] = rows.add(insured)
    return rows.table()


def _after_any_card(game: Any, hands: list[int]) -> list[int]:
    found: list[int] = np.unique(game["after"][HIT, hands][:, _pack(game)]).tolist()
    return found


def _pack(game: Any) -> Any:
    return game["pack"][: game["pack_size"]]


class _Rows:
    """This collects blocks of rows into one table. Its first row is for a move without a card."""

    def __init__(self) -> None:
        self._starts, self._size = {bytes(2 * TEN): 0}, 1

    def add(self, values: _Values) -> int:
        """Add a block, unless the table has it already, and return where it begins."""
        # Only differences matter, and so a card that changes nothing has a row of zeros.
        block = np.rint((values - values[..., -1:]) * (FINE / CERTAIN)).astype(np.int16)
        start = self._starts.setdefault(block.tobytes(), self._size)
        if start == self._size:
            self._size += block.size // TEN
        return start

    def table(self) -> NDArray[np.int16]:
        table = aligned_zeros(self._size * LANES, np.dtype(np.int16)).reshape(-1, LANES)
        table[:, :TEN] = np.frombuffer(b"".join(self._starts), np.int16).reshape(-1, TEN)
        return table


class _EndlessShoes:
    """These are the typical shoes of the groups of counts, in which no card changes the odds.

    A hand's values are by group, upcard and hole card. `splits` is how deep it may yet be split.
    """

    def __init__(self, game: Any, moves: NDArray[np.uint8], counts: CountFrequencies) -> None:
        self._game = game
        pack = _pack(game)
        by_rank = [pack[game["ranks"][pack] == rank] for rank in range(TEN)]
        # One card stands for its rank. Their suits differ, since most hands earn no suited bonus.
        self._cards = [cards[rank % len(cards)] for rank, cards in enumerate(by_rank)]
        slots, tilts = _fill_groups(game, counts)
        self._moves = moves[game["bands"][slots], 1:]
        self._chances = _chances(game, tilts)
        self._draws = game["dealer_after"][:, self._cards]
        self._dealers = self._draws[self._draws[NO_CARDS]].T  # By upcard and hole card.
        self.naturals = self._dealers == game["dealer_natural"]
        self._against = cache(self._against_dealers)
        self.of_hand = cache(self._of_hand)

    def after(self, move: int, hand: int) -> list[int]:
        hands: list[int] = self._game["after"][move, hand, self._cards].tolist()
        return hands

    def mean(self, by_card: _Values) -> _Values:
        means: _Values = np.einsum("g...r,gr->g...", by_card, self._chances)
        return means

    def by_card(self, move: int, hand: int, splits: int) -> _Values:
        return np.stack([self.of_hand(more, splits) for more in self.after(move, hand)], -1)

    def by_dealer_s_card(self, hand: int) -> _Values:
        """Give a finished hand's values by group, the dealer's kind of hand and the next card."""
        return self._against(self._game["net"][hand].tobytes())[:, self._draws]

    def peeked(self, hand: int, values: _Values) -> _Values:
        """Allow for a peek, which ends the round before a dealt hand is played."""
        ended = self.naturals & bool(self._game["peek"])
        return np.where(ended, self._game["net"][hand, self._dealers], values)

    def of_move(self, move: int, hand: int, splits: int) -> _Values:
        if move == STAND:
            return self._against(self._game["net"][hand].tobytes())[:, self._dealers]
        if move == SURRENDER:
            return self.of_move(STAND, self.after(move, hand)[0], splits)
        if move == SPLIT:
            kept, new = self._game["halves"][hand].tolist()
            return self.of_move(HIT, kept, splits - 1) + self.of_move(HIT, new, splits - 1)
        return self.mean(self.by_card(move, hand, splits))

    def _of_hand(self, hand: int, splits: int) -> _Values:
        if not splits:
            hand = int(self._game["in_full_box"][hand])
        moves = self._moves[:, :, hand, None]
        values = np.zeros(())
        for move in set(moves.ravel().tolist()):
            values = np.where(moves == move, self.of_move(move, hand, splits), values)
        return values

    def _against_dealers(self, nets: bytes) -> _Values:
        """Give the values of a finished hand with these nets, by group and dealer's hand."""
        ends = np.frombuffer(nets, np.int8).astype(float)
        values = np.broadcast_to(ends, (len(self._chances), MOST_DEALERS))
        for _ in range(TEN):  # A dealer hardly ever takes more cards.
            values = self.mean(values[:, self._draws])
        return values


def _fill_groups(game: Any, counts: CountFrequencies) -> tuple[list[int], _Values]:
    """Group the counts, and return the middle slot and the average tilt of each group."""
    shares = counts.visits / counts.visits.sum()
    groups = np.searchsorted(_GROUP_STARTS, shares.cumsum() - shares / 2)
    game["groups"] = np.searchsorted(np.unique(groups[shares > 0])[:-1], groups)
    weights = [shares * (game["groups"] == group) for group in range(game["groups"].max() + 1)]
    slots = [round(np.average(np.arange(COUNTS), weights=each)) for each in weights]
    return slots, np.array([np.average(counts.tilts, weights=each) for each in weights])


def _chances(game: Any, tilts: _Values) -> _Values:
    """Give each rank's chance by group. A card is as much rarer as its tag is higher."""
    pack = _pack(game)
    tags = betting_tags(game, pack) - betting_tags(game, pack).mean()
    by_card = np.maximum(1 - np.outer(tilts, tags) / (tags.var() or 1), 0)
    by_rank = np.array([np.bincount(game["ranks"][pack], each) for each in by_card])
    chances: _Values = by_rank / by_rank.sum(axis=1, keepdims=True)
    return chances
