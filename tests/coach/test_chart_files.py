"""A chart reads the same however it is written, and what is unclear is refused by its line."""

from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from random import Random

import pytest

from blackjack_tui.coach.own_charts.files import as_csv, read_chart
from blackjack_tui.counting.spellings import read_cell
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.odds.chart import code_of
from blackjack_tui.odds.own_chart import FIRST_PAGE
from tests.coach.own_charts import CAUTIOUS, CLEAN, HEADING, UPS, VEGAS, as_text, blocks, rows
from tests.odds.own_charts import any_chart

HARD, SOFT, PAIRS = blocks()
BARE = blocks("{n}", "{n}", "{n}")
KINDS = list(zip(("hard", "soft", "pair"), BARE, strict=True))
HITS, STANDS = ["H"] * 10, ["S"] * 10


def titled(*titles, parts=BARE):
    return [r for t, part in zip(titles, parts, strict=True) for r in ([t], HEADING, *part)]


def markdown(table):
    heading, *body = (["", *row, ""] for row in table)
    return as_text([heading, ["", *[":-:"] * 11, ""], *body], " | ")


def splits_only(no):
    return [[label, *("Y" if code == "P" else no for code in codes)] for label, *codes in PAIRS]


def code_at(text, hand, up, rules=VEGAS):
    return code_of(read_chart(rules, text).chart.moves_at(read_cell(hand, up)))


SPELLINGS = [
    {"hard": "{n}", "soft": "A{card}", "pair": "{n}{n}"},
    {"hard": "H{n}", "soft": "S{n}", "pair": "P{n},{n}"},
    {"hard": "{n}.0", "soft": "A,{card}", "pair": "{n},{n}"},
    {"hard": "{n:02}", "soft": '"(A, {card})"', "pair": "{n}-{n}"},
    {"hard": "hard_{n}", "soft": "Ace and {card}", "pair": "Pair of {n}s"},
    {"hard": "{n} (hard)", "soft": "{n} (soft)", "pair": "{n}'s"},
    {"hard": "Total {n}:", "soft": "{n}s", "pair": "P{total}"},
    {"H": "Hit", "S": "STAND", "D": "Double down", "P": "Split"},
    {"S": "St", "D": "Dh", "P": "SP"},
    {"D": "D/H", "P": "Y"},
    {"D": "double_or_hit"},
    {"D": "Double (else hit)"},
]
LAYOUTS = {
    "backwards": [[row[0], *row[:0:-1]] for row in [HEADING, *rows()[:0:-1]]],
    "ace first": [[row[0], row[-1], *row[1:-1]] for row in rows()],
    "turned": zip(*rows(), strict=True),
    "no corner": [UPS, *rows()[1:]],
    "x in the corner": [["x", *(f"Dealer {up}" for up in UPS)], *rows()[1:]],
    "faces": [
        [*r[:-1], *(["J", "Q", "K"] if r is HEADING else r[-2:-1] * 3), r[-1]] for r in rows()
    ],
    "title and key": [
        ["My chart"],
        ["", "Dealer shows"],
        *rows(),
        [],
        ["H", "Hit"],
        ["S", "Stand"],
    ],
    "notes": [[*HEADING, "Notes"], *([*row, "always"] for row in rows()[1:])],
    "titles": titled("--- HARD ---", "Table 2: soft hands", "When to split"),
    "soft by its card": titled("Hard", "Soft", "Pairs", parts=blocks("{n}", "{card}", "{total}")),
    "column of kinds": [["kind", *HEADING], *([k, *row] for k, part in KINDS for row in part)],
    "a row for each cell": [
        ["dealer", "kind", "hand", "move"],
        *(
            [up, kind, label, code]
            for kind, part in KINDS
            for label, *codes in part
            for up, code in zip(UPS, codes, strict=True)
        ),
    ],
    "side by side": [
        ["Hard", *UPS, "", "Soft", *UPS, "", "Split", *UPS],
        *([*a, "", *b, "", *c] for a, b, c in zip_longest(*BARE, fillvalue=[""] * 11)),
    ],
    "ranges": [
        *(HEADING, ["2-9", *HITS], *HARD[5:12], ["17+", *STANDS]),
        *(["A2-6", *HITS], ["A7 and up", *STANDS], *PAIRS),
    ],
    "ends left out": [HEADING, *HARD[4:13], *SOFT[4:6], *PAIRS],
    "yes or no": [HEADING, *HARD, *SOFT, *splits_only("N"), ["Insurance", *["N"] * 10]],
    "yes or empty": [HEADING, *HARD, *SOFT, *splits_only("")],
    "aces twice": titled("Hard", "Soft", "Pairs", parts=(HARD, [["AA", *HITS], *SOFT], PAIRS)),
}
TEXTS = {
    **{str(each): as_text(rows(**each)) for each in SPELLINGS},
    **{repr(each): as_text(rows(), each) for each in ("\t", ";", " | ", " │ ")},
    **{name: as_text(layout) for name, layout in LAYOUTS.items()},
    "spaces": as_text(rows(hard="{n} |", soft="A{card} |", pair="{n}-{n} |"), "  "),
    "spaces and ranges": as_text(LAYOUTS["ranges"], " ").replace('"', ""),
    "markdown": "# Mine\n"
    + "".join(f"\n## {kind}\n\n{markdown([HEADING, *part])}" for kind, part in KINDS),
}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_every_way_of_writing_gives_the_same_chart(text):
    assert read_chart(VEGAS, text) == (CAUTIOUS, [])


