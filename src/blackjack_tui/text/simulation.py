"""These functions put a simulation's figures into words, for the command and the lab alike."""

import math
from collections.abc import Iterator, Mapping
from itertools import count, groupby
from typing import NamedTuple

from blackjack_tui.counting.ramps import bet_step
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine.money import money
from blackjack_tui.simulator.summary import AtCount, Figures
from blackjack_tui.simulator.trip import USUAL_RISK, Forecast
from blackjack_tui.text.counting import bet_words
from blackjack_tui.text.plots import ColumnPlot, RangePlot
from blackjack_tui.text.terms import NetText, counted, listed

SHARED_COUNTS = "Your counts mean something else in each system, so this may not be fair."

_SHUFFLED = "This table cannot be beaten by counting: it shuffles after every round."
_MOST_COLUMNS = 15  # As many as half of an 80-column screen has room for.
_SURE = 3  # Standard errors. Two would be too few for a ramp that was fitted to the sample.
_FEWEST_ROUNDS = 1000  # With fewer, the error itself is a guess.
_PLOTTED = 0.95  # Of the rounds.
_HIGH_RISK = 0.15  # A little more than that of Kelly's own bets.
_NONE = "none"
_UNKNOWN = "not known yet"


class BetRow(NamedTuple):
    """A bet row sums up the neighbouring counts at which a ramp makes the same bet."""

    counts: str
    frequency: float
    bet: str
    edge_percent: float


def money_rows(forecast: Forecast) -> list[tuple[str, str]]:
    """Give the labels and values of the win and the risks, which matter most."""
    found, trip = forecast.found, forecast.trip
    swing = _whole_dollars(found.sd_per_round * trip.speed**0.5)
    return [
        ("Win an hour", _win(found)),
        (f"Risk of losing {money(trip.bankroll)}", _risk_of_ruin(found)),
        (f"Bankroll for {_risk(forecast)} risk", _needed(forecast)),
        (f"Risk within {counted(trip.hours, 'hour')}", _trip_risk(found)),
        ("Swing an hour (SD)", swing if found.rounds >= _FEWEST_ROUNDS else _UNKNOWN),
    ]


def play_rows(forecast: Forecast) -> list[tuple[str, str]]:
    """Give the labels and values that describe the game itself."""
    found = forecast.found
    scores = [("SCORE", _score(found))]
    if forecast.is_held_to_risk:
        scores = [("SCORE at this risk", _score(found))]
        scores += [("SCORE of the game", _score(forecast.without_risk()))]
    hours = f"{found.n0 / forecast.trip.speed:,.0f} hours" if found.n0 else _NONE
    return [
        ("Rounds played", f"{found.share_played:.0%}"),
        ("Average bet in those", money(_cents(found.average_bet_played))),
        *scores,
        ("Long run (N0)", hours if _is_clear(found) else _UNKNOWN),
        ("Your edge", f"{found.edge_percent:+.3f}%"),
    ]


def walk_note(forecast: Forecast) -> str:
    """Say how often a plan changes tables, and how much its win rests on the walk, if it does."""
    if not forecast.sample.walks or not forecast.found.average_bet:
        return ""
    (walk, win), *longer = (
        (walk, money(_cents(win))) for walk, win in forecast.wins_by_walk().items()
    )
    wins = [f"{win} an hour if a walk takes {counted(walk, 'round')}"]
    wins += [f"{win} if it takes {walk}" for walk, win in longer]
    times = f"{forecast.changes_per_hour:.1f}"
    return f"You change tables {times} times an hour, and win {listed(wins)}."


def verdict(forecast: Forecast) -> str:
    found, rules, trip = forecast.found, forecast.rules, forecast.trip
    if found.rounds >= _FEWEST_ROUNDS and not found.average_bet:
        if not rules.penetration:
            return _SHUFFLED
        if not found.by_count:
            return "This plan never plays: no shoe reached the count at which it enters."
        return "This ramp never bets: the count did not reach a step with money on it."
    if not _is_clear(found):
        return "This run is too short to tell a win from a loss: play more rounds."
    hourly = f"about {money(_cents(abs(found.win_per_hour)))} an hour"
    if found.win_per_round > 0:
        return f"This plan wins {hourly}, at {trip.speed} rounds an hour."
    if not rules.penetration:
        return _SHUFFLED
    best = forecast.without_risk()
    if not _is_clear(best):
        return f"This plan loses {hourly}."
    within = f"a spread of 1 to {trip.spread:g}"
    if best.win_per_round > 0:
        return f"This plan loses {hourly}, but the best ramp with {within} wins."
    return f"This table cannot be beaten with this count and {within}: the best ramp loses too."


