"""Everything between the felt and the buttons: a warning, the log, the coach and the question."""

from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.table.scene import Words
from blackjack_tui.ui.widgets.coach_panel import CoachPanel
from blackjack_tui.ui.widgets.log import Log
from blackjack_tui.ui.widgets.prompt import Prompt, prompt_lines
from blackjack_tui.ui.widgets.rail import draw_warning

_COACH_ROWS = 5


def draw_talk(canvas: Canvas, top: int, words: Words) -> None:
    """From row `top` down. On a small screen the coach may need the rail's row too."""
    end = canvas.height - len(prompt_lines(words.asking, canvas.width))
    Prompt.paint(canvas.rows(end, canvas.height).wiped(), words.asking)
    if words.advice:
        start = min(max(top, end - _COACH_ROWS), end - len(words.advice.worths))
        CoachPanel.paint(canvas.rows(start, end).wiped(), words.advice)
        end = start - 1
    else:
        end = min(end, canvas.height - 2)
    if words.warning:
        draw_warning(canvas, top if end > top else top - 1, words.warning)
        top += 1
    if end > top:
        Log.paint(canvas.rows(top, end), words.log)
