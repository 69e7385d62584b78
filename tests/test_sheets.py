"""The rows and cells of users' files."""

import pytest

from blackjack_tui.sheets import read_sheet

CELLS = [("", "2", "a"), ("a,7", "ds", "h"), ("12-16", "s", "h")]


@pytest.mark.parametrize(
    "table",
    [
        ',2,A\n"A,7",Ds,H\n12-16,S,H',
        ";2;A;;\r\nA,7;Ds;H;;\r\n12\N{EN DASH}16; S ;H;;\r\n;;;;",
        "\t\t2\tA\r\tA,7\tDs\tH\r\t12-16\tS\tH",
        "|2|A\nA,7|Ds|H\n12-16|S|H",
        "| | 2 | A |\n|-|:-:|--|\n| **A,7** | `Ds` | _H_ |\n| 12-16 | S | H |",
    ],
)
@pytest.mark.parametrize("title", ["My chart", "# My chart"])
def test_every_layout_gives_the_same_cells(title, table):
    first, *rows = read_sheet(f"\ufeff{title}\n\n{table}")
    assert (first.line, first.cells, first.is_title) == (1, ("my chart",), True)
    assert [row.cells for row in rows] == CELLS
    assert rows[0].line == 3
    assert not any(row.is_title for row in rows)


def test_spaces_divide_cells_only_where_nothing_else_does():
    assert read_sheet("  2 3 4 5\nA,7  S D D D")[1].cells == ("a,7", "s", "d", "d", "d")
    assert read_sheet("pair of 8s vs 10, 1, r")[0].cells == ("pair of 8s vs 10", "1", "r")


def test_markdown_tells_its_headings_from_its_prose():
    rows = read_sheet("Hit, stand | double, split.\n\nYou | 2\n--|--\n16 | S\n\nThe end")
    assert [(row.line, row.is_comment, row.is_heading) for row in rows] == [
        (1, True, False),
        (3, False, True),
        (5, False, False),
        (7, True, False),
    ]
