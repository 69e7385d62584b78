"""Each variant of blackjack has its name and its own sentences here, as one record.

What follows from a variant's rules, such as the paragraph on the rescue, is in text/rules.py.
"""

from typing import NamedTuple


class VariantWords(NamedTuple):
    """These are the words for one variant. Standard blackjack needs only a name."""

    name: str
    about: str = ""  # A sentence for the rules editor.
    in_brief: str = ""  # Its chief rule, in lower case, for a short list of a table's rules.
    on_felt: str = ""  # The small print of the felt.
    deck: str = "deck"
    pack: str = ""  # How its deck differs: "6 decks of 48 cards, with ..."


VARIANT_WORDS = {
    "standard": VariantWords("blackjack"),
    "spanish21": VariantWords(
        "Spanish 21",
        about="Spanish 21 takes out the Tens, but your 21 always wins.",
        in_brief="21 always wins",
        on_felt="Your 21 always wins",
        deck="Spanish deck",
        pack="faces but no Tens",
    ),
    "free_bet": VariantWords(
        "Free Bet",
        about="Free Bet pays for most doubles and splits, but a dealer's 22 pushes.",
        in_brief="dealer's 22 pushes",
        on_felt="Dealer's 22 pushes",
    ),
}
