"""A page of the course is read before or after a lesson's hands."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from blackjack_tui.coach.review import GameReview
from blackjack_tui.school.course.syllabus import LessonPage
from blackjack_tui.ui.art import moments
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.school.course_picture import PagePicture
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.widgets.banner import Banner
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.labels import Title


def _rule_list(page: LessonPage) -> Table:
    rules = Table.grid(padding=(0, 1))
    for rule in page.rules:
        rules.add_row(Text("•", colours.GOLD), Text(rule, f"bold {colours.SKY}"))
    return rules


class PageScreen(Place[str]):
    """This screen shows one page of the course. Its result is the key of the chosen button."""

    HELP = "Read the page, then press Enter. On the felt, l shows a lesson's page again."
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "go_on"),
        key("v", "review"),
        key("down", "scroll(3)", "More"),
        key("up", "scroll(-3)"),
        key("?", "help", "Help"),
        key("escape", "close", "Back"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, page: LessonPage, choices: Keys, review: GameReview | None = None) -> None:
        """The first of the choices is Enter's. After the exam, `review` is of its hands."""
        super().__init__()
        self._page, self._choices = page, choices
        self._review = review
        self._picture = PagePicture(page)
        prose = Static(Text("\n\n".join(page.paragraphs)))
        rules = Static(_rule_list(page), classes="rules")
        self._picture.display, rules.display = bool(page.examples or page.strip), bool(page.rules)
        self._text = VerticalScroll(prose, self._picture, rules)

    def compose(self) -> ComposeResult:
        page = self._page
        if page.passed:
            yield Banner(page.passed, "PASSED", moments.PASSED)
        else:
            yield Title((page.heading, ""))
        yield from (self._text, self.buttons, self.footer)

    def on_mount(self) -> None:
        self._picture.fit(tall=self.app.size.height >= 36)
        self.watch(self._text, "scroll_y", self.show_keys, init=False)
        self.watch(self._text, "virtual_size", self._show_keys_soon, init=False)

    def on_resize(self) -> None:
        self._picture.fit(tall=self.app.size.height >= 36)
        self._show_keys_soon()

    async def on_key(self, event: events.Key) -> None:
        if event.key in dict(self._choices) and self.on_top:
            event.stop().prevent_default()
            self.dismiss(event.key)

    def show_keys(self) -> None:
        super().show_keys()
        first, *others = self._choices
        others += [("v", "Review the hands")] if self._review else []
        self.buttons.show([("enter", "Read on") if self._has_more else first, *others])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"scroll": self._text.max_scroll_y > 0, "review": self._review is not None}
        return needs.get(action, True)

    def action_review(self) -> None:
        if self._review:
            self.app.push_screen(ReviewScreen(self._review))

    def action_scroll(self, rows: int) -> None:
        self._text.scroll_relative(y=rows, animate=False, immediate=True)

    def action_go_on(self) -> None:
        """Enter turns to the rest of a long page first, since that is where its rules are."""
        if self._has_more:
            self.action_scroll(self._text.size.height - 2)
        else:
            self.dismiss("enter")

    @property
    def _has_more(self) -> bool:
        return self._text.scroll_y < self._text.max_scroll_y

    def _show_keys_soon(self) -> None:
        self.call_after_refresh(self.show_keys)
