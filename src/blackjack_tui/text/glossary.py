"""The glossary explains the game's words to someone who has never heard them."""

GLOSSARY = {
    "Blackjack": "An ace and a 10-point card as the first two cards. Also called a natural.",
    "Box": "A place on the felt for one bet and its hand.",
    "Bust": "To go over 21, which loses at once.",
    "Buy in": "To change money for chips.",
    "Charlie": "A hand that wins by reaching so many cards without a bust, at some tables.",
    "Chart": "The best move for each hand against each upcard. Also called basic strategy.",
    "Count": "The running count: a tally of the cards seen, which rises as small ones leave.",
    "Cut card": "A marker in the shoe. When it comes out, a shuffle follows the round.",
    "Double": "To double your bet, and take exactly one more card.",
    "Even money": "A sure 1:1 for your blackjack against an ace. It is insurance by another name.",
    "Hard": "A hand with no ace that counts 11. A King and a 7 are a hard 17.",
    "Hit": "To take another card.",
    "Hole card": "The dealer's face-down card.",
    "House edge": "The share of each bet that the casino keeps in the long run.",
    "Index": "The true count from which a counter leaves the chart's move for another.",
    "Insurance": "A side bet, offered under an ace, that the dealer has blackjack.",
    "Kelly bet": "The bet that makes a bankroll grow fastest. Most counters bet less.",
    "Luck": "How your result compares with all that the same bets might have brought.",
    "Marker": "In Free Bet, the house's stake on a free double or split. You cannot lose it.",
    "N0": "How long a counter plays until the expected win matches one swing of luck.",
    "Pair": "Two first cards that count the same.",
    "Peek": "The dealer's look at the hole card for a blackjack, before anyone plays.",
    "Penetration": "How much of the shoe is dealt before a shuffle.",
    "Pitch game": "A game in which each player's first two cards are dealt face down.",
    "Push": "A tie: you keep your bet.",
    "Ramp": "How much a counter bets at each count.",
    "Rank": "How well you played, from Beginner to Master, by what your mistakes cost.",
    "Rescue": "In Spanish 21, to give up a doubled hand and lose only the first bet.",
    "Risk of ruin": "The chance of losing a whole bankroll, if the bets are never made smaller.",
    "SCORE": "A counter's win an hour on $10,000, at the best bets. It compares tables.",
    "Shoe": "The shuffled decks that the dealer deals from.",
    "Side bet": "An extra wager beside your hand's own, most often on the first cards.",
    "Soft": "A hand with an ace that counts 11, so that one more card cannot bust it. "
    "An ace and a 6 are a soft 17.",
    "Split": "To play a pair as two hands, with a second bet.",
    "Stand": "To take no more cards. Also called hold.",
    "Surrender": "To give up your first two cards, and get half your bet back.",
    "Tray": "Where the played cards lie until the shuffle.",
    "True count": "The running count divided by the decks that are left.",
    "Upcard": 'The dealer\'s face-up card. "16 against 10" is your total, then the upcard.',
    "3:2, 6:5": "What a blackjack pays: $15 for a $10 bet, or only $12.",
}


def glossary_lines() -> list[str]:
    return [f"{word}: {meaning}" for word, meaning in GLOSSARY.items()]
