"""The help's paragraphs on Charlies, Spanish 21 and Free Bet. Each is empty at other tables."""

from blackjack_tui.engine import Rules
from blackjack_tui.engine.payoffs import LONG_BONUSES, MIXED_TRIO, SPADE_TRIO, SUITED_TRIO
from blackjack_tui.text.results import charlie_words
from blackjack_tui.text.terms import listed, odds_words


def charlie(rules: Rules) -> str:
    if not rules.charlie:
        return ""
    return (
        f"A hand that reaches {rules.charlie} cards without a bust is "
        f"{charlie_words(rules)}. It wins 1:1 against all but a blackjack."
    )


def bonuses(rules: Rules) -> str:
    if not rules.spanish:
        return ""
    long = (f"{odds_words(bonus.odds)} for a {bonus.name}" for bonus in LONG_BONUSES.values())
    return (
        f"Your 21 always wins. Unless it was doubled, the house pays {listed(long, 'and')}. "
        f"A 6-7-8 or 7-7-7 pays {odds_words(MIXED_TRIO)}, in one suit {odds_words(SUITED_TRIO)}, "
        f"and in Spades {odds_words(SPADE_TRIO)}."
    )


def rescue(rules: Rules) -> str:
    if not rules.spanish:
        return ""
    return "If a double leaves you under 21, you may give the hand up for half the doubled bet."


def free_bets(rules: Rules) -> str:
    if not rules.free_bet:
        return ""
    splits = ", and so is a split of any pair but ten-values" if rules.max_hands > 1 else ""
    return (
        f"A double on two cards of hard 9, 10 or 11 is free{splits}. The house puts up a marker, "
        "which wins like money and costs nothing if it loses. In return, a dealer's 22 pushes."
    )
