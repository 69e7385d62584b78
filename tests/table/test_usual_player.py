from contextlib import closing

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from tests.support import run


def overview():
    with closing(Services(Database.open(), Calculator())) as services:
        return services.overview()


@pytest.mark.parametrize(
    "command", ["--players=1", "circuit", "daily", "learn", "drill", "count --drill true"]
)
def test_every_way_to_play_sets_the_usual_player(command):
    for name in ("Ann", "Kim"):
        run(*command.split(), "--plain", "--name", name)
        assert overview().player == name


@pytest.mark.parametrize("command", [["school"], ["drill", "--map"], ["circuit", "--runs"]])
def test_only_looking_changes_nobody(command):
    run("circuit", "--plain", "--name", "Kim")
    run(*command, "--name", "Ann")
    assert overview().player == "Kim"


def test_a_stop_counts_for_the_player_whom_home_greets():
    run("circuit", "--plain", "--pace", "instant", "--name", "Kim", answers=[""] * 3)
    assert (overview().player, overview().career.games) == ("Kim", 1)


def test_a_host_who_sits_down_with_guests_is_the_usual_player():
    with closing(Services(Database.open(), Calculator())) as services:
        table = named("vegas")
        services.hosting._create(Setup(table), Options(), table, ("Kim", "Bo"), ("Kim",)).close()
        assert services.overview().player == "Kim"
