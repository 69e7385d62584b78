"""The words of a question. Every word must be known, so that none is passed over."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from blackjack_tui.engine import InputError, Move
from blackjack_tui.engine.errors import quoted

EXAMPLES = '"16 v 10", "A7 vs 9 stand" or "pair of aces against a six"'


class WordKind(Enum):
    """The part that a word plays in a question."""

    NUMBER = auto()  # A card, a total, or a number of cards.
    CARDS = auto()  # One card, or several that are written together.
    PLURAL = auto()  # "8s" may also be the eight of spades.
    LETTER_A = auto()  # An ace or an article.
    ARTICLE = auto()
    PAIR = auto()
    SOFT = auto()
    HARD = auto()
    SIZE = auto()  # As in "a three-card 16".
    COMMA = auto()
    AND = auto()
    WITH = auto()
    DASH = auto()
    EQUALS = auto()  # It stands between a total and its cards.
    DEALER = auto()
    PLAYER = auto()
    FOR_DEALER = auto()  # These two follow the cards that they speak of.
    FOR_PLAYER = auto()
    HAND = auto()
    SHOWING = auto()
    AGAINST = auto()
    ON = auto()
    MOVE = auto()
    ASKING = auto()
    OR = auto()
    STOP = auto()
    FILLER = auto()


class Word(NamedTuple):
    """A word or a set phrase, and the cards, number or move that it names in short spelling."""

    kind: WordKind
    text: str
    values: tuple[str, ...] = ()

    @property
    def is_spelled(self) -> bool:
        return self.text.isalpha() and len(self.text) > 2


_NUMBERS = {"twenty-one": "21", "twenty one": "21"} | {
    name: str(number)
    for number, name in enumerate(
        (
            *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
            *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
            *("nineteen", "twenty"),
        ),
        2,
    )
}
_RANKS = {"ace": "A", "deuce": "2", "jack": "J", "queen": "Q", "king": "K"}
_NUMBER = "|".join(_NUMBERS) + "|[0-9]+"
_RANK = "10|[2-9atjqk]"
_NAMED_RANK = "|".join([*_RANKS, *(name for name in _NUMBERS if int(_NUMBERS[name]) <= 10), _RANK])
_TEN_VALUE = "(?:face|picture|court|(?:ten|10)[- ]valued?)(?:[- ]card)?"
_AGAINST = r"(?:up )?against|versus|vs?\.?|v/s|facing|into"
_MOVES = {
    Move.HIT: "hit(?:s|ting)?|take (?:a|another) card|h$",
    # To hold is to stand, except in "I hold 16".
    Move.STAND: r"stand(?:s|ing)?|stood|stay(?:ed|ing)?|stick|stuck|s$"
    r"|h[oe]ld(?= on| or|[ ,.?!]*$|, )",
    Move.DOUBLE: "doubl(?:e|es|ing|ed)(?:[- ]?down)?|dd|d$",
    Move.SPLIT: "split(?:s|ting)?|p$",
    Move.SURRENDER: "surrender(?:s|ing|ed)?|r$",
}
_FILLERS = (
    "what'?s|what|which|when|whenever|if|while|but|so|then|is|are|was|were|am|be|did|to|of|has|have"
    "|had|having|got|get|gets|holding|holds?|held|there'?s|there|it'?s|it|that|this|best|right|correct"
    "|proper|optimal|good|idea|play|move|action|decision|basic|strategy|book|says?|please|help|advice"
    "|how|about|now|here|always|ever|really|just|sitting|at|in|cards?|hi|hey|thanks|thing|way"
    "|wrong|bad"
)
# How the round ended has no bearing on whether the move was right.
_ENDING = (
    "(?:and|but) (?:then )?(?:i |(?:the )?dealer )?(?:still )?"
    "(?:won|lost|pushed|tied|(?:went )?bust|busted)(?=[.?!]|$)"
)
# The first pattern that fits is taken, so a phrase comes before the words in it.
_PATTERNS: tuple[tuple[WordKind, str, tuple[str, ...]], ...] = (
    (WordKind.FILLER, rf"(?:in|at|playing) black ?jack|^black ?jack(?!\W*(?:{_AGAINST})\b)", ()),
    (WordKind.FILLER, _ENDING, ()),
    (WordKind.CARDS, "black ?jack|bj|natural", ("A", "K")),
    (WordKind.CARDS, "(?-i:AT)", ("A", "10")),
    *((WordKind.MOVE, f"(?:i )?(?:{words})", (move,)) for move, words in _MOVES.items()),
    (WordKind.ASKING, "(?:should|shall|do|does|can|could|would|must)(?: (?:i|you|we|one))?", ()),
    (WordKind.ASKING, "is it|better|ok|okay|worth|whether|why|or not|instead of|rather than", ()),
    (WordKind.FOR_DEALER, "(?:for|to) (?:the )?dealer(?!'?s? (?:up|show|[0-9]))", ()),
    (WordKind.FOR_PLAYER, "(?:for|to) me|in (?:my )?hand", ()),
    (WordKind.DEALER, "(?:dealer|house|croupier)(?:'?s)?", ()),
    (WordKind.PLAYER, "i(?:'?m|'?ve)?|me|my|mine|you(?:'re|'ve|r)?|we|player(?:'?s)?|dealt", ()),
    (WordKind.HAND, "hand", ()),
    (WordKind.AGAINST, f"(?:{_AGAINST})(?: (?-i:a)(?= dealer))?", ()),
    (WordKind.SHOWING, "(?:face[- ]?)?up(?:[- ]?card)?|show(?:s|ing|ed|n)?", ()),
    (WordKind.PLURAL, f"{_TEN_VALUE}s", ("10",)),
    (WordKind.CARDS, _TEN_VALUE, ("10",)),
    (WordKind.SIZE, f"({_NUMBER})[- ]?cards?", ()),
    (WordKind.CARDS, f"({_NAMED_RANK}) of (spade|club|heart|diamond)s", ()),
    (WordKind.PLURAL, f"({_NAMED_RANK})(?:'|(?<=x)e)?s(?![0-9])", ()),
    (WordKind.EQUALS, "a total of", ()),
    (WordKind.FILLER, "(?-i:a) (?:mistake|(?:good|bad) (?:idea|move|play))", ()),
    (WordKind.LETTER_A, "a(?![0-9])", ("A",)),
    (WordKind.ARTICLE, "an|the|one|another", ()),
    (WordKind.PAIR, "(?:pair|couple)(?: of)?|pocket|both", ()),
    (WordKind.SOFT, "soft|s(?=[0-9])", ()),
    (WordKind.HARD, "hard|h(?=[0-9])", ()),
    (
        WordKind.EQUALS,
        "total(?:s|l?ing| of)?|mak(?:es|ing)|made (?:up )?(?:of|from)|for|points",
        (),
    ),
    (WordKind.AND, "and|plus", ()),
    (WordKind.WITH, "with|w/", ()),
    (WordKind.ON, "on", ()),
    (WordKind.OR, "or", ()),
    (WordKind.FILLER, _FILLERS, ()),
    (WordKind.NUMBER, "(" + "|".join(_NUMBERS) + "|(?:1?[0-9]|2[01])(?![0-9]))", ()),
    (WordKind.CARDS, f"({'|'.join(_RANKS)})", ()),
    # "TC" is more often a true count than the ten of clubs, and 25 is a bust, not two cards.
    (WordKind.CARDS, f"((?!tc\\b)(?:(?:{_RANK})[schd])+|(?!2[3-9]\\b)(?:{_RANK})+)(?![0-9])", ()),
)
_WORDS = [
    (kind, re.compile(rf"(?:{pattern})(?![a-z'])", re.IGNORECASE | re.ASCII), values)
    for kind, pattern, values in _PATTERNS
]
_SIGNS = {
    sign: kind
    for signs, kind in {
        ",": WordKind.COMMA,
        "&+": WordKind.AND,
        "-/\N{EN DASH}\N{EM DASH}": WordKind.DASH,
        "=:()[]": WordKind.EQUALS,
        ".;?!": WordKind.STOP,
    }.items()
    for sign in signs
}
_PLAIN_SIGNS = str.maketrans("♠♥♦♣’", "SHDC'", '"“”\N{VARIATION SELECTOR-16}')
_JOINED_BY_V = re.compile(r"\b([sh]?[0-9atjqk]*)(vs?\.?)([0-9atjqk]*)\b", re.IGNORECASE)
_INSURANCE = re.compile(r"\binsur|\beven money", re.IGNORECASE)
_CARD = re.compile(f"(?:{_RANK})[schd]?", re.IGNORECASE)


def words_of(question: str) -> list[Word]:
    plain = unicodedata.normalize("NFKC", question).translate(_PLAIN_SIGNS)
    if _INSURANCE.search(plain):
        raise InputError("Leave insurance out of the question: basic strategy never takes it.")
    words = list(_scan(" ".join(_JOINED_BY_V.sub(r"\1 \2 \3", plain).split())))
    if words and words[0].text.lower() == "is":  # In "is 16 a hit against 10", there is no ace.
        for place, (word, after) in enumerate(pairwise(words)):
            if not place or (word.text == "a" and after.kind is WordKind.MOVE):
                words[place] = word._replace(kind=WordKind.ASKING, values=())
    return words


def as_typed(words: list[Word]) -> str:
    """Some words of a question, quoted for a refusal."""
    return quoted(" ".join(word.text for word in words).replace(" ,", ","))


def _scan(text: str) -> Iterator[Word]:
    start = 0
    while start < len(text):
        if text[start] == " ":
            start += 1
            continue
        sign = _SIGNS.get(text[start])
        word = Word(sign, text[start]) if sign else _word_at(text, start)
        start += len(word.text)
        yield word


def _word_at(text: str, start: int) -> Word:
    for kind, pattern, values in _WORDS:
        if found := pattern.match(text, start):
            return Word(kind, found[0], values or _values(kind, *found.groups()))
    unknown = text[start:].split()[0].rstrip(",.?!")
    if unknown.isdecimal():
        raise InputError(f"{quoted(unknown)} is over 21: for two cards, write them like 2 5.")
    raise InputError(
        f"{quoted(unknown)} is not understood. Give only your hand, the dealer's card and "
        f"perhaps your move, like {EXAMPLES}."
    )


def _values(kind: WordKind, name: str = "", suit: str = "") -> tuple[str, ...]:
    if short := (_NUMBERS | _RANKS).get(name.lower()):
        return (short + suit[:1].upper(),)
    names = _CARD.findall(name) if kind is WordKind.CARDS else [name]
    return tuple((each + suit[:1]).upper().replace("T", "10") for each in names if each)
