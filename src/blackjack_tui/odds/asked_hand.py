"""This module reads a hand as people tell it, like "16 v 10" or "a pair of aces against a six"."""

import re
from itertools import combinations_with_replacement
from typing import NamedTuple

from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.engine.cards import ACE, TEN, best_total
from blackjack_tui.engine.errors import quoted
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import NATURAL_HOLE, RANKS, Situation, full_shoe, without
from blackjack_tui.odds.typed import read_situation

EXAMPLES = '"16 v 10", "A7 vs 9 stand" or "pair of aces against a six"'

_NUMBERS = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_SHORT = {word: str(number) for number, word in enumerate(_NUMBERS, 2)} | {
    "ace": "a",
    "deuce": "2",
    "jack": "j",
    "queen": "q",
    "king": "k",
    "face": "k",
    "blackjack": "ak",
}
_MOVES = {
    Move.HIT: "hit|hits|hitting",
    Move.STAND: "stand|stands|standing|stood|stay|stayed|stick|stuck|hold|held",
    Move.DOUBLE: "(?:double|doubles|doubling|doubled)(?: down)?|dd",
    Move.SPLIT: "split|splits|splitting",
    Move.SURRENDER: "surrender|surrenders|surrendering|surrendered",
}
_MOVE_LETTERS = dict(zip("hsdpr", _MOVES, strict=True))
_AGAINST = re.compile(r"(?<![a-z])(?:v|vs|versus|against|facing)(?![a-z])")
_DEALER = re.compile(r"\bdealer(?:'?s)?\b")
_MINE = re.compile(r"\b(?:i|my|with)\b")
_FILLERS = re.compile(
    r"\b(?:i|my|had|has|have|got|on|with|and|then|but|the|an|of|dealer('?s)?|up|upcard|cards?"
    r"|was|showing|shows|showed|what|should|do)\b|[,;:.?!/+&-]"
)
# In "I had a 9" and in "a 9 and a 7", a small "a" is no ace.
_ARTICLE = re.compile(
    rf"\b((?i:had|has|have|got|on|with|and|{'|'.join(_MOVES.values())})) a (?=\d)"
    r"|\b[aA] (?=\d+ and an? )"
)
_PLAIN_SIGNS = str.maketrans("♠♥♦♣\N{RIGHT SINGLE QUOTATION MARK}", "shdc'")
_CARD = re.compile(r"(?:10|[2-9atjqk])[schd]?")
_TOTAL = re.compile(r"(?:(soft|s)|hard|h)? ?(\d+)")


class AskedHand(NamedTuple):
    """A hand that somebody asks about, given either by its cards or by its total."""

    up: str
    cards: tuple[str, ...] = ()  # Each is a rank, with its suit if one was named.
    total: int = 0
    soft: bool = False
    move: Move | None = None  # The one that they made.

    def situations(self, rules: Rules) -> list[tuple[float, Situation]]:
        """The hands that it stands for, each with its chance, and the likeliest first."""
        if self.cards:
            return [(1, read_situation(rules, " ".join(self.cards), self.up, ""))]
        starts = [
            cards
            for cards in combinations_with_replacement(RANKS, 2)
            if best_total(cards) == (self.total, self.soft)
        ]
        if not starts:
            kind = "soft" if self.soft else "hard"
            raise InputError(f"No two cards make a {kind} {self.total}: name the cards.")
        if rules.max_hands > 1:  # Whoever has a pair to split says so, and not its total.
            starts = [(low, high) for low, high in starts if low != high] or starts
        hands = [
            read_situation(rules, f"{rank_label(high)} {rank_label(low)}", self.up, "")
            for low, high in starts
        ]
        whole = sum(map(_ways_to_deal, hands))
        chances = [(_ways_to_deal(hand) / whole, hand) for hand in hands]
        return sorted(chances, key=lambda each: -each[0])


