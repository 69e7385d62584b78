"""These functions put a table's rules into words, always from the rules' values."""

from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import TEN, points
from blackjack_tui.engine.hand import Hand, Status
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import (
    INSURANCE_ODDS,
    LONG_BONUSES,
    MIXED_TRIO,
    SPADE_TRIO,
    SUITED_TRIO,
    bonus_by_size,
)
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS
from blackjack_tui.settings.tables import SHORT_TOURNAMENT, TableChoice
from blackjack_tui.text.questions import fresh_side_bet_terms
from blackjack_tui.text.results import charlie_words
from blackjack_tui.text.terms import (
    capitalised,
    counted,
    listed,
    move_word,
    natural_words,
    odds_words,
    share_words,
    surrender_loss,
    tie_word,
)
from blackjack_tui.text.tournament import button_rule, length_rule
from blackjack_tui.text.variants import VARIANT_WORDS

TABLE_LINES = {
    "classic": "Hit or hold, $100 each, a fresh deck each round",
    "casino": "All moves; a side bet kinder than any real one",
    "vegas": "Six decks, $10 bets, and the dealer hits soft 17",
    "europe": "No peek, doubles on 9 to 11, one split",
    "strip": "Blackjack pays only 6:5; $15 bets, two side bets",
    "downtown": "Two decks, 3:2, two boxes and Lucky Ladies",
    "spanish21": "No Tens, but 21 always wins, with bonuses",
    "freebet": "Free doubles and splits; a dealer's 22 pushes",
    "tournament": "Twenty rounds, $1,000 each; most chips wins",
    "pitch": "Two decks dealt face down; Ladies and Buster",
}
_AUDIENCES = {
    "classic": "For a first game, or a quick one with friends: just hit or hold, and nothing "
    "else to learn.",
    "casino": "For learning every move at a kind table, with a side bet that no real casino "
    "could afford.",
    "vegas": "For practising before a trip: the six-deck game that most American casinos deal.",
    "europe": "For those who play in Europe, where the dealer does not peek and bold doubles "
    "cost more.",
    "strip": "For seeing what the bright lights cost: short pay on a blackjack, and side bets "
    "to tempt you.",
    "downtown": "For card counters and bargain hunters: two decks, and full pay on a blackjack.",
    "spanish21": "For those who know the chart by heart and want a new one, with bonuses to chase.",
    "freebet": "For those who love to double and split, and would rather the house paid for it.",
    "tournament": "For an evening with a winner: beat your friends or the computers, by how you "
    "bet as much as how you play.",
    "pitch": "For counters who want the real two-deck game, where the others' cards stay hidden "
    "until the end.",
}
_AIM = "Get nearer to 21 than the dealer, without going over."
_FACE_DOWN = (
    "Only you see your first two cards, and a double's card. Your first two are turned up when "
    "the hand is a blackjack, busts, doubles, splits, surrenders, wins at once, or wins a side bet "
    "on its own cards. The rest are turned up with the results: count them then."
)


def who_it_is_for(table: TableChoice) -> str:
    """A built-in table's own sentence holds only while its rules do."""
    if table.built_in:
        return _AUDIENCES[table.built_in]
    if table == SHORT_TOURNAMENT:
        return "For a first tournament, or a quick one: the last three bets decide it."
    return f"This table has rules of its own: {'; '.join(_chief_rules(table.rules)[:3])}."


def table_line(table: TableChoice) -> str:
    """Say in one line what sets a table apart."""
    if table.built_in:
        return TABLE_LINES[table.built_in]
    if table == SHORT_TOURNAMENT:
        return "Ten rounds, $1,000 each; most chips wins"
    return capitalised(", ".join(_chief_rules(table.rules)))


def welcome(rules: Rules) -> list[str]:
    """Greet a new game. One without blackjacks is most people's first, and not what they expect."""
    if rules.naturals:
        return ["Welcome to the table. Press ? for its rules."]
    return [
        f"{_AIM} Press ? for the rules.",
        "This table has no blackjack: an ace and a king are just 21, and pay 1:1.",
    ]


def dealer_rule(rules: Rules) -> str:
    return f"Dealer {_on_17(rules)}"


def _on_17(rules: Rules) -> str:
    return "hits soft 17" if rules.soft17 == "hit" else f"{move_word(rules, Move.STAND)}s on 17"


