"""These functions check players' names, and give a name to each seat that lacks one."""

import unicodedata
from collections.abc import Sequence

from rich.cells import cell_len

from blackjack_tui.engine.errors import InputError, quoted
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.seating import player_key
from blackjack_tui.settings.regulars import regular_names

MAX_WIDTH = 20
_MAX_LENGTH = 120  # Accents and joiners have no width, so width alone sets no bound.
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two.


def is_control(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in _JOINERS


def seat_names(
    typed: Sequence[str], players: int, computers: int = 0, regulars: bool = False
) -> tuple[str, ...]:
    """A name for each seat; those left out or blank become `Player 2` and so on."""
    if players + computers > MAX_SEATS:
        raise InputError(
            f"The table has {MAX_SEATS} seats, not {players + computers}: "
            "seat fewer players or computers."
        )
    if len(typed) > players:
        raise InputError(
            f"{len(typed)} names are too many for {players}: add players, or drop one."
        )
    padded = [*typed, *[""] * (players - len(typed))]
    names = tuple(_checked(name) or f"Player {seat}" for seat, name in enumerate(padded, 1))
    numbered = tuple(f"Computer {number + 1}" for number in range(computers))
    names += regular_names(computers, names) if regulars else numbered
    for seat, name in enumerate(names):
        if player_key(name) in map(player_key, names[:seat]):
            raise InputError(f"Two seats are called {quoted(name)}: give each its own name.")
    return names


def player_name(typed: str) -> str:
    if name := _checked(typed):
        return name
    raise InputError("A name cannot be blank: type a letter or more.")


def _checked(name: str) -> str:
    if any(map(is_control, name)):
        raise InputError(f"The name {quoted(name)} has a control character: leave it out.")
    name = name.strip()
    if cell_len(name) > MAX_WIDTH or len(name) > _MAX_LENGTH:
        raise InputError(f"The name {quoted(name)} is too long: use up to {MAX_WIDTH} columns.")
    if name and not cell_len(name):
        raise InputError(f"The name {quoted(name)} is invisible: add a letter.")
    return name