def test_the_clean_file_says_what_it_seems_to():
    cells = [("hard 11", "9"), ("hard 16", "10"), ("hard 4", "6"), ("pair 9", "6"), ("a7", "9")]
    assert [code_at(CLEAN, *cell) for cell in cells] == ["Dh", "S", "H", "P", "S"]


@pytest.mark.parametrize(
    ("hand", "code", "meant"),
    [
        ("soft 17", "D", "Dh"),
        ("soft 18", "D", "Ds"),
        ("soft 18", "Dh", "Dh"),
        ("hard 16", "SU", "Rh"),
        ("hard 17", "R", "Rs"),
        ("pair 8", "Usp", "Rp"),
        ("pair 4", "Ph", "P"),
    ],
)
def test_a_code_s_second_move(hand, code, meant):
    text = as_text([hand, *[code] * 10] if row[0] == hand else row for row in rows())
    assert code_at(text, hand, "5") == meant


@pytest.mark.parametrize("code", ["Ph", "Y/N"])
def test_a_split_that_needs_a_double_after_it(code):
    text = CLEAN.replace("pair 4,H", f"pair 4,{code}")
    assert code_at(text, "pair 4", "2", VEGAS.changed(double_after_split=False)) == "H"


def test_a_table_of_surrenders_comes_before_the_other_moves():
    text = CLEAN + as_text([["Surrender", *UPS], ["16", *[""] * 7, "Y", "Y", "N"]])
    assert [code_at(text, "hard 16", up) for up in ("8", "9", "10", "a")] == ["H", "Rh", "Rs", "S"]


def test_rows_left_out_are_remarked_on_where_that_matters():
    text = as_text([HEADING, *HARD[5:], *SOFT, *PAIRS[:3], *PAIRS[4:8], PAIRS[9]])
    assert read_chart(VEGAS, text).remarks == [
        "The chart has no row for pair 5, so it is played as hard 10.",
        "The chart has no row for pair 10, so it is played as hard 20.",
        "The chart has no row for hard 4 to hard 9, so it follows hard 10 there.",
    ]
    assert [code_at(text, hand, "6") for hand in ("hard 8", "pair 5", "tt")] == ["Dh", "Dh", "S"]


def test_a_chart_that_ends_by_surrendering_17_does_not_surrender_20():
    text = as_text([HEADING, *HARD[:12], ["17", *STANDS[1:], "Rs"], *SOFT, *PAIRS])
    assert [code_at(text, hand, "a") for hand in ("17", "18", "20")] == ["Rs", "S", "S"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (as_text(row for row in rows() if row[0] != "hard 13"), "line 9: .*gap.*hard 13"),
        (as_text(row for row in rows() if row[0] != "pair 6"), "line 29: .*gap.*pair 6"),
        (
            CLEAN.replace("hard 12,S,S", "hard 12,S,X"),
            "line 9: 'x' is not a move, for hard 12 .* 3",
        ),
        (CLEAN + as_text([["16", *HITS]]), "line 36: hard 16 against 2 .* disagrees .* line 13"),
        (as_text(row[1:] for row in rows()[1:]), "line 1: the chart has no labels"),
        (as_text(rows()[1:]), "line 1: the chart has no row of upcards"),
        (as_text(row[:-1] for row in rows()), "line 1: there is no column for A"),
        (CLEAN.replace("hard 12,S,", "hard 12,"), "line 9: hard 12 against A has no move"),
        (CLEAN.replace("hard 12,S,", "hard 12,S,S,"), "line 9: the row has 11 cells"),
        (CLEAN.replace("hard 12,S", "hard 12,P"), "line 9: 'p' is for a pair"),
        (CLEAN.replace("hard 12", "dozen"), "line 9: 'dozen' is not a hand"),
        (CLEAN.replace("pair 8", "08-Aug"), "line 32: a spreadsheet has turned"),
        (as_text(rows(H="0", S="1", D="2", P="3")), "line 2: '0' is not a move"),
        (as_text(rows(S="stand", P="S")), "line 26: 's' may mean stand or split"),
        (as_text([HEADING, *BARE[0], HEADING, *BARE[1]]), "line 19: .*put Soft or Pairs above"),
        (as_text([HEADING, *HARD, *PAIRS]), "no rows for soft hands"),
        (as_text([HEADING, *[["4-21", *HITS]] * 200]), "over 20,000 cells"),
        ("", "holds no chart"),
    ],
    ids=lambda value: value if len(value) < 70 else "",
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_chart(VEGAS, text)


@pytest.mark.parametrize("table", ["vegas", "spanish21", "freebet"])
def test_any_chart_reads_back_from_its_csv(table):
    chart = any_chart(TABLES[table], Random(1), 0.5)
    back = read_chart(TABLES[table], as_csv(chart)).chart
    cells = (*FIRST_PAGE, *chart.cells)
    for cell in cells:
        said = slice(1 if cell.is_rescue else None)  # After a rescue, there is only standing.
        assert back.moves_at(cell)[said] == chart.moves_at(cell)[said]


def test_a_mangled_file_is_read_or_refused():
    random = Random(0)
    for text in TEXTS.values():
        parts = text.split(",")
        for _ in range(3):
            parts[random.randrange(len(parts))] = random.choice(("", "\n", "8-", "²", "a", "soft"))
        with suppress(InputError):
            assert set(read_chart(VEGAS, ",".join(parts)).chart.cells) >= set(FIRST_PAGE)


def test_the_manual_s_example():
    page = (Path(__file__).parents[2] / "docs" / "chart.md").read_text(encoding="utf-8")
    text = page.split("```text\n")[1].split("```")[0]
    assert read_chart(VEGAS, text).remarks == []
    assert [code_at(text, hand, "6") for hand in ("11", "a7", "66", "99")] == ["Dh", "S", "P", "S"]
