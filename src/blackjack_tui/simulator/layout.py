"""This module lays out the records that Python fills and the kernel reads.

`GAME` holds the rules and the count as tables, and `SHOE` holds the cards and the results. Their
arrays have fixed sizes, so that compiled code finds each at a known distance from one place.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.engine.cards import TEN

COLUMNS = 64  # For the 52 cards, by `Card.getDeckValue`.
MOST_HANDS = 2048  # Kinds of hand. Spanish 21 has the most.
MOST_DEALERS = 64
MOST_CARDS = 8 * 52
CARD_BUFFER = 2048  # Holds a shoe, its discards, and more than the longest round.
MOST_REPEATS = 5  # Of one round.
COUNTS = 32768  # A count has the slot `count + COUNTS // 2`.
POINT = 40  # Binary places of a weight.
# Lifts a count that is whole over the error in its weight, and moves it to its slot.
TO_SLOT = (COUNTS // 2 << POINT) + (1 << 15)
LANES = 16  # The numbers in a row: one for each rank from the ace up, and then zeros.
CERTAIN = 32767  # A chance of 1 in a row.
_CACHE_LINE = 64  # Bytes.

# The moves that take a card are odd.
STAND, HIT, SURRENDER, DOUBLE, SPLIT = range(5)
NO_CARDS = 0  # The first kind of hand, a player's or the dealer's.
CHART_BAND = 0  # The moves of the other seats.

GAME = np.dtype(
    [
        ("one_card", "i2", (COLUMNS, LANES)),  # By card: a row with a 1 for its rank.
        ("one_in", "i2", MOST_CARDS + 2),  # By cards left: the chance of each.
        ("others", "u1"),
        ("face_down", "u1"),
        ("max_hands", "u1"),
        ("peek", "u1"),
        ("size", "u2"),
        ("cut", "u2"),  # A shuffle follows the round that deals more cards than this.
        ("pack_size", "u2"),
        ("pack", "u1", COLUMNS),
        ("ranks", "u1", COLUMNS),  # Its points, less one.
        # The count.
        ("start", "i8"),
        ("tags", "i8", COLUMNS),
        ("weights", "i8", MOST_CARDS + 16),  # By cards unseen: what a running count of 1 is worth.
        # The side count of aces, which changes only the count before a bet.
        ("ace_weight", "i8"),  # What each ace unseen adds to the running count.
        ("bet_offsets", "i8", MOST_CARDS + 16),  # By cards unseen: `TO_SLOT`, less the usual aces.
        ("bands", "u2", COUNTS),  # By slot. Counts that play alike share a band.
        ("groups", "u1", COUNTS),  # By slot. A group of counts shares its values.
        ("repeats", "u1", COUNTS),  # By slot: how many more times a round is played.
        ("boxes", "u1", COUNTS),
        ("plays_alone", "u1"),  # There is never more than one box on the table.
        ("checkpoint_gap", "u2"),
        ("insures", "u1", COUNTS),
        ("insurance", "i1", (2, TEN + 1, 2)),  # Its net: by whether taken, upcard and natural.
        # The dealer, by kind of hand. One that stands stays as it is, whatever card comes.
        ("dealer_after", "u1", (MOST_DEALERS, COLUMNS)),
        ("dealer_draws", "u1", MOST_DEALERS),
        ("dealer_natural", "u1"),
        # A player, by kind of hand.
        ("after", "u2", (SPLIT + 1, MOST_HANDS, COLUMNS)),  # By move, hand and next card.
        ("halves", "u2", (MOST_HANDS, 2)),
        ("in_full_box", "u2", MOST_HANDS),  # The same hand, where it can be split no more.
        ("insurable", "u1", MOST_HANDS),
        ("contests", "u1", MOST_HANDS),  # The dealer must play against it.
        ("turned_up", "u1", MOST_HANDS),  # As soon as it is dealt, in a pitch game.
        ("net", "i1", (MOST_HANDS, MOST_DEALERS)),
        # Where blocks of values begin, and how the rows in each are ordered.
        ("deal_rows", "u4", MOST_HANDS),  # By group. After two cards, the next is the upcard.
        ("hole_rows", "u4", (SPLIT + 1, MOST_HANDS)),  # By group and upcard.
        ("draw_rows", "u4", (SPLIT + 1, MOST_HANDS)),  # By group, upcard and hole card.
        ("dealer_rows", "u4", MOST_HANDS),  # By group and the dealer's kind of hand.
        ("insurance_rows", "u4"),  # By whether it is taken, and upcard.
    ],
    align=True,
)

# The columns of a tally. All but the last are those of `CountSums`.
ROUNDS, NET, SQUARES, SECOND_BOXES, PRODUCTS, LUCK, VISITS = range(7)

SHOE = np.dtype(
    [
        ("tally", "i8", (COUNTS, 8)),  # By slot. Eight columns fill a line of the cache.
        # By cards dealt: the cards left of each rank, and the next card less the chances of each.
        ("left", "i2", (CARD_BUFFER, LANES)),
        ("surprises", "i2", (CARD_BUFFER, LANES)),
        # By cards dealt: the running count, and the number of cards left.
        ("running", "i8", CARD_BUFFER),
        ("remaining", "u2", CARD_BUFFER),
        ("cards", "u1", CARD_BUFFER),
        ("random", "u8"),
        ("dealt", "u2"),
        ("shuffled", "u2"),  # The cards before this place are in their final order.
        ("end", "u2"),  # Past the shoe's own size once it has been refilled.
        ("played", "u2", 32),  # The round's finished hands.
        ("waiting", "u2", 4),  # The split hands that wait in the box in play.
        ("repeats", "u2", MOST_REPEATS * MOST_CARDS // 4),  # Where each begins, the latest last.
        ("waiting_repeats", "u2"),
        ("enter", "i8"),  # The lowest slot at which the counter sits down.
        ("exits", "i8", 2),  # By whether entered: the highest slot at which the counter walks.
        ("walk", "i8"),
        ("entered", "u1"),
        ("walking", "i8"),  # The rounds until the counter reaches this shoe.
        ("shuffles", "i8"),
        ("watched", "i8"),
        ("walked", "i8"),
        ("walks", "i8"),
    ],
    align=True,
)

# The slot is `COUNTS` higher in the first round of a shoe. A round that is not played nets 0.
LOGGED_ROUND = np.dtype([("slot", "u2"), ("net", "i2")])


def aligned_zeros(size: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    """Make an array that begins with a line of the processor's cache, so that no row spans two."""
    memory = np.zeros(size * dtype.itemsize + _CACHE_LINE, np.uint8)
    return memory[-memory.ctypes.data % _CACHE_LINE :][: size * dtype.itemsize].view(dtype)
