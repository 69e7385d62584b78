"""A list of places, each one key away."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.content import Content
from textual.widgets import OptionList

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.widgets.painted import KeyClicked


class Entry(NamedTuple):
    key: str  # One of the screen's bindings.
    title: str
    about: str = ""


class Menu(OptionList):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self._entries: Sequence[Entry] = ()

    @property
    def picked(self) -> Entry:
        return self._entries[self.highlighted or 0]

    def show(self, entries: Sequence[Entry]) -> None:
        picked, self._entries = self.highlighted or 0, entries
        width = max(len(entry.title) for entry in entries) + 3
        self.set_options(
            Content.assemble(
                (f" {entry.key:3}", f"bold {colours.GOLD}"),
                (f"{entry.title:{width}}", f"bold {colours.CREAM}"),
                (entry.about, colours.MUTED),
            )
            for entry in entries
        )
        self.highlighted = min(picked, len(entries) - 1)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (clicked := event.style.meta.get("option")) is not None:
            self.highlighted = clicked
            self.post_message(KeyClicked("enter"))