def in_brief(rules: Rules) -> list[str]:
    """A few words on each of the table's chief rules, the most telling first."""
    return list(map(capitalised, _chief_rules(rules)))


def _chief_rules(rules: Rules) -> list[str]:
    pays = f"blackjack pays {natural_words(rules)}" if rules.naturals else "wins pay 1:1"
    limits = f"{money(rules.minimum)} minimum"
    if rules.maximum == rules.minimum:
        limits = f"{money(rules.minimum)} a bet"
    elif rules.maximum:
        limits = f"bets {money(rules.minimum)} to {money(rules.maximum)}"
    variant = VARIANT_WORDS[rules.variant]
    unusual = {
        counted(rules.rounds or 0, "round"): rules.rounds,
        f"{rules.advance} go on": rules.advance > 1,
        variant.in_brief: variant.in_brief,
        f"{rules.seat.charlie}-card Charlie": rules.seat.charlie,
        "dealt face down": rules.face_down,
    }
    return [
        counted(rules.decks, variant.deck),
        *(rule for rule, has in unusual.items() if has),
        pays,
        f"dealer {_on_17(rules)}",
        limits,
    ]


def in_detail(rules: Rules) -> list[tuple[str, str]]:
    """A topic and a paragraph for everything that the table has."""
    stand, tie = move_word(rules, Move.STAND), tie_word(rules)
    topics = {
        "Aim": f"{_AIM} Faces count 10, and an ace 11 or 1. A win pays 1:1, a {tie} returns your "
        "bet, and a bust loses whatever follows.",
        "Tournament": length_rule(rules),
        "Button": button_rule(rules),
        "Chips": f"Each seat starts with {money(rules.bankroll)}. The least bet is "
        f"{money(rules.minimum)}, or all that you have if that is less. "
        + (
            "Between rounds you may buy more chips, or sit a round out."
            if rules.rebuy
            else "A seat with no chips is out."
        ),
        "Limits": _limits(rules),
        "Boxes": _boxes(rules),
        "Cards": _cards(rules),
        "Face down": _FACE_DOWN if rules.face_down else "",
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
        "Charlie": _charlie(rules),
        "21": _twenty_one(rules),
        "Double": _doubling(rules),
        "Split": _splitting(rules),
        "Rescue": _rescue(rules),
        "Free bets": _free_bets(rules),
        "Surrender": _surrender(rules),
        "Insurance": _insurance(rules),
        **{SIDE_BETS[key].name: _side_bet(rules, key) for key in rules.side_bets},
    }
    return [(topic, text) for topic, text in topics.items() if text]


def _limits(rules: Rules) -> str:
    said = []
    if rules.maximum:
        said.append(f"A box takes {money(rules.maximum)} at most; doubles and splits go on top.")
    if rules.chip > 1:
        said.append(f"A bet is a multiple of {money(rules.chip)}.")
    return " ".join(said)


def _boxes(rules: Rules) -> str:
    if rules.boxes == 1:
        return ""
    return (
        f"You may bet up to {rules.boxes} of the table's {MAX_SEATS} boxes, while they are free. "
        "Each is a hand of its own."
    )


def _cards(rules: Rules) -> str:
    decks = counted(rules.decks, "deck")
    if pack := VARIANT_WORDS[rules.variant].pack:
        decks += f" of {len(rules.pack)} cards, with {pack}"
    if rules.continuous_shuffler:
        return f"{decks}, in a continuous shuffler: every round has a full shoe."
    if rules.penetration:
        share = f"{rules.penetration * 100:g}%"
        return f"{decks}, shuffled after the round in which {share} has been dealt."
    return f"{decks}, shuffled before every round."


def _naturals(rules: Rules) -> str:
    if not rules.naturals:
        return "A two-card 21 is just 21."
    tens = {card.getRank() for card in rules.pack if points(card) == TEN}
    ten = "a ten-value" if "Ten" in tens else "a face"
    always = ", even against the dealer's" if rules.seat.wins_on_21 else ""
    return f"An ace and {ten} as your first two cards pay {natural_words(rules)}{always}. " + (
        f"Under an ace or {ten} the dealer peeks, and a blackjack ends the round."
        if rules.peek
        else "The dealer does not peek: a blackjack at the end takes doubled and split bets too."
    )


