"""A side count keeps track of one rank apart from the running count, and corrects the bets.

An ace is as good for the next bet as a ten, but plays like a small card. So some systems give
it no tag, and their players count the aces on the side.
"""

from collections.abc import Sequence
from enum import StrEnum

from blackjack_tui.counting.systems import System, decks_unseen, the_count
from blackjack_tui.engine import Rules
from blackjack_tui.engine.cards import ACE, DECK, TEN, points


class SideCount(StrEnum):
    """These are the ranks that a plan may count on the side."""

    ACE = "ace"


def ace_weight(system: System) -> float:
    """Give what each surplus ace adds to the running count, so that it counts as a ten does.

    It is 2 in Hi-Opt II, and 0 in a system such as Hi-Lo, whose tags already count it so.
    """
    return system.tags_of(ACE)[0] - system.tags_of(TEN)[0]


def with_aces_as_tens(system: System) -> System:
    """Give the tags that a count corrected for aces follows."""
    weight = ace_weight(system)
    tags = (system.tag(card) - weight * (points(card) == ACE) for card in DECK)
    return System(f"{system.name} with aces", tuple(tags))


def aces_a_deck(rules: Rules) -> int:
    return sum(points(card) == ACE for card in rules.pack)


def aces_among(cards: Sequence[int]) -> int:
    """`cards` says how many there are of each card of `DECK`."""
    return sum(copies for card, copies in zip(DECK, cards, strict=True) if points(card) == ACE)


def surplus_aces(rules: Rules, aces_unseen: int, cards_unseen: int, deck_step: float = 0) -> float:
    """Say how many more aces are unseen than so many decks usually hold. A lack is negative."""
    return aces_unseen - aces_a_deck(rules) * decks_unseen(rules, cards_unseen, deck_step)


def running_for_bets(
    system: System,
    rules: Rules,
    running: float,
    aces_unseen: int,
    cards_unseen: int,
    deck_step: float = 0,
) -> float:
    """Correct the running count for the aces."""
    return running + ace_weight(system) * surplus_aces(rules, aces_unseen, cards_unseen, deck_step)


def count_for_bets(
    system: System,
    rules: Rules,
    running: float,
    aces_unseen: int,
    cards_unseen: int,
    deck_step: float = 0,
) -> int:
    """Give the count by which a player with a side count of aces bets, enters and leaves."""
    corrected = running_for_bets(system, rules, running, aces_unseen, cards_unseen, deck_step)
    return the_count(system, rules, corrected, cards_unseen, deck_step)
