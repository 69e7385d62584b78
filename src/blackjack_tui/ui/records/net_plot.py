"""A seat's net over time. Importing this brings in numpy, so it waits until it is wanted."""

from collections.abc import Sequence

from textual_plot import HiResMode, NumericAxisFormatter

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.chips import brief
from blackjack_tui.ui.widgets.plot import Plot


class _DollarAxis(NumericAxisFormatter):
    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return super().get_ticks(min_, max_, 4)

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [brief(round(tick)) for tick in ticks]


class _Rounds(NumericAxisFormatter):
    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        return [tick for tick in super().get_ticks(min_, max_, 5) if tick == int(tick)]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [f"{tick:,.0f}" for tick in ticks]


class NetPlot(Plot):
    def __init__(self) -> None:
        super().__init__()
        self.set_x_formatter(_Rounds())
        self.set_y_formatter(_DollarAxis())

    def show(self, points: Sequence[tuple[int, int]]) -> None:
        rounds, nets = zip(*points, strict=True)
        last, margin = max(1, rounds[-1]), max(1_00, (max(nets) - min(nets)) // 10)
        if not self.start_afresh():
            return
        self.set_xlimits(0, last)
        self.set_ylimits(min(nets) - margin, max(nets) + margin)

        self.plot(rounds, nets, colours.of_net(nets[-1]), HiResMode.QUADRANT)
