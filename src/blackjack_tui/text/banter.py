"""The dealer's banter is a dry remark now and then, and never about a loss."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine import Action, Bet, Event, Hand, Kind, Phase, View
from blackjack_tui.engine.cards import TEN, points
from blackjack_tui.text.story import Line, Tone

_QUIET_ROUNDS = 6
_NO_CREDIT = (
    "The house admires your optimism, but does not lend.",
    "I can only take the chips that I can see.",
    "Bold. Have you the rest in another coat?",
)


class _Remark(NamedTuple):
    """A remark is a set of lines that the dealer may say after one kind of event."""

    kind: Kind
    applies: Callable[[Hand, View], bool]
    lines: tuple[str, ...]


_REMARKS = (
    _Remark(
        Kind.NATURAL,
        lambda hand, view: view.dealer.total < TEN,
        ("I did shuffle, you know.", "Some people make it look easy."),
    ),
    _Remark(
        Kind.SPLIT,
        lambda hand, view: points(hand.cards[0]) == TEN,
        ("Splitting tens. The pit will want to watch this.",),
    ),
    _Remark(
        Kind.RESULT,
        lambda hand, view: hand.net > 0 and len(hand.cards) >= 5,
        ("You took the scenic route.", "I was running out of felt."),
    ),
    _Remark(
        Kind.RESULT,
        lambda hand, view: hand.net > 0 and view.dealer.total >= 25,
        ("I like to do a thing thoroughly.", "They train us for that."),
    ),
    _Remark(
        Kind.RESULT,
        lambda hand, view: hand.net > 0 and hand.doubled,
        ("Twice the bet, and not a bead of sweat.", "That comes out of my tips."),
    ),
)


class Banter:
    """The banter of one game picks the dealer's remarks, and keeps them some rounds apart."""

    def __init__(self) -> None:
        self._last_round = 0
        self._said = 0

    def on_event(self, event: Event, view: View) -> list[Line]:
        if event.seat < 0 or view.round - self._last_round < _QUIET_ROUNDS:
            return []
        for remark in _REMARKS:
            if remark.kind is event.kind and not view.seats[event.seat].computer:
                alone = event.kind is not Kind.RESULT or len(view.hands[event.seat]) == 1
                if alone and remark.applies(view.hands[event.seat][event.hand], view):
                    return self._say(remark.lines, view)
        return []

    def on_refusal(self, action: Action, view: View) -> list[Line]:
        if not isinstance(action, Bet) or view.phase is not Phase.BET:
            return []
        return self._say(_NO_CREDIT, view) if sum(action.boxes) > view.seat.balance else []

    def _say(self, lines: tuple[str, ...], view: View) -> list[Line]:
        self._last_round, self._said = view.round, self._said + 1
        return [Line(f"Dealer: “{lines[(self._said - 1) % len(lines)]}”", Tone.NEWS)]
