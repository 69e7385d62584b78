"""Each folder here was written by the release that it is named for. Never write one again.

The latest release has its whole interface, less what CHANGELOG.md says has changed since. The
earlier ones have only what their users stored.
"""

import csv
import enum
import inspect
import io
import json
import math
import re
import shutil
import sqlite3
import time
import tomllib
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from blackjack_tui import engine, odds
from tests.release.observe import (
    calculated,
    daily_cards,
    digest,
    exported,
    opened,
    played_on,
    unspelt,
)
from tests.support import run

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/saves.json"))


def read(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def cases(name):
    return [
        pytest.param(release, case, id=f"{release.name}-{number}")
        for release in RELEASES
        if (release / name).exists()
        for number, case in enumerate(read(release, name), 1)
    ]


def having(name):
    return [
        pytest.param(release, id=release.name) for release in RELEASES if (release / name).exists()
    ]


def put_in(home, release):
    """Copy a release's data folder, or its one file of saves, to `home`."""
    if (release / "home").exists():
        shutil.copytree(release / "home", home, copy_function=shutil.copyfile)  # Wine lacks copy2.
    else:
        home.mkdir()
        shutil.copy(release / "saves.db", home / "blackjack.db")


def make_recent(home, release):
    """Move the dates in a data folder, as if written now and played yesterday."""
    written = read(release, "written.json")
    days = (date.today() - date.fromisoformat(written["streak"]["last_day"])).days - 1
    with closing(sqlite3.connect(home / "blackjack.db")) as connection, connection:
        connection.execute(
            "UPDATE progress SET asked_at = asked_at + ?", [time.time() - written["at"]]
        )
        # The days move in the order in which no two rows ever share one.
        tried = connection.execute("SELECT DISTINCT day FROM first_tries").fetchall()
        for (day,) in sorted(tried, reverse=days > 0):
            moved = "UPDATE first_tries SET day = date(day, ?) WHERE day = ?"
            connection.execute(moved, [f"{days} days", day])


def facts_in(text):
    """The figures and marks of progress in a text, which outlast any change to its wording."""
    return re.findall(r"[-+]?\$?\d+(?:[.,]\d+)*%?|\b(?:done|known|shaky|untried)\b", text)


def assert_takes(function, wanted):
    """Arguments may be added at the end, with defaults."""
    now = list(inspect.signature(function).parameters.values())
    assert [[each.name, each.kind.name] for each in now[: len(wanted)]] == wanted
    assert all(each.default is not each.empty for each in now[len(wanted) :])


def assert_keeps(new, old):
    """Fields may be added, and nothing else may change."""
    if isinstance(old, dict):
        for key in old:
            assert_keeps(new[key], old[key])
    elif isinstance(old, list):
        for pair in zip(new, old, strict=True):
            assert_keeps(*pair)
    else:
        assert new == (pytest.approx(old, abs=1e-5) if isinstance(old, float) else old)


@pytest.mark.parametrize("release", having("interface.json"))
def test_the_engine_and_the_calculator_keep_their_names_and_arguments(release):
    old = read(release, "interface.json")
    assert set(old["names"]) <= set(engine.__all__)
    for name, values in old["enums"].items():
        kind = getattr(engine, name)
        assert issubclass(kind, enum.StrEnum)
        assert {
            key: member.value for key, member in kind.__members__.items()
        }.items() >= values.items()
    for name, wanted in old["parameters"].items():
        assert_takes(getattr(engine, name), wanted)
    for name, wanted in old.get("odds", {}).items():
        assert name in odds.__all__
        assert_takes(getattr(odds, name), wanted)
    assert issubclass(engine.IllegalActionError, engine.InputError)
    assert issubclass(engine.InputError, ValueError)


@pytest.mark.parametrize("release", having("interface.json"))
def test_every_flag_is_still_there(release):
    for command, flags in read(release, "interface.json")["flags"].items():
        text = run(*command.split(), "--help").stdout
        assert [flag for flag in flags if flag not in text] == []


@pytest.mark.parametrize("release", having("interface.json"))
def test_the_tables_and_their_rules_files_stay_as_they_were(release):
    for name, values in read(release, "interface.json")["tables"].items():
        rules = engine.Rules(**{k: tuple(v) if type(v) is list else v for k, v in values.items()})
        assert engine.TABLES[name] == rules
        from_file = tomllib.loads(run("tables", release / f"{name}.toml").stdout)
        assert from_file == tomllib.loads(run("tables", name).stdout)
        assert from_file.keys() >= values.keys()


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_rules_file_still_opens(release):
    files = sorted(release.glob("*.toml"))
    assert files
    for file in files:
        now = tomllib.loads(run("tables", file).stdout)
        assert now.items() >= tomllib.loads(file.read_text(encoding="utf-8")).items()


@pytest.mark.parametrize(("release", "game"), cases("games.json"))
def test_a_seeded_game_goes_the_same_way(release, game):
    state, steps = (
        opened(game),
        zip(game["actions"].split(","), game["digests"].split(), strict=True),
    )
    for number, (action, wanted) in enumerate(steps):
        state, events = engine.apply(state, unspelt(action))
        assert digest(state, events) == wanted, f"action {number}, {action}: {events}"


@pytest.mark.parametrize(("release", "command"), cases("json.json"))
def test_the_json_keeps_its_fields(release, command):
    assert_keeps(json.loads(run(*command["flags"], "--json").stdout), command["output"])


# These figures are not stored, and now allow for side bets, the count and the bankroll.
RECALCULATED = ("House edge", "Edge by the count", "Luck", "Errors cost")
# As CHANGELOG.md says, regulars keep their habits, and the last moves are graded by chance.
TOURNAMENTS_THAT_GO_ON_DIFFERENTLY = {("16f0909", 16), ("b1395aa", 5)}


@pytest.mark.parametrize(("release", "save"), cases("saves.json"))
def test_a_game_saved_in_any_phase_opens_whole_and_plays_on(release, save, home):
    put_in(home, release)
    old, new = (csv.reader(io.StringIO(t)) for t in (save["csv"], exported(save["game"], "--csv")))
    for was, now in zip(old, new, strict=True):
        assert now[: len(was)] == was
    after = played_on(save["game"], save["answers"])
    if (release.name, save["game"]) in TOURNAMENTS_THAT_GO_ON_DIFFERENTLY:
        assert [hand["cards"] for hand in after["hands"]] == [h["cards"] for h in save["hands"]]
    else:
        assert_keeps(after, {key: save[key] for key in after})


@pytest.mark.parametrize(("release", "game"), cases("odds.json"))
def test_the_calculator_gives_the_same_values(release, game):
    assert_keeps(calculated(game), game["output"])


@pytest.mark.parametrize(("release", "shoe"), cases("daily.json"))
def test_a_date_deals_the_same_cards(release, shoe):
    assert daily_cards(shoe["day"]) == shoe["cards"]


@pytest.mark.parametrize(("release", "command"), cases("simulated.json"))
def test_simulated_figures_move_only_within_their_error(release, command):
    pytest.importorskip("numba")
    old, new = command["output"], json.loads(run(*command["flags"], "--json").stdout)
    assert new.keys() >= old.keys()
    assert [new[key] for key in ("rounds", "ramp", "seed")] == [
        old[key] for key in ("rounds", "ramp", "seed")
    ]
    for key in ("average_bet", "sd_per_round"):
        assert new[key] == pytest.approx(old[key], rel=0.02), key
    assert 0 < new["standard_error"] < 1.02 * old["standard_error"]  # It may be more precise.
    assert new["error_per_hour"] == pytest.approx(100 * new["standard_error"])
    errors = {
        "win_per_round": old["standard_error"],
        "win_per_hour": old["error_per_hour"],
        "edge_percent": 100 * old["standard_error"] / old["average_bet"],
    }
    for key, error in errors.items():
        assert new[key] == pytest.approx(old[key], abs=4 * error), key
    assert new["n0"] == pytest.approx((new["sd_per_round"] / new["win_per_round"]) ** 2)
    assert new["score"] == pytest.approx(1e6 / new["n0"])
    assert 0 < new["trip_risk"] < new["risk_of_ruin"] < 1
    rows = {row["count"]: row for row in new["by_count"]}
    for was in (row for row in old["by_count"] if row["frequency"] > 0.01):
        now, error = rows[was["count"]], was["sd"] / math.sqrt(was["frequency"] * old["rounds"])
        assert now["frequency"] == pytest.approx(was["frequency"], rel=0.1)
        assert now["sd"] == pytest.approx(was["sd"], rel=0.03)
        assert now["edge_percent"] == pytest.approx(was["edge_percent"], abs=500 * error)


@pytest.mark.parametrize("release", having("lab.txt"))
def test_the_lab_s_python_example_still_runs(release, capsys):
    pytest.importorskip("numba")
    example = (release / "lab.txt").read_text(encoding="utf-8")
    names = {}
    exec(example.replace("100_000_000", "5_000_000"), names)
    typed, best = (line.split() for line in capsys.readouterr().out.splitlines())
    assert typed[0] == "1:20,2:40"
    assert best[0].endswith(":120")
    assert 5 < float(best[1]) < 60
    twice = names["sample"] + names["sample"]
    found = names["figures"](twice, names["rules"], names["ramp"], bankroll=10_000_00, hours=100)
    assert (found.rounds, found.score) == (10_000_000, pytest.approx(float(best[1])))


@pytest.mark.parametrize(("release", "command"), cases("home.json"))
def test_a_data_folder_keeps_its_players_progress_plans_and_tables(release, command, home):
    put_in(home, release)
    make_recent(home, release)
    done = run(*command["flags"])
    assert (done.returncode, done.stderr) == (0, "")
    facts = iter(facts_in(done.stdout))
    for line in (line for line in command["lines"] if not line.strip().startswith(RECALCULATED)):
        assert all(fact in facts for fact in facts_in(line)), f"{line} is not in:\n{done.stdout}"


@pytest.mark.parametrize("release", having("written.json"))
def test_a_streak_goes_on(release, home):
    put_in(home, release)
    make_recent(home, release)
    streak = read(release, "written.json")["streak"]
    done = run("daily", "--name", streak["name"], "--pace", "instant", answers=["stand", "no"] * 40)
    assert f"a streak of {streak['days'] + 1}\n" in done.stdout
