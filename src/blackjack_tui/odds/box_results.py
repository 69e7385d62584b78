"""This module gives the usual chance of each result of one box, for figures about luck and risk."""

from collections import Counter

from blackjack_tui.engine import Rules
from blackjack_tui.engine.payoffs import natural_odds

Results = dict[float, float]  # The chance of each net, for a stake of 1.

# The boxes of one round share the dealer's hand. This is their covariance over their variance.
BOX_CORRELATION = 0.499 / 1.346

# How often basic strategy ends a box in each way, other than by winning or losing one bet.
_TIE = 0.088
_MOST_LEAD = 0.1  # Of plain wins over plain losses, as a share of both.
_NATURAL = 0.045
_SURRENDER = 0.045
_DOUBLED: Results = {-2: 0.036, 2: 0.052}
_SPLIT: Results = {-3: 0.003, -2: 0.006, 2: 0.007, 3: 0.003}
_FREE: Results = {-2: 0.004, 2: 0.085, 3: 0.006}  # The house pays for most doubles and splits.


def box_results(rules: Rules, edge: float) -> Results:
    """Give the results of a box, with plain wins and losses set to fit the player's edge."""
    results: Counter[float] = Counter()
    parts: list[Results] = [{0: _TIE}]
    if rules.naturals:
        parts.append({float(natural_odds(rules)): _NATURAL})
    if rules.seat.surrender or rules.early_surrender != "none":
        parts.append({float(rules.seat.surrender_refund - 1): _SURRENDER})
    if rules.seat.free_bets:
        parts.append(_FREE)
    else:
        parts += [_DOUBLED if rules.double != "none" else {}, _SPLIT if rules.max_hands > 1 else {}]
    plain = 1 - sum(sum(part.values()) for part in parts)
    lead = edge - sum(map(mean_of, parts))
    # A seat's own rules can give it more than a lead in wins explains, so its wins pay the rest.
    wins = (plain + min(lead, plain * _MOST_LEAD)) / 2
    pays = 1.0 if lead <= plain * _MOST_LEAD else (lead + plain - wins) / wins
    for part in (*parts, {pays: wins, -1.0: plain - wins}):
        results.update(part)
    return dict(results)


def mean_of(results: Results) -> float:
    return sum(net * chance for net, chance in results.items())


def variance_of(results: Results) -> float:
    return sum(net**2 * chance for net, chance in results.items()) - mean_of(results) ** 2


def round_variance(box: Results, bets: tuple[int, ...]) -> float:
    """Give the variance of a round with these bets on its boxes."""
    apart = sum(bet**2 for bet in bets)
    return variance_of(box) * (apart + BOX_CORRELATION * (sum(bets) ** 2 - apart))
