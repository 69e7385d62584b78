"""The table screen is where a game is played."""

import asyncio
from collections import deque
from contextlib import suppress
from functools import partial
from typing import ClassVar, assert_never

from textual.app import ComposeResult
from textual.message import Message
from textual.timer import Timer

from blackjack_tui.coach.advice import Advice, prices_of
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.chances import BetAdvice
from blackjack_tui.engine import Action, Answer, InputError, Kind, Phase, View
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.errors import StoreError
from blackjack_tui.table.updates import (
    Ask,
    End,
    EventUpdate,
    Hint,
    Note,
    NoteKind,
    Pause,
    Quiz,
    Update,
    Watch,
)
from blackjack_tui.table.viewer import Arrival, Viewer
from blackjack_tui.text import no_totals
from blackjack_tui.text.banter import Banter
from blackjack_tui.text.counting import QUIZ, has_whole_tags, parse_count
from blackjack_tui.text.questions import question
from blackjack_tui.text.rules import welcome
from blackjack_tui.text.story import Line, Tone, is_notable, narrate
from blackjack_tui.text.tournament import prospects
from blackjack_tui.ui.art.canvas import Target
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.help import PAY_TABLES, chips_dialog, help_dialog, pay_tables_dialog
from blackjack_tui.ui.place import NOWHERE_TO_PASTE, FeltPlace
from blackjack_tui.ui.records.stats import StatsScreen
from blackjack_tui.ui.school.chart import ChartScreen
from blackjack_tui.ui.table.beginners import unlisted_keys
from blackjack_tui.ui.table.bet_coach import BetTarget, next_key_bet
from blackjack_tui.ui.table.betting import is_amount
from blackjack_tui.ui.table.controls import Controls
from blackjack_tui.ui.table.header import Header, Heading
from blackjack_tui.ui.table.messages import Messages, TableArea
from blackjack_tui.ui.table.report_card import ReportCardScreen
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.update_player import UpdatePlayer
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.painted import Covered
from blackjack_tui.ui.widgets.prompt import NUMBER_KEYS, Asking, NumberField

_MOST_LOG_ROWS = 10
_MOST_REVIEWS = 2
_ROUNDS_A_GRADING = 5
_IDLE_SECONDS = 60  # After this, a calculator that only grades gives its memory back.
_WALK_KEY = "v"  # w belongs to a side bet.
_COACH_S_BET = ("h", "Coach's bet")  # No hand can be hit while the bets are made.
_THINKING = Advice((), "The coach is counting the cards...")


