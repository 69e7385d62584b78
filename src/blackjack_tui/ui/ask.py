"""The Ask screen draws a hand and tells its right play, while the question is being typed."""

import asyncio
from itertools import cycle
from typing import ClassVar

from textual.app import ComposeResult

from blackjack_tui.app.games import Games
from blackjack_tui.coach.ask.answers import (
    BET,
    HandAnswer,
    answer_about,
    checked_hand,
    total_cost_words,
)
from blackjack_tui.coach.ask.words import EXAMPLES
from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money
from blackjack_tui.odds.chart import rank_label
from blackjack_tui.odds.typed import read_card
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TO_STUDY, named
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import total_words
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.drills.felt import DrillFelt, Group
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.form import Field, FieldRow
from blackjack_tui.ui.widgets.labels import Log, Rail, Title
from blackjack_tui.ui.widgets.tables import TablePicker

_INVITATION = (
    "Type your hand and the dealer's card.\n"
    "16 v 10   ·   soft 18 against a 9   ·   K 4 2 v 7   ·   pair of aces v 6\n"
    "Add the move that you made, to learn what it cost:  A7 v 9 stand"
)


class AskScreen(Place[None]):
    """A question, the cards that it speaks of, and the coach's answer."""

    HELP = (
        f"Type any hand, like {EXAMPLES}. The answer is for a fresh shoe at the chosen table. "
        "A total is averaged over the two-card hands that make it. Name the move that you made "
        "to see its cost, and press Enter after each hand to add the costs up."
    )
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "next", "Next hand"),
        key("up", "walk(-1)", "Table"),
        key("down", "walk(1)"),
        key("escape", "close", "Back"),
        key("f1", "help", "Help"),
    ]

    def __init__(self, games: Games, saved_tables: SavedTables, player: str) -> None:
        super().__init__()
        self._games, self._player = games, player
        self._picker = TablePicker(saved_tables, named(TO_STUDY), indent=11)
        self._field = Field(placeholder="16 v 10")
        self._felt, self._coach, self._said = DrillFelt(_INVITATION), CoachPanel(), Log()
        self._title = Title(("Ask", f"the right play of any hand, for a bet of {money(BET)}"))
        self._earlier: list[HandAnswer] = []
        self._entered = ""  # Its answer stays until another question is begun.

    def compose(self) -> ComposeResult:
        yield self._title
        yield from (self._picker, FieldRow("Hand", self._field), self._felt, Rail(""))
        yield from (self._said, self._coach, self.footer)

    def on_mount(self) -> None:
        self.call_after_refresh(self.work_on, "table", self._offer_last_table)

    def on_input_changed(self) -> None:
        self.work_on("answer", self._answer)

    def on_choice_changed(self) -> None:
        self.work_on("answer", self._answer)

    async def action_next(self) -> None:
        if self._field.value.strip() and (answer := await self._answer(complain=True)):
            self._earlier.append(answer)
            self._entered = self._field.value.strip()
            self._field.clear()
            if answer.cost is not None:
                self._title.show(("Ask", total_cost_words(self._earlier)))
        self._field.focus()

    async def _offer_last_table(self) -> None:
        try:
            last = await asyncio.to_thread(self._games.last_with_naturals, self._player)
        except StoreError as error:
            self.notice(str(error))
        else:
            await self._picker.offer_tables(last or self._picker.table)
            self.on_choice_changed()

    async def _answer(self, complain: bool = False) -> HandAnswer | None:
        """Show the answer to what is typed. Half a question is no fault until Enter is pressed."""
        typed = self._field.value.strip()
        if not (question := typed or self._entered):
            self._show_no_answer([])
            return None
        rules = self._picker.table.rules
        try:
            asked = checked_hand(rules, question)
        except InputError as error:
            self._show_no_answer([Line(f"! {error}", Tone.LOSS) if complain else Line(str(error))])
            return None
        answer = await asyncio.wrap_future(
            self._games.calculator.submit(answer_about, rules, asked)
        )
        self._felt.show(_on_the_felt(answer))
        self._coach.show(answer.advice)
        verdict = Line(answer.verdict, Tone.LOSS if answer.cost else Tone.WIN)
        self._said.show((Line(answer.heading, Tone.NEWS), verdict))
        return answer

    def _show_no_answer(self, lines: list[Line]) -> None:
        self._felt.show(_INVITATION)
        self._coach.show(None)
        self._said.show(tuple(lines))


def _on_the_felt(answer: HandAnswer) -> list[list[Group]]:
    situation, asked = answer.situation, answer.asked
    names = asked.cards or [rank_label(rank) for rank in situation.cards]
    # Cards whose suits were not named are valued as unsuited, which matters at Spanish 21.
    cards = [read_card(name, suit) for name, suit in zip(names, cycle("SHCD"))]
    total = total_words(situation.hand)
    caption = f"You: {total}" if asked.cards else f"{answer.hand_words}, such as"
    return [[Group(caption, cards), Group("Dealer", [read_card(asked.up, "D")])]]
