"""These widgets show the words of a review: its heading, and the verdict beneath the felt."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.coach import review_words
from blackjack_tui.coach.grades import Grade
from blackjack_tui.text.plots import bars
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Target, first_fit, shortened, wrapped
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.plot import write_plot_row

_MOST_WIDTH = 116
_MARKS = {
    Tone.WIN: ("✓", colours.WIN),
    Tone.LOSS: ("×", colours.LOSS),
    Tone.NEWS: ("▸", colours.SKY),
    Tone.PLAIN: (" ", colours.MUTED),
}


class ReviewHeading(NamedTuple):
    """This says where in a game a review has got to."""

    game: str
    round: str = ""
    steps: tuple[Tone, ...] = ()  # One for each decision of the round, and one for its result.
    step: int = 0
    mistakes: str = ""


@dataclass(frozen=True)
class StepTarget(Target):
    """This is the mark of one of a round's steps."""

    step: int


class ReviewHeader(Painted[ReviewHeading]):
    """This widget shows the game and the round, a mark for each step, and which mistake it is."""

    def paint(self, canvas: Canvas, model: ReviewHeading) -> None:
        end = canvas.right(canvas.width - 1, 0, (model.mistakes, ink(colours.CREAM, bold=True)))
        cells = 3 if len(model.steps) <= canvas.width // 12 else 1
        end -= cells * len(model.steps) + 2
        for step, tone in enumerate(model.steps):
            mark, colour = _MARKS[tone]
            mark = {Tone.NEWS: "$", Tone.PLAIN: "·"}.get(tone, mark)
            style = plaque(colours.BLACK, colour) if step == model.step else ink(colour)
            canvas.write(end + cells * step, 0, mark.center(cells), style)
            canvas.mark(Region(end + cells * step, 0, cells, 1), StepTarget(step))
        x = canvas.write(1, 0, "Review", ink(colours.GOLD, bold=True))
        both = " · ".join(filter(None, ("", model.game, model.round)))
        words = first_fit(end - x - 1, f" · {both}", shortened(f" · {model.round}", end - x - 1))
        canvas.write(x, 0, words, ink(colours.MUTED))


class Commentary(NamedTuple):
    """This is what is said about one step: some lines, and beneath them a decision's values."""

    lines: tuple[Line, ...]
    grade: Grade | None = None


class CommentaryPanel(Painted[Commentary]):
    """This widget shows a verdict, with a bar for each move beside the coach's reason."""

    def paint(self, canvas: Canvas, model: Commentary) -> None:
        x = 1 + max(0, canvas.width - _MOST_WIDTH) // 2
        area = Region(x, int(canvas.height > 7), canvas.width - 2 * x, canvas.height)
        for y, line in enumerate(model.lines, area.y):
            mark, colour = _MARKS[line.tone]
            words = shortened(f"{mark} {line.text}", area.width)
            canvas.write(x, y, words, ink(colour, bold=y == area.y))
        if model.grade:
            _draw_values(canvas, area.translate((0, len(model.lines) + area.y)), model.grade)


def _draw_values(canvas: Canvas, area: Region, grade: Grade) -> None:
    if not (worths := review_words.worths(grade)):
        for y, line in enumerate(wrapped(grade.reason, area.width - 2), area.y):
            canvas.write(area.x + 2, y, line, ink(colours.SKY))
        return
    marks = {move: ", ".join(review_words.marks(grade, move)) for move in worths}
    left = area.x + max(len(worth.move) + len(worth.amount) for worth in worths.values()) + 5
    cells = 8 if area.width < 100 else 22
    drawn = bars([round(worth.value) for worth in worths.values()], cells)
    for row, (move, worth) in enumerate(worths.items()):
        colour, y = colours.GOLD if marks[move] else colours.MUTED, area.y + row
        if move == grade.choice:
            colour = colours.WIN if grade.right else colours.LOSS
        style = ink(colour, bold=bool(marks[move]))
        canvas.write(area.x + 2, y, worth.move.capitalize(), style)
        canvas.right(left - 1, y, (worth.amount, style))
        write_plot_row(canvas, left, y, drawn[row])
        canvas.write(left + cells + 2, y, marks[move], style)
    x = left + cells + max(map(len, marks.values())) + 4
    for y, line in enumerate(wrapped(grade.reason, area.right - x), area.y):
        canvas.write(x, y, line, ink(colours.SKY))
