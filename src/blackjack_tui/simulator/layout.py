"""This module lays out the records that Python fills and the kernel reads.

`GAME` holds the rules and the count as tables, and `SHOE` holds the cards and the results. Their
arrays have fixed sizes, so that compiled code finds each at a known distance from one place.
"""

import numpy as np

from blackjack_tui.engine.cards import TEN

COLUMNS = 64  # For the 52 cards, by `Card.getDeckValue`.
MOST_HANDS = 2048  # Kinds of hand. Spanish 21 has the most.
MOST_DEALERS = 64
MOST_CARDS = 8 * 52
CARD_BUFFER = 2048  # Holds a shoe, its discards, and more than the longest round.
COUNTS = 32768  # A count has the slot `count + COUNTS // 2`.
POINT = 40  # Binary places of a weight.

# The moves that take a card are odd.
STAND, HIT, SURRENDER, DOUBLE, SPLIT = range(5)
NO_CARDS = 0  # The first kind of hand, a player's or the dealer's.
CHART_BAND = 0  # The moves of the other seats.

GAME = np.dtype(
    [
        ("seats", "u1"),
        ("max_hands", "u1"),
        ("peek", "u1"),
        ("size", "u2"),
        ("cut", "u2"),  # A shuffle follows the round that deals more cards than this.
        ("pack_size", "u2"),
        ("pack", "u1", COLUMNS),
        ("points", "u1", COLUMNS),
        # The count.
        ("start", "i8"),
        ("tags", "i8", COLUMNS),
        ("weights", "i8", MOST_CARDS + 2),  # By cards unseen: what a running count of 1 is worth.
        ("bands", "u2", COUNTS),  # By slot. Counts that play alike share a band.
        ("insures", "u1", COUNTS),
        (
            "insurance",
            "i1",
            (2, TEN + 1, 2),
        ),  # Its net: by whether it is taken, upcard and natural.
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
        ("net", "i1", (MOST_HANDS, MOST_DEALERS)),
    ],
    align=True,
)

SHOE = np.dtype(
    [
        ("random", "u8"),
        ("dealt", "u2"),
        ("shuffled", "u2"),  # The cards before this place are in their final order.
        ("end", "u2"),  # Past the shoe's own size once it has been refilled.
        ("cards", "u1", CARD_BUFFER),
        # By cards dealt: the running count, and its weight while the hole card is hidden.
        ("running", "i8", CARD_BUFFER),
        ("weights", "i8", CARD_BUFFER),
        ("played", "u2", 4),  # The box in play: its finished hands, and those that wait.
        ("waiting", "u2", 4),
        ("tally", "i8", (COUNTS, 3)),  # By slot: rounds, their net, and its squares.
    ],
    align=True,
)
