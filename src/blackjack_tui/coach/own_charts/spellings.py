"""This module reads the labels and the codes of a chart, as people spell them.

All of its functions take text in lower case, with single spaces.
"""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from blackjack_tui.counting.spellings import RANK_WORDS, can_occur, read_hand
from blackjack_tui.engine import Move
from blackjack_tui.engine.cards import ACE, TEN
from blackjack_tui.odds.chart import (
    OPTIONAL,
    RESCUE_TOTALS,
    TOTALS,
    UPCARDS,
    ChartCell,
    ChartRow,
    RowKind,
)
from blackjack_tui.odds.own_chart import Moves

NUMBERS = {**TOTALS, RowKind.PAIR: UPCARDS, RowKind.DOUBLED: RESCUE_TOTALS}  # In the rows' order.
_WRITTEN_NUMBERS = NUMBERS | {RowKind.HARD: range(2, 22)}


class Section(Enum):
    """A section is a part of a chart with a title, which says what its bare numbers are."""

    HARD = r"hard"
    SOFT = r"soft"
    PAIRS = r"pairs?|split(?:s|ting)?"
    SURRENDER = r"surrenders?"


class Code(NamedTuple):
    """A code is what one cell of a file says."""

    moves: Moves  # With none it says "no": the pair is not split, or the hand is not surrendered.
    is_yes: bool = False  # It only says "yes", which splits a pair.
    needs_das: bool = False  # The pair is split first, if the table doubles after a split.


_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")
_CARDS = RANK_WORDS | {word: rank for rank, word in enumerate(_NUMBER_WORDS, 2)} | {"1": ACE}
_UPCARDS = _CARDS | {"x": TEN, "jack": TEN, "queen": TEN, "king": TEN, "face": TEN}
_BEFORE_UPCARD = re.compile(r"(?:dealer(?:'s)?|upcard|up|vs?\.?|against|d(?=\d|a$))[ _]?")
_AFTER_UPCARD = re.compile(r"(?<=\d)\.0+$| ?\(.*\)$|(?<=10)'?s$|(?<=^t)jqk$")
_NUMBERING = re.compile(r"^(?:table \d|\d[.)])")
_BESIDE_A_SECTION = re.compile(
    r"totals?|hands?|chart|table|basic|strategy|your?|player|s|the|for|when|to|late|early"
)
_THROUGH = re.compile(r" ?(?:-|\.\.+|\bto\b|\bthrough\b) ?")
_AND = re.compile(r" ?(?:[/&;]|\bor\b|\band\b) ?|, ?| ")
_TRIMMINGS = re.compile(r"(?<=\d)\.0+$|:$|^0(?=\d$)|^total ")
_UPWARDS = re.compile(r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up))")
_DOWNWARDS = re.compile(
    r"(?:<=|≤|up to) ?(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|lower|below|under))"
)
_BEYOND = re.compile(r"(>|over |<|under )([^=]+)")
_KIND_FIRST = re.compile(r"^(hard|soft|pair)(?:s| totals?| hands?)?[ :-]*(?=\d|[at]\b)")
_RESPELT = (  # In turn, these give a spelling that `read_hand` knows.
    (re.compile(r"^(\d+|a) ?\(?(hard|soft|h|pair|p)\)?$"), r"\2 \1"),
    (re.compile(r"^[(\[](.+)[)\]]$|^(.+?) ?\(.*\)$"), r"\1\2"),
    (re.compile(r"^(?:p|pairs? of|split) |^(?=(?:[2-9]|10|a)'?s$)"), "pair "),
    (re.compile(r"^(?:p|pair|soft|s) ?(\w{1,2}[ ,/-]+\w{1,2}|a\d+|aa|tt)$"), r"\1"),
    (re.compile(r"^a(1[2-9]|2[01])$|^(1[2-9]|2[01])s$"), r"soft \1\2"),
    (re.compile(r"^(a|ace) ?(?:&|and) ?"), r"\1,"),
    (re.compile(r"^(\w+) ?& ?\1$"), r"pair \1"),
    (re.compile(r"^(?:bj|blackjack)$"), "soft 21"),
)
_ACE_AND_RANGE = re.compile(r"a[, ]*([2-9])-([2-9]|10)")  # Such as `a2-6`.
_PAIR_NUMBER = re.compile(r"(p|pair)? ?(\d{1,2})")
_IMPOSSIBLE_TOTAL = re.compile(r"(?:h|hard)? ?([23])")  # Programs print these rows.

_WORDS = {
    Move.HIT: ("h", "hit", "draw"),
    Move.STAND: ("s", "st", "stand", "stay", "stick", "hold"),
    Move.DOUBLE: ("d", "dd", "db", "dbl", "double"),
    Move.SPLIT: ("p", "sp", "spl", "split"),
    Move.SURRENDER: ("r", "u", "su", "sr", "sur", "surr", "surrender", "rescue"),
}
_MOVES = {word: move for move, words in _WORDS.items() for word in words}
_BETWEEN_MOVES = re.compile(r"if (?:allowed|possible)|else|otherwise|or|down|[ ,/_()>|*.-]")
_CODE = re.compile(f"({'|'.join(sorted(_MOVES, key=len, reverse=True))})")
_ANSWERS = {
    **dict.fromkeys(("y", "yes", "✓"), Code((), is_yes=True)),
    **dict.fromkeys(("n", "no", "-", "don't split", "no split"), Code(())),
    **dict.fromkeys(("y/n", "yn", "das"), Code((), needs_das=True)),
}


