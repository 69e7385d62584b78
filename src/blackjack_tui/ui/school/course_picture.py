"""A page's picture shows its strip of the chart, and beside that its cards on a piece of felt."""

from textual.geometry import Region

from blackjack_tui.coach.chart_pages import CellCode
from blackjack_tui.odds.chart import UPCARDS, rank_label
from blackjack_tui.school.course.pictures import Example
from blackjack_tui.school.course.syllabus import LessonPage
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span
from blackjack_tui.ui.art.cards import SIZES, CardSize, Face, Hidden, draw_cards, largest_fit
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.widgets.painted import Painted

_CELL = 3
_AROUND_UPCARD = 11  # The columns for the gaps in a hand against an upcard.
_FELT_ROWS, _TALL_FELT_ROWS = 6, 9


class PagePicture(Painted[LessonPage]):
    """This widget paints the picture of one page of the course."""

    def fit(self, tall: bool) -> None:
        """Take the rows that the picture needs, with larger cards on a tall screen."""
        assert self.model
        felt = (_TALL_FELT_ROWS if tall else _FELT_ROWS) if self.model.examples else 0
        self.set_height(max(felt, len(self.model.strip) + 2))

    def paint(self, canvas: Canvas, model: LessonPage) -> None:
        left = _draw_strip(canvas, model) + 2 if model.strip else 0
        if not model.examples:
            return
        felt = Region(left, 0, canvas.width - left, canvas.height)
        canvas.fill(felt, ink(colours.CREAM, FELT))
        canvas.fill(felt._replace(height=1), ink(FELT), "▄")
        width = felt.width // len(model.examples)
        size = _card_size(model.examples[0], width, felt.height - 2)
        for place, each in enumerate(model.examples):
            top = (felt.height - size.height) // 2
            _draw_example(canvas, Region(left + place * width, top, width, size.height), each, size)


def _card_size(example: Example, width: int, height: int) -> CardSize:
    room = width // 2 if example.upcard else width
    return largest_fit(example.cards, SIZES[0], room, height) or SIZES[-1]


def _draw_example(canvas: Canvas, area: Region, example: Example, size: CardSize) -> None:
    canvas.centre(area, area.bottom, (example.caption, ink(colours.CREAM, FELT, bold=True)))
    if example.upcard:
        spare = max(0, area.width - 3 * size.width - _AROUND_UPCARD) // 2
        area = area.shrink((0, spare, 0, spare))
        area, dealer = area.split_vertical(area.width - size.width - 2)
        draw_cards(canvas, dealer, [example.upcard], size)
        area, between = area.split_vertical(area.width - 3)
        canvas.write(between.x, area.y + area.height // 2, "vs", ink(colours.FELT_PRINT, FELT))
    faces: list[Face] = [Hidden.BACK] if example.hole else []
    draw_cards(canvas, area.shrink((0, 1, 0, 1)), [*faces, *example.cards], size)


def _draw_strip(canvas: Canvas, page: LessonPage) -> int:
    """Draw the strip with its legend beneath, and return its width."""
    label = 1 + max(len("upcard"), *(len(row.hands) for row in page.strip))
    top = (canvas.height - len(page.strip) - 1) // 2
    canvas.write(0, top, "upcard", ink(colours.MUTED))
    heads = "".join(f" {rank_label(up)}".ljust(_CELL) for up in UPCARDS)
    canvas.write(label, top, heads, ink(colours.CREAM, bold=True))
    for y, row in enumerate(page.strip, top + 1):
        canvas.write(0, y, row.hands, ink(colours.CREAM))
        canvas.write_spans(label, y, [_cell(CellCode((move,))) for move in row.moves])
    x, y = 0, top + len(page.strip) + 1
    for move, word in page.legend:
        code = CellCode((move,))
        spans = [(str(code), ink(code.colour, bold=True)), (f" {word}  ", ink(colours.MUTED))]
        x = canvas.write_spans(x, y, spans)
    return label + _CELL * len(UPCARDS)


def _cell(code: CellCode) -> Span:
    return f" {code} ", ink(colours.BLACK, code.colour)
