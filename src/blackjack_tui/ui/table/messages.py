"""The message panel shows the words beneath the felt, and `TableArea` places it and the table."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widget import Widget

from blackjack_tui.coach.advice import Advice
from blackjack_tui.engine.money import money
from blackjack_tui.text.story import Line
from blackjack_tui.text.tournament import Prospect
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.widget import TableWidget
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.labels import Log, draw_warning
from blackjack_tui.ui.widgets.painted import Arranger, Covered, Painted
from blackjack_tui.ui.widgets.prompt import Asking, Prompt, prompt_lines

_COACH_ROWS = 5
_PROSPECT_ROWS = 4


class Messages(NamedTuple):
    """These are the words beneath the felt: the question, the log, any advice and any warning."""

    asking: Asking
    log: tuple[Line, ...] = ()
    advice: Advice | None = None
    warning: str = ""
    prospects: Sequence[Prospect] = ()  # In a small window they take the log's place.

    def least_rows(self, width: int) -> int:
        """Return the rows that all but the log need."""
        advice = len(self.advice.worths) if self.advice else 0
        above = advice or _PROSPECT_ROWS * bool(self.prospects)
        return len(prompt_lines(self.asking, width)) + above + bool(self.warning)


class MessagePanel(Painted[Messages]):
    """This widget shows the messages. The log has whatever rows the others leave."""

    def paint(self, canvas: Canvas, model: Messages) -> None:
        top = int(bool(model.warning))
        end = canvas.height - len(prompt_lines(model.asking, canvas.width))
        Prompt.paint(canvas.rows(end, canvas.height), model.asking)
        if model.advice:
            start = min(max(top, end - _COACH_ROWS), end - len(model.advice.worths))
            CoachPanel.paint(canvas.rows(start, end), model.advice)
            end = start - 1
        elif model.prospects:
            _draw_prospects(canvas.rows(end - _PROSPECT_ROWS, end), model.prospects)
            end -= _PROSPECT_ROWS
        else:
            end = min(end, canvas.height - 2)
        if model.warning:
            draw_warning(canvas, 0, model.warning)
        if end > top:
            Log.paint(canvas.rows(top, end), model.log)


def _draw_prospects(canvas: Canvas, seats: Sequence[Prospect]) -> None:
    """Draw a column for each seat, with its chips after a win, a push and a loss."""
    labels = {
        "After": colours.MUTED,
        "a win": colours.WIN,
        "a push": colours.CREAM,
        "a loss": colours.LOSS,
    }
    for y, (label, colour) in enumerate(labels.items()):
        canvas.write(1, y, label, ink(colour))
    width = min(14, (canvas.width - 8) // len(seats))
    for column, seat in enumerate(seats, 1):
        cells = [seat.name, *map(money, seat.chips)]
        if not seat.has_bet:
            cells[1] = cells[3] = "no bet yet"
        for y, text in enumerate(cells):
            colour = colours.GOLD if seat.asked else colours.CREAM if y else colours.SKY
            style = ink(colour if seat.has_bet or y % 2 == 0 else colours.FAINT, bold=seat.asked)
            canvas.right(7 + column * width, y, (shortened(text, width - 1), style))


class TableArea(Arranger, Covered):
    """This widget holds the table, with the message panel beneath it.

    Messages that need more rows than they have cover the table's edge, so that no card moves.
    """

    def __init__(self) -> None:
        super().__init__()
        self.table = TableWidget()
        self._messages = MessagePanel()

    def compose(self) -> ComposeResult:
        yield from (self.table, self._messages)

    def show(self, scene: Scene, messages: Messages) -> None:
        self.table.move_to(scene)
        self._messages.show(messages)
        self.rearrange()

    def place_children(self, size: Size) -> dict[Widget, Region]:
        rows, messages = min(9, 5 + max(0, size.height - 24) // 5), self._messages.model
        needed = max(rows, messages.least_rows(size.width) if messages else 0)
        return {
            self.table: Region(0, 0, size.width, max(1, size.height - rows)),
            self._messages: Region(0, size.height - needed, size.width, needed),
        }
