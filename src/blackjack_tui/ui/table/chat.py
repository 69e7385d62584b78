"""Chat has rows of its own above the dealer's words, and a history that can be scrolled."""

from collections.abc import Callable, Sequence

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widget import Widget
from textual.widgets import Static

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.table.messages import TableArea
from blackjack_tui.ui.widgets.painted import Painted

HISTORY_KEY = "pageup"
_HISTORY = "PgUp all"
_MOST_ROWS = 3


class ChatPanel(Painted[tuple[str, ...]]):
    """This widget shows the latest chat, which stays until somebody says more."""

    def paint(self, canvas: Canvas, model: tuple[str, ...]) -> None:
        words, room = ink(colours.CREAM, colours.SLATE), canvas.width - len(_HISTORY) - 4
        canvas.fill(canvas.area, words, " ")
        rows = [row for line in model for row in wrapped(line, room)][-canvas.height :]
        if model and len(latest := wrapped(model[-1], room)) > canvas.height:
            kept = canvas.height - 1  # The speaker's name matters more than the line's end.
            rows = [*latest[:kept], shortened(" ".join(latest[kept:]), room)]
        for y, row in enumerate(rows):
            canvas.write(1, y, row, words)
        x = canvas.width - len(_HISTORY) - 1
        canvas.write(x, 0, _HISTORY, ink(colours.GOLD, colours.SLATE))
        canvas.mark(Region(x, 0, len(_HISTORY), 1), HISTORY_KEY)


class ChatArea(TableArea):
    """This table area gives the top rows of the log to the chat, once somebody has spoken."""

    def __init__(self) -> None:
        super().__init__()
        self._chat = ChatPanel()

    def compose(self) -> ComposeResult:
        yield from (*super().compose(), self._chat)

    def show_chat(self, lines: Sequence[str]) -> None:
        self._chat.show(tuple(lines[-_MOST_ROWS:]))

    def place_children(self, size: Size) -> dict[Widget, Region]:
        regions = super().place_children(size)
        below, messages = regions[self._messages], self._messages.model
        if not (self._chat.model and messages):
            return regions
        spare = below.height - messages.least_rows(size.width)
        rows = min(max(1, below.height - 5), _MOST_ROWS, len(self._chat.model), spare)
        if not rows:  # The coach needs them all, for the moment.
            return regions
        chat, rest = below.split_horizontal(rows)
        return regions | {self._messages: rest, self._chat: chat}


class ChatHistory(TextDialog):
    """The dialog with the evening's chat. It follows the latest line, unless it is scrolled up."""

    def __init__(self, read_chat: Callable[[], Sequence[str]]) -> None:
        self._read_chat, self._lines = read_chat, read_chat()
        super().__init__("Chat", _as_text(self._lines), "enter")

    @on(events.Mount)
    def _follow(self) -> None:
        self._page.anchor()
        self.set_interval(0.5, self._show_new_lines)

    def _show_new_lines(self) -> None:
        if (lines := self._read_chat()) != self._lines:
            self._lines = lines
            self._page.query_one(Static).update(_as_text(lines))
            self.call_after_refresh(self.show_keys)


def _as_text(lines: Sequence[str]) -> Text:
    return Text("\n".join(lines) or "Nobody has said anything yet.")
