"""Each rule has a label and an explanation here, which the rules editor shows."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack_tui.engine.rule_keys import RULE_KEYS, RuleNote
from blackjack_tui.engine.side_bets import SIDE_BETS, SideBet
from blackjack_tui.text.terms import listed
from blackjack_tui.text.variants import VARIANT_WORDS


class RuleWords(NamedTuple):
    """These are the editor's words for one rule and its values."""

    label: str
    about: str
    # Words for values as they are spelt, in the order to offer them.
    values: Mapping[str, str] = {}
    usual: str = ""  # Values to step through, where any other may be typed.
    percent: bool = False

    def say(self, spelt: str) -> str:
        if spelt in self.values:
            return self.values[spelt]
        return f"{float(spelt) * 100:g}%" if self.percent else spelt


def _side_bet(bet: SideBet) -> RuleWords:
    usual = RULE_KEYS[bet.key].spell(bet.usual)
    about = (
        f"A bet that {bet.claim}. The odds are for {listed(bet.brief_tiers or bet.tiers, 'and')}."
    )
    return RuleWords(bet.name, about, {"none": "not offered"}, f"none {usual}")


GROUPS: dict[str, dict[str, RuleWords]] = {
    "The game": {
        "variant": RuleWords(
            "Game",
            " ".join(words.about for words in VARIANT_WORDS.values() if words.about),
            {key: words.name for key, words in VARIANT_WORDS.items()},
        ),
        "blackjack": RuleWords(
            "Blackjack pays",
            "What an ace and a ten-value win as your first two cards. On a $10 bet, 3:2 is $15 "
            "and 6:5 only $12.",
            {"none": "just a 21"},
        ),
        "decks": RuleWords(
            "Decks", "Fewer decks bring a few more blackjacks, and are easier to count."
        ),
        "penetration": RuleWords(
            "Shuffle after",
            "How much of the shoe is dealt before a shuffle. Deeper is better for a counter.",
            {"0": "every round"},
            "0 0.5 0.65 0.75 0.85 0.9",
            percent=True,
        ),
        "face_down": RuleWords(
            "Cards dealt face down",
            "A pitch game: you see the others' first two cards only once they are turned up. "
            "The payouts stay the same, but a counter knows less.",
        ),
        "charlie": RuleWords(
            "Charlie wins with",
            "A hand that reaches this many cards without a bust beats all but a blackjack.",
            {"none": "never", "5": "5 cards", "6": "6 cards", "7": "7 cards"},
        ),
    },
    "The dealer": {
        "soft17": RuleWords(
            "Dealer hits soft 17",
            "A soft 17 counts an ace as 11, like ace and six. Drawing to it helps the house.",
            {"hit": "yes", "stand": "no"},
        ),
        "peek": RuleWords(
            "Dealer peeks",
            "Under an ace or a ten-value, the dealer looks for blackjack before you play. "
            "Otherwise it takes your doubles and splits too.",
        ),
        "play_out": RuleWords(
            "Dealer always plays on",
            "The dealer finishes the hand even when everyone has bust or surrendered.",
        ),
    },
    "Your moves": {
        "double": RuleWords(
            "Double on",
            "The totals on which you may double your bet, for one last card.",
            {"any": "any two cards", "none": "never"},
        ),
        "max_hands": RuleWords(
            "Split up to",
            "A pair may become two hands, each with a bet of its own, and so on up to this many.",
            {"1": "no splits", "2": "2 hands", "3": "3 hands", "4": "4 hands"},
        ),
        "double_after_split": RuleWords(
            "Double after a split", "A hand that came from a split may double like any other."
        ),
        "resplit_aces": RuleWords(
            "Split aces again", "A split ace that draws another ace may be split once more."
        ),
        "hit_split_aces": RuleWords(
            "Hit split aces", "Split aces play on like any hand, instead of getting one card each."
        ),
        "surrender": RuleWords(
            "Late surrender",
            "Once the dealer has peeked, you may give up your first two cards for half the bet.",
        ),
        "early_surrender": RuleWords(
            "Early surrender",
            "You may give up for half the bet even if the dealer turns out to have blackjack.",
            {"none": "no", "not_ace": "not against an ace", "any": "always"},
        ),
        "insurance": RuleWords(
            "Insurance",
            "Under an ace, half your bet says that the dealer has blackjack. "
            "Only a counter gains by it.",
        ),
        "auto_stand": RuleWords("21 stands by itself", "A hand of 21 is not asked for a move."),
    },
    "Chips and limits": {
        "bankroll": RuleWords(
            "Starting chips",
            "What each seat sits down with.",
            usual="$100 $200 $500 $1,000 $5,000 $10,000",
        ),
        "min_bet": RuleWords(
            "Minimum bet", "The least that a box takes.", usual="$1 $5 $10 $15 $25 $50 $100"
        ),
        "max_bet": RuleWords(
            "Maximum bet",
            "The most that a box takes. Doubles and splits go on top.",
            {"none": "no limit"},
            "none $100 $500 $1,000 $2,000 $5,000",
        ),
        "chip": RuleWords(
            "Smallest chip", "Every bet is a multiple of this.", usual="$0.01 $0.50 $1 $5 $25"
        ),
        "boxes": RuleWords("Boxes for each player", "How many hands one player may bet at once."),
        "rebuy": RuleWords(
            "Buy more chips",
            "Between rounds you may buy chips or sit one out. Otherwise a broke seat is out.",
        ),
    },
    "Tournament": {
        "rounds": RuleWords(
            "Rounds",
            "Whoever has most chips after so many rounds wins, and computers play to win. "
            "Nobody may buy more chips.",
            {"none": "no end"},
            "none 5 10 20 30 50 100",
        ),
        "advance": RuleWords(
            "Places that go on",
            "So many seats go on from a tournament, with all who tie for the last of those places.",
        ),
        "button": RuleWords(
            "First seat moves on",
            "A button passes round the table. Its seat bets and plays first, "
            "so all take turns at betting last.",
        ),
    },
    "Side bets": {
        **{key: _side_bet(bet) for key, bet in SIDE_BETS.items()},
        "side_max": RuleWords(
            "Largest side bet", "The most that one side bet takes.", usual="$5 $10 $25 $50 $100"
        ),
    },
}
RULE_WORDS = {key: words for group in GROUPS.values() for key, words in group.items()}


def offered(key: str) -> list[str]:
    """The values to choose from, as they are spelt."""
    words, choices = RULE_WORDS[key], RULE_KEYS[key].choices
    if not choices:
        return words.usual.split()
    return list(words.values if set(words.values) == set(choices) else choices)


def with_labels(note: RuleNote) -> str:
    """A note about rules, with the editor's labels where the command line has keys."""
    return note.worded(_label)


def _label(key: str, spelt: str) -> str:
    if key == "naturals":  # No row of the editor has this name.
        return "a blackjack that pays"
    words = RULE_WORDS[key]
    return f"“{words.label}: {words.say(spelt)}”" if spelt else f"“{words.label}”"
