"""People come and go between rounds. A seat stays when its player leaves, and keeps their chips."""

import unicodedata
from dataclasses import replace

from blackjack_tui.engine import betting
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.play import Story, story_of
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.state import Phase, Position, Seat, State, boxes_taken, can_play_on
from blackjack_tui.engine.tournament import first_button, has_ended, next_button

MOST_NAMES = 50  # In one game, those who are away included.
_BETWEEN_ROUNDS = (Phase.BET, Phase.AGAIN, Phase.OVER)


def player_key(name: str) -> str:
    """The form of a name that tells players apart, whatever its case or accent encoding."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name.strip()).casefold())


def seat_of(position: Position, name: str) -> int | None:
    keys = [player_key(seat.name) for seat in position.seats]
    return keys.index(player_key(name)) if player_key(name) in keys else None


def has_room(position: Position) -> bool:
    return boxes_taken(position) < MAX_SEATS


def may_sit_down(position: Position) -> bool:
    return position.phase in _BETWEEN_ROUNDS and has_room(position)


def may_stand_up(position: Position, seat: int) -> bool:
    return position.phase in (Phase.BET, Phase.AGAIN) and not position.hands[seat]


def sit_down(state: State, name: str) -> tuple[State, Story]:
    """A newcomer buys in, and somebody who was away comes back."""
    draft, seat = Draft(state, keep_views=True), seat_of(state, name)
    if seat is None:
        seat = len(draft.seats)
        draft.seats.append(Seat(name, 0, 0))
        draft.hands.insert(seat, ())
    player = replace(draft.seats[seat], away=False)
    cents = 0 if player.bought_in else state.rules.bankroll
    draft.seats[seat] = replace(player.paid(cents), bought_in=player.bought_in + cents)
    _place_button(draft)
    draft.tell(Kind.SIT_DOWN, seat)
    if state.phase is Phase.BET and draft.button != state.button:
        betting.next_bet(draft)
    goes_on = (can_play_on(draft.seats) or state.rules.rebuy) and not has_ended(state)
    if state.phase is Phase.OVER and goes_on:
        draft.ask(Phase.AGAIN)
    return draft.freeze(), story_of(draft)


def stand_up(state: State, seat: int) -> tuple[State, Story]:
    """From a tournament, which can be left only before its first deal, the chips go back."""
    draft = Draft(state, keep_views=True)
    draft.seats[seat] = replace(draft.seats[seat], away=True)
    if state.rules.rounds:
        draft.seats[seat] = replace(draft.seats[seat], balance=0, bought_in=0)
    _place_button(draft)
    draft.tell(Kind.STAND_UP, seat)
    if state.phase is Phase.BET:
        betting.next_bet(draft)
    return draft.freeze(), story_of(draft)


def _place_button(draft: Draft) -> None:
    """Whoever is seated before the first bet is in the draw, and whoever leaves passes it on."""
    if draft.round == 1 and not draft.playing():
        draft.button = first_button(draft.freeze())
    elif draft.seats[draft.button].away and not draft.dealer.cards:
        draft.button = next_button(draft.freeze())


def sit_out(state: State, seat: int) -> tuple[State, Story]:
    """Skip a seat whose bet did not come in time, even where the rules let nobody choose to."""
    draft = Draft(state, keep_views=True)
    betting.skip(draft, seat)
    return draft.freeze(), story_of(draft)


def gathered(state: State) -> State:
    """The game for one keyboard: those who are away come back, as far as there is room."""
    for index, seat in enumerate(state.seats):
        if seat.away and has_room(state) and not state.rules.rounds:
            back = replace(seat, away=False)
            state = replace(state, seats=(*state.seats[:index], back, *state.seats[index + 1 :]))
    return state


def renamed(state: State, seat: int, name: str) -> State:
    """The game with another name on one seat."""
    draft = Draft(state)
    draft.seats[seat] = replace(draft.seats[seat], name=name)
    return draft.freeze()
