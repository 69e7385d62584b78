"""A guest's name and chips are theirs."""

import pytest

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.commands import run_command
from blackjack_tui.hosting.host import HostSettings
from blackjack_tui.settings.setup import Options, Setup
from tests.hosting.test_evening import VEGAS, come, open_table, services  # noqa: F401

HOME, CAFE = "192.0.2.1", "192.0.2.2"
REFUSED = "ask the host to admit it"


@pytest.fixture
def host(services):  # noqa: F811
    host = open_table(services)
    host.sit(("Zed",), animated=False)
    return host


@pytest.fixture
def reopen(services):  # noqa: F811
    def reopened(host):
        host.close()
        return services.hosting.resume(services.games.count(), {}, HostSettings())

    return reopened


@pytest.mark.parametrize("later", [False, True], ids=["that evening", "reopened"])
@pytest.mark.parametrize(
    ("first", "second", "gets_it"),
    [
        ((HOME, "hers"), (CAFE, "hers"), True),
        ((HOME, "hers"), (HOME, "another"), False),
        ((HOME, "hers"), (HOME, ""), False),
        ((HOME, ""), (HOME, ""), True),
        ((HOME, ""), (HOME, "new"), True),
        ((HOME, ""), (CAFE, ""), False),
    ],
)
def test_a_seat_goes_back_to_its_key_or_else_its_address(
    host, reopen, later, first, second, gets_it
):
    come(host, "Ann", *first).leave()
    host = reopen(host) if later else host
    if gets_it:
        back = come(host, "ann", *second)
        assert back.seats == {1}
        back.leave()
    else:
        with pytest.raises(InputError, match=REFUSED):
            come(host, "ann", *second)
    assert come(host, "Ann", *first).seats == {1}


def test_the_host_is_told_and_hands_a_seat_to_whoever_asked(host):
    said = []
    host.evening.log = said.append
    come(host, "Ann", HOME).leave()
    for _ in range(3):
        with pytest.raises(InputError, match=REFUSED):
            come(host, "Ann", CAFE)
    assert sum(f"{CAFE} asks for Ann's seat" in line for line in said) == 1
    assert run_command(host, "who") == "Ann: asked for"
    run_command(host, "admit ann")
    with pytest.raises(InputError, match=REFUSED):
        come(host, "Ann", "192.0.2.3")
    ann = come(host, "Ann", CAFE)
    assert (ann.seats, run_command(host, "who")) == ({1}, "Ann: playing")
    ann.leave()
    with pytest.raises(InputError, match=REFUSED):
        come(host, "Ann", HOME)


@pytest.mark.parametrize("rematch", [False, True])
def test_a_rename_never_takes_a_name_that_has_chips_or_a_record(host, rematch):
    come(host, "Ann", HOME).leave()
    bo = come(host, "Bo", HOME)
    if rematch:
        run_command(host, "rematch")
        bo = bo.successor
    with pytest.raises(InputError, match=REFUSED):
        bo.rename("ANN")
    assert come(host, "Ann", HOME).seats


def test_a_rename_never_takes_the_name_of_one_of_the_host_s_players(services, host):  # noqa: F811
    services.games.start(Setup(VEGAS, 1, ("Kim",)), Options(), False).leave()
    with pytest.raises(InputError, match="a player on the host's computer"):
        come(host, "Bo").rename("kim")


def test_a_chosen_name_comes_back_with_its_person_and_not_with_its_login(host, reopen):
    guest = come(host, "ob", HOME)
    guest.rename("O'Brien 🎲")
    guest.leave()
    host = reopen(host)
    assert come(host, "ob", CAFE).name == "ob"
    back = come(host, "ob", HOME)
    assert (back.name, back.seats) == ("O'Brien 🎲", {1})


def test_a_name_that_was_given_up_is_free(host):
    come(host, "Cleo", HOME).rename("Bo")
    assert come(host, "Cleo", CAFE).name == "Cleo"


def test_a_seat_whose_guest_the_save_does_not_know_needs_the_host_s_consent(host, reopen):
    come(host, "Ann", HOME)
    host.evening.owners.release("Ann")
    host.evening.owners.on_change()
    host = reopen(host)
    with pytest.raises(InputError, match=REFUSED):
        come(host, "Ann", HOME)
    run_command(host, "admit Ann")
    assert come(host, "Ann", HOME).seats == {1}
