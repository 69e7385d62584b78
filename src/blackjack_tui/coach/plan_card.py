"""A plan card is one printable HTML page with a counter's table, tags, ramp, chart and indices."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from pathlib import Path

from blackjack_tui.coach.chart_pages import ChartPage, legend, pages
from blackjack_tui.counting.index_play import IndexPlay
from blackjack_tui.counting.plan import Plan
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import InputError, Move, Rules
from blackjack_tui.engine.money import money
from blackjack_tui.odds.chart import LETTERS, UPCARDS, Chart, ChartCell, ChartRow, rank_label
from blackjack_tui.settings.tables import TableChoice
from blackjack_tui.text.counting import bet_words, start_words, system_title, when_to_play
from blackjack_tui.text.rules import in_brief

_ROWS_IN_A_COLUMN = 40
_STEPS_IN_A_ROW = 8
_ABOUT_INDICES = (
    "<br><b>S≥4</b> means stand at a count of +4 or more, and <b>H&lt;0</b> means hit below 0."
)
_ABOUT_SMALL_LETTERS = (
    "An index with a small letter is for when you do not make the cell's first move."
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
    grids = [grid for page in charts for grid in _grids(page, playbook, len(charts) > 1)]
    rows = sum(len(_own_rows(page, playbook)) for page in charts)
    columns = min(3, 1 + rows // _ROWS_IN_A_COLUMN)
    printed = {None, *(cell for page in charts for cell in page.codes)}
    body = [
        f"<h1>{title}</h1>",
        _paragraph([", ".join(in_brief(rules)) + "."]),
        _tags(plan),
        *_ramp(plan.ramp or Ramp(), rules),
        _paragraph(_notes(plan, rules, playbook)),
        f'<div class="chart columns-{columns}">{"".join(grids)}</div>',
        _legend(rules, charts, playbook),
        _paragraph(f"Also {play}." for play in playbook.plays if play.cell not in printed),
    ]
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return "\n".join(['<!doctype html>\n<html lang="en">', head, *body, "</html>\n"])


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
    if plan.system.is_balanced(rules):
        yield "Go by the true count, rounded down."
    else:
        yield "Go by the running count."
    if any(len(plan.system.tags_of(rank)) > 1 for rank in UPCARDS):
        yield "Of two tags, the higher is for red cards."
    yield from when_to_play(plan.enter, plan.leave)
    if rules.insurance:
        play = playbook.insurance
        yield f"Insure from {count_words(play.index)}." if play else "Never insure."
    if plan.keep_tens:
        yield "Never split tens."


def _own_rows(page: ChartPage, playbook: Playbook) -> list[ChartRow]:
    """List a page's rows, without those that are played just as with two cards."""
    plain = page.usual - {play.cell for play in playbook.plays}
    return list(dict.fromkeys(cell.row for cell in page.codes if cell not in plain))


def _grids(page: ChartPage, playbook: Playbook, titled: bool) -> Iterator[str]:
    """Yield a table for each kind of hand on a page of the chart."""
    cells = {(cell.row, cell.up): cell for cell in page.codes}
    for kind, rows in groupby(_own_rows(page, playbook), key=lambda row: row.kind):
        lines = [f"<caption>{escape(page.title)}</caption>"] if titled else []
        lines.append(_row(kind.title(), map(rank_label, UPCARDS), "th"))
        for row in rows:
            own = [cells.get((row, up)) for up in UPCARDS]
            pair = any(cell and cell.is_pair for cell in own)
            label = f"{rank_label(row.number)},{rank_label(row.number)}" if pair else row.number
            shown = (_cell(page, cell, playbook) if cell else "<td></td>" for cell in own)
            lines.append(f"<tr><th>{label}</th>{''.join(shown)}</tr>")
        yield f"<table>{''.join(lines)}</table>"


def _cell(page: ChartPage, cell: ChartCell, playbook: Playbook) -> str:
    code = page.codes[cell]
    indices = [escape(_index(play, code.moves)) for play in playbook.plays if play.cell == cell]
    small = f"<small>{'<br>'.join(indices)}</small>" if indices else ""
    return f'<td class="{code.moves[0]}">{code}{small}</td>'


def _index(play: IndexPlay, usual: tuple[Move, ...]) -> str:
    """Write an index as the move that departs from the chart, and the counts at which it does."""
    charted = next((move for move in usual if move in (play.move, play.below)), None)
    move, sign = (play.below, "<") if charted is play.move else (play.move, "≥")
    words = f"{LETTERS[Move(move)]}{sign}{play.index}"
    return words if charted is usual[0] else words.lower()


def _legend(rules: Rules, charts: Sequence[ChartPage], playbook: Playbook) -> str:
    parts = [
        f'<span class="{code.moves[0]}"><b>{code}</b> {escape(meaning)}</span>'
        for code, meaning in legend(rules, charts[0])
    ]
    codes = {cell: code for each in charts for cell, code in each.codes.items()}
    indices = [
        _index(play, codes[play.cell].moves)
        for play in playbook.plays
        if play.cell and play.cell in codes
    ]
    if indices:
        parts.append(_ABOUT_INDICES)
    if any(index.islower() for index in indices):
        parts.append(_ABOUT_SMALL_LETTERS)
    if indices and any(Move.SURRENDER in code.moves for code in codes.values()):
        parts.append("Decide on surrender first.")
    return f"<p>{' '.join(parts)}</p>"
