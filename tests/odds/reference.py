"""Reads the reference figures, whose sources are credited beside them."""

import csv
from pathlib import Path

from blackjack_tui.counting.keys import read_hand_key
from blackjack_tui.odds.chart import UPCARDS, rank_label
from blackjack_tui.odds.typed import read_situation
from blackjack_tui.settings.tables import choose_table

SAMPLE = Path(__file__).with_name("reference_figures")


def _rows(*paths):
    for path in paths:
        with path.open(newline="") as file:
            for row in csv.DictReader(file):
                table = choose_table(row.get("table", "casino"), row.get("rules", "").split())[0]
                yield table.rules, row


def decisions(folder=SAMPLE, names=("odds.csv", "more-odds.csv")):
    return [
        (read_situation(rules, row["hand"], row["up"], row.get("seen", "")), row)
        for rules, row in _rows(*(folder / name for name in names))
    ]


def edges(folder=SAMPLE, names=("edges.csv", "more-edges.csv")):
    rows = _rows(*(folder / name for name in names))
    return [(rules, float(row["house_edge_percent"])) for rules, row in rows]


def side_bets(folder=SAMPLE):
    rows = _rows(folder / "side-bets.csv")
    return [(rules, row["bet"], float(row["house_edge_percent"])) for rules, row in rows]


def cells(folder=SAMPLE):
    return [
        (rules, read_hand_key(row["hand"], up), row[rank_label(up)])
        for rules, row in _rows(folder / "charts.csv")
        for up in UPCARDS
    ]
