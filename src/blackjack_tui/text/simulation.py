"""These functions put a simulation's figures into words, for the command and the lab alike."""

from itertools import count

from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.simulator.best import SPREAD, best_ramp
from blackjack_tui.simulator.job import Sample
from blackjack_tui.simulator.risk import ROUNDS_AN_HOUR, bankroll_fan
from blackjack_tui.simulator.summary import AtCount, Figures, figures
from blackjack_tui.text.plots import ColumnPlot, RangePlot
from blackjack_tui.text.terms import NetText, counted

MOST_COUNTS = 21  # In a table of them.
_MOST_COLUMNS = 15  # As many as half of an 80-column screen has room for.
_SURE = 3  # Standard errors. Two would be too few for a ramp that was fitted to the sample.
_FEWEST_ROUNDS = 1000  # With fewer, the error itself is a guess.
_PLOTTED = 0.95  # Of the rounds.
_NONE = "none"


def rows(found: Figures, bankroll: int, hours: float) -> list[tuple[str, str]]:
    """Labels and values. `bankroll` is cents."""
    hourly_sd = found.sd_per_round * ROUNDS_AN_HOUR**0.5
    to_n0 = f"{found.n0 / ROUNDS_AN_HOUR:,.0f} hours" if found.n0 else _NONE
    win, error = _cents(found.win_per_hour), money(_cents(found.error_per_hour))
    return [
        ("Win an hour", NetText(win, f" ± {error}")),
        ("Swing an hour (SD)", money(_cents(round(hourly_sd)))),
        ("Average bet", money(_cents(found.average_bet))),
        ("Your edge", f"{found.edge_percent:+.3f}%"),
        ("SCORE", f"{found.score:,.1f}" if found.score else _NONE),
        ("Long run (N0)", to_n0),
        (f"Risk of losing {money(bankroll)}", _chance(found.risk_of_ruin)),
        (f"Within {hours:,g} hour{'' if hours == 1 else 's'}", _chance(found.trip_risk)),
        ("Rounds", f"{found.rounds:,}"),
    ]


def verdict(found: Figures, sample: Sample, rules: Rules, spread: float = SPREAD) -> str:
    if found.rounds >= _FEWEST_ROUNDS and not found.average_bet:
        return "This ramp never bets: the count did not reach a step with money on it."
    if not _is_clear(found):
        return "This run is too short to tell a win from a loss: play more rounds."
    hourly = f"about {money(_cents(abs(found.win_per_hour)))} an hour"
    if found.win_per_round > 0:
        return f"This plan wins {hourly}, at {ROUNDS_AN_HOUR} rounds an hour."
    if not rules.penetration:
        return "This table cannot be beaten by counting: it shuffles after every round."
    best = figures(sample, rules, best_ramp(sample, rules, spread))
    if not _is_clear(best):
        return f"This plan loses {hourly}."
    within = f"a spread of 1 to {spread:g}"
    if best.win_per_round > 0:
        return f"This plan loses {hourly}, but the best ramp with {within} wins."
    return f"This table cannot be beaten with this count and {within}: the best ramp loses too."


def edge_plot(found: Figures) -> ColumnPlot:
    counts = usual_counts(found, _MOST_COLUMNS)
    columns = [(f"{row.count:+}" if row.count else "0", row.edge_percent) for row in counts]
    return ColumnPlot("Your edge at each count", columns, "{:+.1f}%".format)


def bankroll_plot(found: Figures, bankroll: int, hours: int) -> RangePlot:
    """How the bankroll may fare on a trip. `bankroll` is cents."""
    curves = list(bankroll_fan(found, bankroll, hours, steps=100).curves.values())
    return RangePlot("Bankroll", curves, counted(hours, "hour"), _whole_dollars)


def _whole_dollars(dollars: float) -> str:
    return money(round(dollars) * 100)


def usual_counts(found: Figures, most: int) -> list[AtCount]:
    """For a plot, in order. Where they spread too wide, as in KO, only every second or third."""
    least = max(row.frequency for row in found.by_count) / 200  # Rarer ones cannot be trusted.
    for step in count(1):
        stepped = [row for row in found.by_count if row.count % step == 0]
        usual = sorted(stepped, key=lambda row: -row.frequency)[:most]
        if _share(usual) >= _PLOTTED * _share(stepped):
            break
    return sorted(row for row in usual if row.frequency >= least)


def _share(rows: list[AtCount]) -> float:
    return sum(row.frequency for row in rows)


def _is_clear(found: Figures) -> bool:
    sure = abs(found.win_per_round) > _SURE * found.standard_error
    return sure and found.rounds >= _FEWEST_ROUNDS


def _cents(dollars: float) -> int:
    return round(dollars * 100)


def _chance(share: float) -> str:
    if 0 < share < 0.001:
        return "under 0.1%"
    return "certain" if share == 1 else f"{min(share, 0.999):.1%}"
