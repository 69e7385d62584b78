"""The solver finds a seat's chance to go on in a tournament's last rounds, for each of its choices.

docs/tournaments.md gives the method, and says which figures are exact. The same view always gets
the same answer. Importing this module does not load numpy, which comes with the first search.
"""

from collections.abc import Iterable, Sequence

from blackjack_tui.engine import Answer, Bet, Move, View
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import going_on, has_ended
from blackjack_tui.solver.contest import LAST_ROUNDS, Contest, covers
from blackjack_tui.solver.key_bets import BetChances, KeyBet

__all__ = [
    "LAST_ROUNDS",
    "BetChances",
    "KeyBet",
    "best_action",
    "bet_chances",
    "chance_of_boxes",
    "covers",
    "move_chances",
    "seat_chances",
]


def bet_chances(view: View, also: Iterable[int] = ()) -> BetChances:
    """The chance of each bet that the asked seat may make. Those in `also` are always solved."""
    from blackjack_tui.solver import search

    return search.bet_chances(view, also)


def chance_of_boxes(view: View, boxes: Sequence[int]) -> float:
    """The chance of a bet on several boxes."""
    from blackjack_tui.solver import search

    return search.chance_of_boxes(view, boxes)


def move_chances(view: View) -> dict[Move | Answer, float]:
    """The chance of each legal move of the asked seat, or of each answer to insurance.

    The best comes first. Of two with the same chance, that is the one which wins more chips.
    """
    from blackjack_tui.solver import search

    return search.move_chances(view)


def seat_chances(view: View) -> tuple[float, ...]:
    """Every seat's chance, at any moment, if all of them play for their places."""
    from blackjack_tui.solver import search

    seats = range(len(view.seats))
    if has_ended(view):
        needs_no_chips = view.rules.advance > 1
        placed = [i for i in going_on(view) if needs_no_chips or standing(view, i).balance]
        return tuple(float(seat in placed) for seat in seats)
    contest = Contest.of(view)
    chances = {entrant.seat: 1.0 for entrant in contest.entrants}
    if len(chances) > view.rules.advance:
        chances = search.entrant_chances(contest)
    return tuple(chances.get(seat, 0.0) for seat in seats)


def best_action(view: View) -> Bet | Move | Answer:
    """The asked seat's best choice, by a search that is quicker and coarser than the others."""
    from blackjack_tui.solver import search

    return search.best_action(view)
