"""Small screens that cover the table, which waits for them."""

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from blackjack_tui.ui.screens.base import KeyScreen
from blackjack_tui.ui.widgets.header import Title
from blackjack_tui.ui.widgets.key_bar import Buttons, Footer


class Confirm(KeyScreen[bool]):
    DEFAULT_CLASSES = "dialog"

    def __init__(self, question: str, detail: str, yes: str, no: str) -> None:
        super().__init__()
        self._question, self._detail = question, detail
        self._keys = [("y", yes), ("n", no)]

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Title((self._question, ""))
            yield Static(self._detail, markup=False)
            yield Buttons(self._keys)

    async def press(self, key: str) -> None:
        if key in ("y", "n", "escape"):
            self.dismiss(key == "y")

    def is_held(self, key: str, time: float) -> bool:
        # This answer must not run on into the question beneath.
        self.casino.guard.lets_through(key, time)
        self.casino.guard.spend()
        return False


class Sheet(KeyScreen[None]):
    """Something to read. The key that opened it closes it."""

    DEFAULT_CLASSES = "dialog"

    def __init__(self, title: str, body: RenderableType, key: str) -> None:
        super().__init__()
        self._title, self._body, self._key = title, body, key

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Title((self._title, ""))
            yield VerticalScroll(Static(self._body, markup=False))
            yield Footer([("escape", "Close")])

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).styles.max_height = self.app.size.height - 4
        self.call_after_refresh(self._offer_scrolling)

    def on_resize(self) -> None:
        self.on_mount()

    def _offer_scrolling(self) -> None:
        more = [("down", "More"), ("up", "Back")] * bool(
            self.query_one(VerticalScroll).max_scroll_y
        )
        self.query_one(Footer).show([("escape", "Close"), *more])

    async def press(self, key: str) -> None:
        if key in ("escape", self._key):
            self.dismiss()
        elif key in ("up", "down"):
            self.query_one(VerticalScroll).scroll_relative(
                y=3 if key == "down" else -3, animate=False
            )
        elif key == "q":
            self.casino.ask_to_leave()


class TooSmall(KeyScreen[None]):
    def __init__(self, least: tuple[int, int]) -> None:
        super().__init__()
        self._least = least

    def compose(self) -> ComposeResult:
        yield Static(markup=False)

    def on_resize(self) -> None:
        (columns, rows), size = self._least, self.app.size
        self.query_one(Static).update(
            f"The table needs {columns}×{rows}, and this window is {size.width}×{size.height}. "
            "Make it larger, or press q to leave."
        )

    def on_screen_resume(self) -> None:
        self.casino.check_size()

    async def press(self, key: str) -> None:
        if key == "q":
            self.casino.ask_to_leave()
