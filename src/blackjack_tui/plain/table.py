"""A game at a table is played line by line here."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import assert_never

from blackjack_tui.coach.advice import price_of
from blackjack_tui.coach.review_words import round_lines, skill_and_luck
from blackjack_tui.coach.rules_of_thumb import on_one_page
from blackjack_tui.engine import InputError, Kind, Phase, View
from blackjack_tui.plain.answers import (
    opens_with_a_bet,
    prompt,
    read_action,
    read_typed_action,
    typed_prompt,
)
from blackjack_tui.plain.help import advice_lines, help_lines, rule_lines
from blackjack_tui.plain.lines import Lines
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.table.updates import (
    Ask,
    End,
    EventUpdate,
    Hint,
    Note,
    Pause,
    Quiz,
    Update,
    Watch,
)
from blackjack_tui.table.viewer import Arrival, Viewer
from blackjack_tui.text import counting
from blackjack_tui.text.questions import fresh_side_bet_terms, pay_table_line, side_bet_terms
from blackjack_tui.text.records import figures
from blackjack_tui.text.rules import in_brief
from blackjack_tui.text.story import balance_lines, chips_lines, narrate, narrate_briefly, recap
from blackjack_tui.text.tournament import prospect_lines, round_heading, why_over


class PlainTable:
    """This table prints a viewer's updates, and gives it the typed lines as answers."""

    def __init__(self, lines: Lines, viewer: Viewer) -> None:
        self._lines = lines
        self._viewer = viewer
        self._news = threading.Event()
        self._first_bet = ""  # Typed at "Play again?", for the bet that comes next.
        self._prospects: list[str] = []  # As it was last told.
        self._offered: set[str] = set()  # The side bets whose pay tables have been told.
        self._last_offer: tuple[int, str] | None = None  # News can have it asked again.
        # Whoever is graded on the count must hear of every card.
        self._brief = lines.brief and not (viewer.options.counter or viewer.options.quiz)
        viewer.wake = self._news.set
        # What may be typed at any question. A way to play may change them.
        self.commands: dict[str, Callable[[], Sequence[str]]] = {
            "hint": self._hint,
            "count": self._count,
            "chips": lambda: chips_lines(viewer.view),
            "rules": lambda: rule_lines(viewer.view.rules),
            "last": self._last_round,
            "stats": self._statistics,
            "chart": self._chart,
            "help": self._help,
        }

    def play(self) -> None:
        self.greet()
        while not isinstance(update := self._viewer.next(), End):
            if update:
                self.tell(update)
            elif question := self._viewer.question:
                self.ask(question)
            else:
                self.wait()

    # A way to play may override these.

    def greet(self) -> None:
        """Say where the player has sat down."""
        viewer, say = self._viewer, self._lines.say
        say(f"{viewer.title}: {', '.join(in_brief(viewer.view.rules))}. Type help at any question.")
        if viewer.view.phase is Phase.OVER and viewer.is_over:
            say(f"Game {viewer.game} is finished: {why_over(viewer.view)}.")
        elif viewer.arrival is not Arrival.REOPENED and viewer.view.phase is not Phase.OVER:
            say("", round_heading(viewer.view), *recap(viewer.view))

    def tell(self, update: Update) -> None:
        """Print one of the viewer's updates."""
        say = self._lines.say
        match update:
            case EventUpdate(event, view):
                if event.kind is Kind.NEW_ROUND:
                    say("")
                told = (narrate_briefly if self._brief else narrate)(event, view)
                say(*(line.text for line in told))
                if event.kind is Kind.ROUND_OVER and self._brief:
                    say(" ".join(balance_lines(view)))
                elif event.kind is Kind.ROUND_OVER:
                    say(*balance_lines(view))
                    if self._viewer.options.counter:
                        say(counting.tray_words(view))
            case Pause():
                self._lines.wait(update.seconds)
            case Note():
                say(update.line.text)
            case Hint():
                say(*advice_lines(update.advice))
            case Ask() | Quiz() | Watch() | End():
                pass  # A question waits until all that goes with it has been said.
            case _:
                assert_never(update)

    def ask(self, question: Ask | Quiz) -> None:
        """Ask the open question, and give the viewer its answer."""
        view, lines = question.view, self._lines
        if isinstance(question, Quiz):
            system = self._viewer.count_keeper.plan.system
            how = f"{counting.tags_words(system)} {counting.start_words(system, view.rules)}."
            commands = self.commands | {"help": lambda: [how]}
            read = partial(_read_count, whole=counting.has_whole_tags(system))
            count = lines.ask(f"{counting.QUIZ} (a number, or pass)", read, commands)
            self._viewer.answer_quiz(count)
            return
        if view.phase is Phase.SIDE_BET and self._last_offer != (question.number, view.offer):
            self._last_offer = (question.number, view.offer)
            lines.say(*self._offer_lines(view))
            self._offered.add(view.offer)
        typed, self._first_bet = self._first_bet, ""
        if typed and view.phase is Phase.BET:
            try:
                self._answer(view, typed)
                return
            except InputError as error:
                lines.say(str(error))
        if (seen := prospect_lines(view)) != self._prospects:
            lines.say(*seen)
            self._prospects = seen
        asked = typed_prompt(view) if lines.at_keyboard else prompt(view)
        lines.ask(asked, lambda text: self._answer(view, text), self.commands)

    def wait(self) -> None:
        """Wait until the viewer has news."""
        self._news.wait()
        self._news.clear()

    # The rest is the same for every way to play.

    def _offer_lines(self, view: View) -> list[str]:
        """A person hears a pay table once, and a true return when the screen would show it."""
        options, key = self._viewer.options, view.offer
        if not (self._lines.at_keyboard or self._lines.brief):
            return self._terms(view)
        pays = [] if key in self._offered else [pay_table_line(view.rules, key)]
        if not options.counter and price_of(view, key).is_told(options.coach != "off"):
            return [*pays, self._terms(view)[-1]]
        return pays

    def _terms(self, view: View) -> list[str]:
        if self._viewer.options.counter:  # What the cards left are worth would tell the count.
            return fresh_side_bet_terms(view.rules, view.offer)
        return side_bet_terms(view, view.offer)

    def _answer(self, view: View, text: str) -> None:
        if meaning(text) == "walk" and self._viewer.options.counter:
            self._viewer.walk()
            return
        read = read_typed_action if self._lines.at_keyboard else read_action
        self._viewer.answer(read(view, text))
        if opens_with_a_bet(view, text):
            self._first_bet = text

    def _help(self) -> list[str]:
        walk = ["Type walk to go to a freshly shuffled shoe."] if self._viewer.may_walk else []
        return [*walk, *help_lines(self._viewer.view.rules)]

    def _hint(self) -> list[str]:
        if self._lines.at_keyboard and self._viewer.view.phase is Phase.SIDE_BET:
            return self._terms(self._viewer.view)
        self._viewer.coach.hint()
        while aside := self._viewer.next_aside():
            self.tell(aside)
        return []

    def _last_round(self) -> list[str]:
        """Tell the last finished round of each of the viewer's seats, with its verdicts."""
        viewer, lines = self._viewer, []
        records = viewer.records()
        for seat in sorted(viewer.seats):
            for past in records.plays(seat, most=1):
                reviewed = records.review(viewer.view).round(seat, past.round)
                lines += [f"Round {past.round:,}, {viewer.view.seats[seat].name}:"]
                lines += round_lines(reviewed)
        return lines or ["No round has been finished yet."]

    def _statistics(self) -> list[str]:
        view, records, lines = self._viewer.view, self._viewer.records(), []
        while records.grade_some():
            pass
        for seat in sorted(self._viewer.seats):
            tally = records.tally(seat)
            skill = skill_and_luck(tally, records.luck(seat), bool(self._viewer.options.counter))
            rows = [*figures(view.rules, tally), *skill]
            lines += [f"{view.seats[seat].name}:", *(f"  {name}: {value}" for name, value in rows)]
        return lines or ["You have no seat, and so no figures."]

    def _chart(self) -> list[str]:
        rules = self._viewer.view.rules
        return on_one_page(self._viewer.title, rules, self._viewer.records().chart())

    def _count(self) -> list[str]:
        count, decks_left, outlook = self._viewer.count(wait=True)
        return [str(count), ". ".join(filter(None, (decks_left, outlook))) + "."]


def _read_count(text: str, whole: bool) -> float | None:
    return None if meaning(text) in ("pass", "skip") else counting.parse_count(text, whole)
