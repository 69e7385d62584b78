"""These are the lessons, in order. None names a move: those come from the table's chart."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.engine.variants import STANDARD
from blackjack_tui.school.course import texts
from blackjack_tui.school.course.pictures import Example


class Deal(NamedTuple):
    """A deal is the cards of one practice round.

    `cards` lists your first card, the hole card, your second, the upcard, and then the draws.
    """

    cards: str
    remark: str = ""
    applies: Callable[[Rules], bool] = lambda _: True
    weight: float = 1  # How much commoner such a hand is at a table than in the exam.


class Lesson(NamedTuple):
    """A lesson is a page to read and some hands to play."""

    key: str  # Progress is kept by it.
    title: str
    text: Callable[[Rules], list[str]]
    shown: tuple[Deal, ...] = ()
    drawn: int = 0  # Further hands: for its own rules of thumb, or without any, for all.
    applies: Callable[[Rules], bool] = lambda _: True
    signals: bool = False  # Each move is followed by its hand signal.
    cards: Callable[[Rules], list[Example]] = lambda _: []  # The page pictures them.
    hand: str = ""  # Two cards and an upcard, which the page pictures with the chart's move.
    withheld: Callable[[Rules], Rules] = lambda rules: rules  # The table without what it teaches.


DEALER_PLAY = Lesson(
    "dealer",
    "How the dealer plays",
    texts.dealer,
    (
        Deal("KS QD 8H 6C 9S", "The dealer must draw to 16, whatever you hold."),
        Deal("KS QD 9H 7C", "The dealer must stop on a hard 17, even when it loses."),
        Deal("KS AD 8H 6C 2S", "See what this table's dealer does with a soft 17."),
    ),
    cards=texts.dealer_cards,
)
HITTING = Lesson("hitting", "Standing and hitting", texts.hitting, drawn=8, hand="KS 4H 6D")
DOUBLING = Lesson(
    "doubling",
    "Doubling",
    texts.doubling,
    drawn=6,
    applies=lambda rules: Move.DOUBLE in moves_of(rules),
    hand="6S 5H 6D",
    # No variant can be played without doubles.
    withheld=lambda rules: rules.changed(double="none", variant=STANDARD.key),
)
SPLITTING = Lesson(
    "splitting",
    "Splitting",
    texts.splitting,
    drawn=7,
    applies=lambda rules: Move.SPLIT in moves_of(rules),
    hand="8S 8H 7D",
    withheld=lambda rules: rules.changed(max_hands=1),
)
SOFT_HANDS = Lesson("soft hands", "Soft hands", texts.soft_hands, drawn=8, hand="AS 7H 9D")
SURRENDER = Lesson(
    "surrender",
    "Surrender and insurance",
    texts.surrender,
    (
        Deal("KS 7D QH AC", "A good hand, and an ace to fear.", lambda rules: rules.insurance),
        Deal("9S KD QH AC", "Sometimes the dealer does have it.", lambda rules: rules.insurance),
    ),
    drawn=5,
    applies=lambda rules: rules.insurance or Move.SURRENDER in moves_of(rules),
    cards=texts.insurance_cards,
    hand="KS 6H QD",
    withheld=lambda rules: rules.changed(surrender=False, early_surrender="none", insurance=False),
)
TWISTS = Lesson(
    "twists",
    "This table's own twists",
    texts.twists,
    (
        Deal(
            "6S 9D 5H 8C 3D",
            "A double can draw a poor card.",
            lambda rules: rules.seat.rescue,
        ),
        Deal(
            "9S 7D 9H 5C 8D 8H",
            "Watch who pays for a second hand.",
            lambda r: r.seat.free_bets,
        ),
        Deal(
            "6S 7D 4H 5C 9D KH",
            "Watch the dealer's total.",
            lambda rules: rules.variant_rules.pushes_on_22,
        ),
        Deal(
            "2S 9D 3H KC 2D 3C 2H 4S",
            "Count your cards too.",
            lambda r: not r.seat.free_bets,
        ),
    ),
    applies=lambda rules: rules.variant_rules is not STANDARD or bool(rules.charlie),
    cards=texts.twists_cards,
)
TOGETHER = Lesson("together", "All together", texts.together, drawn=12)
EXAM = Lesson("exam", "The exam", texts.exam, drawn=50)

LESSONS = (
    Lesson(
        "goal",
        "The goal and the cards",
        texts.goal,
        (
            Deal("KS QD JH 8C", "A King and a Jack count 10 each. Only an ace would fit on 20."),
            Deal("2S 8D 5H QC KD AH", "No card can bust a total of 7, but most would bust a 17."),
            Deal("KS 9D 3H 9C QH", "13 is far from 21, but a big card busts it. That happens."),
            Deal("AS 9D KH 8C", "An ace and a King make 21 at once."),
        ),
        cards=texts.goal_cards,
    ),
    Lesson(
        "soft and hard",
        "Soft and hard",
        texts.soft_and_hard,
        (
            Deal("AS 9D 9H KC", "The ace counts 11 here, so this is a soft 20."),
            Deal("AS KD 4H 8C 9D 5H", "It starts as a soft 15. Watch the ace drop to 1."),
            Deal("3S KD 4H 7C AD 2H", "It starts as a hard 7. An ace would make it soft."),
        ),
        cards=texts.soft_and_hard_cards,
    ),
    DEALER_PLAY,
    HITTING,
    DOUBLING,
    SPLITTING,
    SOFT_HANDS,
    SURRENDER,
    TWISTS,
    TOGETHER,
    Lesson(
        "real table",
        "A real table",
        texts.real_table,
        drawn=5,
        signals=True,
        cards=texts.real_table_cards,
    ),
)


def lessons_at(rules: Rules) -> list[Lesson]:
    """Without the exam."""
    return [lesson for lesson in LESSONS if lesson.applies(rules)]
