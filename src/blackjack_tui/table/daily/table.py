"""A table that bets and deals by itself, and asks only for decisions."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import judge_all
from blackjack_tui.engine import Action, Answer, Bet, Phase, State, View
from blackjack_tui.engine.play import Story
from blackjack_tui.store import daily
from blackjack_tui.store.decisions import Decision, all_decisions
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save
from blackjack_tui.table import pacing
from blackjack_tui.table.daily.deals import ROUNDS, cards_of
from blackjack_tui.table.daily.score import Miss, Score
from blackjack_tui.table.table import Table, Turn
from blackjack_tui.table.updates import Ask


class DailyTable(Table):
    def __init__(self, save: Save, calculator: Calculator, day: date) -> None:
        super().__init__(save, calculator)
        self.day = day
        self.practice = daily.is_practice(save.database, save.id)
        # Kept here too, so that the score is right even if the disk gives out.
        self._made = all_decisions(save.database, save.id, self.view.rules)
        self.score = self._scored() if self.view.phase is Phase.OVER else None

    def _opening(self, state: State) -> tuple[State, Story]:
        return state, ()  # Once it is over, it stays over.

    def _turn(self, view: View) -> Turn | None:
        if view.phase is Phase.BET:
            return Turn(0, action=Bet(view.rules.min_bet))
        if view.phase is Phase.AGAIN:
            again = Answer.YES if view.round < ROUNDS else Answer.NO
            return Turn(pacing.RESULT, firm=True, action=again)
        return super()._turn(view)

    def _take(self, ask: Ask, action: Action) -> None:
        super()._take(ask, action)
        if decision := Decision.of(ask.view, action):
            self._made.append((ask.view.round, decision))

    def _carry_out(self, action: Action) -> None:
        state = self._state
        if state.phase is Phase.BET:
            shoe = replace(state.shoe, cards=cards_of(self.day, state.round))
            self._state = replace(state, shoe=shoe)
        elif state.phase is Phase.AGAIN and action is Answer.NO:
            self.score = self._scored()  # First, so that no kill leaves an end without a score.
        super()._carry_out(action)

    def _scored(self) -> Score:
        decisions = [decision for _, decision in self._made]
        slips = self.calculator.submit(judge_all, self.view.rules, decisions).result()
        misses = (Miss(*made, slip) for made, slip in zip(self._made, slips, strict=True) if slip)
        score = Score(self.day, tuple(misses), self.practice)
        if not self.practice:
            with suppress(StoreError):  # Saving the last step will tell of the trouble.
                database = self._save.database
                daily.keep_score(database, self.number, score.right)
                standing = daily.standing(database, self.view.seats[0].name, self.day)
                return score._replace(streak=standing.streak if self.on_disk else 0)
        return score
