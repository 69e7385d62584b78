"""Small screens that cover the table, which waits for them."""

from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.geometry import Size
from textual.widgets import Input, Static

from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.title import Title

_LEAST = Size(80, 24)


class Confirm(Place[bool]):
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
    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "keep", "Done"),
        button("escape", "close", "Cancel"),
    ]

    def __init__(self, question: str, text: str = "") -> None:
        super().__init__()
        self._question, self._text = question, text

    def compose(self) -> ComposeResult:
        from blackjack_tui.ui.widgets.choice import Field

        yield Vertical(Title((self._question, "")), Field(self._text), self.buttons)

    def action_keep(self) -> None:
        self.dismiss(self.query_one(Input).value)


class Sheet(Place[None]):
    """Something to read. The key that opened it closes it."""

    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [
        key("escape", "close", "Close"),
        key("down", "scroll(3)", "More"),
        key("up", "scroll(-3)", "Back"),
        *(key(name, f"close_with({name!r})") for name in ("?", "m", "enter")),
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
        return action != "scroll" or self._page.max_scroll_y > 0

    def action_scroll(self, rows: int) -> None:
        self._page.scroll_relative(y=rows, animate=False)

    def action_close_with(self, name: str) -> None:
        if name == self._opened_with:
            self.dismiss()


class TooSmall(Place[None]):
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
