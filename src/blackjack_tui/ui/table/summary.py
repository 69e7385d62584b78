"""The summary shows how each person played, beneath the standings or the podium."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.coach.review_words import (
    NO_RANK,
    honours,
    luck_in_brief,
    luck_odds,
    mistakes_words,
)
from blackjack_tui.coach.summary import LOWEST_RANK, RANKS, SeatSummary
from blackjack_tui.engine.money import money, signed
from blackjack_tui.store.decisions import CERTAIN
from blackjack_tui.text.records import right_share
from blackjack_tui.text.terms import capitalised, counted
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, first_fit, shortened
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

_WIDTH = 76
_LABELS = 12
_GAUGE = 20
_LABEL, _VALUE = ink(colours.MUTED), ink(colours.CREAM, bold=True)


class SummaryPanel(Painted[Sequence[SeatSummary] | str]):
    """This widget shows gauges for one person, or a row each for several. Text is a notice."""

    @staticmethod
    def rows_for(people: int) -> int:
        return 4 if people == 1 else people + 1

    @staticmethod
    def most_rows_for(people: int) -> int:
        """With these, the gauges are spaced out, or the honours are named."""
        return 7 if people == 1 else people + 5

    @staticmethod
    def paint(canvas: Canvas, model: Sequence[SeatSummary] | str) -> None:
        area = Region((canvas.width - _WIDTH) // 2, 0, _WIDTH, canvas.height)
        if isinstance(model, str):
            canvas.centre(canvas.area, 0, (shortened(model, canvas.width), _LABEL))
        elif len(model) == 1:
            _draw_gauges(canvas, area, model[0])
        elif model:
            _draw_rows(canvas, area, model)


def _draw_gauges(canvas: Canvas, area: Region, summary: SeatSummary) -> None:
    tally, x, step = summary.tally, area.x + _LABELS, 2 if area.height >= 7 else 1
    for row, label in enumerate(("Right", "Mistakes", "Rank", "Luck")):
        canvas.write(area.x, row * step, label, _LABEL)
    if tally.graded:
        right = _GAUGE * (tally.graded - tally.mistakes) // tally.graded
        end = canvas.write(x, 0, "■" * right, ink(colours.WIN))
        end = canvas.write(end, 0, "□" * (_GAUGE - right), ink(colours.LOSS))
        share = f"{right_share(tally)} of {counted(tally.graded, 'decision')}"
        canvas.write(end + 2, 0, share, _VALUE)
    else:
        canvas.write(x, 0, "No decisions yet", _LABEL)
    colour = colours.LOSS if tally.mistakes or tally.bet_mistakes else colours.WIN
    canvas.write(x, step, capitalised(mistakes_words(tally)), ink(colour, bold=True))
    if summary.rank:
        _draw_ranks(canvas, x, 2 * step, summary.rank)
    else:
        canvas.write(x, 2 * step, capitalised(NO_RANK), _LABEL)
    if (luck := summary.luck) is None:
        canvas.write(x, 3 * step, "No round is finished yet", _LABEL)
        return
    canvas.write(x, 3 * step, "┼".center(_GAUGE, "─"), ink(colours.FAINT))
    canvas.write(
        x + round(luck.percentile / 100 * (_GAUGE - 1)), 3 * step, "●", ink(colours.GOLD, bold=True)
    )
    end = canvas.write(x + _GAUGE + 2, 3 * step, signed(luck.cents), _VALUE)
    canvas.write(end, 3 * step, f": {luck_odds(luck.percentile)}", _LABEL)


def _draw_ranks(canvas: Canvas, x: int, y: int, reached: str) -> None:
    for rank in (LOWEST_RANK, *reversed(RANKS)):
        if rank == reached:
            x = canvas.write(x, y, f" ★ {rank} ", plaque(colours.BLACK, colours.GOLD)) + 2
        else:
            x = canvas.write(x, y, rank, ink(colours.FAINT)) + 2


def _draw_rows(canvas: Canvas, area: Region, summaries: Sequence[SeatSummary]) -> None:
    right, cost, rank, luck = (area.x + offset for offset in (22, 32, 34, 44))
    heading = ink(colours.SKY, bold=True)
    canvas.right(right, 0, ("Right", heading))
    canvas.right(cost, 0, ("Mistakes", heading))
    canvas.write(rank, 0, "Rank", heading)
    canvas.write(luck, 0, "Luck", heading)
    if any(each.tally.all_chance_lost for each in summaries):
        canvas.right(area.right, 0, ("Chance lost", heading))
    for y, each in enumerate(summaries, 1):
        tally = each.tally
        if chance := tally.all_chance_lost:
            canvas.right(area.right, y, (f"{chance / CERTAIN:.1%}", ink(colours.LOSS)))
        canvas.write(area.x, y, shortened(each.name, 17), ink(colours.CREAM))
        canvas.right(right, y, (right_share(tally) if tally.graded else "-", _VALUE))
        cents, erred = tally.cost + tally.bet_cost, tally.mistakes or tally.bet_mistakes
        lost = first_fit(9, money(cents), brief(cents)) if erred else "none"
        canvas.right(cost, y, (lost, ink(colours.LOSS if erred else colours.WIN)))
        canvas.write(rank, y, each.rank or "-", ink(colours.GOLD, bold=True))
        canvas.write(luck, y, luck_in_brief(each.luck) if each.luck else "-", _LABEL)
    for y, line in enumerate(honours(summaries), len(summaries) + 2):
        canvas.centre(area, y, (shortened(line, area.width), ink(colours.GOLD)))
