"""Everything between the felt and the buttons."""

from typing import NamedTuple

from blackjack_tui.coach.advice import Advice
from blackjack_tui.narration.story import Line
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.prompt import Asking, Prompt, prompt_lines
from blackjack_tui.ui.widgets.rail import Rail

_COACH_ROWS = 5


class Words(NamedTuple):
    warning: str
    log: tuple[Line, ...]
    advice: Advice | None
    asking: Asking


class Talk(Painted[Words]):
    """The rail, the log, the coach and the prompt trade rows, and as one widget need no layout."""

    def paint(self, canvas: Canvas, model: Words) -> None:
        end = canvas.height - len(prompt_lines(model.asking, canvas.width))
        Prompt.paint(canvas.rows(end, canvas.height), model.asking)
        # On a small screen the coach needs even the rail's row.
        top = 0 if model.advice and end <= _COACH_ROWS and not model.warning else 1
        if top:
            Rail.paint(canvas.rows(0, 1), model.warning)
        if model.advice:
            start = max(top, end - _COACH_ROWS)
            CoachPanel.paint(canvas.rows(start, end), model.advice)
            end = start - 1
        else:
            end = min(end, canvas.height - 2)
        if end > top:
            Log.paint(canvas.rows(top, end), model.log)
