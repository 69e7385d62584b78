"""A plan card is one printable HTML page with a counter's table, tags, ramp, chart and indices."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from blackjack_tui.coach.cell_hands import can_deal, deal, situation_of
from blackjack_tui.coach.chart_pages import CellCode, ChartPage, legend, pages
from blackjack_tui.counting.index_play import NEVER, IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import MovesByCount, Playbook
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import count_words, usual_deck_step
from blackjack_tui.engine import Answer, InputError, Move, Rules
from blackjack_tui.engine.money import money
from blackjack_tui.odds.chart import (
    LETTERS,
    UPCARDS,
    Chart,
    ChartCell,
    ChartRow,
    RowKind,
    rank_label,
)
from blackjack_tui.odds.situation import size_matters
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.counting import (
    bet_words,
    side_count_words,
    start_words,
    system_title,
    when_to_play,
)
from blackjack_tui.text.rules import in_brief

_OFTEN_BARRED = (Move.DOUBLE, Move.SURRENDER)
_ROWS_IN_A_COLUMN = 40
_STEPS_IN_A_ROW = 8
_ABOUT_INDICES = (
    "<br><b>S≥4</b> means stand at a count of +4 or more, and <b>H&lt;0</b> means hit below 0. "
    "Of two that apply, take the further."
)
_ABOUT_SMALL_LETTERS = (
    "When you may not double or surrender, a cell's indices in small letters replace its others."
)
# The page is no wider than A4 and no taller than US Letter, so it prints on one sheet of either.
_STYLE = """
@page { margin: 10mm }
body { width: 188mm; margin: 0 auto; font: 9pt/1.25 system-ui, sans-serif; color: #111;
  background: #fff; print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1 { font-size: 16pt; margin: 0; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
p { margin: 1mm 0 2mm }
table { width: 100%; border-collapse: collapse; table-layout: fixed; break-inside: avoid;
  margin-bottom: 1.5mm }
th, td { border: .2mm solid #999; padding: 0; text-align: center; white-space: nowrap }
th { background: #eee; font-weight: 600 }
tr > :first-child { width: 14mm }
.chart { column-gap: 2mm }
.chart td { height: 4.7mm }
.chart.columns-2 { columns: 2; font-size: 6.5pt }
.chart.columns-3 { columns: 3; font-size: 5.5pt }
.chart:not(.columns-1) tr > :first-child { width: 11mm }
.chart:not(.columns-1) small { display: block; margin: 0; font-size: 4.5pt }
.chart:not(.columns-1) td { height: 3mm; line-height: 1 }
.chart tr:first-child th { background: #333; color: #fff }
caption { font-weight: 600; text-align: left }
small { display: inline-block; vertical-align: middle; margin-left: 1mm;
  font-size: 6.5pt; line-height: 1; font-weight: 700 }
span { padding: 0 1mm }
.hit { background: #fff } .stand { background: #fbefb9 } .double { background: #c4efd0 }
.split { background: #e9d2fa } .surrender { background: #fccbc5 }
"""


class _CardCell(NamedTuple):
    """This is what the card prints in one cell: the usual move, and the counts that change it."""

    code: CellCode
    indices: tuple[str, ...] = ()


def write_card(
    path: Path, table: TableChoice, plan: Plan, chart: Chart, plays: Iterable[IndexPlay]
) -> None:
    page = plan_card(table, plan, Playbook(chart, plays))
    try:
        path.expanduser().write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"The card cannot be written to {path}: {error.strerror}.") from None


def plan_card(table: TableChoice, plan: Plan, playbook: Playbook) -> str:
    """Make the page. It is whole in itself, and loads nothing."""
    rules, title = table.rules, escape(f"{table.title}: {system_title(plan.system)}")
    charts = pages(rules, playbook.chart)
    cells = {
        cell: _card_cell(rules, playbook, cell, code)
        for page in charts
        for cell, code in page.codes.items()
    }
    grids = [grid for page in charts for grid in _grids(page, cells, len(charts) > 1)]
    rows = sum(len(_own_rows(page, cells)) for page in charts)
    columns = min(3, 1 + rows // _ROWS_IN_A_COLUMN)
    unprinted = (play for play in playbook.plays if play.cell and play.cell not in cells)
    body = [
        f"<h1>{title}</h1>",
        _paragraph([", ".join([*in_brief(rules), *_rules_for_counters(rules)]) + "."]),
        _tags(plan),
        *_ramp(plan.ramp or Ramp(), rules),
        _paragraph(_notes(plan, rules, playbook)),
        f'<div class="chart columns-{columns}">{"".join(grids)}</div>',
        _legend(rules, charts, cells.values()),
        _paragraph(f"Also {play}." for play in unprinted),
    ]
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return "\n".join(['<!doctype html>\n<html lang="en">', head, *body, "</html>\n"])


def _rules_for_counters(rules: Rules) -> Iterator[str]:
    """Name the rules that change a counter's plays or winnings, beyond a table's chief ones."""
    if rules.double not in ("any", "none"):
        yield f"Double on {rules.double} only"
    if rules.double != "none" and rules.max_hands > 1:
        yield "Double after splits" if rules.double_after_split else "No double after splits"
    if rules.early_surrender != "none":
        yield "Early surrender"
    else:
        yield "Late surrender" if rules.surrender else "No surrender"
    yield (
        f"Penetration {rules.penetration * 100:g}%" if rules.penetration else "Shuffled each round"
    )


def _paragraph(sentences: Iterable[str]) -> str:
    return f"<p>{escape(' '.join(sentences))}</p>"


def _row(label: str, cells: Iterable[str], tag: str = "td") -> str:
    rest = "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells)
    return f"<tr><th>{escape(label)}</th>{rest}</tr>"


def _tags(plan: Plan) -> str:
    tags = ("/".join(map(count_words, plan.system.tags_of(rank))) for rank in UPCARDS)
    return f"<table>{_row('Card', map(rank_label, UPCARDS), 'th')}{_row('Tag', tags)}</table>"


def _ramp(ramp: Ramp, rules: Rules) -> Iterator[str]:
    steps = [("lower" if ramp.steps else "any", money(rules.min_bet))]
    steps += [(count_words(at), bet_words(cents, ramp.boxes(at))) for at, cents in ramp.steps]
    for start in range(0, len(steps), _STEPS_IN_A_ROW):
        counts, bets = zip(*steps[start : start + _STEPS_IN_A_ROW], strict=True)
        yield f"<table>{_row('From', counts, 'th')}{_row('Bet', bets)}</table>"


def _notes(plan: Plan, rules: Rules, playbook: Playbook) -> Iterator[str]:
    yield f"{start_words(plan.system, rules)}."
    is_balanced = plan.system.is_balanced(rules)
    yield "Go by the true count, rounded down." if is_balanced else "Go by the running count."
    if plan.deck_step and (is_balanced or plan.ace_weight):
        yield f"Judge the decks left to the nearest {plan.deck_step:g} deck."
    elif is_balanced or plan.ace_weight:
        yield f"Judge the decks left to {usual_deck_step(rules):g} deck or finer."
    if any(len(plan.system.tags_of(rank)) > 1 for rank in UPCARDS):
        yield "Of two tags, the higher is for red cards."
    yield from side_count_words(plan, rules)
    yield from when_to_play(plan, rules)
    if rules.insurance:
        yield _insurance(playbook.insurance)
    if plan.keep_tens:
        yield "Never split tens."


def _insurance(play: IndexPlay | None) -> str:
    if play is None or play.index == NEVER:
        return "Always insure." if play and play.below is Answer.YES else "Never insure."
    return f"Insure {'from' if play.move is Answer.YES else 'below'} {count_words(play.index)}."


def _card_cell(rules: Rules, playbook: Playbook, cell: ChartCell, code: CellCode) -> _CardCell:
    """Ask the playbook what it does in the cell, so that the card cannot say anything else."""
    if not can_deal(rules, cell):
        return _CardCell(code)
    hand = situation_of(rules, *deal(rules, cell, Random(0)))
    barred = hand._replace(moves=tuple(move for move in hand.moves if move not in _OFTEN_BARRED))
    first = playbook.by_count(hand, code.moves[0])
    if cell.is_rescue:
        return _CardCell(code._replace(moves=(first.usual,)), _indices(first))
    second = playbook.by_count(barred, code.moves[-1])
    moves = (first.usual, second.usual) if first.usual in _OFTEN_BARRED else (first.usual,)
    # The small indices are left out where the others already say it all.
    edges = {index for index, _ in (*first.above, *first.below, *second.above, *second.below)}
    follows = all(
        second.at(count) is (moves[-1] if first.at(count) in _OFTEN_BARRED else first.at(count))
        for index in edges
        for count in (index - 1, index)
    )
    small = () if follows else tuple(each.lower() for each in _indices(second))
    return _CardCell(code._replace(moves=moves), _indices(first) + small)


def _indices(moves: MovesByCount) -> tuple[str, ...]:
    return (
        *(f"{LETTERS[move]}≥{index}" for index, move in moves.above),
        *(f"{LETTERS[move]}<{index}" for index, move in moves.below),
    )


def _own_rows(page: ChartPage, cells: Mapping[ChartCell, _CardCell]) -> list[ChartRow]:
    """List a page's rows, without those that are played just as with two cards."""
    own = (
        cell
        for cell, code in page.codes.items()
        if cell not in page.usual or cells[cell] != _CardCell(code)
    )
    return list(dict.fromkeys(cell.row for cell in own))


def _grids(page: ChartPage, cells: Mapping[ChartCell, _CardCell], titled: bool) -> Iterator[str]:
    """Yield a table for each kind of hand on a page of the chart."""
    places = {(cell.row, cell.up): cells[cell] for cell in page.codes}
    for kind, rows in groupby(_own_rows(page, cells), key=lambda row: row.kind):
        lines = [f"<caption>{escape(page.title)}</caption>"] if titled else []
        lines.append(_row(kind.title(), map(rank_label, UPCARDS), "th"))
        for row in rows:
            rank = rank_label(row.number)
            label = f"{rank},{rank}" if kind is RowKind.PAIR else row.number
            shown = (_cell(places.get((row, up))) for up in UPCARDS)
            lines.append(f"<tr><th>{label}</th>{''.join(shown)}</tr>")
        yield f"<table>{''.join(lines)}</table>"


def _cell(cell: _CardCell | None) -> str:
    if cell is None:
        return "<td></td>"
    small = f"<small>{'<br>'.join(map(escape, cell.indices))}</small>" if cell.indices else ""
    return f'<td class="{cell.code.moves[0]}">{cell.code}{small}</td>'


def _legend(rules: Rules, charts: Sequence[ChartPage], cells: Iterable[_CardCell]) -> str:
    parts = [
        f'<span class="{code.moves[0]}"><b>{code}</b> {escape(meaning)}</span>'
        for code, meaning in legend(rules, charts[0])
    ]
    indices = [index for cell in cells for index in cell.indices]
    if indices:
        parts.append(_ABOUT_INDICES)
    if any(index.islower() for index in indices):
        parts.append(_ABOUT_SMALL_LETTERS)
    if indices and size_matters(rules):
        parts.append("An index holds only for its own number of cards.")
    return f"<p>{' '.join(parts)}</p>"
