"""Rules of thumb sum up a chart in a short list of sentences that a person can learn."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.engine.cards import ACE
from blackjack_tui.odds.chart import (
    OPTIONAL,
    TOTALS,
    UPCARDS,
    CellAdvice,
    Chart,
    ChartCell,
    ChartRow,
    RowKind,
    cell_of,
    hits_for_trios,
    most_cards,
)
from blackjack_tui.odds.situation import Situation
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.text.rules import in_brief
from blackjack_tui.text.terms import capitalised, listed, move_word

_LEAST = {RowKind.HARD: 4, RowKind.SOFT: 12, RowKind.DOUBLED: 12}
_HIGH_ACE = 11


class RuleOfThumb(NamedTuple):
    """One rule of thumb: a move, and the hands and upcards that it is for."""

    move: Move
    kind: RowKind
    numbers: tuple[int, ...]  # Totals, or the ranks of pairs.
    ups: tuple[int, ...]  # With none, it says "never".
    otherwise: Move | None = None  # Against the other upcards.
    cards: tuple[int, ...] = ()  # With none, it is for a hand of any size.
    free: bool = False  # For free hands only.
    no_double: bool = False  # For a pair that would rather be doubled.

    def is_about(self, cell: ChartCell) -> bool:
        """A pair is also a total."""
        if (self.cards and cell.cards not in self.cards) or (self.free and not cell.free):
            return False
        kind, number = cell.row if self.kind is RowKind.PAIR else cell.row.as_total
        return kind == self.kind and number in self.numbers

    def move_at(self, cell: ChartCell) -> Move | None:
        if not self.is_about(cell):
            return None
        return self.move if cell.up in self.ups else self.otherwise


def in_words(rules: Rules, thumb: RuleOfThumb, only: bool = False) -> str:
    """`only` stresses the upcards, for someone who faces another."""
    verb = move_word(rules, thumb.move, Hand(doubled=thumb.kind is RowKind.DOUBLED))
    words = f"{verb}{' on' if thumb.move is Move.STAND else ''} {_hands(thumb)}"
    if thumb.kind is RowKind.DOUBLED and thumb.move is Move.STAND:
        words = f"{verb} on any hand that you do not rescue"
    elif not thumb.ups:
        words = f"never {words}"
    elif thumb.ups != UPCARDS:
        words += f" {'only ' if only else ''}against {_upcards(thumb.ups)}"
        words += f"; otherwise {thumb.otherwise}" if thumb.otherwise else ""
    elif thumb.move is not Move.HIT and not (thumb.otherwise or thumb.no_double):
        words = f"always {words}"
    return capitalised(f"{_occasion(rules, thumb)}{words}.")


def change_in_words(rules: Rules, thumb: RuleOfThumb, instead_of: Move | None) -> str:
    """Word a change to a player's chart. It may be for when the move `instead_of` is not made."""
    verb = move_word(rules, thumb.move, Hand(doubled=thumb.kind is RowKind.DOUBLED))
    is_low = thumb.kind is RowKind.HARD and max(thumb.numbers) < _LEAST[RowKind.SOFT]
    hands = _runs(thumb.numbers, _LEAST[RowKind.HARD]) if is_low else _hands(thumb)
    if thumb.ups == UPCARDS:
        against = "any card"
    elif len(thumb.ups) > 2:
        against = _upcards(thumb.ups)
    else:
        against = listed({ACE: "an ace", 8: "an 8"}.get(up, f"a {up}") for up in thumb.ups)
    words = f"{verb}{' on' if thumb.move is Move.STAND else ''} {hands} against {against}"
    unless = f", if you cannot {instead_of}" if instead_of else ""
    return capitalised(f"{_occasion(rules, thumb)}{words}{unless}.")


def _occasion(rules: Rules, thumb: RuleOfThumb) -> str:
    if thumb.kind is RowKind.DOUBLED:
        return "after a double, "
    parts = ["on a free hand"] if thumb.free else []
    if thumb.no_double:
        parts.append("where you may not double")
    if thumb.cards:
        most = most_cards(rules) if rules.seat.bonuses else None
        parts.append(f"with {_runs(thumb.cards, most=most)} cards")
    return f"{' '.join(parts)}, " if parts else ""


