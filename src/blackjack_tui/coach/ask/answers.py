"""The coach answers a question about any hand, away from a table and from a fresh shoe."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from blackjack_tui.coach.advice import Advice, advise
from blackjack_tui.coach.ask.sentences import read_question
from blackjack_tui.coach.reasons import ALIKE, why_not
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.engine.money import money
from blackjack_tui.engine.moves import move_refusal
from blackjack_tui.odds import decide
from blackjack_tui.odds.asked_hand import AskedHand
from blackjack_tui.odds.situation import Odds, Situation
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.terms import counted

BET = 100_00  # Values are told for a bet of this size.


class HandAnswer(NamedTuple):
    """The answer about one hand: what each move is worth, and what the move that was made cost."""

    asked: AskedHand
    situation: Situation  # For a total, its likeliest two cards.
    odds: Odds

    @property
    def cost(self) -> float | None:
        """What the move loses beside the best, for a bet of 1. None if no move was named."""
        if not (move := self.asked.move):
            return None
        lost = self.odds.values[self.odds.best] - self.odds.values[move]
        return lost if lost > ALIKE else 0.0

    @property
    def advice(self) -> Advice:
        return advise(self.situation, self.odds, BET)

    @property
    def hand_words(self) -> str:
        if self.asked.cards:
            return "-".join(card.rstrip("SCHD") for card in self.asked.cards)
        return f"{'Soft' if self.asked.soft else 'Hard'} {self.asked.total}"

    @property
    def heading(self) -> str:
        up, best = self.situation.up, Wording.of(self.situation).name(self.odds.best)
        return f"{self.hand_words} against {'an ace' if up == ACE else up}: {best}."

    @property
    def verdict(self) -> str:
        """What is to be said of the move that was made, if one was named."""
        if not (move := self.asked.move):
            return ""
        if self.cost:
            return why_not(self.situation, self.odds, move, BET)
        return f"{Wording.of(self.situation).doing(move).capitalize()} is right."


def checked_hand(rules: Rules, question: str) -> AskedHand:
    """Read a question, and refuse a hand or a move that this table does not have."""
    asked = read_question(question)
    for _, hand in asked.situations(rules):
        if asked.move and asked.move not in hand.moves:
            why = move_refusal(asked.move, rules, hand.hand, hand.up, hand.hands, hand.spare_bets)
            raise InputError(why or "That hand has no choice to make: it stands.")
    return asked


def answer_about(rules: Rules, asked: AskedHand) -> HandAnswer:
    """Calculate the answer for a checked hand."""
    chances, situations = zip(*asked.situations(rules), strict=True)
    odds = _average(chances, [decide(each) for each in situations])
    return HandAnswer(asked, situations[0], odds)


def _average(chances: Sequence[float], found: Sequence[Odds]) -> Odds:
    def mean(values: Iterable[float]) -> float:
        return sum(chance * value for chance, value in zip(chances, values, strict=True))

    moves: list[Move] = [m for m in found[0].values if all(m in each.values for each in found)]
    return Odds(
        {move: mean(each.values[move] for each in found) for move in moves},
        mean(each.bust for each in found),
        tuple(map(mean, zip(*(each.dealer for each in found), strict=True))),
    )


def total_cost_words(answers: Iterable[HandAnswer]) -> str:
    """Sum up the moves that were named."""
    costs = [answer.cost for answer in answers if answer.cost is not None]
    if not costs:
        return 'Total cost: $0, as no move was named. Add yours, like "16 v 10 stand".'
    right, total = costs.count(0), money(round(sum(costs) * BET))
    moves = counted(len(costs), "move")
    return f"Total cost: {total} at {money(BET)} a hand, with {right} of {moves} right."
