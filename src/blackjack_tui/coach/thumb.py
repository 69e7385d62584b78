"""A chart as rules of thumb. Read from the top, the first that fits and is allowed is its move."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from blackjack_tui.coach.thumb_words import Thumb, in_words, kind_and_number
from blackjack_tui.engine import Move, Rules
from blackjack_tui.narration.rule_text import in_brief
from blackjack_tui.odds.chart import RESCUE, UPCARDS, Cell, Chart, Spot, spot_of
from blackjack_tui.odds.situation import Situation

NO_INSURANCE = "Never take insurance or even money."

_TOTALS = {"hard": range(4, 22), "soft": range(12, 22)}
_OPTIONAL = (Move.SURRENDER, Move.DOUBLE)
_ORDER = (*_OPTIONAL, Move.SPLIT, Move.STAND, Move.HIT)


class _Mark(NamedTuple):
    """One move at one place on the chart."""

    move: Move
    spot: Spot
    no_double: bool = False


def rule_of_thumb(rules: Rules, chart: Chart, situation: Situation) -> str:
    """The rule that plays this hand, after the one that might have tempted the player."""
    thumbs, spot, legal = thumbs_of(chart), spot_of(situation), situation.moves
    deciding = first_that_fits(thumbs, spot, legal)
    if not deciding:
        return "With no other move to make, stand."
    near = (
        thumb
        for thumb in thumbs[: thumbs.index(deciding)]
        if thumb.move in (Move.SPLIT, Move.DOUBLE) and thumb.move in legal and thumb.is_about(spot)
    )
    tempting = next(near, None) if deciding.move in (Move.HIT, Move.STAND) else None
    first = [in_words(rules, tempting, only=True)] if tempting else []
    return " ".join([*first, in_words(rules, deciding)])


def on_one_page(title: str, rules: Rules, chart: Chart) -> list[str]:
    thumbs = [in_words(rules, thumb) for thumb in thumbs_of(chart)]
    if rules.insurance:
        thumbs.append(NO_INSURANCE)
    return [
        f"{title}: {', '.join(in_brief(rules))}",
        "Make the first move that fits your hand and is allowed.",
        'A hand is soft while an ace counts 11. "Against" names the dealer\'s upcard.',
        "",
        *(f"{number:2}. {words}" for number, words in enumerate(thumbs, 1)),
    ]


def first_that_fits(thumbs: Iterable[Thumb], spot: Spot, legal: Collection[Move]) -> Thumb | None:
    return next((thumb for thumb in thumbs if thumb.move_at(spot) in legal), None)


def move_by_thumb(thumbs: Iterable[Thumb], spot: Spot, legal: Collection[Move]) -> Move:
    thumb = first_that_fits(thumbs, spot, legal)
    return (thumb and thumb.move_at(spot)) or Move.STAND


def thumbs_of(chart: Chart) -> list[Thumb]:
    """The narrowest come first: each layer holds only what those below it would get wrong."""
    pairs = [spot for spot in chart.cells if spot.row.startswith("pair")]
    totals = [spot for spot in chart.cells if spot.row.startswith(tuple(_TOTALS))]
    layers = (
        [spot for spot in totals if spot.free or spot.cards > 2],
        [spot for spot in pairs if not spot.free],
        [spot for spot in pairs if spot.free],
    )
    thumbs = _for_totals(chart)
    for spots in layers:
        thumbs = [*_exceptions(chart, spots, thumbs), *_never_split(chart, spots), *thumbs]
    return [*_for_rescues(chart), *thumbs]


def _for_totals(chart: Chart) -> list[Thumb]:
    marks = []
    for kind, totals in _TOTALS.items():
        for total, up in product(totals, UPCARDS):
            spot = Spot(f"{kind} {total}", up)
            marks += [_Mark(move, spot) for move in chart.moves_at(spot)]
    stood = {mark.spot.row for mark in marks if mark.move is Move.STAND}
    # Where a total is sometimes stood on, that rule says "otherwise hit".
    thumbs = _gathered(m for m in marks if m.move is not Move.HIT or m.spot.row not in stood)
    return [t._replace(otherwise=Move.HIT) if t.move is Move.STAND else t for t in thumbs]


def _for_rescues(chart: Chart) -> list[Thumb]:
    spots = [spot for spot in chart.cells if spot.is_rescue]
    rescued = (spot for spot in spots if chart.cells[spot].ranked[0] is Move.SURRENDER)
    thumbs = _gathered(_Mark(Move.SURRENDER, spot) for spot in rescued)
    return [*thumbs, Thumb(Move.STAND, RESCUE, tuple(range(12, 22)), UPCARDS)] if spots else []


def _never_split(chart: Chart, spots: Sequence[Spot]) -> list[Thumb]:
    offered = [spot for spot in spots if not spot.free and Move.SPLIT in chart.cells[spot].values]
    split = {spot.row for spot in offered if Move.SPLIT in chart.moves_at(spot)}
    ranks = sorted({kind_and_number(spot)[1] for spot in offered if spot.row not in split})
    return [Thumb(Move.SPLIT, "pair", tuple(ranks), ())] if ranks else []


def _exceptions(chart: Chart, spots: Iterable[Spot], usual: Sequence[Thumb]) -> list[Thumb]:
    marks = []
    for spot in spots:
        cell, thumbs = chart.cells[spot], [thumb for thumb in usual if thumb.is_about(spot)]
        for move in reversed(chart.moves_at(spot)):
            cases = (legal for legal in _offers(cell) if cell.first_of(legal) is move)
            if any(move_by_thumb(thumbs, spot, legal) is not move for legal in cases):
                marks.append(
                    _Mark(move, spot, move is Move.SPLIT and cell.ranked[0] is Move.DOUBLE)
                )
                thumbs = [*_gathered(marks[-1:]), *thumbs]
    return _gathered(marks)


def _offers(cell: Cell) -> Iterator[tuple[Move, ...]]:
    """A hand of the cell may be past doubling, surrendering or both."""
    for barred in ((), _OPTIONAL[:1], _OPTIONAL[1:], _OPTIONAL):
        yield tuple(move for move in cell.values if move not in barred)


def _gathered(marks: Iterable[_Mark]) -> list[Thumb]:
    """Join the upcards of a hand, then its numbers of cards, then the hands that play alike."""
    ups: dict[tuple[Thumb, int, int], set[int]] = {}
    for move, spot, no_double in marks:
        kind, number = kind_and_number(spot)
        bare = Thumb(move, kind, (), (), free=spot.free, no_double=no_double)
        ups.setdefault((bare, number, spot.cards), set()).add(spot.up)
    sizes: dict[tuple[Thumb, int], list[int]] = {}
    for (bare, number, cards), found in ups.items():
        against = bare._replace(ups=tuple(up for up in UPCARDS if up in found))
        sizes.setdefault((against, number), []).extend([cards] if cards > 2 else [])
    hands: dict[Thumb, list[int]] = {}
    for (against, number), counts in sizes.items():
        hands.setdefault(against._replace(cards=tuple(sorted(counts))), []).append(number)
    thumbs = [thumb._replace(numbers=tuple(sorted(found))) for thumb, found in hands.items()]
    return sorted(thumbs, key=_place)


def _place(thumb: Thumb) -> tuple[int, str, tuple[int, ...], tuple[int, ...]]:
    """A total has one rule to stand or hit by, so those two may go by the totals."""
    plain = thumb.move is Move.HIT and thumb.kind != "pair" and not (thumb.cards or thumb.free)
    return _ORDER.index(Move.STAND if plain else thumb.move), thumb.kind, thumb.cards, thumb.numbers
