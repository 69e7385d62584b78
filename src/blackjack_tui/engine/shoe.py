"""The shoe keeps the order of the cards, the shuffles and the cut card."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from blackjack_tui.cards import Card
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.errors import InputError
from blackjack_tui.engine.rules import Rules

Stack = tuple[tuple[Card, ...], ...]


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

    def shuffled(self, rules: Rules) -> "Shoe":
        return Shoe(self._mixed(rules.all_cards), self.seed, self.shuffles + 1)

    def swept(self) -> "Shoe":
        """The cards on the table have become discards."""
        return replace(self, discarded=self.dealt)

    def refilled(self, rules: Rules) -> "Shoe":
        """Go on from a dry shoe with the discards, or a new deck if there are none."""
        on_table = self.cards[self.discarded :]
        more = self._mixed(self.cards[: self.discarded] or rules.pack)
        return Shoe(on_table + more, self.seed, self.shuffles + 1, len(on_table), 0, spent=True)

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

    def _mixed(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        # Python keeps only random() the same across its versions, and a seed must outlive them.
        place = self._random().random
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
