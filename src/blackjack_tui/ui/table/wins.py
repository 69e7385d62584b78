"""This module decides which wins at the table get a moment.

A win is big by its odds and never by its dollars, so no moment rewards a larger bet. Nothing is
marked in a round that the seat has lost as a whole, except a jackpot, which stops the table.
"""

from typing import NamedTuple

from blackjack_tui.engine import Outcome, View
from blackjack_tui.engine.money import signed
from blackjack_tui.text.story import jackpot
from blackjack_tui.ui.art import moments
from blackjack_tui.ui.art.moments import Moment

_BIG = 2  # Times all that was staked before the deal.


class MarkedWin(NamedTuple):
    """This is a win's moment, with the words that it shows."""

    moment: Moment
    words: str = ""


def moment_of(view: View, seat: int) -> MarkedWin | None:
    """Return the moment that a seat's round has earned so far, if any."""
    player, hands = view.seats[seat], view.hands[seat]
    if jackpot(view, seat):
        return MarkedWin(moments.JACKPOT)
    is_settled = all(hand.outcome for hand in hands) and None not in (w.net for w in player.wagers)
    # A good hand in a tournament's last round may still lose the tournament.
    is_last = 0 < (view.rules.rounds or 0) <= view.round
    if player.computer or is_last or not is_settled or (net := view.round_net(seat)) <= 0:
        return None
    if any(hand.outcome is Outcome.BLACKJACK for hand in hands):
        return MarkedWin(moments.NATURAL, "Blackjack")
    staked = sum(player.last_bets) + sum(wager.stake for wager in player.side_bets)
    return MarkedWin(moments.BIG_WIN, signed(net)) if net >= _BIG * staked else None
