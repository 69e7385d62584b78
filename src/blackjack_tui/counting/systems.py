"""This module defines the counting systems, and what "the count" is in each."""

import re
from collections.abc import Mapping, Sequence
from math import floor
from types import MappingProxyType
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.engine.cards import DECK, TEN, points
from blackjack_tui.engine.errors import quoted

MOST_TAG = 20
USUAL_PENETRATION = 0.75  # Stands in where every round is shuffled, so that there is a count.
_EXAMPLE = "-1,1,1,1,1,1,0,0,0,-1"
_TAG = re.compile(r"[+-]?(\d{1,9}(\.\d{1,9})?|\.\d{1,9})", re.ASCII)
_EPSILON = 1e-9  # A step such as 0.1 is no exact float, and must not tip a whole count down.


class System(NamedTuple):
    """A counting system gives each card a tag, which is added to the count when it is seen."""

    name: str  # `read_system` turns it back into the system.
    tags: tuple[float, ...]  # By `Card.getDeckValue`. Each is whole or a half, so sums are exact.
    published_start: tuple[int, int] | None = None  # So much, and so much more for each deck.

    def tag(self, card: Card) -> float:
        return self.tags[card.getDeckValue()]

    def pack_sum(self, rules: Rules) -> float:
        return sum(map(self.tag, rules.pack))

    def is_balanced(self, rules: Rules) -> bool:
        return not self.pack_sum(rules)

    def start(self, rules: Rules) -> float:
        """The running count of a fresh shoe."""
        base, per_deck = self.published_start or (0, -self.pack_sum(rules))
        return base + per_deck * rules.decks

    def running(self, rules: Rules, unseen_cards: Sequence[int]) -> float:
        """`unseen_cards` says how many there are of each card of `DECK`."""
        unseen = sum(tag * copies for tag, copies in zip(self.tags, unseen_cards, strict=True))
        return self.start(rules) + self.pack_sum(rules) * rules.decks - unseen

    def tags_of(self, rank: int) -> list[float]:
        """The different tags of the cards worth `rank`, highest first."""
        return sorted({self.tag(card) for card in DECK if points(card) == rank}, reverse=True)


def _by_rank(*tags: float) -> tuple[float, ...]:
    return tuple(tags[points(card) - 1] for card in DECK)


def _with_red_sevens(tags: tuple[float, ...]) -> tuple[float, ...]:
    red = [card for card in DECK if points(card) == 7 and card.getSuit() in ("Hearts", "Diamonds")]
    return tuple(1 if card in red else tag for card, tag in zip(DECK, tags, strict=True))


_HI_LO = _by_rank(-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)

SYSTEMS: Mapping[str, System] = MappingProxyType(
    {
        system.name: system
        for system in (
            System("hi-lo", _HI_LO),
            System("ko", _by_rank(-1, 1, 1, 1, 1, 1, 1, 0, 0, -1), (4, -4)),
            System("red-7", _with_red_sevens(_HI_LO), (0, -2)),
            System("zen", _by_rank(-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
            System("hi-opt-1", _by_rank(0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
            System("hi-opt-2", _by_rank(0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
            System("omega-2", _by_rank(0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
            System("halves", _by_rank(-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
        )
    }
)


def read_system(text: str) -> System:
    """A name, or ten tags with the ace's first."""
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    for name, system in SYSTEMS.items():
        if name.replace("-", "") == re.sub(r"[-_ ]", "", text.lower()):
            return system
    words = text.replace(",", " ").split()
    if not words or not _TAG.fullmatch(words[0]):
        raise InputError(
            f"There is no system {quoted(text)}: choose {', '.join(SYSTEMS)}, "
            f"or give ten tags like {_EXAMPLE}."
        )
    tags = [_read_tag(word) for word in words]
    if len(tags) != TEN:
        raise InputError(f"A system has ten tags, not {len(tags)}: ace first, like {_EXAMPLE}.")
    if len(set(tags)) == 1:
        raise InputError("Tags that are all the same tell no card from another: change one.")
    return System(",".join(f"{tag:zg}" for tag in tags), _by_rank(*tags))


def _read_tag(word: str) -> float:
    if not _TAG.fullmatch(word) or abs(float(word)) > MOST_TAG or float(word) % 0.5:
        raise InputError(
            f"{quoted(word)} is not a tag: "
            f"give a whole number or a half, from -{MOST_TAG} to {MOST_TAG}."
        )
    return float(word)


def read_deck_step(text: str) -> float:
    try:
        step = float(text.replace(",", "."))
    except ValueError:
        raise InputError(f"{quoted(text)} is not a deck step: give one like 0.5.") from None
    return check_deck_step(step)


def check_deck_step(step: float) -> float:
    if step != 0 and not 0.01 <= step <= 1:
        raise InputError("A deck step is 0 for exact, or from 0.01 to 1 deck, like 0.5.")
    return step


def decks_unseen(rules: Rules, cards_unseen: int, deck_step: float = 0.0) -> float:
    """Rounded to the nearest `deck_step`, a tie upwards, and never to nothing."""
    decks = max(cards_unseen, 1) / len(rules.pack)
    return max(floor(decks / deck_step + 0.5 + _EPSILON), 1) * deck_step if deck_step else decks


def usual_deck_step(rules: Rules) -> float:
    """How finely a person judges the tray."""
    return 0.5 if rules.decks > 2 else 0.25


def divisor(system: System, rules: Rules, cards_unseen: int, deck_step: float = 0.0) -> float:
    """What the running count is divided by."""
    return decks_unseen(rules, cards_unseen, deck_step) if system.is_balanced(rules) else 1


def the_count(
    system: System, rules: Rules, running: float, cards_unseen: int, deck_step: float = 0.0
) -> int:
    """Floored: the true count of a balanced system, and the running count of any other."""
    return floor(running / divisor(system, rules, cards_unseen, deck_step) + _EPSILON)


def count_words(count: float) -> str:
    """`+3`, `-1.5`, `0`."""
    return f"{count:+g}" if count else "0"


def true_words(true: float) -> str:
    return f"{true:+.1f}" if round(true, 1) else "0"
