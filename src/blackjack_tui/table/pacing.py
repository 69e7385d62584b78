"""These are the pauses in a game, in seconds at the normal pace."""

from blackjack_tui.engine import Event, Kind, Phase, View
from blackjack_tui.engine.cards import points
from blackjack_tui.text.story import jackpot

DEALER_DRAW = 1.0
RESULT = 2.5  # Where the next deal comes by itself.
SHUFFLE = 1.5
LEAST_RESULT = 1.5  # On a screen, at any pace.
THINKING = {Phase.BET: 0.25, Phase.PLAY: 0.8}  # A computer is slow enough to follow.

_BEFORE = {Kind.DOUBLE_CARD: 0.9}
_AFTER = {Kind.PEEK: 0.9}
_RISKY_HIT = 0.45
_CELEBRATION = 2.5
_COUNTING = 1.0  # For two cards that have just been turned up.

# On a screen cards arrive one at a time. A line-by-line game has no need of these.
_MOTION_BEFORE = {
    Kind.DEAL: 0.13,
    Kind.UPCARD: 0.13,
    Kind.TURN_UP: 0.2,
    Kind.SIDE_RESULT: 0.3,
    Kind.PEEK: 0.3,
    Kind.SPLIT_CARD: 0.35,
    Kind.REVEAL: 0.4,
    Kind.RESULT: 0.2,
}
_MOTION_AFTER = {Kind.CUT_CARD: 0.6, Kind.DEALER_NATURAL: 0.6}


def around(event: Event, view: View, animated: bool, own: bool = False) -> tuple[float, float]:
    """The pauses before and after an event, which may be at one of the viewer's `own` seats."""
    before, after = _BEFORE.get(event.kind, 0), _AFTER.get(event.kind, 0)
    # A table without naturals is the plain game, with no pause but the dealer's.
    if event.kind is Kind.HIT and view.rules.naturals and _could_have_bust(event, view):
        before = _RISKY_HIT
    if event.kind is Kind.SIDE_RESULT and (won := jackpot(view, event.seat)):
        after = _CELEBRATION if won.key == event.side_bet else 0
    if event.kind is Kind.TURN_UP and not own:
        after = _COUNTING
    if animated and event.kind is Kind.SHUFFLE and view.rules.penetration:
        after = SHUFFLE
    if animated:
        before += _MOTION_BEFORE.get(event.kind, 0)
        after += _MOTION_AFTER.get(event.kind, 0)
    return before, after


def _could_have_bust(hit: Event, view: View) -> bool:
    return sum(map(points, view.hands[hit.seat][hit.hand].cards[:-1])) > 11
