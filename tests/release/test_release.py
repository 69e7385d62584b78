"""Each folder here was written by the release that it is named for. Never write one again."""

import csv
import enum
import inspect
import io
import json
import shutil
from pathlib import Path

import pytest

from blackjack_tui import engine
from blackjack_tui.settings.tables import choose_table
from tests.release.observe import digest, exported, opened, played_on, unspelt
from tests.support import run

RELEASES = [path.parent for path in Path(__file__).parent.glob("*/interface.json")]


def read(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def cases(name):
    return [
        pytest.param(release, case, id=f"{release.name}-{number}")
        for release in RELEASES
        for number, case in enumerate(read(release, name), 1)
    ]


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


@pytest.mark.parametrize("release", RELEASES)
def test_the_engine_keeps_its_names_and_arguments(release):
    old = read(release, "interface.json")
    assert set(old["names"]) <= set(engine.__all__)
    for name, values in old["enums"].items():
        kind = getattr(engine, name)
        assert issubclass(kind, enum.StrEnum)
        assert {member.name: member.value for member in kind}.items() >= values.items()
    for name, wanted in old["parameters"].items():
        now = list(inspect.signature(getattr(engine, name)).parameters.values())
        assert [[each.name, each.kind.name] for each in now[: len(wanted)]] == wanted
        assert all(each.default is not each.empty for each in now[len(wanted) :])
    assert issubclass(engine.IllegalActionError, engine.InputError)
    assert issubclass(engine.InputError, ValueError)


@pytest.mark.parametrize("release", RELEASES)
def test_every_flag_is_still_there(release):
    for command, flags in read(release, "interface.json")["flags"].items():
        text = run(*command.split(), "--help").stdout
        assert [flag for flag in flags if flag not in text] == []


@pytest.mark.parametrize("release", RELEASES)
def test_the_tables_and_their_rules_files_stay_as_they_were(release):
    for name, values in read(release, "interface.json")["tables"].items():
        rules = engine.Rules(**{k: tuple(v) if type(v) is list else v for k, v in values.items()})
        assert engine.TABLES[name] == rules
        assert choose_table(str(release / f"{name}.toml"))[0].rules == rules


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


@pytest.mark.parametrize(("release", "save"), cases("saves.json"))
def test_a_game_saved_in_any_phase_opens_whole_and_plays_on(release, save, home):
    home.mkdir()
    shutil.copy(release / "saves.db", home / "blackjack.db")
    old, new = (csv.reader(io.StringIO(t)) for t in (save["csv"], exported(save["game"], "--csv")))
    for was, now in zip(old, new, strict=True):
        assert now[: len(was)] == was
    after = played_on(save["game"], save["answers"])
    assert_keeps(after, {key: save[key] for key in after})