def _hands(thumb: RuleOfThumb) -> str:
    if thumb.kind is RowKind.PAIR:
        pairs = ("aces" if rank == ACE else f"{rank}s" for rank in thumb.numbers)
        if thumb.move is Move.SPLIT:
            return listed(pairs, "and" if thumb.ups else "or")
        return f"a pair of {listed(pairs, 'or')}"
    totals = _runs(thumb.numbers, _LEAST[thumb.kind], 21)
    return totals if thumb.kind is RowKind.DOUBLED else f"{thumb.kind} {totals}"


def _upcards(ups: Sequence[int]) -> str:
    if tuple(ups) == (ACE,):
        return "an ace"
    return _runs([_HIGH_ACE if up == ACE else up for up in ups], name=_upcard)


def _upcard(points: int) -> str:
    return "ace" if points == _HIGH_ACE else str(points)


def _runs(
    numbers: Sequence[int],
    least: int | None = None,
    most: int | None = None,
    name: Callable[[int], str] = str,
) -> str:
    """`2 to 6, 8 or 9`. A run that reaches `least` or `most` is left open."""
    parts = []
    for _, placed in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        run = [number for _, number in placed]
        if run[-1] == most and run[0] != 21:
            parts.append(f"{run[0]} or more")
        elif run[0] == least:
            parts.append(f"{run[-1]} or less")
        else:
            parts += [f"{name(run[0])} to {name(run[-1])}"] if len(run) > 2 else map(name, run)
    return listed(parts)


NO_INSURANCE = "Never take insurance or even money."

_ORDER = (*OPTIONAL, Move.SPLIT, Move.STAND, Move.HIT)


class CellMove(NamedTuple):
    """One move at one place on the chart."""

    move: Move
    cell: ChartCell
    no_double: bool = False


def rule_of_thumb(rules: Rules, chart: Chart, situation: Situation) -> str:
    """The rule that plays this hand, after the one that might have tempted the player."""
    thumbs, cell, legal = thumbs_of(chart), cell_of(situation), situation.moves
    deciding = first_that_fits(thumbs, cell, legal)
    if not deciding:
        return "With no other move to make, stand."
    near = (
        thumb
        for thumb in thumbs[: thumbs.index(deciding)]
        if thumb.move in (Move.SPLIT, Move.DOUBLE) and thumb.move in legal and thumb.is_about(cell)
    )
    tempting = next(near, None) if deciding.move in (Move.HIT, Move.STAND) else None
    first = [in_words(rules, tempting, only=True)] if tempting else []
    return " ".join([*first, in_words(rules, deciding)])


def on_one_page(title: TableTitle, rules: Rules, chart: Chart) -> list[str]:
    thumbs = [in_words(rules, thumb) for thumb in thumbs_of(chart)]
    if hits_for_trios(rules):
        thumbs.insert(0, "Hit any two cards of a 6-7-8.")
    if rules.insurance:
        thumbs.append(NO_INSURANCE)
    return [
        f"{title}: {', '.join(in_brief(rules))}",
        "Make the first move that fits your hand and is allowed.",
        'A hand is soft while an ace counts 11. "Against" names the dealer\'s upcard.',
        "",
        *(f"{number:2}. {words}" for number, words in enumerate(thumbs, 1)),
    ]


def first_that_fits(
    thumbs: Iterable[RuleOfThumb], cell: ChartCell, legal: Collection[Move]
) -> RuleOfThumb | None:
    return next((thumb for thumb in thumbs if thumb.move_at(cell) in legal), None)


def move_by_thumb(thumbs: Iterable[RuleOfThumb], cell: ChartCell, legal: Collection[Move]) -> Move:
    thumb = first_that_fits(thumbs, cell, legal)
    return (thumb and thumb.move_at(cell)) or Move.STAND


def thumbs_of(chart: Chart) -> list[RuleOfThumb]:
    """The narrowest come first: each layer holds only what those below it would get wrong."""
    pairs = [cell for cell in chart.cells if cell.is_pair]
    totals = [cell for cell in chart.cells if cell.row.kind in TOTALS]
    layers = (
        [cell for cell in totals if cell.free or cell.cards > 2],
        [cell for cell in pairs if not cell.free],
        [cell for cell in pairs if cell.free],
    )
    thumbs = _for_totals(chart)
    for cells in layers:
        thumbs = [*_exceptions(chart, cells, thumbs), *_never_split(chart, cells), *thumbs]
    return [*_for_rescues(chart), *thumbs]


