"""Counts, systems and ramps, as the drills say them."""

from blackjack_tui.counting.systems import SYSTEMS, System, count_words
from blackjack_tui.engine.cards import ACE, DECK, TEN, points
from blackjack_tui.text.terms import listed

_RANK_NAMES = {TEN: "tens", ACE: "aces"}


def decks_words(decks: float) -> str:
    number = f"{round(decks, 2):g}"
    return f"{number} deck" if number == "1" else f"{number} decks"


def system_title(system: System) -> str:
    if system.name not in SYSTEMS:
        return "Own tags"
    return "KO" if system.name == "ko" else system.name.title()


def tags_words(system: System) -> str:
    """`Hi-Lo: 2 to 6 count +1, 7 to 9 nothing, tens and aces -1.`"""
    groups: dict[float, list[str]] = {}
    for rank in (*range(2, TEN + 1), ACE):
        name = _RANK_NAMES.get(rank, str(rank))
        red = next(card for card in DECK if points(card) == rank and card.getSuit() == "Hearts")
        for tag in (tags := system.tags_of(rank)):
            colour = "red" if tag == system.tag(red) else "black"
            groups.setdefault(tag, []).append(name if len(tags) == 1 else f"{colour} {name}s")
    parts: list[str] = []
    for tag, names in groups.items():
        verb = " counts" if len(names) == 1 and names[0].isdigit() else " count"
        if parts and not (tag and names[-1].isdigit()):  # "9 -1" would read as a sum.
            verb = ""
        parts.append(f"{_listed(names)}{verb} {count_words(tag) if tag else 'nothing'}")
    comma = "; " if any("," in part for part in parts) else ", "
    return f"{system_title(system)}: {comma.join(parts)}."


def _listed(names: list[str]) -> str:
    runs: list[list[str]] = []
    for name in names:
        if runs and name.isdigit() and runs[-1][-1] == str(int(name) - 1):
            runs[-1].append(name)
        else:
            runs.append([name])
    parts = (part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else run))
    return listed(parts, "and")
