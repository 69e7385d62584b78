"""These functions print what the `simulate` command has found."""

from collections.abc import Mapping

from rich.console import Console
from rich.table import Table
from rich.text import Text

from blackjack_tui.app.lab import Trial
from blackjack_tui.cli import console
from blackjack_tui.simulator.trip import Forecast
from blackjack_tui.text import simulation
from blackjack_tui.text.counting import ramp_line, side_count_words, when_to_play
from blackjack_tui.text.plots import PlotRow, Role, bars
from blackjack_tui.text.terms import counted

_PLOT_ROWS = 15
_BAR_MARGIN = 46  # The columns beside the bars.
_STYLES = {Role.HEADING: "bold", Role.GAIN: "green", Role.LOSS: "red", Role.RANGE: "cyan"}
_WIDEST = 100


def show_one(trial: Trial, forecast: Forecast, plays: int, seed: int) -> None:
    """Print a forecast, with the win and the risk first."""
    plan, width = trial.plan, min(Console().width, _WIDEST)
    grid = Table.grid(padding=(0, 3))
    rows = [*simulation.money_rows(forecast), *simulation.play_rows(forecast)]
    for place, row in enumerate([*rows, ("Rounds", f"{forecast.found.rounds:,}")]):
        grid.add_row(*map(Text, row), style="bold" if place < 3 else None)
    warning = simulation.risk_warning(forecast)
    indices = counted(plays, "index play") if plays else "the chart alone"
    console.show(
        Text(f"{trial.table.title}: {plan.system.name}, {indices}, seed {seed}", "bold"),
        Text(simulation.verdict(forecast), "bold"),
        *([Text(warning, "bold red")] if warning else []),
        *("", grid, ""),
        f"Bets: {ramp_line(forecast.ramp, forecast.rules)}",
        *side_count_words(plan, forecast.rules),
        *when_to_play(plan, forecast.rules),
        *filter(None, [simulation.walk_note(forecast)]),
        *simulation.ramp_advice(forecast, "--enter", "--spread"),
        "",
    )
    if console.wants_sentences():
        console.show(_bets_without_bars(forecast))
    elif forecast.found.by_count:
        plot = simulation.bankroll_plot(forecast).rows(width, _PLOT_ROWS)
        console.show(*_bet_table(forecast, width), "", *map(_coloured, plot))


def show_several(
    vary: str,
    trials: Mapping[str, Trial],
    forecasts: Mapping[str, Forecast],
    seed: int,
    share_counts: bool,
) -> None:
    """Print forecasts side by side, and say which of their differences are real."""
    headings, *rows = simulation.comparison(forecasts)
    grid = Table(headings[0], box=None, pad_edge=False)
    for heading in headings[1:]:
        grid.add_column(heading, justify="right", overflow="fold")
    for row in rows:
        grid.add_row(*map(Text, row))
    titles = {trial.table.title.name for trial in trials.values()}
    where = f"{titles.pop()}: " if len(titles) == 1 else ""
    rounds = max(each.found.rounds for each in forecasts.values())
    console.show(
        Text(f"{where}{vary}, {rounds:,} rounds each, seed {seed}", "bold"),
        *("", grid, ""),
        *(Text(sentence, "bold") for sentence in simulation.differences(forecasts)),
        *([simulation.SHARED_COUNTS] if share_counts else []),
        "",
        *(Text(_described(label, trials[label], each)) for label, each in forecasts.items()),
    )


def _described(label: str, trial: Trial, forecast: Forecast) -> str:
    sentences = (
        f"{label}: {ramp_line(forecast.ramp, forecast.rules)}.",
        *when_to_play(trial.plan, forecast.rules),
        simulation.walk_note(forecast),
        simulation.risk_warning(forecast),
    )
    return " ".join(filter(None, sentences))


def _bet_table(forecast: Forecast, width: int) -> list[Text]:
    if not (rows := simulation.bet_rows(forecast)):
        return []
    drawn = bars([row.edge_percent for row in rows], max(10, width - _BAR_MARGIN))
    lines = [Text(f"{'count':>11}{'rounds':>8}{'bet':>12}{'edge':>9}", "bold")]
    for row, bar in zip(rows, drawn, strict=True):
        cells = f"{row.counts:>11}{row.frequency:>8.1%}{row.bet:>12}{row.edge_percent:>+8.2f}%  "
        lines.append(Text(cells) + _coloured(bar))
    return lines


def _bets_without_bars(forecast: Forecast) -> Table:
    grid = Table("count", "rounds", "bet", "edge")
    for row in simulation.bet_rows(forecast):
        grid.add_row(row.counts, f"{row.frequency:.1%}", row.bet, f"{row.edge_percent:+.2f}%")
    return grid


def _coloured(row: PlotRow) -> Text:
    return Text.assemble(*((text, _STYLES.get(role, "")) for text, role in row))
