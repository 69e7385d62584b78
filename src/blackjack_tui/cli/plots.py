"""The simulator's plots, as lines of text. They read without colour too."""

from rich.text import Text

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.simulator import Figures, bankroll_fan
from blackjack_tui.text.simulation import usual_counts

_MOST_COUNTS = 21
_BAR_MARGIN = 34  # The columns before the bars.
_FAN_ROWS = 13
_MEDIAN, _INNER, _OUTER = "█", "▒", "░"


def edge_by_count(found: Figures, rules: Rules, ramp: Ramp, width: int) -> list[Text]:
    rows = usual_counts(found, _MOST_COUNTS)
    edges = [row.edge_percent for row in rows]
    low, high = min(0, *edges), max(0, *edges)
    cells = max(10, width - _BAR_MARGIN - 2) / ((high - low) or 1)
    left = round(-low * cells)
    lines = [Text(f"{'count':>6}{'rounds':>8}{'bet':>9}{'edge':>9}", "bold")]
    for row in rows:
        bet, size = money(ramp.bet(rules, row.count)), round(row.edge_percent * cells)
        lines.append(
            Text.assemble(
                f"{row.count:>+6}{row.frequency:>8.1%}{bet:>9}{row.edge_percent:>+8.2f}%  ",
                (("█" * max(0, -size)).rjust(left), "red"),
                "│",
                ("█" * max(0, size), "green"),
            )
        )
    return lines


def fan(found: Figures, bankroll: int, hours: int, width: int) -> list[Text]:
    ends = bankroll_fan(found, bankroll, hours, steps=10).curves
    low, high = min(ends[5]), max(ends[95])
    step = max(high - low, _FAN_ROWS) / (_FAN_ROWS - 1)
    margin = len(_dollars(low + step * _FAN_ROWS)) + 1
    columns = max(20, width - margin - 3)
    curves = bankroll_fan(found, bankroll, hours, steps=columns - 1).curves.values()
    heights = [[round((at - low) / step) for at in column] for column in zip(*curves, strict=True)]
    lines = [Text(f"Bankroll: {_MEDIAN} median  {_INNER} half of trips  {_OUTER} 9 in 10", "bold")]
    for row in reversed(range(_FAN_ROWS)):
        label = "" if row % 3 else _dollars(low + row * step)
        marks = "".join(_mark(row, *column) for column in heights)
        axis = f"{label:>{margin}} {'┤' if label else '│'}"
        lines.append(Text.assemble(axis, (marks.rstrip(), "cyan")))
    lines.append(Text(f"{'':{margin}} └{'─' * columns}"))
    lines.append(Text(f"{'':{margin}}  0{f'hour {hours:,}':>{columns - 1}}"))
    return lines


def _mark(row: int, lowest: int, low: int, median: int, high: int, highest: int) -> str:
    if row == median:
        return _MEDIAN
    if low <= row <= high:
        return _INNER
    return _OUTER if lowest <= row <= highest else " "


def _dollars(amount: float) -> str:
    return money(round(amount) * 100)
