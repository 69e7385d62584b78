"""This module reads the words that tell of one hand, or of the dealer's card."""

from itertools import groupby, pairwise

from blackjack_tui.coach.ask.words import Word, WordKind, as_typed
from blackjack_tui.engine import InputError
from blackjack_tui.engine.cards import TEN, best_total, points
from blackjack_tui.odds.asked_hand import AskedHand
from blackjack_tui.odds.typed import read_card

VALUES = {WordKind.NUMBER, WordKind.CARDS, WordKind.PLURAL, WordKind.LETTER_A}
QUALITIES = {WordKind.PAIR, WordKind.SOFT, WordKind.HARD, WordKind.SIZE}
JOINERS = {WordKind.COMMA, WordKind.AND, WordKind.WITH, WordKind.DASH, WordKind.EQUALS}
_MOST_ALIKE = 4  # "10 2s" is more likely a ten and the two of spades than ten twos.


def read_upcard(words: list[Word], in_capitals: bool) -> str:
    first = words[0]
    is_article = first.kind is WordKind.LETTER_A and (first.text == "a" or in_capitals)
    named = words[1:] if words[1:] and (is_article or first.kind is WordKind.ARTICLE) else words
    if len(named) == 1 and named[0].kind in VALUES and len(named[0].values) == 1:
        card = named[0].values[0]
        if card in ("1", "11"):
            return "A"
        if not is_total(named[0]):
            return card
    if any(word.kind is WordKind.SIZE for word in words):
        raise InputError("Instead of the number of your cards, name each card, like K 4 2 v 10.")
    raise InputError(f"{as_typed(words)} is not a dealer's card: write it like 6, 10, K or A.")


def read_hand(words: list[Word], up: str, opens: bool, in_capitals: bool) -> AskedHand:
    """A hand by its total, its cards or both. `opens` says that the question begins with it."""
    told = [
        word
        for place, word in enumerate(words)
        if word.kind is not WordKind.ARTICLE
        and not (word.kind is WordKind.LETTER_A and _is_article(words, place, opens, in_capitals))
    ]
    totals, cards = _totals_and_cards(told, words)
    kinds = {word.kind for word in told}
    sizes = {word.values[0] for word in told if word.kind is WordKind.SIZE}
    if cards:
        total, soft = total_of(cards)
        if totals - {total} or (WordKind.HARD if soft else WordKind.SOFT) in kinds:
            raise InputError(f"In {as_typed(words)}, the cards and the total differ: give one.")
    elif len(totals) != 1 or {WordKind.SOFT, WordKind.HARD} <= kinds:
        raise _not_a_hand(words)
    if sizes - {str(len(cards) or 2)}:
        raise InputError(f"For {as_typed(words)}, name each card, like K 4 2.")
    if cards:
        return AskedHand(up, cards)
    return AskedHand(up, total=totals.pop(), soft=WordKind.SOFT in kinds)


def total_of(cards: tuple[str, ...]) -> tuple[int, bool]:
    """The total of some typed cards, and whether it is soft."""
    return best_total([points(read_card(card)) for card in cards])


def is_total(word: Word) -> bool:
    """Whether a word is a number that no card has."""
    return word.kind is WordKind.NUMBER and not 2 <= int(word.values[0]) <= TEN


def _is_article(words: list[Word], place: int, opens: bool, in_capitals: bool) -> bool:
    """Whether the letter "a" is an article. Where it might be an ace too, it is refused."""
    letter, rest = words[place], words[place + 1 :]
    if not rest or rest[0].kind in JOINERS or (place and words[place - 1].kind in VALUES):
        return False
    is_first = opens and not place
    if letter.text == "A" and not is_first and not in_capitals:
        return False
    if rest[0].kind in QUALITIES or is_total(rest[0]):
        return True
    is_list = any(word.kind in (WordKind.AND, WordKind.WITH) for word in words)
    articles = sum(
        word.kind in (WordKind.ARTICLE, WordKind.LETTER_A) and after.kind in VALUES | QUALITIES
        for word, after in pairwise(words)
    )
    one_follows = not rest[1:] or rest[1].kind not in VALUES
    if one_follows and articles > 1 and rest[0].kind is not WordKind.LETTER_A:
        return True
    if letter.text == "A" and is_first and not is_list and not rest[0].is_spelled:
        return False
    in_prose = is_list or (not rest[1:] and (not is_first or rest[0].is_spelled))
    if letter.text == "a" and one_follows and in_prose:
        return True
    raise InputError(
        f'In {as_typed(words)}, "{letter.text}" may or may not be an ace: write "ace", or leave '
        "it out."
    )


