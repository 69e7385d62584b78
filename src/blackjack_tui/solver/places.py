"""This module turns the seats' chips after a round into one seat's chance to go on.

After the last round that is a matter of counting. After an earlier one it is an estimate, from
the figures in `leads.py`.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from blackjack_tui.engine.limits import bet_limits
from blackjack_tui.solver.box import own_edge
from blackjack_tui.solver.contest import Contest, Entrant
from blackjack_tui.solver.leads import LEAD_WORTH, LEADS, ContestKind
from blackjack_tui.solver.policy import Cents, Floats


class Holding(NamedTuple):
    """The chips that a seat may hold after the round, with their chances.

    A case is one of the things being compared, such as a bet. A sample is one way for the hands to
    have gone. An axis has length 1 where nothing depends on it.
    """

    chips: Cents  # [case, dealer's end, amount]
    chances: Floats  # [upcard, case, sample, dealer's end, amount]


_LUCK = np.array([-np.sqrt(3), 0, np.sqrt(3)], np.float32)  # Three points of a normal curve.
_LUCK_CHANCES = np.array([1 / 6, 2 / 3, 1 / 6], np.float32)
_USUALLY_BET = 0.5  # The share of its largest bets on which a seat's own edge is taken to work.
_CERTAIN = 30  # Log odds.


def chance_to_go_on(
    contest: Contest, own: Entrant, chips: Cents, others: Iterable[tuple[Entrant, Holding]]
) -> Floats:
    """[upcard, case, sample, dealer's end, amount], if the seat ends the round with `chips`.

    Once the upcard and the dealer's end are given, the other seats' results are independent.
    """
    behind, out = [], []
    for other, holding in others:
        stays = _stays_behind(contest, own, chips, other, holding.chips)
        behind.append(_averaged(holding, stays))
        if contest.knockout:
            leads = np.tile(holding.chips[..., None] > chips[:, :, None, :], len(_LUCK))
            out.append([_averaged(holding, each * leads) for each in (stays, 1 - stays)])
    chance = _few_enough_pass(contest.rules.advance, [[each, 1 - each] for each in behind])
    if out:  # Where every other seat leads after this round, there is no catching up.
        chance = chance - _few_enough_pass(contest.rules.advance, out)
    if contest.rounds_left == 1:
        return chance
    by_luck = np.split(chance, len(_LUCK), axis=-1)
    return np.tensordot(_LUCK_CHANCES, by_luck, 1)


def _few_enough_pass(places: int, others: list[list[Floats]]) -> Floats:
    """The chance that fewer seats than `places` pass, from each one's to stay and to pass."""
    # The chances that no other seat finishes ahead, that exactly one does, and so on.
    exactly = others[0][:places]
    for behind, ahead in others[1:]:
        passed = [each * ahead for each in exactly[: places - 1]]
        exactly = [each * behind for each in exactly]
        for count, each in enumerate(passed, 1):
            exactly[count : count + 1] = [sum(exactly[count : count + 1], each)]
    return sum(exactly[1:], exactly[0])


def _averaged(holding: Holding, by_amount: Floats) -> Floats:
    """Average [case, dealer's end, other's amount, own amount] over the other seat's amounts."""
    chances = holding.chances
    if by_amount.shape[1] > 1:
        return (chances.swapaxes(2, 3) @ by_amount).swapaxes(2, 3)
    ups, cases, samples, ends, amounts = chances.shape
    flat = chances.reshape(ups, cases, samples * ends, amounts) @ by_amount[:, 0]
    return flat.reshape(ups, -1, samples, ends, by_amount.shape[-1])


def _stays_behind(
    contest: Contest, own: Entrant, chips: Cents, other: Entrant, other_chips: Cents
) -> Floats:
    """[case, dealer's end, other's amount, own amount], the last once for each degree of luck."""
    mine, theirs = chips[:, :, None, :], other_chips[:, :, :, None]
    lead = mine - theirs
    shares_a_place = contest.rules.advance > 1
    if contest.rounds_left == 1:
        # A shared lead brings one more round, unless the house has every chip.
        tied = 1 if shares_a_place else (mine > 0) / 2
        return np.where(lead == 0, tied, lead > 0).astype(np.float32)
    left = contest.rounds_left - 1
    worth, last = LEAD_WORTH[left, ContestKind.of(contest)], len(contest.entrants) - 1
    own_reach, other_reach = _reach(own, mine, left), _reach(other, theirs, left)
    if own.rules.own != other.rules.own:
        gains = own_edge(own.rules) * own_reach - own_edge(other.rules) * other_reach
        lead = lead + np.rint(_USUALLY_BET * gains).astype(np.int64)
    size = np.abs(lead) / np.where(lead > 0, other_reach, own_reach)
    curves = worth.curves[:2] if last in (own.last_turn, other.last_turn) else worth.curves[2:]
    ahead, behind = curves if own.last_turn > other.last_turn else curves[::-1]
    odds = np.interp(np.sign(lead) * (size + _GAP), _SIGNED_LEADS, (*_negated(behind), *ahead))
    odds = np.where(mine > 0, np.where(theirs > 0, odds, _CERTAIN), -_CERTAIN)
    if shares_a_place:
        odds = np.where((mine > 0) | (theirs > 0), odds, _CERTAIN)
    by_luck = (
        odds.astype(np.float32)[..., None, :] + (_LUCK * worth.luck[own.last_turn == last])[:, None]
    )
    stays: Floats = 1 / (1 + np.exp(-by_luck))
    return stays.reshape(*lead.shape[:-1], -1)


def _negated(curve: tuple[float, ...]) -> list[float]:
    return [-each for each in reversed(curve)]


_GAP = 1e-9  # It keeps the least lead apart from the least deficit. A tie lies between the two.
_SIGNED_LEADS = (*_negated(tuple(lead + _GAP for lead in LEADS)), *(lead + _GAP for lead in LEADS))


def _reach(entrant: Entrant, chips: Cents, rounds: int) -> Cents:
    """What a seat would win with its largest bet in each of so many rounds."""
    after = chips
    for _ in range(rounds):
        after = after + np.minimum(after, largest_bet(entrant))
    return np.maximum(after - chips, 1)


def largest_bet(entrant: Entrant) -> int:
    """What the table would let the seat bet, had it chips enough."""
    return bet_limits(entrant.rules, 2**50)[1]
