"""The daily table bets and deals by itself, and asks the player only for decisions."""

from contextlib import suppress
from datetime import date

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.grading import find_mistakes
from blackjack_tui.daily.deals import ROUNDS, RULES, cards_of
from blackjack_tui.daily.score import DailyScore, RoundMistake
from blackjack_tui.engine import Action, Answer, Bet, Phase, State, View
from blackjack_tui.engine.money import money
from blackjack_tui.engine.play import Story, with_new_shoe
from blackjack_tui.settings.setup import Options
from blackjack_tui.store import daily
from blackjack_tui.store.decisions import HandDecision, all_decisions
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.save import Save
from blackjack_tui.table import pacing
from blackjack_tui.table.auto_deal import AutoDealViewer
from blackjack_tui.table.table import Table, Turn
from blackjack_tui.table.updates import Ask
from blackjack_tui.text.records import saved_as
from blackjack_tui.text.story import THANKS


class DailyTable(Table):
    """A table that deals one date's rounds, and scores the decisions at the end."""

    def __init__(self, save: Save, calculator: Calculator, day: date) -> None:
        super().__init__(save, calculator)
        self.day = day
        self.practice = daily.is_practice(save.database, save.id)
        # Kept here too, so that the score is right even if the disk gives out.
        made = all_decisions(save.database, save.id, self.view.rules)
        self._made = [(number, each) for number, each in made if isinstance(each, HandDecision)]
        self.score = self._scored() if self.view.phase is Phase.OVER else None

    def opening(self, state: State) -> tuple[State, Story]:
        return state, ()  # Once it is over, it stays over.

    def turn_at(self, view: View) -> Turn | None:
        if view.phase is Phase.BET:
            return Turn(0, action=Bet(view.rules.min_bet))
        if view.phase is Phase.AGAIN:
            again = Answer.YES if view.round < ROUNDS else Answer.NO
            return Turn(pacing.RESULT, firm=True, action=again)
        return super().turn_at(view)

    def take(self, ask: Ask, action: Action) -> None:
        super().take(ask, action)
        if decision := HandDecision.of(ask.view, action):
            self._made.append((ask.view.round, decision))

    def before_action(self, state: State, action: Action) -> State:
        if state.phase is Phase.BET:
            return with_new_shoe(state, cards_of(self.day, state.round))
        if state.phase is Phase.AGAIN and action is Answer.NO:
            self.score = self._scored()  # First, so that no kill leaves an end without a score.
        return state

    def _scored(self) -> DailyScore:
        decisions = [decision for _, decision in self._made]
        mistakes = self.calculator.submit(find_mistakes, self.view.rules, decisions).result()
        misses = (
            RoundMistake(*made, mistake)
            for made, mistake in zip(self._made, mistakes, strict=True)
            if mistake
        )
        score = DailyScore(self.day, tuple(misses), self.practice)
        if not self.practice:
            with suppress(StoreError):  # Saving the last step will tell of the trouble.
                database = self._save.database
                daily.keep_score(database, self.number, score.right)
                standing = daily.standing(database, self.view.seats[0].name, self.day)
                return score._replace(streak=standing.streak if self.on_disk else 0)
        return score


NO_HELP = "The daily shoe is played without help: the review comes at the end."
ABOUT = f"{ROUNDS} rounds at {money(RULES.min_bet)}, scored on your decisions and not your luck."


class DailyViewer(AutoDealViewer):
    """The player's viewer at the daily shoe, where the coach gives no help."""

    def __init__(self, table: DailyTable, options: Options, animated: bool, new: bool) -> None:
        super().__init__(table, frozenset([0]), options, animated, new)
        self.coach.refusal = NO_HELP
        self.day = table.day
        self._daily = table

    @property
    def score(self) -> DailyScore | None:
        """None until the end."""
        return self._daily.score

    @property
    def greeting(self) -> list[str]:
        if self._daily.practice:
            return [ABOUT, "This is practice: only the first try on the day itself counts."]
        return [ABOUT]

    @property
    def progress(self) -> str:
        return f"Round {self.view.round} of {ROUNDS}"

    def prepare(self) -> None:
        """The score will need the chart."""
        self._table.calculator.chart(self.view.rules)

    def leave(self) -> list[str]:
        self.stand_up()
        lines = [self.warning] if self.warning else []
        if self.score:
            return [*lines, *self.score.to_paste]
        if self.is_saved:
            lines.append(saved_as(self.game, finished=False))
        return [*lines, THANKS]