def _charlie(rules: Rules) -> str:
    if not rules.seat.charlie:
        return ""
    return (
        f"A hand that reaches {rules.seat.charlie} cards without a bust is "
        f"{charlie_words(rules)}. It wins {odds_words(rules.seat.charlie_pays)} against all but a "
        "blackjack."
    )


def _twenty_one(rules: Rules) -> str:
    said = ["Your 21 always wins."] if rules.seat.wins_on_21 else []
    if rules.seat.bonuses:
        long = (f"{odds_words(bonus.odds)} for a {bonus.name}" for bonus in LONG_BONUSES.values())
        said.append(
            f"Unless it was doubled, the house pays {listed(long, 'and')}. "
            f"A 6-7-8 or 7-7-7 pays {odds_words(MIXED_TRIO)}, "
            f"in one suit {odds_words(SUITED_TRIO)}, and in Spades {odds_words(SPADE_TRIO)}."
        )
    return " ".join(said)


def _doubling(rules: Rules) -> str:
    if rules.double == "none":
        return ""
    cards = "any two cards" if rules.double == "any" else f"two cards that total {rules.double}"
    if rules.seat.late_doubles:
        cards = "any number of cards"
    after = ", after a split too" if rules.double_after_split else ", but not after a split"
    when = cards + after if rules.max_hands > 1 else cards
    return f"Double your bet and take one last card, on {when}."


def _splitting(rules: Rules) -> str:
    if rules.max_hands == 1:
        return ""
    again = "may" if rules.seat.resplit_aces and rules.max_hands > 2 else "may not"
    aces = "play on like any hand" if rules.seat.hit_split_aces else "get one card each"
    split_21 = odds_words(paid.odds) if (paid := bonus_by_size(rules, 21, 2)) else "1:1"
    plain_21 = "A two-card 21" if rules.seat.bonuses else "A 21"
    return (
        f"Two cards of equal value become two hands, up to {rules.max_hands}. Split aces {aces}, "
        f"and {again} be split again. {plain_21} after a split pays {split_21}."
    )


def _rescue(rules: Rules) -> str:
    if not rules.seat.rescue:
        return ""
    loss = surrender_loss(rules)
    return f"If a double leaves you under 21, you may give the hand up for {loss} the doubled bet."


def _free_bets(rules: Rules) -> str:
    seat, free = rules.seat, []
    if seat.free_doubles:
        cards = "any number of" if seat.late_doubles else "two"
        free.append(
            f"double on {cards} cards of hard {listed(map(str, sorted(seat.free_doubles)))}"
        )
    if seat.free_splits and rules.max_hands > 1:
        free.append(f"split of any pair{' but ten-values' * (TEN not in seat.free_splits)}")
    if not free:
        return ""
    also = f", and so is a {free[1]}" if free[1:] else ""
    price = " In return, a dealer's 22 pushes." if rules.variant_rules.pushes_on_22 else ""
    return (
        f"A {free[0]} is free{also}. The house puts up a marker, "
        f"which wins like money and costs nothing if it loses.{price}"
    )


def _surrender(rules: Rules) -> str:
    back = share_words(rules.seat.surrender_refund)
    offer = f"Give up your first two cards, before any split, and get {back} your bet back"
    if rules.early_surrender == "none":
        return f"{offer}." if rules.seat.surrender else ""
    but = " You cannot against an ace." if rules.early_surrender == "not_ace" else ""
    return f"{offer}, even if the dealer turns out to have blackjack.{but}"


def _insurance(rules: Rules) -> str:
    if not rules.insurance:
        return ""
    text = (
        "Under an ace, half your bet says that the dealer has blackjack, "
        f"and pays {INSURANCE_ODDS}:1."
    )
    if offers_even_money(rules, Hand(status=Status.NATURAL)):
        text += " With a blackjack of your own you may take even money."
    return text


def _side_bet(rules: Rules, key: str) -> str:
    stake = money(LEAST_STAKE)
    if rules.side_max > LEAST_STAKE:
        stake += f" to {money(rules.side_max)}"
    claim = f"A {stake} side bet that {SIDE_BETS[key].claim}."
    return " ".join([claim, *fresh_side_bet_terms(rules, key)])