def risk_warning(forecast: Forecast) -> str:
    """Warn of a risk that is high, or higher than was asked for. Otherwise say nothing."""
    found, trip = forecast.found, forecast.trip
    if not _is_clear(found):
        return ""
    if forecast.is_held_to_risk and not forecast.is_within_risk:
        none = f"No ramp keeps the risk of losing {money(trip.bankroll)} within {_risk(forecast)}."
        return " ".join([none, *_remedies(forecast)])
    if found.win_per_round > 0 and found.risk_of_ruin > (trip.risk or _HIGH_RISK):
        needs = f"needs {_needed(forecast)} for a {_risk(forecast)} risk"
        return f"The risk is {'too ' if trip.risk else ''}high: this plan {needs}."
    return ""


def _remedies(forecast: Forecast) -> Iterator[str]:
    """Say what would keep to a risk that no ramp does."""
    ways = []
    if (least := forecast.sitting_out_count()) is not None:
        ways.append(f"sitting out below {count_words(least)}")
    if minimum := forecast.lower_minimum():
        ways.append(f"a {money(minimum)} table")
    if forecast.bankroll_needed is not None:
        yield "This is the safest."
        if not ways:
            yield f"It needs {_needed(forecast)}: sitting out or a lower table is not enough."
            return
        ways.append(f"a bankroll of {_needed(forecast)}")
    if ways:
        yield f"What would meet it: {listed(ways)}."


def ramp_advice(forecast: Forecast, enter: str, spread: str) -> Iterator[str]:
    """Say where a ramp may not be what was meant. `enter` and `spread` name those settings."""
    ramp, rules, trip = forecast.ramp, forecast.rules, forecast.trip
    if ramp.steps and not ramp.steps[0][1]:
        below = f"{money(rules.min_bet)} below {count_words(ramp.steps[0][0])}"
        yield f"This ramp still bets {below}. To watch a shoe until it is good, use {enter}."
    if (
        forecast.is_best
        and trip.risk
        and _is_clear(forecast.found)
        and forecast.found.risk_of_ruin < trip.risk / 2
    ):
        top = max((cents for _, cents in ramp.steps), default=0) + bet_step(rules)
        if rules.min_bet * trip.spread < top <= (rules.max_bet or top):
            yield f"Your bankroll could carry larger bets: raise {spread}."


def bet_rows(forecast: Forecast) -> list[BetRow]:
    """Merge the counts that share a bet. Every bet that the run made has its row."""
    ramp, rules = forecast.ramp, forecast.rules

    def bet(row: AtCount) -> str:
        return bet_words(ramp.bet(rules, row.count), ramp.boxes(row.count))

    groups = [(words, list(own)) for words, own in groupby(forecast.found.by_count, bet)]
    rows = []
    for place, (words, own) in enumerate(groups):
        low, high = count_words(own[0].count), count_words(own[-1].count)
        counts = {
            (True, True): "any",
            (True, False): f"up to {high}",
            (False, True): f"from {low}",
            (False, False): low if low == high else f"{low} to {high}",
        }[place == 0, place == len(groups) - 1]
        edge = sum(row.frequency * row.edge_percent for row in own) / (_share(own) or 1)
        rows.append(BetRow(counts, _share(own), words, edge))
    return rows


def comparison(forecasts: Mapping[str, Forecast]) -> list[tuple[str, ...]]:
    """Lay forecasts side by side, as a row of headings and then a row for each."""
    first = next(iter(forecasts.values()))
    if first.is_held_to_risk:
        headings = ("SCORE at risk", "Game's SCORE", "Risk")
    else:
        headings = ("SCORE", "Risk", f"For {_risk(first)} risk")
    return [("", "Win an hour", *headings), *(_compared(*each) for each in forecasts.items())]


def _compared(label: str, forecast: Forecast) -> tuple[str, ...]:
    found = forecast.found
    if forecast.is_held_to_risk:
        more = (_score(forecast.without_risk()), _risk_of_ruin(found))
    else:
        more = (_risk_of_ruin(found), _needed(forecast))
    return (label, _win(found), _score(found), *more)


