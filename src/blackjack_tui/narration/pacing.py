"""Where the game holds its breath, in seconds at the normal pace."""

from blackjack_tui.engine import Event, Kind, View
from blackjack_tui.engine.cards import points
from blackjack_tui.narration.story import has_two_queens

PACES = {"normal": 1.0, "fast": 0.35, "instant": 0.0}
DEALER_DRAW = 1.0

_BEFORE = {Kind.DOUBLE_CARD: 0.9}
_AFTER = {Kind.PEEK: 0.9}
_RISKY_HIT = 0.45
_CELEBRATION = 2.5


def suspense_before(event: Event, view: View) -> float:
    # A table without naturals is the plain game, with no pause but the dealer's.
    if event.kind is Kind.HIT and view.rules.naturals:
        could_bust = sum(map(points, view.hands[event.seat][event.hand].cards[:-1])) > 11
        return _RISKY_HIT * could_bust
    return _BEFORE.get(event.kind, 0)


def suspense_after(event: Event, view: View) -> float:
    if event.kind is Kind.LADIES_RESULT and has_two_queens(view, event.seat):
        return _CELEBRATION
    return _AFTER.get(event.kind, 0)
