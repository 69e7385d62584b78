"""These are the lessons' texts, for someone who has never played. The rules give the facts."""

from fractions import Fraction

from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, count_by_points
from blackjack_tui.engine.money import money
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.engine.payoffs import natural_odds, share_of
from blackjack_tui.school.course.pictures import Example, example
from blackjack_tui.text.rules import in_detail
from blackjack_tui.text.terms import has_hole_card, move_word, tie_word

_SIGNALS = {
    Move.HIT: "tap the felt behind your cards",
    Move.STAND: "wave a flat hand over your cards",
    Move.DOUBLE: "put a second bet beside the first, and show one finger",
    Move.SPLIT: "put a second bet beside the first, and show two fingers",
    Move.SURRENDER: "say so aloud, and draw a line behind your bet",
}
_PITCH_SIGNALS = {
    Move.HIT: "scrape your cards lightly on the felt, towards you",
    Move.STAND: "slide your cards under your chips, face down",
    Move.DOUBLE: "turn your cards up, add a second bet, and show one finger",
    Move.SPLIT: "turn your cards up, add a second bet, and show two fingers",
}


def goal(rules: Rules) -> list[str]:
    return [
        "You play against the dealer, never against the other players. You bet, you get two "
        "cards, and you try to end nearer to 21 than the dealer without going over.",
        "A number card counts its number. Jacks, Queens and Kings count 10. An ace counts 11, "
        "or 1 if 11 would be too much.",
        f"Hit to take another card, as often as you like. {_stand(rules).capitalize()} to stop. "
        "Over 21 is a bust, and loses at once. A win pays as much as you bet, and an equal "
        f"total is a {tie_word(rules)}: you keep your bet.",
        f"An ace and a 10-point card as your first two are a blackjack, which pays "
        f"{rules.blackjack} here: a bet of {money(rules.min_bet)} wins "
        f"{money(share_of(rules.min_bet, natural_odds(rules)))}."
        if rules.naturals
        else "At this table a 21 of two cards is just 21.",
    ]


def goal_cards(rules: Rules) -> list[Example]:
    return [
        example("7S 9H", "7 + 9 = 16"),
        example("KD QC", "10 + 10 = 20"),
        example("KS 6H 9C", "25, a bust"),
        example("AS KH", "21, a blackjack" if rules.naturals else "11 + 10 = 21"),
    ]


def soft_and_hard(_rules: Rules) -> list[str]:
    return [
        "A hand is soft when an ace in it counts 11. An ace and a 6 are a soft 17.",
        "One more card can never bust a soft hand, because the ace drops to 1: draw a 9 to that "
        "soft 17, and you have 16.",
        "Every other hand is hard: it has no ace, or its aces count 1 already. A King and a 7 "
        "are a hard 17, and most cards would bust it. So the same total is played in two ways, "
        "and the first thing to ask of any hand is: soft or hard?",
    ]


def soft_and_hard_cards(_rules: Rules) -> list[Example]:
    return [
        example("AS 6H", "soft 17"),
        example("AS 6H 9D", "hard 16"),
        example("KC 7D", "hard 17"),
    ]


def dealer(rules: Rules) -> list[str]:
    other = "The other, the hole card, stays face down until you have played."
    if rules.peek:
        other += " Under an ace or a 10-point card the dealer peeks at it, for a blackjack."
    soft_17 = "draws to" if rules.soft17 == "hit" else "stops on"
    return [
        "You see one of the dealer's cards: the upcard. "
        + (other if has_hole_card(rules) else "The second comes after you have played."),
        "The dealer has no choices: draw to 16 or less, stop on 17 or more, whatever you hold. "
        f"At this table the dealer {soft_17} a soft 17.",
        "You play first, so your bust loses even if the dealer busts later. That is where the "
        "casino's advantage comes from. Yours is that you may choose.",
    ]


def dealer_cards(rules: Rules) -> list[Example]:
    hole = has_hole_card(rules)
    return [
        example("6C", "hole and upcard" if hole else "the upcard", hole),
        example("QD 6C", "16: draws"),
        example("QD 7C", "17: stops"),
        example("AD 6C", f"soft 17: {'draws' if rules.dealer_draws(17, soft=True) else 'stops'}"),
    ]


def hitting(rules: Rules) -> list[str]:
    return [
        "For every hand and upcard, one move does best in the long run. Together these moves are "
        "called basic strategy. A right move can still lose a hand: judge the move, not the luck.",
        "More cards count 10 than anything else. So a small upcard often ends in a bust, and you "
        f"can {_stand(rules)} and let the dealer take the risk. A big one usually ends on 17 or "
        'more, and then a poor total must try to improve. "Against" names the upcard.',
    ]


def doubling(rules: Rules) -> list[str]:
    return [
        *_rules_on(rules, "Double", "Free bets"),
        *(f"{text} That is called a rescue." for text in _rules_on(rules, "Rescue")),
        "It is how you get more money on the table when you are the favourite: one card is likely "
        "to give you a strong total, and the dealer's upcard is weaker. Where no rule below "
        "fits, play the hand as before.",
    ]


