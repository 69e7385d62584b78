"""A finished daily shoe has a score, a list of mistakes and some lines to paste to friends."""

from datetime import date
from typing import NamedTuple

from blackjack_tui.daily.deals import ROUNDS, RULES
from blackjack_tui.engine.cards import nicknames
from blackjack_tui.engine.money import money
from blackjack_tui.store.daily import DailyStanding
from blackjack_tui.store.decisions import HandDecision, Mistake
from blackjack_tui.text.coaching import correction

NO_MISSES = "Every decision was right."


def daily_line(today: DailyStanding) -> str:
    """The words that home shows about today's shoe."""
    words = "not finished yet" if today.begun else "not played yet"
    if today.score is not None:
        words = f"{today.score} of {ROUNDS} today"
    return f"{words} · a streak of {today.streak}" if today.streak else words


class RoundMistake(NamedTuple):
    """A wrong decision in the daily shoe, with the round in which it was made."""

    round: int
    decision: HandDecision
    mistake: Mistake

    @property
    def lesson(self) -> str:
        made, mistake = self.decision, self.mistake
        where = f"Round {self.round}, {nicknames(made.hand.cards)}"
        if mistake.cell is None:
            return f"{where}: decline insurance."
        return f"{where} ({mistake.cell}): {correction(RULES, mistake)}."

    @property
    def cost(self) -> str:
        return money(self.mistake.cost) if self.mistake.cost else "under a cent"


class DailyScore(NamedTuple):
    """The result of one try at a date's shoe."""

    day: date
    misses: tuple[RoundMistake, ...]
    practice: bool = False
    streak: int = 0  # Up to this day.

    @property
    def rounds(self) -> list[bool]:
        """A round is right if all its decisions are."""
        missed = {miss.round for miss in self.misses}
        return [number not in missed for number in range(1, ROUNDS + 1)]

    @property
    def right(self) -> int:
        return sum(self.rounds)

    @property
    def verdict(self) -> str:
        words = f"{self.right} of {ROUNDS}"
        if self.practice:
            return f"{words} (practice)"
        return f"{words}, a streak of {self.streak}" if self.streak else words

    @property
    def review(self) -> list[str]:
        return [f"{miss.lesson} It cost {miss.cost} on average." for miss in self.misses]

    @property
    def to_paste(self) -> list[str]:
        """Lines to share, which name no card or move. The squares differ in more than hue."""
        squares = "".join("🟩" if right else "⬛" for right in self.rounds)
        return [f"Blackjack daily shoe {self.day}", self.verdict, squares]
