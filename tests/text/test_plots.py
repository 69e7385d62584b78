import pytest

from blackjack_tui.text.plots import ColumnPlot, LinePlot, RangePlot, Role, bars

SAY = "{:g}".format
LINE = LinePlot([(0, 0), (1, 10), (2, -5)], SAY, SAY)
COLUMNS = ColumnPlot("Edge", [("-1", -1), ("0", 0), ("+1", 2)], SAY)
RANGE = RangePlot("Chips", [[4, 0], [4, 3], [4, 4], [4, 5], [4, 8]], "later", SAY)


def drawn(rows):
    return ["".join(text for text, _ in row).rstrip() for row in rows]


def test_a_line_passes_through_its_points_and_labels_its_extremes():
    rows = LinePlot([(0, 0), (7, 3)], SAY, SAY).rows(6, 3)
    assert drawn(rows) == ["3┤  ▄▀", "0┤▄▀", "  0  7"]


def test_a_line_that_ends_below_its_start_is_a_loss():
    assert {role for row in LINE.rows(30, 8) for _, role in row} == {
        Role.LABEL,
        Role.AXIS,
        Role.LOSS,
    }


def test_columns_rise_and_hang_from_zero():
    assert drawn(COLUMNS.rows(12, 6)) == [
        "Edge",
        " 3┤",
        "  │      ██",
        "  │▁▁▁▁▁▁██▁",
        "-1┤██",
        "   -1 0  +1",
    ]


def test_ranges_differ_without_colour():
    last_column = [row[-1][0][-1] for row in RANGE.rows(20, 11)[1:-1]]
    assert "".join(last_column) == "░░░▒█▒░░░"


def test_bars_share_one_zero_and_the_least_value_shows():
    assert drawn(bars([6, -2, 0, 0.01], 4)) == [" │■■■", "■│", " │", " │■"]


@pytest.mark.parametrize("plot", [LINE, COLUMNS, RANGE, LinePlot([(0, 0)], SAY, SAY)])
def test_a_plot_never_outgrows_its_height(plot):
    for width in range(0, 40, 3):
        for height in range(1, 12):
            assert len(plot.rows(width, height)) <= height


def test_a_small_fall_in_a_wide_span_looks_small():
    plot = LinePlot([(0, 1), (9, 0.97)], str, "{:.0%}".format, span=(0.5, 1))
    lines = ["".join(text for text, _ in row) for row in plot.rows(30, 11)]
    assert (lines[0][:5], lines[9][:5]) == ("100%┤", " 50%┤")
    assert [bool(line[5:].strip()) for line in lines[:10]] == [True] + [False] * 9
