"""This module finds where a net stands among all that a game's bets might have brought.

The characteristic function of a sum is the product of those of its parts, and Gil-Pelaez's formula
turns it back into a chance. So one big bet among small ones, or a side bet's rare jackpot, is
weighed as it is, and not as part of a bell curve.
"""

from collections.abc import Mapping, Sequence
from math import pi, prod, sqrt

import numpy as np
from numpy.typing import NDArray

from blackjack_tui.odds.box_results import (
    BOX_CORRELATION,
    Results,
    mean_of,
    round_variance,
    variance_of,
)

# Both are in standard deviations of the game's net.
_BLUR = 0.01  # Nets that are about this near count as ties, and so count half.
_REACH = 40  # A net further off than this is not told from its opposite.
_STEP = pi / _REACH
_FREQUENCIES = np.arange(_STEP / 2, 4 / _BLUR, _STEP)


def share_below(
    net: float,
    box: Results,
    rounds: Mapping[tuple[int, ...], int],
    side_bets: Sequence[tuple[Results, int, int]] = (),
) -> float:
    """Give the share of games that end below `net`.

    `rounds` counts the rounds by the bets on their boxes. Each of the `side_bets` is its results,
    its stake, and how often it was placed.
    """
    mean = mean_of(box) * sum(sum(bets) * times for bets, times in rounds.items())
    mean += sum(mean_of(results) * stake * times for results, stake, times in side_bets)
    deviation = sqrt(
        sum(round_variance(box, bets) * times for bets, times in rounds.items())
        + sum(variance_of(results) * stake**2 * times for results, stake, times in side_bets)
    )
    if abs(net - mean) > _REACH / 2 * deviation:
        return float(net > mean)
    frequencies = _FREQUENCIES / deviation

    def of_bet(results: Results, stake: int) -> NDArray[np.complex128]:
        turns = np.exp(1j * stake * np.outer(frequencies, list(results)))
        return np.asarray((turns * list(results.values())).sum(axis=1))

    game = np.exp(-((_FREQUENCIES * _BLUR) ** 2) / 2 - 1j * frequencies * net)
    for bets, times in rounds.items():
        one = of_bet(box, sum(bets))
        if len(bets) > 1:  # Boxes share the dealer's hand, so in some rounds they end alike.
            one = BOX_CORRELATION * one + (1 - BOX_CORRELATION) * prod(of_bet(box, b) for b in bets)
        game *= one**times
    for results, stake, times in side_bets:
        game *= of_bet(results, stake) ** times
    return float(np.clip(0.5 - (game.imag / _FREQUENCIES).sum() * _STEP / pi, 0, 1))
