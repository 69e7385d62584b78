"""A table's rules in words, always written from their values."""

from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import INSURANCE_ODDS
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS
from blackjack_tui.narration.questions import side_bet_terms
from blackjack_tui.narration.terms import counted, move_word, tie_word

TABLE_LINES = {
    "classic": "Hit or hold, $100 each, a fresh deck each round",
    "casino": "All moves; a side bet kinder than any real one",
    "vegas": "Six decks, $10 bets, and the dealer hits soft 17",
    "europe": "No peek, doubles on 9 to 11, one split",
}


def dealer_rule(rules: Rules) -> str:
    if rules.soft17 == "hit":
        return "Dealer hits soft 17"
    return f"Dealer {move_word(rules, Move.STAND)}s on 17"


def in_brief(rules: Rules) -> list[str]:
    """The most telling rules first."""
    pays = f"Blackjack pays {rules.blackjack}" if rules.naturals else "Wins pay 1:1"
    return [
        counted(rules.decks, "deck"),
        pays,
        dealer_rule(rules),
        f"{money(rules.min_bet)} minimum",
    ]


def in_detail(rules: Rules) -> list[tuple[str, str]]:
    """A topic and a paragraph for everything that the table has."""
    stand, tie = move_word(rules, Move.STAND), tie_word(rules)
    topics = {
        "Aim": "Get nearer to 21 than the dealer, without going over. Faces count 10, and an ace "
        f"11 or 1. A win pays 1:1, a {tie} returns your bet, and a bust loses whatever follows.",
        "Chips": f"Each seat starts with {money(rules.bankroll)}. The least bet is "
        f"{money(rules.min_bet)}, or all that you have if that is less. "
        + (
            "Between rounds you may buy more chips, or sit a round out."
            if rules.rebuy
            else "A seat with no chips is out."
        ),
        "Cards": f"{counted(rules.decks, 'deck')}, shuffled "
        + (
            f"after the round in which {rules.penetration * 100:g}% has been dealt."
            if rules.penetration
            else "before every round."
        ),
        "Your turn": f"Hit to take a card, or {stand} to keep your total."
        + (f" A hand of 21 {stand}s by itself." if rules.auto_stand else ""),
        "Dealer": "Draws to 17, and "
        + ("hits a soft 17. " if rules.soft17 == "hit" else f"{stand}s on every 17. ")
        + (
            "Plays the hand out even when no player is left in."
            if rules.play_out
            else "Draws nothing when no player is left in."
        ),
        "Blackjack": _naturals(rules),
        "Double": _doubling(rules),
        "Split": _splitting(rules),
        "Surrender": _surrender(rules),
        "Insurance": _insurance(rules),
        **{SIDE_BETS[key].name: _side_bet(rules, key) for key in rules.side_bets},
    }
    return [(topic, text) for topic, text in topics.items() if text]


def _naturals(rules: Rules) -> str:
    if not rules.naturals:
        return "A two-card 21 is just 21."
    return f"An ace and a ten-value as your first two cards pay {rules.blackjack}. " + (
        "Under an ace or a ten-value the dealer peeks, and a blackjack ends the round."
        if rules.peek
        else "The dealer does not peek: a blackjack at the end takes doubled and split bets too."
    )


def _doubling(rules: Rules) -> str:
    if rules.double == "none":
        return ""
    cards = "any two cards" if rules.double == "any" else f"two cards that total {rules.double}"
    after = ", after a split too" if rules.double_after_split else ", but not after a split"
    when = cards + after if rules.max_hands > 1 else cards
    return f"Double your bet and take one last card, on {when}."


def _splitting(rules: Rules) -> str:
    if rules.max_hands == 1:
        return ""
    again = "may" if rules.resplit_aces and rules.max_hands > 2 else "may not"
    return (
        f"Two cards of equal value become two hands, up to {rules.max_hands}. Split aces get one "
        f"card each, and {again} be split again. A 21 after a split pays 1:1."
    )


def _surrender(rules: Rules) -> str:
    if not rules.surrender:
        return ""
    return "Give up your first two cards, before any split, and get half your bet back."


def _insurance(rules: Rules) -> str:
    if not rules.insurance:
        return ""
    text = (
        "Under an ace, half your bet says that the dealer has blackjack, "
        f"and pays {INSURANCE_ODDS}:1."
    )
    if rules.blackjack == "3:2":
        text += " With a blackjack of your own you may take even money."
    return text


def _side_bet(rules: Rules, key: str) -> str:
    claim = f"A {money(LEAST_STAKE)} side bet that {SIDE_BETS[key].claim}."
    return " ".join([claim, *side_bet_terms(rules, key)])
