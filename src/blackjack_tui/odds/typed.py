"""A situation from typed cards."""

from collections import Counter

from blackjack_tui.cards import Card
from blackjack_tui.engine import Hand, InputError, Move, Rules
from blackjack_tui.engine.cards import TEN, parse_card, points
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import NATURAL_HOLE, RANKS, Situation, full_shoe, without


def read_situation(rules: Rules, hand: str, up: str, seen: str) -> Situation:
    groups = [text.replace(",", " ").upper().split() for text in (hand, up, seen)]
    held, shown, gone = ([_read_card(word) for word in words] for words in groups)
    if len(held) < 2 or len(shown) != 1:
        raise InputError('Give two cards or more and one upcard, like --hand "10 6" --up 9.')
    cards, upcard = Hand(tuple(held), bet=1), points(shown[0])
    if cards.total > 21:
        raise InputError(f"That hand is bust with {cards.total}, so it has no move.")
    _check_copies(rules, [word for words in groups for word in words])
    unseen = without(full_shoe(rules), map(points, (*held, *shown, *gone)))
    for rank, left, owned in zip(RANKS, unseen, full_shoe(rules), strict=True):
        if left < 0:
            raise _too_many(owned - left, f"cards worth {rank_label(rank)}", owned)
    if not any(unseen):
        raise InputError("No card is left to be the dealer's hole card: see fewer cards.")
    hole = NATURAL_HOLE.get(upcard)
    if rules.peek and hole and unseen[hole - 1] == sum(unseen):
        raise InputError("Every unseen card gives the dealer blackjack, so there is no move.")
    situation = Situation.of_hand(rules, cards, upcard, unseen)
    if situation.is_natural or (cards.total == 21 and rules.auto_stand):
        return situation._replace(moves=(Move.STAND,))
    return situation


def _read_card(word: str) -> Card:
    try:
        return parse_card(word if _has_suit(word) else word + "S")
    except InputError:
        raise InputError(
            f"{quoted(word)} is not a card: write it like A, 7, 10, K or QH."
        ) from None


def _has_suit(word: str) -> bool:
    return word[-1] in "SCHD"


def _check_copies(rules: Rules, words: list[str]) -> None:
    """A bare 10 or T stands for any ten-value; a face or a suit means just that."""
    exact = Counter(_read_card(word) for word in words if _has_suit(word))
    for card, copies in exact.items():
        if copies > (owned := rules.all_cards.count(card)):
            raise _too_many(copies, f"of the {card}", owned)
    ranks = Counter(_read_card(word).getRank() for word in words if word not in ("10", "T"))
    faces = Counter(card.getRank() for card in rules.all_cards if card.getCardValue() > TEN)
    for face, owned in faces.items():
        if ranks[face] > owned:
            raise _too_many(ranks[face], f"{face}s", owned)


def _too_many(count: int, what: str, owned: int) -> InputError:
    return InputError(f"That makes {count} {what}, and this table's shoe has {owned}.")
