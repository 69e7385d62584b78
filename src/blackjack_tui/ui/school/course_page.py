"""A page of the course is read before or after a lesson's hands."""

from typing import ClassVar

from rich.console import Group
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from blackjack_tui.coach.review import GameReview
from blackjack_tui.school.course.syllabus import LessonPage
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.widgets.labels import Title


def page_body(page: LessonPage) -> Group:
    rules = Table.grid(padding=(0, 1))
    for rule in page.rules:
        rules.add_row(Text("•", colours.GOLD), Text(rule, f"bold {colours.SKY}"))
    return Group(*(Text(f"{paragraph}\n") for paragraph in page.paragraphs), rules)


class PageScreen(Place[bool]):
    """This screen shows one page of the course. Its result is whether to go on."""

    HELP = "Read the page, then press Enter. On the felt, l shows a lesson's page again."
    BINDINGS: ClassVar[Bindings] = [
        key("enter", "go_on"),
        key("v", "review"),
        key("down", "scroll(3)", "More"),
        key("up", "scroll(-3)"),
        key("?", "help", "Help"),
        key("escape", "close", "Contents"),
        key("q", "leave", "Leave"),
    ]

    def __init__(self, page: LessonPage, onward: str, review: GameReview | None = None) -> None:
        """After the exam, `review` is of the hands that were played."""
        super().__init__()
        self._review = review
        self._heading, self._onward = page.heading, onward
        self._text = VerticalScroll(Static(page_body(page)))

    def compose(self) -> ComposeResult:
        yield from (Title((self._heading, "")), self._text, self.buttons, self.footer)

    def on_resize(self) -> None:
        self.call_after_refresh(self.show_keys)

    def show_keys(self) -> None:
        super().show_keys()
        review = [("v", "Review the hands")] if self._review else []
        self.buttons.show([("enter", self._onward), *review])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        needs = {"scroll": self._text.max_scroll_y > 0, "review": self._review is not None}
        return needs.get(action, True)

    def action_review(self) -> None:
        if self._review:
            self.app.push_screen(ReviewScreen(self._review))

    def action_scroll(self, rows: int) -> None:
        self._text.scroll_relative(y=rows, animate=False)

    def action_go_on(self) -> None:
        self.dismiss(True)
