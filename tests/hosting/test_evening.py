"""The host runs an evening of several games, with no network."""

import io
from concurrent.futures import Future
from contextlib import closing
from unittest.mock import Mock

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Bet, InputError, Move, Phase
from blackjack_tui.hosting.commands import run_command
from blackjack_tui.hosting.evening import Visit
from blackjack_tui.hosting.host import HostSettings
from blackjack_tui.hosting.limits import ResponsiveTime
from blackjack_tui.plain.hosted import play_evening
from blackjack_tui.plain.live import LiveLines
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from blackjack_tui.store.guests import Person
from blackjack_tui.text.questions import pay_table_line
from tests.hosting.test_hosted import TWO_HANDS, asked, hosted, join, run_out
from tests.table.support import answer

VEGAS = named("vegas")


@pytest.fixture
def services():
    cards = Cards(1, TWO_HANDS)
    with closing(Services(Database(), Calculator(), cards, start_server=Mock())) as services:
        yield services


def open_table(services, table=VEGAS, **settings):
    settings = HostSettings(clock=1000, **settings)
    return services.hosting.start(Setup(table), Options(pace=0), settings)


def come(host, name, address="", key=""):
    return host.admit(Visit(name, address, Mock(), Person(address, key)), animated=False)


def test_coming_and_going_restarts_the_betting_clock_once_at_most():
    table = hosted()
    ann, _slow, bo = join(table, "Ann", "Slow", "Bo")
    answer(ann, Bet(10_00))
    deadlines = [table.clock._deadline]
    for name in ("Bo", "Bo", "Cleo", "Dev", "Cleo", "Eli"):
        bo.leave()
        (bo,) = join(table, name)
        deadlines.append(table.clock._deadline)
    assert (len(set(deadlines[:3])), len(set(deadlines[3:])), len(set(deadlines))) == (1, 1, 2)


def test_a_reopened_tournament_has_a_clock_for_a_first_seat_who_is_not_back():
    table = hosted("tournament", names=("Ann", "Bo"))
    (bo,) = join(table, "Bo")
    assert table.clock.left
    run_out(table)
    assert asked(bo) is Phase.BET