def splitting(rules: Rules) -> list[str]:
    free = ", unless the split is a free one" if rules.seat.free_splits else ""
    may = "may" if rules.double_after_split else "may not"
    double = [f"You {may} double after a split."] if Move.DOUBLE in moves_of(rules) else []
    return [
        " ".join([*_rules_on(rules, "Split"), *double]),
        f"The second hand takes a second bet{free}. Split to escape a bad total, or to attack a "
        "weak upcard. A pair that you do not split is played by its total.",
    ]


def soft_hands(rules: Rules) -> list[str]:
    text = [
        "One card cannot bust a soft hand, so you draw to totals that you would keep if they were "
        "hard. Once the ace has dropped to 1, go by the rules for hard hands."
    ]
    if rules.double == "any":
        text.append("Look for a double first. If none fits, or it is too late for one, read on.")
    return text


def surrender(rules: Rules) -> list[str]:
    text = ["This table has no surrender."]
    if Move.SURRENDER in moves_of(rules):
        text = [
            " ".join(["Surrender is for the very worst hands.", *_rules_on(rules, "Surrender")]),
            "Think of it before you hit: after a card it is too late.",
        ]
    if not rules.insurance:
        return [*text, "This table offers no insurance. Where one does, say no."]
    shoe = count_by_points(rules.all_cards)
    return [
        *text,
        "When the upcard is an ace, the dealer offers insurance: a side bet that the dealer has "
        "blackjack. To break even it must win one time in three, and only "
        f"{shoe[TEN - 1] / sum(shoe):.0%} of the cards count 10. Say no, however good your hand. "
        '"Even money" is the same bet by another name.',
    ]


def insurance_cards(rules: Rules) -> list[Example]:
    """Where there is no surrender to show."""
    if Move.SURRENDER in moves_of(rules):
        return []
    return [example("AC", "an ace: say no to insurance", has_hole_card(rules))]


def twists(rules: Rules) -> list[str]:
    return [
        "This is not quite ordinary blackjack, and some hands are played otherwise for it.",
        *_rules_on(rules, "Charlie", "21", "Rescue", "Free bets"),
    ]


def twists_cards(rules: Rules) -> list[Example]:
    variant, charlie = rules.variant_rules, rules.charlie or 0
    small = ["2S", "3H", "2D", "AC", "3S", "AH", "2C", "AD", "AS", "AC"][:charlie]
    cards = (
        ("6S 7H 8D", "21, with a bonus", rules.seat.bonuses),
        ("6S 4H", "a free double", rules.seat.free_doubles),
        ("5C 7D KH", "the dealer's 22", variant.pushes_on_22),
        (" ".join(small), f"a {charlie}-card Charlie", charlie),
    )
    return [example(names, caption) for names, caption, applies in cards if applies]


def together(_rules: Rules) -> list[str]:
    return [
        "Now the hands come mixed, as at a table. Go down the list, and make the first move that "
        "fits your hand and is allowed.",
        "To take the list along, print it: blackjack-tui chart --words, with your --table.",
    ]


def signal(rules: Rules, move: Move) -> str:
    return (_SIGNALS | _PITCH_SIGNALS if rules.face_down else _SIGNALS)[move]


def real_table(rules: Rules) -> list[str]:
    signals = (f"To {move_word(rules, move)}, {signal(rules, move)}." for move in moves_of(rules))
    pitch = (
        "This table deals your first two cards face down. Pick them up with one hand, keep them "
        "over the table, and turn them up at once if you have blackjack or bust."
        if rules.face_down
        else "Games of one or two decks are often dealt face down, with other signals. "
        "The table called Pitch is one."
    )
    return [
        "Read the sign for the least bet, and sit down between rounds. Lay your cash on the felt, "
        "since the dealer may not take it from your hand, and you get chips. Put your bet in "
        "the circle. After that, touch neither it nor cards that are dealt face up.",
        " ".join(["The cameras must see your move, so you signal it.", *signals]),
        pitch,
        _short_pay(rules),
        "Leave the side bets alone: nearly all keep far more of each dollar than the game itself. "
        "Even perfect play loses slowly at most tables, so settle beforehand what you can "
        "afford to lose.",
    ]


def real_table_cards(rules: Rules) -> list[Example]:
    full, short = _blackjack_wins(rules.min_bet)
    return [example("AS KH", f"{full} at 3:2"), example("AD QC", f"only {short} at 6:5")]


def exam(_rules: Rules) -> list[str]:
    return [
        "No rules on show, no second tries, and no word on your moves until the end. The hard "
        "hands come more often than at a table.",
        "Then you are told what you missed, and what such mistakes would cost you an hour.",
    ]


def _short_pay(rules: Rules) -> str:
    shoe, bet = count_by_points(rules.all_cards), rules.min_bet
    rounds = sum(shoe) * (sum(shoe) - 1) / (2 * shoe[ACE - 1] * shoe[TEN - 1])
    full, short = _blackjack_wins(bet)
    return (
        f'Look for "Blackjack pays 3 to 2", and walk past 6 to 5. On a {money(bet)} bet that is '
        f"{short} in place of {full}, about once in {rounds:.0f} hands, and no skill wins it back."
    )


def _blackjack_wins(bet: int) -> list[str]:
    return [money(share_of(bet, Fraction(odds))) for odds in ("3/2", "6/5")]


def _stand(rules: Rules) -> str:
    return move_word(rules, Move.STAND)


def _rules_on(rules: Rules, *topics: str) -> list[str]:
    return [text for topic, text in in_detail(rules) if topic in topics]