def differences(forecasts: Mapping[str, Forecast]) -> Iterator[str]:
    """Say which differences are larger than luck.

    Ramps that were fitted to a risk are ranked by their wins, if they keep to it. Others are ranked
    by SCORE if all win, and else by the win.
    """
    found = {label: each.found for label, each in forecasts.items()}
    if min(each.rounds for each in found.values()) < _FEWEST_ROUNDS:
        yield "This run is too short to compare them: play more rounds."
    elif (first := next(iter(forecasts.values()))).is_held_to_risk:
        # A ramp is scaled to the edge that the run met, so its win is as uncertain as its SCORE.
        wins = {
            label: (each.win_per_hour, each.win_per_hour * (each.score_error or 0) / each.score)
            for label, each in found.items()
            if forecasts[label].is_within_risk and each.score
        }
        yield from _ranking(f"the win at a {_risk(first)} risk", wins)
        if beyond := [label for label in found if label not in wins]:
            yield f"No ramp wins within that risk with {listed(beyond)}."
    elif all(each.score for each in found.values()):
        scores = {label: (each.score or 0, each.score_error or 0) for label, each in found.items()}
        yield from _ranking("SCORE", scores)
    else:
        wins = {label: (each.win_per_hour, each.error_per_hour) for label, each in found.items()}
        yield from _ranking("its win", wins)


def _ranking(measure: str, measures: Mapping[str, tuple[float, float]]) -> Iterator[str]:
    """Rank labels by their values, each of which comes with its error."""
    ranked = sorted(measures, key=measures.__getitem__, reverse=True)
    for place, label in enumerate(ranked[:-1], 1):
        value, error = measures[label]
        beaten = [
            other
            for other in ranked[place:]
            if value - measures[other][0] > _SURE * math.hypot(error, measures[other][1])
        ]
        if beaten:
            yield f"In {measure}, {label} really beats {listed(beaten, 'and')}."
        if close := [other for other in ranked[place:] if other not in beaten]:
            yield f"This run cannot tell {label} from {listed(close)}."


def edge_plot(found: Figures) -> ColumnPlot:
    counts = usual_counts(found, _MOST_COLUMNS)
    columns = [(f"{row.count:+}" if row.count else "0", row.edge_percent) for row in counts]
    return ColumnPlot("Your edge at each count", columns, "{:+.1f}%".format)


def bankroll_plot(forecast: Forecast) -> RangePlot:
    """Plot how the bankroll may fare on the trip."""
    hours = counted(forecast.trip.hours, "hour")
    return RangePlot("Bankroll", forecast.found.outlook.curves, hours, _whole_dollars)


def _win(found: Figures) -> str:
    is_measured = found.rounds >= _FEWEST_ROUNDS and found.standard_error
    error = f" ± {money(max(1, _cents(found.error_per_hour)))}" if is_measured else ""
    return NetText(_cents(found.win_per_hour), error)


def _score(found: Figures) -> str:
    if not _is_clear(found):
        return _UNKNOWN
    return f"{found.score:,.1f} ± {max(0.1, found.score_error or 0):,.1f}" if found.score else _NONE


def _risk_of_ruin(found: Figures) -> str:
    """It rests on whether the plan wins at all."""
    if not _is_clear(found):
        return _UNKNOWN
    return "certain" if found.win_per_round < 0 else _chance(found.risk_of_ruin)


def _trip_risk(found: Figures) -> str:
    return _chance(found.trip_risk) if _is_clear(found) else _UNKNOWN


def _risk(forecast: Forecast) -> str:
    return f"{100 * (forecast.trip.risk or USUAL_RISK):.3g}%"


def _needed(forecast: Forecast) -> str:
    if not _is_clear(forecast.found):
        return _UNKNOWN
    dollars = forecast.bankroll_needed
    return "no amount" if dollars is None else _whole_dollars(100 * math.ceil(dollars / 100))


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
    """Say whether a run tells a win from a loss, or shows that its plan never bets."""
    sure = abs(found.win_per_round) > _SURE * found.standard_error or not found.average_bet
    return sure and found.rounds >= _FEWEST_ROUNDS


def _cents(dollars: float) -> int:
    return round(dollars * 100)


def _chance(share: float) -> str:
    if 0.001 <= share <= 0.999:
        return f"{share:.{2 if share < 0.01 else 1}%}"
    return "under 0.1%" if share < 0.001 else "over 99.9%"