def _ways_to_deal(hand: Situation) -> float:
    """The ways to deal two cards against their upcard, less those that a peek would end."""
    (first, second), shoe = hand.cards, without(full_shoe(hand.rules), [hand.up])
    ways = shoe[first - 1] * (shoe[first - 1] - 1 if first == second else 2 * shoe[second - 1])
    if hand.rules.peek and hand.up in (ACE, TEN):
        return ways * (1 - hand.unseen[NATURAL_HOLE[hand.up] - 1] / sum(hand.unseen))
    return ways


def read_asked_hand(text: str) -> AskedHand:
    text, move = _take_move(_ARTICLE.sub(r"\1 ", text).lower().translate(_PLAIN_SIGNS))
    sides = _sides(text)
    if len(sides) != 2 or not all(sides):
        raise InputError(f"Give one hand and the dealer's card, like {EXAMPLES}.")
    return _read_hand(sides[0], _read_upcard(sides[1]))._replace(move=move)


def _sides(text: str) -> list[list[str]]:
    """The words of the hand and then those of the dealer's card, whichever was told first."""
    parts = (_AGAINST if _AGAINST.search(text) else _DEALER).split(text)
    if len(parts) == 1:
        words = _words(text)
        return [words[:-1], words[-1:]]
    if len(parts) == 2 and not _words(parts[0]):
        parts = _MINE.split(parts[1], maxsplit=1)[::-1]
    return [_words(part) for part in parts]


def _take_move(text: str) -> tuple[str, Move | None]:
    named = []
    for move, words in _MOVES.items():
        text, times = re.subn(rf"\b(?:{words})\b", " ", text)
        named += [move] if times else []
    if letter := re.search(r"[ ,]([hsdpr]) *$", text):
        text = text[: letter.start()]
        named.append(_MOVE_LETTERS[letter[1]])
    if len(named) > 1:
        raise InputError("That names two moves: give only the one that was made.")
    return text, named[0] if named else None


def _words(text: str) -> list[str]:
    """The words that matter, with ranks and totals in their short spelling."""
    words = _FILLERS.sub(" ", text).split()
    kept: list[str] = []
    for word, after in zip(words, [*words[1:], ""], strict=False):
        # "A 7" is two cards, but "a seven" and "a 16" are not.
        is_total = after.isdecimal() and len(after) == 2 and int(after) > TEN
        if word == "a" and (is_total or after in (*_SHORT, "pair", "soft", "hard")):
            continue
        one = word.removesuffix("s").removesuffix("'").replace("sixe", "six")
        if word != one and (one in _SHORT or (kept[-1:] == ["pair"] and _CARD.fullmatch(one))):
            kept = [each for each in kept if each not in ("pair", "2")]  # As in "two eights".
            kept += [_SHORT.get(one, one)] * 2
        else:
            kept.append(_SHORT.get(word, word))
    return kept


def _read_upcard(words: list[str]) -> str:
    word = " ".join(words[1:] if words[1:] and words[0] == "a" else words)
    if word in ("1", "11"):
        return "a"
    if not _CARD.fullmatch(word):
        raise InputError(f"{quoted(word)} is not a dealer's card: write it like 6, 10, K or A.")
    return word


def _read_hand(words: list[str], up: str) -> AskedHand:
    text = " ".join(words)
    if (total := _TOTAL.fullmatch(text)) and (not text.isdecimal() or len(text) < 3):
        if len(total[2]) < 3 and int(total[2]) <= 21:
            return AskedHand(up, total=int(total[2]), soft=bool(total[1]))
        if not re.fullmatch("22|[3-9][2-9]", text):  # These can only be two cards.
            raise InputError(f"{quoted(text)} is over 21: for two cards, write them like 2 5.")
    if pair := re.fullmatch(r"pair (\w+)|(10|[2-9atjqk])'?s", text):
        words = [pair[1] or pair[2]] * 2
    cards = [card for word in words for card in _CARD.findall(word)]
    if len(cards) < 2 or "".join(cards) != "".join(words):
        raise InputError(f"{quoted(text)} is not a hand: write it like 16, soft 18, A7 or K 4 2.")
    return AskedHand(up, tuple(cards))
