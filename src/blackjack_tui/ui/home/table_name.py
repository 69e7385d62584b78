"""Ask what to call a table."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical

from blackjack_tui.choices.shelf import checked_name
from blackjack_tui.engine import InputError
from blackjack_tui.narration.story import Line, Tone
from blackjack_tui.ui.place import Bindings, Place, button
from blackjack_tui.ui.widgets.choice import Field
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.title import Title


class TableName(Place[str | None]):
    DEFAULT_CLASSES = "dialog"
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "save", "Save"),
        button("escape", "close", "Cancel"),
    ]

    def __init__(self, name: str, lasting: bool) -> None:
        super().__init__()
        self._field = Field(name, "A name")
        self._remark = "It joins your tables, and --table takes the name."
        if not lasting:
            self._remark = "Saving is off, so it lasts only until you quit."
        self._log = Log((Line(self._remark),))

    def compose(self) -> ComposeResult:
        yield Vertical(Title(("Save this table as", "")), self._field, self._log, self.buttons)

    def on_input_changed(self) -> None:
        self._log.show((Line(self._remark),))

    def action_save(self) -> None:
        try:
            self.dismiss(checked_name(self._field.value))
        except InputError as error:
            self._log.show((Line(f"! {error}", Tone.LOSS),))
