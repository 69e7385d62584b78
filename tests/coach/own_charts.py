"""One cautious way of playing, as rows of codes from which the tests lay out files."""

from blackjack_tui.coach.own_charts.files import read_chart
from blackjack_tui.engine import TABLES

VEGAS = TABLES["vegas"]
UPS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
HARD = {
    **dict.fromkeys(range(5, 10), "HHHHHHHHHH"),
    10: "DDDDDDDHHH",
    11: "DDDDDDDDHH",
    **dict.fromkeys(range(12, 16), "SSSSSHHHHH"),
    16: "SSSSSHHHSS",
    **dict.fromkeys(range(17, 21), "SSSSSSSSSS"),
}
SOFT = {total: ("H" if total < 18 else "S") * 10 for total in range(13, 21)}
PAIRS = {
    **dict.fromkeys("23", "PPPPPHHHHH"),
    "4": "HHHHHHHHHH",
    "5": "DDDDDDDHHH",
    "6": "SSSSSHHHHH",
    "7": "PPPPPHHHHH",
    "8": "PPPPPPPPPP",
    "9": "PPPPPSSSSS",
    "10": "SSSSSSSSSS",
    "A": "PPPPPPPPPP",
}
HEADING = ["hand", *UPS]


def blocks(hard="hard {n}", soft="soft {n}", pair="pair {n}", **codes):
    """The rows of each kind. In a label, `card` goes with the ace and `total` is the pair's."""

    def row(label, moves):
        return [label, *(codes.get(move, move) for move in moves)]

    totals = {rank: 22 if rank == "A" else 2 * int(rank) for rank in PAIRS}
    return (
        [row(hard.format(n=n), moves) for n, moves in HARD.items()],
        [row(soft.format(n=n, card=n - 11), moves) for n, moves in SOFT.items()],
        [row(pair.format(n=n, total=totals[n]), moves) for n, moves in PAIRS.items()],
    )


def rows(**spellings):
    return [HEADING, *(row for block in blocks(**spellings) for row in block)]


def as_text(rows, separator=","):
    return "".join(f"{separator.join(row)}\n" for row in rows)


CLEAN = as_text(rows())
CAUTIOUS = read_chart(VEGAS, CLEAN).chart
