"""The message panel shows the words beneath the felt, and `TableArea` places it and the table."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.widget import Widget

from blackjack_tui.coach.advice import Advice
from blackjack_tui.coach.chances import BetAdvice
from blackjack_tui.engine.money import money
from blackjack_tui.text.story import Line
from blackjack_tui.text.tournament import Prospect
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.table.bet_coach import draw_bet_plot, draw_key_bets
from blackjack_tui.ui.table.scene import Scene
from blackjack_tui.ui.table.widget import TableWidget
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.labels import Log, draw_warning
from blackjack_tui.ui.widgets.painted import Arranger, Covered, Painted
from blackjack_tui.ui.widgets.prompt import Asking, Prompt, prompt_lines

_COACH_ROWS = 5
_PROSPECT_ROWS = 4
_NARROW_COLUMN = 11
_WIDE = 110
_MUTED = ink(colours.MUTED)


class Messages(NamedTuple):
    """These are the words beneath the felt: the question, the log, any advice and any warning."""

    asking: Asking
    log: tuple[Line, ...] = ()
    advice: Advice | BetAdvice | None = None
    warning: str = ""
    prospects: Sequence[Prospect] = ()  # In a small window they take the log's place.
    boxes: tuple[int, ...] = ()  # The bet that is being typed.

    def least_rows(self, width: int) -> int:
        """Return the rows that all but the log need."""
        above = _PROSPECT_ROWS * bool(self.prospects)
        if isinstance(self.advice, BetAdvice):
            above = _plot_rows(width) + len(self.advice.chances.key_bets)
        elif self.advice:
            above = above + 1 if above else len(self.advice.worths)
        return len(prompt_lines(self.asking, width)) + above + bool(self.warning)


def _plot_rows(width: int) -> int:
    """A wide window has the plot of a bet's chances beside the prospects."""
    return _PROSPECT_ROWS if width >= _WIDE else 1


class MessagePanel(Painted[Messages]):
    """This widget shows the messages. The log has whatever rows the others leave."""

    def paint(self, canvas: Canvas, model: Messages) -> None:
        top, advice = int(bool(model.warning)), model.advice
        end = canvas.height - len(prompt_lines(model.asking, canvas.width))
        Prompt.paint(canvas.rows(end, canvas.height), model.asking)
        if isinstance(advice, BetAdvice):
            end = _draw_bet_advice(canvas.rows(0, end), advice, model)
        elif model.prospects:
            if advice:
                rows = min(2, end - top - _PROSPECT_ROWS)
                end -= rows
                _draw_chances(canvas.rows(end, end + rows), advice)
            _draw_prospects(canvas.rows(end - _PROSPECT_ROWS, end), model.prospects)
            end -= _PROSPECT_ROWS
        elif advice:
            start = min(max(top, end - _COACH_ROWS), end - len(advice.worths))
            CoachPanel.paint(canvas.rows(start, end), advice)
            end = start - 1
        else:
            end = min(end, canvas.height - 2)
        if model.warning:
            draw_warning(canvas, 0, model.warning)
        if end > top:
            Log.paint(canvas.rows(top, end), model.log)


def _draw_bet_advice(canvas: Canvas, advice: BetAdvice, model: Messages) -> int:
    """Draw it at the foot of the canvas, and return its first row."""
    end = canvas.height - len(advice.chances.key_bets)
    start, x = end - _plot_rows(canvas.width), 1
    draw_key_bets(canvas, advice, model.boxes)
    if canvas.width >= _WIDE and model.prospects:
        x = _draw_prospects(canvas.rows(start, end), model.prospects, _NARROW_COLUMN) + 4
    draw_bet_plot(canvas, Region(x, start, canvas.width - x, end - start), advice, model.boxes)
    return start


def _draw_chances(canvas: Canvas, advice: Advice) -> None:
    """Draw the moves in one row, so that they cover none of the prospects, and then the reason."""
    x = canvas.write(1, 0, f"Chance {advice.aim}" if advice.worths else advice.reason, _MUTED)
    for place, worth in enumerate(advice.worths):
        style = ink(colours.CREAM if place else colours.GOLD, bold=not place)
        x = canvas.write(x + 2, 0, f"{worth.move.capitalize()} {worth.amount}", style)
    if advice.worths and canvas.height > 1:
        canvas.write(1, 1, shortened(advice.reason, canvas.width - 2), ink(colours.SKY))


def _draw_prospects(canvas: Canvas, seats: Sequence[Prospect], most: int = 14) -> int:
    """Draw each seat's chips after a win, a push and a loss, and return where the columns end."""
    labels = {
        "After": colours.MUTED,
        "a win": colours.WIN,
        "a push": colours.CREAM,
        "a loss": colours.LOSS,
    }
    for y, (label, colour) in enumerate(labels.items()):
        canvas.write(1, y, label, ink(colour))
    width = min(most, (canvas.width - 8) // len(seats))
    for column, seat in enumerate(seats, 1):
        cells = [seat.name, *map(money, seat.chips)]
        if not seat.has_bet:
            cells[1] = cells[3] = "no bet yet"
        for y, text in enumerate(cells):
            colour = colours.GOLD if seat.asked else colours.CREAM if y else colours.SKY
            style = ink(colour if seat.has_bet or y % 2 == 0 else colours.FAINT, bold=seat.asked)
            canvas.right(7 + column * width, y, (shortened(text, width - 1), style))
    return 7 + len(seats) * width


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
