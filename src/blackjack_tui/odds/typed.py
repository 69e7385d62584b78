"""This module reads a situation from the cards that someone typed for the `odds` command."""

from collections import Counter
from dataclasses import replace

from blackjack_tui.cards import Card
from blackjack_tui.engine import Hand, InputError, Move, Rules
from blackjack_tui.engine.cards import TEN, count_each, parse_card, points
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.payoffs import wins_at_once
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import (
    NATURAL_HOLE,
    RANKS,
    Counts,
    Situation,
    full_shoe,
    stands_on_21,
    without,
)


def read_situation(
    rules: Rules, hand: str, up: str, seen: str, free: bool = False, doubled: bool = False
) -> Situation:
    groups = [text.replace(",", " ").upper().split() for text in (hand, up, seen)]
    held, shown, _ = ([read_card(word) for word in words] for words in groups)
    if len(held) < 2 or len(shown) != 1:
        raise InputError('Give two cards or more and one upcard, like --hand "10 6" --up 9.')
    cards, upcard = _hand(rules, tuple(held), free, doubled), points(shown[0])
    if cards.total > 21:
        raise InputError(f"That hand is bust with {cards.total}, so it has no move.")
    every_word = [word for words in groups for word in words]
    unseen = _unseen(rules, every_word)
    if not any(unseen):
        raise InputError("No card is left to be the dealer's hole card: see fewer cards.")
    hole = NATURAL_HOLE.get(upcard)
    if rules.peek and hole and unseen[hole - 1] == sum(unseen):
        raise InputError("Every unseen card gives the dealer blackjack, so there is no move.")
    each = None
    if rules.seat.bonuses:
        suited, each = _mix_suits(rules, every_word, len(held))
        cards = replace(cards, cards=suited)
    situation = Situation.of_hand(rules, cards, upcard, unseen, 1 + free, unseen_cards=each)
    stood = cards.total == 21 and stands_on_21(rules)
    if situation.is_natural or stood or wins_at_once(rules, cards):
        return situation._replace(moves=(Move.STAND,))
    return situation


def cards_from_shoe(rules: Rules, words: list[str]) -> tuple[Card, ...]:
    """A card of the table's shoe for each word, in capitals. The shoe must hold them all."""
    _unseen(rules, words)
    return _mix_suits(rules, words, len(words))[0]


def _unseen(rules: Rules, words: list[str]) -> Counts:
    _check_copies(rules, words)
    unseen = without(full_shoe(rules), (points(read_card(word)) for word in words))
    for rank, left, owned in zip(RANKS, unseen, full_shoe(rules), strict=True):
        if left < 0:
            raise _too_many(owned - left, f"cards worth {rank_label(rank)}", owned)
    return unseen


def _hand(rules: Rules, cards: tuple[Card, ...], free: bool, doubled: bool) -> Hand:
    if free and not (rules.seat.free_splits and rules.max_hands > 1):
        raise InputError("Only a split in Free Bet makes a free hand: try --table freebet.")
    if doubled and not rules.seat.rescue:
        raise InputError("Only in Spanish 21 has a doubled hand a move: try --table spanish21.")
    if free:
        return Hand(cards, markers=1, split=True)
    hand = Hand(cards, bet=1, doubled=doubled)
    if doubled and (len(cards) < 3 or hand.total == 21):
        raise InputError("A rescue is offered to three cards or more that total under 21.")
    return hand


def _mix_suits(rules: Rules, words: list[str], held: int) -> tuple[tuple[Card, ...], Counts]:
    """The first `held` cards, and those unseen. One without a suit gets the most plentiful."""
    cards = {place: read_card(word) for place, word in enumerate(words) if _has_suit(word)}
    left = Counter(rules.all_cards) - Counter(cards.values())
    for place, word in enumerate(words):
        if place not in cards:
            suits = {cards[at].getSuit() for at in range(held) if at in cards}
            alike = [card for card in +left if points(card) == points(read_card(word))]
            if place < held:
                alike = [card for card in alike if card.getSuit() not in suits] or alike
            cards[place] = max(alike, key=lambda card: (left[card], card.getSuit() not in suits))
            left[cards[place]] -= 1
    return tuple(cards[place] for place in range(held)), count_each(left.elements())


def read_card(word: str, suit: str = "S") -> Card:
    """A typed card, which is of `suit` unless it names its own."""
    try:
        return parse_card(word if _has_suit(word) else word + suit)
    except InputError:
        raise InputError(
            f"{quoted(word)} is not a card: write it like A, 7, 10, K or QH."
        ) from None


def _has_suit(word: str) -> bool:
    return word[-1] in "SCHD"


def _check_copies(rules: Rules, words: list[str]) -> None:
    """A bare 10 or T stands for any ten-value; a face or a suit means just that."""
    exact = Counter(read_card(word) for word in words if _has_suit(word))
    for card, copies in exact.items():
        if card not in rules.pack:
            raise InputError(f"Spanish 21 has no Tens, so no {card}: write J, Q, K or a bare 10.")
        if copies > (owned := rules.all_cards.count(card)):
            raise _too_many(copies, f"of the {card}", owned)
    ranks = Counter(read_card(word).getRank() for word in words if word not in ("10", "T"))
    faces = Counter(card.getRank() for card in rules.all_cards if card.getCardValue() > TEN)
    for face, owned in faces.items():
        if ranks[face] > owned:
            raise _too_many(ranks[face], f"{face}s", owned)


def _too_many(count: int, what: str, owned: int) -> InputError:
    return InputError(f"That makes {count} {what}, and this table's shoe has {owned}.")