def read_section(title: str) -> Section | None:
    """A title such as "Dealer hits soft 17" starts no section, and nor does a row of splits."""
    words = re.findall(r"[a-z]+|\d+", _NUMBERING.sub("", title).partition("(")[0])
    telling = [word for word in words if not _BESIDE_A_SECTION.fullmatch(word)]
    named = (each for each in Section if all(re.fullmatch(each.value, word) for word in telling))
    return next(named, None) if len(telling) in (1, 2) else None


def read_upcards(text: str) -> tuple[int, ...]:
    """The upcards that a label names, such as `7`, `2-6` or `10/j/q/k`. It may name none."""
    if before := _BEFORE_UPCARD.match(text := _AFTER_UPCARD.sub("", text)):
        text = text[before.end() :]
    if len(ends := _THROUGH.split(text)) == 2 and all(end in _UPCARDS for end in ends):
        first, last = (UPCARDS.index(_UPCARDS[end]) for end in ends)
        return UPCARDS[first : last + 1]
    words = _AND.split(text)
    if not all(word in _UPCARDS for word in words):
        return ()
    return tuple(dict.fromkeys(_UPCARDS[word] for word in words))


def read_hands(text: str, section: Section | None) -> list[ChartCell]:
    """The hands that a label names, each as a cell against an ace. It may name none."""
    text = _KIND_FIRST.sub(r"\1 ", _TRIMMINGS.sub("", text.replace("_", " ")))
    if found := _ACE_AND_RANGE.fullmatch(text):
        text = f"a{found[1]}-a{found[2]}"
    if found := _BEYOND.fullmatch(text):
        return _onwards(_one_hand(found[2], section), found[1] in (">", "over "))[1:]
    for pattern in (_UPWARDS, _DOWNWARDS):
        if found := pattern.fullmatch(text):
            return _onwards(_one_hand(found[1] or found[2], section), pattern is _UPWARDS)
    for dash in _THROUGH.finditer(text):
        if hands := _between(text[: dash.start()], text[dash.end() :], section):
            return hands
    if hand := _one_hand(text, section):
        return [hand]
    for separator in (r" ?(?:[/&;]|\bor\b|\band\b) ?", r",? ", ", ?"):
        listed = [_one_hand(part, section) for part in re.split(separator, text)]
        if len({hand and hand.row.kind for hand in listed}) == 1 and all(listed):
            return list(filter(None, listed))
    return []


def pair_number(text: str, section: Section | None) -> int | None:
    """The number of a pair that is labelled with just one, which may be its rank or its total."""
    found = _PAIR_NUMBER.fullmatch(text.replace("_", " "))
    return int(found[2]) if found and (found[1] or section is Section.PAIRS) else None


def _one_hand(text: str, section: Section | None) -> ChartCell | None:
    text = _KIND_FIRST.sub(r"\1 ", text)
    for pattern, spelling in _RESPELT:
        text = pattern.sub(spelling, text)
    if section is Section.PAIRS and (rank := _CARDS.get(text.removesuffix("s").rstrip("'"))):
        return ChartCell(ChartRow(RowKind.PAIR, rank), ACE)
    if section is Section.SOFT and text.isdecimal() and (number := int(text)) <= 21:
        text = f"soft {number}" if number > TEN else f"a,{number}"
    if found := _IMPOSSIBLE_TOTAL.fullmatch(text):
        return ChartCell(ChartRow(RowKind.HARD, int(found[1])), ACE)
    hand = read_hand(text)
    if hand and section is Section.PAIRS and text.isdigit() and not hand.is_pair:
        return None  # A 12 among the pairs may be sixes or aces.
    return hand if hand and can_occur(hand) else None


def _onwards(hand: ChartCell | None, upwards: bool) -> list[ChartCell]:
    """The hand, and then all of its kind that lie above it, or below it."""
    if not hand:
        return []
    numbers = _WRITTEN_NUMBERS[hand.row.kind][:: 1 if upwards else -1]
    rows = (ChartRow(hand.row.kind, n) for n in numbers[numbers.index(hand.row.number) :])
    return [hand._replace(row=row) for row in rows]


def _between(start: str, end: str, section: Section | None) -> list[ChartCell]:
    """`5-8` is a range, but `8-8` and `a-7` are two cards. `soft 13-15` names its kind once."""
    first = _one_hand(start, section)
    if not first or start == end or (section is Section.PAIRS and _UPCARDS.get(start) == ACE):
        return []
    named = first.row.kind is RowKind.SOFT and start[-2:].isdigit()
    last = _one_hand(end, Section.SOFT if named else section)
    if not last or last.row.kind is not first.row.kind:
        return []
    last = first._replace(row=last.row)
    hands = up if last in (up := _onwards(first, True)) else _onwards(first, False)
    return hands[: hands.index(last) + 1]


@lru_cache(maxsize=256)
def read_code(text: str) -> Code | None:
    """`Dh` and `double/hit` have two moves. `Ph` splits only if a split hand may double."""
    if text in _ANSWERS:
        return _ANSWERS[text]
    words = [word for part in _BETWEEN_MOVES.split(text) for word in _CODE.split(part) if word]
    if not words or not all(word in _MOVES for word in words):
        return None
    first, *others = moves = tuple(_MOVES[word] for word in words)
    if first is Move.SPLIT and Move.SPLIT not in others and len(others) == 1:
        return Code(tuple(others), needs_das=True)
    is_sound = all(move in OPTIONAL for move in moves[:-1]) and len(set(moves)) == len(moves)
    return Code(moves) if is_sound else None
