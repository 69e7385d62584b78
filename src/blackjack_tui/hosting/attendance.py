"""A hosted table tracks who is connected, and from that who should sit down or stand up."""

from typing import Protocol

from blackjack_tui.engine import InputError, View
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.seating import MOST_NAMES, may_stand_up, player_key, seat_of


class Attendee(Protocol):
    """One connection to a hosted table, as `Attendance` needs to know it."""

    names: tuple[str, ...]  # Several at the host's keyboard.
    seats: frozenset[int]

    def tell(self, text: str) -> None: ...
    def hear(self, text: str) -> None: ...


def is_under_way(view: View) -> bool:
    """Whether this is a tournament that has had its first deal."""
    return bool(view.rules.rounds) and (view.round > 1 or bool(view.dealer.cards))


def is_gathering(view: View) -> bool:
    """Whether this is a tournament in which no person has bet yet, so that more may still come."""
    people = (
        hands for seat, hands in zip(view.seats, view.hands, strict=False) if not seat.computer
    )
    return bool(view.rules.rounds) and not is_under_way(view) and not any(people)


class Attendance:
    """The list of those who are connected to a hosted table, in the order of their arrival."""

    def __init__(self) -> None:
        self.attendees: list[Attendee] = []
        self._seen: set[str] = set()  # Since the table opened.

    def check_name(self, view: View, name: str) -> None:
        if self._is_here(name):
            raise InputError(f"{quoted(name)} is at the table already: use another name.")
        seat = seat_of(view, name)
        if seat is not None and view.seats[seat].computer:
            raise InputError(f"{quoted(name)} is a computer's name: use another.")

    def add(self, attendee: Attendee) -> None:
        self.attendees.append(attendee)

    def remove(self, attendee: Attendee) -> None:
        self.attendees.remove(attendee)
        self._seen.update(player_key(name) for name in attendee.names if attendee.seats)

    def rename(self, attendee: Attendee, name: str) -> None:
        self._seen.update(map(player_key, attendee.names))
        attendee.names = (name,)

    def assign_seats(self, view: View) -> None:
        for attendee in self.attendees:
            found = (seat_of(view, name) for name in attendee.names)
            attendee.seats = frozenset(s for s in found if s is not None and not view.seats[s].away)

    def seated(self) -> frozenset[int]:
        return frozenset().union(*(attendee.seats for attendee in self.attendees))

    def absent(self, view: View) -> list[int]:
        """Seats that hold a box, though their player is not connected."""
        held = (i for i, seat in enumerate(view.seats) if not (seat.away or seat.computer))
        return [index for index in held if not self._is_here(view.seats[index].name)]

    def leavers(self, view: View) -> list[int]:
        """Seats to give up now. A tournament keeps its entrants from the first deal on."""
        absent = [seat for seat in self.absent(view) if may_stand_up(view, seat)]
        if not view.rules.rounds:
            return absent
        return [] if is_under_way(view) else [s for s in absent if self.has_gone(view, s)]

    def has_gone(self, view: View, seat: int) -> bool:
        """Whether the seat's player has left, as against not yet come back to a reopened game."""
        name = view.seats[seat].name
        return player_key(name) in self._seen and not self._is_here(name)

    def wanting_seats(self, view: View) -> list[str]:
        """The names that are waiting for a seat, in the order of their arrival."""

        def wants_one(name: str) -> bool:
            seat = seat_of(view, name)
            return view.seats[seat].away if seat is not None else len(view.seats) < MOST_NAMES

        names = (name for attendee in self.attendees for name in attendee.names)
        return [] if is_under_way(view) else list(filter(wants_one, names))

    def can_play(self, view: View) -> bool:
        """Whether the game should go on: computers do not play to an empty room."""
        staked = (view.hands[seat] for seat in self.seated() if not view.dealer.cards)
        if any(view.seats[seat].balance for seat in self.seated()) or any(staked):
            return True
        return bool(self.wanting_seats(view) and self.absent(view)) and not view.rules.rounds

    def waits_on(self, view: View, seats: set[int]) -> bool:
        """Whether anybody but the players of these seats has a stake in their answer."""
        others = (attendee for attendee in self.attendees if not attendee.seats & seats)
        wanting = self.wanting_seats(view)
        return any(each.seats or set(each.names) & set(wanting) for each in others)

    def _is_here(self, name: str) -> bool:
        return any(player_key(name) in map(player_key, each.names) for each in self.attendees)
