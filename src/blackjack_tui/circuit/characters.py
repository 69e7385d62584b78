"""Each regular has a character, which shows in a line now and then. No line is about a loss."""

from typing import NamedTuple

from blackjack_tui.circuit.run import own_seat
from blackjack_tui.engine import View
from blackjack_tui.engine.tournament import leaders, rounds_left
from blackjack_tui.text.story import Line, Tone

_ROUNDS_APART = 3


class Character(NamedTuple):
    """A character is what one regular says on each occasion."""

    greetings: tuple[str, ...]
    on_own_win: tuple[str, ...]
    on_your_win: tuple[str, ...]
    before_the_last: str
    on_your_victory: str


CHARACTERS = {
    "Mabel": Character(
        ("Sit by me, dear. I brought sandwiches.", "Forty years I drove the school bus here."),
        ("That one goes in the biscuit tin.", "Well! I nearly dropped a stitch."),
        ("Nicely done. Have a peppermint.", "You remind me of my cleverest niece."),
        "One more, and then my programme is on.",
        "Drive carefully, dear, and wear a coat.",
    ),
    "Duke": Character(
        ("Name's Duke. The hat stays on.", "I once played nine hours in a hailstorm."),
        ("That'll feed the horses.", "I'll be telling this one bigger by Sunday."),
        ("Now that's riding, partner.", "I'd tip my hat, if it came off."),
        "Last one out of the chute. Hold tight.",
        "I'll tell them I taught you everything.",
    ),
    "Ines": Character(
        ("I land planes for a living. This is my rest.", "Seat belts, everyone."),
        ("Climbing nicely.", "Smooth air up here."),
        ("Textbook landing.", "I'd fly with you."),
        "Final approach. Tray tables up.",
        "You are cleared all the way to the Strip.",
    ),
    "Otto": Character(
        ("I have a system. It has never worked, but I have it.", "Don't mind the notebook."),
        ("Page twelve did not predict that.", "Luck, I'm afraid. I checked."),
        ("May I write that down?", "Remarkable. I shall need a new chapter."),
        "My notes for this part just say good luck.",
        "You will be in the acknowledgements.",
    ),
    "Pearl": Character(
        ("I sang in this lounge before it had a roof.", "And a one, and a three, and a two..."),
        ("Thank you, you're too kind.", "Still got it, darling."),
        ("Oh, bravo, darling.", "Somebody get this one a spotlight."),
        "Big finish, everybody.",
        "Go on, darling. Your name in lights.",
    ),
}


def greeting(view: View, turn: int) -> Line:
    """The host is the first rival. `turn` picks the words, so that stops differ."""
    host = next(seat.name for seat in view.seats if seat.computer)
    return _said(host, CHARACTERS[host].greetings, turn)


class TableTalk:
    """The talk at one stop picks the rivals' lines, and keeps them some rounds apart."""

    def __init__(self, turn: int) -> None:
        self._turn = turn
        self._last_round = 0

    def after_round(self, view: View) -> Line | None:
        own, turn = own_seat(view), self._turn + view.round
        rivals = [seat.name for seat in view.seats if seat.computer and seat.balance]
        if not rivals:
            return None
        anyone, won = rivals[turn % len(rivals)], view.round_net(own) > 0
        leads = [row.seat for row in leaders(view)] == [own]
        if not rounds_left(view):
            return _said(anyone, (CHARACTERS[anyone].on_your_victory,)) if leads else None
        if rounds_left(view) == 1:
            return _said(anyone, (CHARACTERS[anyone].before_the_last,))
        if view.round - self._last_round < _ROUNDS_APART or view.round_net(own) < 0:
            return None
        best = max(range(len(view.seats)), key=view.round_net)
        if won and (best == own or leads):
            name, lines = anyone, CHARACTERS[anyone].on_your_win
        elif view.round_net(best) > 0:
            name = view.seats[best].name
            lines = CHARACTERS[name].on_own_win
        else:
            return None
        self._last_round = view.round
        return _said(name, lines, turn // len(rivals))


def _said(name: str, lines: tuple[str, ...], turn: int = 0) -> Line:
    return Line(f"{name}: “{lines[turn % len(lines)]}”", Tone.NEWS)