class TableScreen(Covered, FeltPlace):
    """This screen shows a viewer's updates on the table, and turns keys into its answers."""

    FOOTER: ClassVar[Keys] = (
        ("c", "Coach"),
        ("g", "Chart"),
        ("k", "Count"),
        ("t", "Stats"),
        ("m", "Chips"),
        ("?", "Help"),
        ("q", "Leave the table"),
    )

    class Ended(Message):
        """This message says that the game is over, and the players have seen its last round."""

    class Woken(Message, bubble=False):
        """This message says that the viewer has new updates."""

        def can_replace(self, message: Message) -> bool:
            return isinstance(message, TableScreen.Woken)

    def __init__(self, viewer: Viewer, calculator: Calculator) -> None:
        super().__init__()
        self._viewer = viewer
        self._calculator = calculator
        self._updates = UpdatePlayer(self, viewer, self.show_update, self.repaint)
        self._controls: Controls | NumberField | None = None  # None between questions.
        self._advice: Advice | BetAdvice | None = None
        self._reviews: deque[str] = deque(maxlen=_MOST_REVIEWS)  # Of this round.
        self._counting = False
        self._hide_totals = viewer.options.counter is not None
        self._narrate = no_totals.narrate if self._hide_totals else narrate
        self._ask = no_totals.question if self._hide_totals else question
        self._shuffled = self._shuffling = False
        self._idle: Timer | None = None
        self._earlier_rounds: int | None = None  # The player's, before this game's first.
        self._banter = Banter()
        greeting = [f"Welcome back to game {viewer.game}."]
        if viewer.arrival is Arrival.NEW:
            greeting = welcome(viewer.view.rules)
        self._log = deque((Line(text, Tone.NEWS) for text in greeting), maxlen=_MOST_LOG_ROWS)
        self._header = Header()
        self._area = TableArea()

    def compose(self) -> ComposeResult:
        yield from (self._header, self._area, self.buttons, self.footer)

    def on_mount(self) -> None:
        self._viewer.wake = self._wake
        self.repaint()
        self.on_resize()
        self.call_after_refresh(self._viewer.prepare)

    def introduce_keys(self, rounds_played: int) -> None:
        """List only the keys that are of use to a player with so many rounds behind them."""
        self._earlier_rounds = rounds_played - self._viewer.view.round

    def show_keys(self) -> None:
        self.footer.show(self._listed(self.FOOTER))

    def on_resize(self) -> None:
        self.buttons.set_height(3 if self.app.size.height >= 36 else 1)

    async def on_screen_resume(self) -> None:
        await self._updates.go_on()

    async def on_table_screen_woken(self) -> None:
        await self._updates.go_on()

    # A way to play may override these.

    async def open_tool(self, key: str) -> None:
        """Act on one of the `FOOTER`'s keys."""
        viewer = self._viewer
        if key in ("c", "t"):
            await self._updates.hurry()
        if key == "c" and isinstance(self._controls, Controls) and self._controls.prices:
            self._controls.coached = not self._controls.coached
        elif key == "c":
            self._advice = None
            if viewer.coach.hinting:
                viewer.coach.close_hint()
            else:
                viewer.coach.hint()
        elif key == "k":
            viewer.count()  # The quiz refuses it.
            self._counting = not self._counting
        elif key == "q":
            self.action_leave()
        elif key == "t":
            card = partial(ReportCardScreen, viewer) if self._hide_totals else None
            self.app.push_screen(StatsScreen(viewer.view, viewer.records(), ReviewScreen, card))
        elif key == "g":
            playing = viewer.question and viewer.view.phase is Phase.PLAY
            here = Situation.of(viewer.view) if playing else None
            table = (viewer.title, viewer.view.rules)
            self.app.push_screen(ChartScreen(self._calculator, *table, here, viewer.player))
        elif key == "?":
            self.app.push_screen(self.help_page(self.question_and_keys()[1]))
        else:
            self.app.push_screen(chips_dialog(viewer.view))

    def help_page(self, now: Keys) -> TextDialog:
        """The help, given the keys that work now."""
        return help_dialog(self._viewer.title, self._viewer.view.rules, now)

    def show_update(self, update: Update) -> None:
        """Take in one of the viewer's updates."""
        if not isinstance(update, Hint | Note):
            self._shuffling = False
        match update:
            case EventUpdate():
                self._controls = None
                self._narrate_beat(update)
            case Ask() | End():
                self._controls, self._advice = Controls(update.view, self._ask), None
                self.clear_notice()
                if update.view.phase in (Phase.BET, Phase.SIDE_BET) and update.view.rules.side_bets:
                    self.work_on("prices", partial(self._price, self._controls, update.view))
            case Quiz():
                whole = has_whole_tags(self._viewer.count_keeper.plan.system)
                self._controls = NumberField(QUIZ, partial(parse_count, whole=whole))
            case Watch() | Pause():
                self._controls = None
            case Hint():
                self._advice = update.advice
            case Note():
                self._note(update)
            case _:
                assert_never(update)

    def heading(self) -> Heading:
        """What the header shows."""
        return Heading.of(str(self._viewer.title), self._viewer.view, hide_shoe=self._hide_totals)

    def question_and_keys(self) -> tuple[Asking, Keys]:
        """What is asked now, and the buttons that answer it."""
        if isinstance(self._controls, NumberField):
            return self._controls.asking, (*NUMBER_KEYS, ("escape", "Pass"))
        if self._controls:
            walk = [(_WALK_KEY, "New shoe")] if self._viewer.may_walk else []
            betting = self._controls.pending_bet
            pays = [PAY_TABLES] if betting and betting.spots else []
            coached = [_COACH_S_BET] if self._next_key_bet() else []
            return self._controls.asking, (*self._controls.keys, *coached, *walk, *pays)
        view = self._viewer.view
        others = view.phase is Phase.PLAY and view.turn not in (None, *self._viewer.seats)
        return Asking(self._ask(view) if others or view.phase is Phase.DEALER else ""), ()

    def repaint(self) -> None:
        """Hand each widget what it shows now."""
        viewer = self._viewer
        self._header.show(self.heading())
        asking, keys = self.question_and_keys()
        advice = (self._advice or _THINKING) if viewer.coach.hinting else None
        if not advice:
            asking = asking._replace(small_print=(*self._reviews, *asking.small_print))
        bet = self._controls.pending_bet if isinstance(self._controls, Controls) else None
        boxes = bet.boxes if bet else ()
        ahead = prospects(viewer.view, sum(boxes)) if self._controls else []
        messages = Messages(asking, self._latest_lines(), advice, viewer.warning, ahead, boxes)
        self._area.show(self._scene(), messages)
        self.buttons.show(self._listed(keys))
        self.show_keys()

    async def reaches_question(self, typed: str) -> bool:
        """Say whether a key counts. One typed early only hurries the cards, unless an amount."""
        if not self._controls or self.pressed_at < self._updates.waited_until:
            await self._updates.hurry_or_refuse()
            if not is_amount(typed):
                return False
        if isinstance(self._controls, Controls) and self._controls.starts_new_bets(typed):
            await self._answer(Answer.YES)
            await self._updates.hurry()
        return True

    # The rest is the same for every way to play.

    def _wake(self) -> None:
        self.post_message(self.Woken())

    async def press(self, key: str) -> None:
        try:
            if key in dict(self.FOOTER):
                await self.open_tool(key)
            elif key == PAY_TABLES[0] and self._viewer.view.rules.side_bets:
                self.app.push_screen(pay_tables_dialog(self._viewer.view.rules))
            elif await self.reaches_question(key):
                await self._press_at_question(key)
        except InputError:
            if isinstance(self._controls, Controls):
                self._controls.refused()
            raise
        finally:
            self.repaint()

    async def paste(self, text: str) -> None:
        await self.reaches_question(text)
        if isinstance(self._controls, NumberField):
            self._controls.type(text)
        elif self._controls:
            self._controls.paste(text)
        else:
            raise InputError(NOWHERE_TO_PASTE)
        self.repaint()

    async def click(self, target: Target, with_right_button: bool) -> None:
        if isinstance(self._controls, Controls):
            self._controls.click(target, takes_off=with_right_button)
            self.repaint()

    async def _press_at_question(self, key: str) -> None:
        if not self._controls:
            raise InputError("Wait for the question: no amount is being asked yet.")
        if isinstance(self._controls, NumberField):
            await self._press_in_quiz(self._controls, key)
        elif self._viewer.view.phase is Phase.OVER and key in ("enter", "n"):
            self.post_message(self.Ended())
        elif key == _WALK_KEY and self._viewer.options.counter:
            await asyncio.to_thread(self._viewer.walk)
            self._controls = None
            await self._updates.go_on()
        elif key == _COACH_S_BET[0] and (cents := self._next_key_bet()):
            self._controls.click(BetTarget(cents), takes_off=False)
            self._controls.taken = cents
        elif action := self._controls.press(key):
            await self._answer(action)

    def _next_key_bet(self) -> int | None:
        """The bet that the coach offers next, while it is advising on one."""
        controls, advice = self._controls, self._advice
        if not (isinstance(controls, Controls) and isinstance(advice, BetAdvice)):
            return None
        still_stands = controls.pending_bet and controls.pending_bet.boxes == (controls.taken,)
        return next_key_bet(advice.chances, controls.taken if still_stands else None)

    async def _press_in_quiz(self, field: NumberField, key: str) -> None:
        count = None if key == "escape" else field.answer(key)
        if key == "escape" or count is not None:
            await asyncio.to_thread(self._viewer.answer_quiz, count)
            await self._updates.go_on()

    async def _answer(self, action: Action) -> None:
        try:
            await asyncio.to_thread(self._viewer.answer, action)
        except InputError:
            self._log += self._banter.on_refusal(action, self._viewer.view)
            raise
        self._controls = self._advice = None
        await self._updates.go_on()
        if action is Answer.NO and self._viewer.view.phase is Phase.OVER:
            self.post_message(self.Ended())

    def _narrate_beat(self, update: EventUpdate) -> None:
        event, view = update.event, update.view
        if is_notable(event, view):
            self._log += self._narrate(event, view)
        self._log += self._banter.on_event(event, view)
        if event.kind is Kind.NEW_ROUND:
            self._reviews.clear()
            self._shuffled = False
        elif event.kind is Kind.ROUND_OVER and view.round >= _ROUNDS_A_GRADING:
            self._grade_as_it_goes(view.round)
        elif event.kind is Kind.SHUFFLE:
            self._shuffled = self._shuffling = view.rules.penetration > 0

    def _grade_as_it_goes(self, number: int) -> None:
        """Grade every few rounds, so that the summary need not wait."""
        if number % _ROUNDS_A_GRADING == 0:
            self.work_on("grades", self._grade)
        if self._idle:
            self._idle.stop()
        self._idle = self.set_timer(_IDLE_SECONDS, self._viewer.prepare)

    async def _grade(self) -> None:
        with suppress(StoreError):
            await asyncio.to_thread(self._viewer.records().grade_some)

    async def _price(self, controls: Controls, view: View) -> None:
        if self._viewer.options.counter:
            return  # What the cards left are worth would tell the count.
        controls.coached = self._viewer.options.coach != "off"
        controls.prices = await asyncio.to_thread(prices_of, view)
        self.repaint()

    def _note(self, note: Note) -> None:
        match note.topic:
            case NoteKind.REVIEW:
                self._reviews.append(note.line.text)
            case NoteKind.QUIZ | NoteKind.TABLE_TALK:
                self._log.append(note.line)
            case NoteKind.SAVING:
                pass  # The rail carries the warning for as long as it holds.
            case _:
                assert_never(note.topic)

    @property
    def _unlisted(self) -> frozenset[str]:
        if self._earlier_rounds is None:
            return frozenset()
        return unlisted_keys(self._earlier_rounds + self._viewer.view.round)

    def _listed(self, keys: Keys) -> Keys:
        return [(key, label) for key, label in keys if key not in self._unlisted]

    def _scene(self) -> Scene:
        bet = self._controls.pending_bet if isinstance(self._controls, Controls) else None
        bet = bet and bet._replace(unlisted=self._unlisted)
        scene = Scene(self._viewer.view, bet, self._count(), hide_totals=self._hide_totals)
        return scene._replace(shuffled=self._shuffled, shuffling=self._shuffling)

    def _latest_lines(self) -> tuple[Line, ...]:
        return tuple(self._log)

    def _count(self) -> tuple[str, ...]:
        if not self._counting or isinstance(self._viewer.question, Quiz):
            return ()
        count, decks_left, outlook = self._viewer.count()
        return (*(part.capitalize() for part in count.parts), decks_left, outlook)
