"""A menu lists places, each one key away. It spreads out as far as its room allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.style import Style
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Target, shortened
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import KeyClicked, Painted, TargetClicked

_MOST_ROWS = 3  # Of an entry: its title, the words about it, and a gap.
_FEW = 4  # Only so few entries take that many.


class MenuEntry(NamedTuple):
    """One place in a menu, with the key that opens it."""

    key: str  # One of the screen's bindings.
    title: str
    about: str = ""


@dataclass(frozen=True)
class _EntryTarget(Target):
    """This is an entry, by its place in the menu."""

    index: int


class Menu(Painted[Sequence[MenuEntry]]):
    """This widget lists places. A click on one stands for picking it and pressing Enter."""

    class Highlighted(Message):
        """This message says that another entry may be the picked one now."""

    _highlighted = 0

    @property
    def entries(self) -> Sequence[MenuEntry]:
        return self.model or ()

    @property
    def highlighted(self) -> int:
        return min(self._highlighted, len(self.entries) - 1)

    @highlighted.setter
    def highlighted(self, index: int) -> None:
        self._highlighted = index
        self.repaint()
        self.post_message(self.Highlighted())

    @property
    def picked(self) -> MenuEntry:
        return self.entries[self.highlighted]

    def show(self, model: Sequence[MenuEntry] | None) -> None:
        super().show(model)
        self.styles.max_height = self._rows_each(None) * len(self.entries) + 1
        self.post_message(self.Highlighted())

    def on_target_clicked(self, message: TargetClicked) -> None:
        if isinstance(message.target, _EntryTarget):
            self.highlighted = message.target.index
            self.post_message(KeyClicked("enter"))

    def paint(self, canvas: Canvas, model: Sequence[MenuEntry]) -> None:
        step = self._rows_each(canvas.height)
        rows = max(1, step - 1)
        top = (canvas.height - step * (len(model) - 1) - rows + 1) // 2
        if len(model) > canvas.height:  # A long menu slides, with the next entry in view.
            top = max(canvas.height - len(model), min(0, canvas.height - 2 - self.highlighted))
        for index, entry in enumerate(model):
            area = Region(0, top + index * step, canvas.width, rows)
            is_picked = index == self.highlighted
            if is_picked and step > 1:
                canvas.write(0, area.y - 1, "▄" * area.width, ink(colours.GOLD))
                canvas.write(0, area.bottom, "▀" * area.width, ink(colours.GOLD))
            self._paint_entry(canvas, area, entry, is_picked)
            canvas.mark(area, _EntryTarget(index))

    def _rows_each(self, height: int | None) -> int:
        most = _MOST_ROWS if len(self.entries) <= _FEW else 2
        return max(1, min(most, (height - 1) // len(self.entries))) if height else most

    def _paint_entry(self, canvas: Canvas, area: Region, entry: MenuEntry, is_picked: bool) -> None:
        key, title = ink(colours.GOLD, bold=True), ink(colours.CREAM, bold=True)
        about = ink(colours.MUTED)
        if is_picked:
            key = title = plaque(colours.BLACK, colours.GOLD)
            about = title + Style(bold=False)
            canvas.fill(area, title)
        canvas.write(0, area.y, f"{'▸' if is_picked else ' '} {entry.key}", key)
        x = 4 + max(len(each.key) for each in self.entries)
        canvas.write(x, area.y, entry.title, title)
        if area.height == 1:
            x += 2 + max(len(each.title) for each in self.entries)
        canvas.write(x, area.bottom - 1, shortened(entry.about, area.width - x), about)