def test_the_clock_stands_still_while_the_server_is_busy(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("blackjack_tui.hosting.limits.time", Mock(monotonic=lambda: now[0]))
    table = hosted(cards=TWO_HANDS)
    table.evening.time.beat()
    ann, _ = join(table, "Ann", "Bo")
    answer(ann, Bet(10_00))
    now[0] += 2000
    assert table.clock.left == pytest.approx(1000, abs=1)
    for _ in range(100):
        table.evening.time.beat()
        now[0] += ResponsiveTime.BEAT
    assert table.clock.left == pytest.approx(990, abs=1)
    table.close()


@pytest.mark.parametrize("first", [True, False])
def test_a_guest_is_none_of_the_host_s_players(services, first):
    services.games.start(
        Setup(VEGAS.changed_to(VEGAS.rules.changed(bankroll=9500_00)), 1, ("Zed",)),
        Options(),
        False,
    ).leave()
    before = services.players.career("Zed")
    host = open_table(services)
    guests = [come(host, name) for name in (("zed", "Bo") if first else ("Bo", "zed"))]
    for guest in guests:
        answer(guest, Bet(10_00))
    host.close()
    assert services.players.purse("Zed", VEGAS.rules) == 9500_00
    assert services.players.careers() == [before]


def test_the_host_s_own_seat_in_a_reopened_game_waits_for_the_host_s_word(services):
    first = open_table(services)
    first.sit(("Zed",), animated=False).leave()
    host = services.hosting.resume(1, {}, HostSettings())
    with pytest.raises(InputError, match="host's own seat"):
        come(host, "zed")
    with pytest.raises(InputError, match="host's own seat"):
        come(host, "Bo").rename("ZED")
    run_command(host, "admit zed")
    assert come(host, "zed").seats == {0}
    assert [career.name for career in services.players.careers()] == ["Zed"]


def test_every_player_s_seat_of_a_hot_seat_game_is_reserved_until_the_next_game(services):
    services.games.start(Setup(VEGAS, 2, ("Ann", "Zed")), Options(), False).leave()
    host = services.hosting.resume(1, {}, HostSettings())
    host.sit(("Ann",), animated=False)
    with pytest.raises(InputError, match="host's own seat"):
        come(host, "zed")
    assert run_command(host, "who") == "Zed: reserved"
    run_command(host, "rematch")
    before = services.players.career("Zed")
    answer(come(host, "zed"), Bet(10_00))
    host.close()
    assert services.players.career("Zed") == before


def test_a_guest_s_seat_in_a_reopened_game_is_not_reserved(services):
    first = open_table(services)
    first.sit(("Ann",), animated=False)
    come(first, "Bo")
    first.close()
    assert come(services.hosting.resume(1, {}, HostSettings()), "Bo").seats == {1}


def test_a_guest_sets_their_name_and_keeps_it_when_they_come_back(services):
    host = open_table(services)
    ann, guest = come(host, "Ann"), come(host, "ob")
    guest.rename("O'Brien")
    with pytest.raises(InputError, match="already"):
        ann.rename("o'brien")
    assert (asked(guest), guest.view.seats[1].name) == (Phase.BET, "O'Brien")
    guest.leave()
    back = come(host, "ob")
    assert (back.name, back.seats) == ("O'Brien", {1})
    back.leave()
    other = come(host, "laptop")
    with pytest.raises(InputError, match="ask the host to admit it"):
        other.rename("O'Brien")
    run_command(host, "admit o'brien")
    other.rename("O'Brien")
    assert (asked(other), other.seats, other.question.seat) == (Phase.BET, {1}, 1)


def test_a_muted_guest_stays_muted_until_the_host_says_otherwise(services):
    host = open_table(services)
    bo = come(host, "Bo")
    run_command(host, "host mute bo")
    bo.leave()
    bo = come(host, "BO")
    for speak in (bo.say, bo.rename):
        with pytest.raises(InputError, match="muted"):
            speak("Hello")
    assert run_command(host, "who") == "BO: playing, muted"
    run_command(host, "unmute Bo")
    bo.say("Sorry")
    assert bo.chat == ("BO says: Sorry",)


def test_a_guest_who_is_sent_away_is_barred_by_name_and_by_an_address_of_their_own(services):
    host = open_table(services)
    homes = {"Ann": "192.0.2.1", "Bo": "192.0.2.1", "Cleo": "192.0.2.2"}
    _, bo, cleo = (come(host, *each) for each in homes.items())
    for guest in (bo, cleo):
        run_command(host, f"kick {guest.name}")
        guest.visit.end.assert_called_once()
        guest.leave()
    for name, address in (("bo", "192.0.2.9"), ("Dev", homes["Cleo"])):
        with pytest.raises(InputError, match="sent you away"):
            come(host, name, address)
    with pytest.raises(InputError, match="is barred: use another name"):
        come(host, "Eli", homes["Ann"]).rename("Bo")
    run_command(host, "admit Cleo")
    assert asked(come(host, "Cleo", homes["Cleo"])) is Phase.BET


@pytest.mark.parametrize("table", ["vegas", "tournament"])
def test_a_held_table_takes_no_bet_until_the_host_deals(services, table):
    host = open_table(services, named(table), hold=True)
    ann, bo = come(host, "Ann"), come(host, "Bo")
    assert (asked(ann), asked(bo), ann.seconds_left) == (None, None, None)
    assert "holding" in bo.waiting_for
    run_command(host, "deal")
    assert asked(ann) is Phase.BET
    assert ann.is_on_the_clock == (table == "tournament")


def test_everyone_moves_to_the_next_game_between_rounds(services):
    host = open_table(services)
    me, bo = host.sit(("Ann",), animated=False), come(host, "Bo")
    bo.say("Hello")
    for guest in (me, bo):
        answer(guest, Bet(10_00))
    with pytest.raises(InputError, match="A round is being played"):
        run_command(host, "table tournament")
    for guest in (me, bo):
        answer(guest, Move.STAND)
    run_command(host, "table Tournament")
    me, next_bo = me.successor, bo.successor
    assert [(seat.name, seat.away) for seat in me.view.seats] == [("Ann", False), ("Bo", False)]
    assert {asked(me), asked(next_bo)} == {Phase.BET, None}  # The button is drawn by lot.
    assert (me.game, next_bo.chat) == (2, ("Bo says: Hello",))
    run_command(host, "rematch")
    assert (next_bo.successor.title.name, next_bo.successor.game) == ("Tournament", 3)
    bo.leave()
    assert host.guests() == []
    assert [career.name for career in services.players.careers()] == ["Ann"]


def test_a_host_in_lines_runs_the_evening_even_behind_a_bet_typed_early(services):
    host, out = open_table(services, hold=True), io.StringIO()
    lines = LiveLines(out.write)
    lines.feed("host\nhost dance\nhost kick\nhost table casino\n10\nhost deal\nno\n")
    lines.end_input()
    play_evening(lines, host.sit(("Ann",), animated=False))
    for said in ("host rematch", "not a command", "host kick NAME", "Casino:", "Ann is dealt"):
        assert said in out.getvalue()


def test_a_guest_in_lines_gets_help_while_the_deal_is_held(services):
    host, out = open_table(services, hold=True), io.StringIO()
    lines = LiveLines(out.write)
    lines.feed("help\nrules\nchips\nlast\nstats\ncount\nsay hello\n")
    lines.end_input()
    play_evening(lines, come(host, "Bo"))
    for said in ("At any question", "No round has been finished", "Bo says: hello"):
        assert said in out.getvalue()


def test_a_closed_host_admits_nobody_and_starts_no_game(services):
    host = open_table(services)
    host.close()
    with pytest.raises(InputError, match="closed"):
        come(host, "Ann")
    assert services.games.count() == 0


def test_a_guest_in_lines_hears_an_offer_s_terms_once_whoever_comes(services):
    host, said = open_table(services, named("casino")), []
    ann, arrivals = come(host, "Ann"), iter(["Bo", "Cleo"])

    def hear(text):
        said.append(text)
        if "Lucky Ladies" in text and text.rstrip().endswith("no)"):
            if name := next(arrivals, None):
                come(host, name)
            else:
                lines.stop()

    lines = LiveLines(hear)
    lines.feed("10\n")
    play_evening(lines, ann)
    assert "Cleo sits down" in "".join(said)
    assert "".join(said).count(pay_table_line(ann.view.rules, "lucky_ladies")) == 1


def test_a_guest_in_lines_waits_for_the_edge_of_the_shoe(services, monkeypatch):
    host, out, edge = open_table(services), io.StringIO(), Future()
    edge.done = lambda: False  # As when a calculator in another process is still at work.
    edge.set_result(0.0123)
    ann = come(host, "Ann")
    monkeypatch.setattr(ann.count_keeper, "_calculator", Mock(submit=lambda *_: edge))
    lines = LiveLines(out.write)
    lines.feed("count\n")
    lines.end_input()
    play_evening(lines, ann)
    assert ("1.2" in out.getvalue(), "..." in out.getvalue()) == (True, False)
