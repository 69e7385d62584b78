"""The shoe keeps the order of the cards, the shuffles and the cut card."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import ACE, TEN, parse_cards, points
from blackjack_tui.engine.errors import InputError
from blackjack_tui.engine.rules import Rules

Stack = tuple[tuple[Card, ...], ...]

_PRACTICE_TRIES = (1, 12, 24, 48)  # A practice shoe is the best of so many shuffles, by lot.
_PRACTICE_OPENING = 0.3  # The share of the cards before the cut card by which they are compared.


@dataclass(frozen=True)
class Shoe:
    """The cards of a game in their order, and the seed from which they are shuffled.

    `cards` holds the discards, then the cards on the table, then those still to be dealt.
    """

    cards: tuple[Card, ...]
    seed: int
    shuffles: int
    dealt: int = 0
    discarded: int = 0
    spent: bool = False  # The cut card has come out.
    practice: bool = False  # Most shoes open with small cards, so that a counter can raise.

    def shuffled(self, rules: Rules) -> "Shoe":
        cards = self._for_practice(rules) if self.practice else self._mixed(rules.all_cards)
        return Shoe(cards, self.seed, self.shuffles + 1, practice=self.practice)

    def swept(self) -> "Shoe":
        """The cards on the table have become discards."""
        return replace(self, discarded=self.dealt)

    def refilled(self, rules: Rules) -> "Shoe":
        """Go on from a dry shoe with the discards, or a new deck if there are none."""
        on_table = self.cards[self.discarded :]
        more = self._mixed(self.cards[: self.discarded] or rules.pack)
        return Shoe(
            on_table + more, self.seed, self.shuffles + 1, len(on_table), 0, True, self.practice
        )

    def holds(self, group: tuple[Card, ...]) -> bool:
        return Counter(group) <= Counter(self.cards[self.dealt :])

    def stacked(self, group: tuple[Card, ...]) -> "Shoe":
        rest = list(self.cards[self.dealt :])
        for card in group:
            # Always taking the nearest copy would leave the next cards short of this one.
            copies = [place for place, other in enumerate(rest) if other == card]
            del rest[copies[int(self._random().random() * len(copies))]]
        return replace(self, cards=(*self.cards[: self.dealt], *group, *rest))

    def lot(self, choices: int) -> int:
        """A number below `choices`, which comes from the seed and leaves the shuffles alone."""
        return int(Random(f"{self.seed}/lot").random() * choices)

    def _for_practice(self, rules: Rules) -> tuple[Card, ...]:
        """Choose among shuffles by their opening alone, so that the rest is as its count says."""
        random = self._random()
        tries = _PRACTICE_TRIES[int(random.random() * len(_PRACTICE_TRIES))]
        opening = int(len(rules.all_cards) * rules.penetration * _PRACTICE_OPENING)

        def count(cards: tuple[Card, ...]) -> int:
            ranks = list(map(points, cards[:opening]))
            return sum((2 <= rank <= 6) - (rank in (ACE, TEN)) for rank in ranks)

        return max((self._mixed(rules.all_cards, random) for _ in range(tries)), key=count)

    def _mixed(self, cards: tuple[Card, ...], random: Random | None = None) -> tuple[Card, ...]:
        # Python keeps only random() the same across its versions, and a seed must outlive them.
        place = (random or self._random()).random
        return tuple(sorted(cards, key=lambda _: place()))

    def _random(self) -> Random:
        return Random(f"{self.seed}/{self.shuffles}")


def parse_stack(text: str, rules: Rules) -> Stack:
    """Read `AS 9H KD 9C / 8S 6H`: the top cards of one round after another."""
    stack = tuple(parse_cards(group) for group in text.split("/")) if text.strip() else ()
    for group in stack:
        for card, copies in Counter(group).items():
            if card not in rules.pack:
                raise InputError(f"This table's decks have no {card}: use a Jack, Queen or King.")
            if copies > rules.decks:
                raise InputError(
                    f"The stack has {copies} of the {card} in one round, and this table "
                    f"owns {rules.decks}: use other cards or more decks."
                )
    return stack
