"""The Hi-Lo count."""

import re
from typing import NamedTuple

from blackjack_tui.counting.count import count_words
from blackjack_tui.counting.systems import System
from blackjack_tui.engine import InputError, Phase, Rules, View
from blackjack_tui.engine.errors import quoted
from blackjack_tui.narration.terms import counted
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.situation import RANKS, Counts, full_shoe

HOW_TO_COUNT = "Hi-Lo: 2 to 6 count +1, 7 to 9 nothing, tens and aces -1."
QUIZ = "The dealer asks: what is the running count?"
NO_PEEKING = "The count stays hidden until you answer the dealer, or pass."
SHUFFLE_NEXT = "Shuffle next"

_TAGS = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)
_NUMBER = re.compile(r"[+-]?(\d{1,3}([.,]\d{1,3})?|[.,]\d{1,3})", re.ASCII)


class Count(NamedTuple):
    running: int
    decks_left: float

    @classmethod
    def of(cls, rules: Rules, unseen: Counts) -> "Count":
        ranks = zip(_TAGS, full_shoe(rules), unseen, strict=True)
        running = sum(tag * (owned - left) for tag, owned, left in ranks)
        return cls(running, sum(unseen) / len(rules.pack))

    @property
    def true(self) -> float:
        return self.running / self.decks_left if self.decks_left else 0

    @property
    def true_words(self) -> str:
        return f"{self.true:+z.1f}"

    @property
    def decks_words(self) -> str:
        return f"{self.decks_left:.{1 if self.decks_left >= 1 else 2}f} decks left"

    def __str__(self) -> str:
        return f"Running count {self.running:+}, true count {self.true_words}"

    def accepts_true(self, answer: float) -> bool:
        """Counters divide roughly, then round or drop the fraction. All of that passes."""
        by_shown_decks = self.running / (float(self.decks_words.split()[0]) or 1)
        return any(
            abs(answer - true) <= 0.5 or answer in (int(true), true // 1)
            for true in (self.true, by_shown_decks)
        )


def parse_count(text: str, whole: bool) -> float:
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if number is None or (whole and not number.is_integer()):
        like = "a whole number, like 3 or -2" if whole else "a number, like 2 or -1.5"
        raise InputError(
            f"{quoted(text)} is not a count: type {like}." if text else f"Type {like}."
        )
    return number


def running_verdict(count: Count, answer: float) -> str:
    if answer == count.running:
        return f"Right: the running count is {count.running:+}."
    return f"No: the running count is {count.running:+}, not {answer:+z.0f}."


def is_between_rounds(view: View) -> bool:
    return view.phase in (Phase.BET, Phase.SIDE_BET, Phase.BUY_IN, Phase.AGAIN)


def is_quiz_due(view: View, every: int) -> bool:
    played = view.phase is Phase.AGAIN and bool(view.dealer.cards)
    return played and every > 0 and view.round % every == 0


def shoe_edge_words(house_edge: float | None) -> str:
    return "Shoe too low to rate" if house_edge is None else f"Your edge {-house_edge:+z.2%}"


def quiz_verdict(running: float, answer: float) -> str:
    if answer == running:
        return f"Right: the running count is {count_words(running)}."
    return f"No: the running count is {count_words(running)}, not {count_words(answer)}."


def has_whole_tags(system: System) -> bool:
    return not any(tag % 1 for tag in system.tags)


def tags_words(system: System, rules: Rules) -> str:
    """Two tags are those of a red card and a black one."""
    tags = (
        f"{rank_label(rank)}: {'/'.join(map(count_words, system.tags_of(rank)))}" for rank in RANKS
    )
    return f"Start {system.name} at {count_words(system.start(rules))}. {', '.join(tags)}."


def decks_left_words(view: View) -> str:
    decks = sum(view.unseen) / len(view.rules.pack)
    return f"{decks:.{1 if decks >= 1 else 2}f} decks left"


def tray_words(view: View) -> str:
    """The tray between rounds, to a quarter of a deck, for those who cannot see it."""
    decks = view.rules.decks
    seen = round(4 * max(0, decks - sum(view.unseen) / len(view.rules.pack))) / 4
    return f"The tray holds about {seen:g} of {counted(decks, 'deck')}."