def _totals_and_cards(told: list[Word], words: list[Word]) -> tuple[set[int], tuple[str, ...]]:
    totals: set[int] = set()
    hands = []
    for _, group in groupby(told, key=lambda word: word.kind is WordKind.EQUALS):
        part = [
            word for word in group if word.kind not in (WordKind.SOFT, WordKind.HARD, WordKind.SIZE)
        ]
        named = [word for word in part if word.kind not in JOINERS]
        if len(named) == 1 and named[0].kind is WordKind.NUMBER:
            totals.add(int(named[0].values[0]))
            continue
        totals |= {int(word.values[0]) for word in named if is_total(word)}
        if cards := _cards([word for word in part if not is_total(word)], words):
            hands.append(cards)
    if hands[1:] or (hands and len(hands[0]) < 2):
        raise _not_a_hand(words)
    return totals, hands[0] if hands else ()


def _cards(part: list[Word], words: list[Word]) -> tuple[str, ...]:
    named = [word for word in part if word.kind not in JOINERS]
    if len(named) > 1 and all(map(_has_suit, named)):
        return tuple(
            card + "S" * (word.kind is WordKind.PLURAL) for word in named for card in word.values
        )
    cards: list[str] = []
    rest = part[::-1]
    while rest:
        word = rest.pop()
        if word.kind in JOINERS:
            continue
        if copies := _copies(word, rest[-1] if rest else None, words):
            cards += rest.pop().values * copies
        elif word.kind is WordKind.PLURAL and len(named) == 1:
            cards += word.values * 2
        elif word.kind in (WordKind.PLURAL, WordKind.PAIR):
            raise InputError(f"In {as_typed(words)}, the number of cards is unclear: name each.")
        else:
            cards += word.values
    _refuse_a_hidden_total(part, named, words)
    return tuple(cards)


def _has_suit(word: Word) -> bool:
    if word.kind is WordKind.PLURAL:
        return word.text.upper() in (f"{word.values[0]}S", "TS")
    return word.kind is WordKind.CARDS and word.values[0][-1] in "SCHD"


def _copies(word: Word, after: Word | None, words: list[Word]) -> int:
    """How many of the next card a word asks for, as in "three fives", or else 0."""
    if after is None or after.kind not in VALUES or len(after.values) > 1:
        return 0
    if word.kind is WordKind.PAIR:
        return 2
    if word.kind is not WordKind.NUMBER:
        return 0
    number = int(word.values[0])
    if after.kind is WordKind.PLURAL and (word.is_spelled or number <= _MOST_ALIKE):
        return number
    if word.is_spelled and number <= _MOST_ALIKE:
        raise InputError(
            f'{as_typed(words)} may be one card or several: write "two 8s", or "2 and 8".'
        )
    return 0


def _refuse_a_hidden_total(part: list[Word], named: list[Word], words: list[Word]) -> None:
    """In "9, a 5 and a 4", the 9 may be a third card or the sum of the other two."""
    in_prose = any(word.kind in (WordKind.AND, WordKind.WITH) for word in part)
    if in_prose and len(named) > 2 and all(word.kind is WordKind.NUMBER for word in named):
        numbers = [int(word.values[0]) for word in named]
        if 2 * numbers[0] == sum(numbers):
            raise InputError(
                f"In {as_typed(words)}, the {numbers[0]} may be a card or the total: write only "
                "the cards, like K 4 2."
            )


def _not_a_hand(words: list[Word]) -> InputError:
    return InputError(f"{as_typed(words)} is not a hand: write it like 16, soft 18, A7 or K 4 2.")
