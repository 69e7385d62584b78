"""Published figures."""

import csv
from pathlib import Path

from blackjack_tui.counting.plays_file import read_plays

FOLDER = Path(__file__).with_name("reference_figures")


def systems():
    return list(csv.DictReader((FOLDER / "systems.csv").read_text().splitlines()))


def published_plays(soft17):
    return read_plays((FOLDER / "indices.csv").read_text().replace(f"{soft17}_soft17", "index"))
