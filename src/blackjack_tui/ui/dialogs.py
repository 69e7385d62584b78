"""Dialogs are small screens that cover the table, which waits for them."""

from collections.abc import Iterable
from typing import ClassVar

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Size
from textual.widgets import Input, Static

from blackjack_tui.text.glossary import GLOSSARY
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.form import Field
from blackjack_tui.ui.widgets.labels import Title

_LEAST = Size(80, 24)


def topics(rows: Iterable[tuple[str, str]]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(style=f"bold {colours.SKY}", width=12)
    for topic, text in rows:
        grid.add_row(Text(topic), Text(text))
    return grid


class Confirm(Place[bool]):
    """A dialog that asks for yes or no."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [key("y", "answer(True)"), key("n,escape", "answer(False)")]

    def __init__(self, question: str, detail: str, yes: str, no: str) -> None:
        super().__init__()
        self._question, self._detail = question, detail
        self._title = Title((question, ""))
        self._labels = [("y", yes), ("n", no)]

    def compose(self) -> ComposeResult:
        detail = Static(self._detail, markup=False)
        yield Vertical(self._title, detail, self.buttons)

    def notice(self, text: str) -> None:
        self._title.show((self._question, "press y or n"))

    def show_keys(self) -> None:
        self.buttons.show(self._labels)

    def action_answer(self, yes: bool) -> None:
        self.dismiss(yes)


class AskText(Place[str | None]):
    """A dialog that asks for one line of text."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [key("enter", "keep"), key("escape", "close")]

    def __init__(self, question: str, text: str = "", no: str = "Cancel") -> None:
        super().__init__()
        self._question, self._text = question, text
        self._labels = [("enter", "Done"), ("escape", no)]

    def compose(self) -> ComposeResult:
        yield Vertical(Title((self._question, "")), Field(self._text), self.buttons)

    def show_keys(self) -> None:
        self.buttons.show(self._labels)

    def action_keep(self) -> None:
        self.dismiss(self.query_one(Input).value)


class TextDialog(Place[None]):
    """A dialog with something to read. The key that opened it also closes it."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [
        key("escape", "close", "Close"),
        key("down", "scroll(3)", "More"),
        key("up", "scroll(-3)", "Back"),
        key("pagedown,space", "scroll(15)"),
        key("pageup", "scroll(-15)"),
        key("g", "glossary", "Glossary"),
        *(key(name, f"close_with({name!r})") for name in ("?", "f1", "l", "m", "enter")),
        key("q", "leave"),
    ]

    def __init__(self, title: str, body: RenderableType, opened_with: str) -> None:
        super().__init__()
        self._title, self._opened_with = title, opened_with
        self._page = VerticalScroll(Static(body, markup=False))

    def compose(self) -> ComposeResult:
        yield Vertical(Title((self._title, "")), self._page, self.footer)

    def on_mount(self) -> None:
        self._page.styles.max_height = self.app.size.height - 4
        self.call_after_refresh(self.show_keys)

    def on_resize(self) -> None:
        self.on_mount()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "glossary":
            return self._opened_with == "?"
        return action != "scroll" or self._page.max_scroll_y > 0

    def action_scroll(self, rows: int) -> None:
        # Otherwise it waits for a frame, and keys that come before then scroll from the old place.
        self._page.scroll_relative(y=rows, animate=False, immediate=True)

    def action_close_with(self, name: str) -> None:
        name = "?" if name == "f1" else name
        if name == self._opened_with:
            self.dismiss()
        elif name == "?":
            self.action_help()

    def action_glossary(self) -> None:
        self.app.push_screen(Glossary())


class Glossary(TextDialog):
    """The dialog that explains the game's words."""

    BINDINGS: ClassVar[Bindings] = [key("g,?,f1", "close")]

    def __init__(self) -> None:
        super().__init__("Glossary", topics(GLOSSARY.items()), "g")


class TooSmall(Place[None]):
    """The screen that shows while the window is too small for the table."""

    BINDINGS: ClassVar[Bindings] = [button("q", "leave", "Leave")]

    def __init__(self) -> None:
        super().__init__()
        self._words = Static(markup=False)

    @staticmethod
    def applies_to(size: Size) -> bool:
        return size.width < _LEAST.width or size.height < _LEAST.height

    def compose(self) -> ComposeResult:
        yield self._words

    def on_resize(self) -> None:
        size = self.app.size
        self._words.update(
            f"The table needs {_LEAST.width}×{_LEAST.height}, and this window is "
            f"{size.width}×{size.height}. Make it larger, or press q to leave."
        )
        if self.on_top and not self.applies_to(size):
            self.dismiss()

    def on_screen_resume(self) -> None:
        self.on_resize()