def _for_totals(chart: Chart) -> list[RuleOfThumb]:
    marks = []
    for kind, totals in TOTALS.items():
        for total, up in product(totals, UPCARDS):
            cell = ChartCell(ChartRow(kind, total), up)
            marks += [CellMove(move, cell) for move in chart.moves_at(cell)]
    stood = {mark.cell.row for mark in marks if mark.move is Move.STAND}
    # Where a total is sometimes stood on, that rule says "otherwise hit".
    thumbs = gathered(m for m in marks if m.move is not Move.HIT or m.cell.row not in stood)
    return [t._replace(otherwise=Move.HIT) if t.move is Move.STAND else t for t in thumbs]


def _for_rescues(chart: Chart) -> list[RuleOfThumb]:
    cells = [cell for cell in chart.cells if cell.is_rescue]
    rescued = (cell for cell in cells if chart.cells[cell].ranked[0] is Move.SURRENDER)
    thumbs = gathered(CellMove(Move.SURRENDER, cell) for cell in rescued)
    return (
        [*thumbs, RuleOfThumb(Move.STAND, RowKind.DOUBLED, tuple(range(12, 22)), UPCARDS)]
        if cells
        else []
    )


def _never_split(chart: Chart, cells: Sequence[ChartCell]) -> list[RuleOfThumb]:
    offered = [cell for cell in cells if not cell.free and Move.SPLIT in chart.cells[cell].values]
    split = {cell.row for cell in offered if Move.SPLIT in chart.moves_at(cell)}
    ranks = sorted({cell.row.number for cell in offered if cell.row not in split})
    return [RuleOfThumb(Move.SPLIT, RowKind.PAIR, tuple(ranks), ())] if ranks else []


def _exceptions(
    chart: Chart, cells: Iterable[ChartCell], usual: Sequence[RuleOfThumb]
) -> list[RuleOfThumb]:
    marks = []
    for cell in cells:
        advice, thumbs = chart.cells[cell], [thumb for thumb in usual if thumb.is_about(cell)]
        for move in reversed(chart.moves_at(cell)):
            cases = (legal for legal in _offers(advice) if advice.first_of(legal) is move)
            if any(move_by_thumb(thumbs, cell, legal) is not move for legal in cases):
                marks.append(
                    CellMove(move, cell, move is Move.SPLIT and advice.ranked[0] is Move.DOUBLE)
                )
                thumbs = [*gathered(marks[-1:]), *thumbs]
    return gathered(marks)


def _offers(advice: CellAdvice) -> Iterator[tuple[Move, ...]]:
    """A hand of the cell may be past doubling, surrendering or both."""
    for barred in ((), OPTIONAL[:1], OPTIONAL[1:], OPTIONAL):
        yield tuple(move for move in advice.values if move not in barred)


def gathered(marks: Iterable[CellMove]) -> list[RuleOfThumb]:
    """Join the upcards of a hand, then its numbers of cards, then the hands that play alike."""
    ups: dict[tuple[RuleOfThumb, int, int], set[int]] = {}
    for move, cell, no_double in marks:
        kind, number = cell.row
        bare = RuleOfThumb(move, kind, (), (), free=cell.free, no_double=no_double)
        ups.setdefault((bare, number, cell.cards), set()).add(cell.up)
    sizes: dict[tuple[RuleOfThumb, int], list[int]] = {}
    for (bare, number, cards), found in ups.items():
        against = bare._replace(ups=tuple(up for up in UPCARDS if up in found))
        sizes.setdefault((against, number), []).extend([cards] if cards > 2 else [])
    hands: dict[RuleOfThumb, list[int]] = {}
    for (against, number), counts in sizes.items():
        hands.setdefault(against._replace(cards=tuple(sorted(counts))), []).append(number)
    thumbs = [thumb._replace(numbers=tuple(sorted(found))) for thumb, found in hands.items()]
    return sorted(thumbs, key=_place)


def _place(thumb: RuleOfThumb) -> tuple[int, str, tuple[int, ...], tuple[int, ...]]:
    """A total has one rule to stand or hit by, so those two may go by the totals."""
    plain = (
        thumb.move is Move.HIT
        and thumb.kind is not RowKind.PAIR
        and not (thumb.cards or thumb.free)
    )
    return _ORDER.index(Move.STAND if plain else thumb.move), thumb.kind, thumb.cards, thumb.numbers
