import os
import shutil
import signal
import subprocess
import sys

import pytest

from tests.hosting.test_hosted import run_out
from tests.ssh.support import CODE, friend, host_process, serving
from tests.support import run, run_process, unix_only

TWO_HANDS = "KS 9H 7C QD KH KC"


async def test_a_screen_and_plain_lines_share_one_table():
    with serving(cards=TWO_HANDS) as host:
        port = host.invitation.port
        async with friend(port, "Ann", (100, 32)) as ann:
            await ann.sees("Ann, you have $500")
            ann.type("2")
            async with friend(port, "[/]Bo") as bo:
                bo.type("say [b]Good \x1b[31mluck\n10\n")
                await ann.sees("[/]Bo says: [b]Good [31mluck")
                await ann.sees("s] Ann, you have")
                ann.type("5\r")
                await bo.sees("Ann bets $25.")
                await ann.sees("Stand")
                ann.type("vhi\r")
                await bo.sees("Ann says: hi")
                await ann.sees("Ann says: hi")
                ann.type("s")
                await bo.sees("Ann stands on 20")
                ann.type("h")
                await ann.sees("not your turn")
                bo.type("stand\nquit\n")
                assert (await bo.sees("2. [/]Bo: $510 (+$10)")).count("1. Ann: $525") == 1
                assert "\x1b" not in bo.output
                assert "Saved as" not in bo.output
            await ann.sees("Bo has left the table")
            ann.type("q")
            await ann.sees("Leave the table?")
            ann.type("y")
            await ann.sees("Thank you for playing.")
            assert "\x1b[?1049l" in ann.output


async def test_somebody_s_help_screen_delays_nobody_and_the_clock_sits_them_out(monkeypatch):
    with serving(cards="KS 9H QD 9C") as host:
        port = host.invitation.port
        async with friend(port, "Ann", (80, 24)) as ann:
            await ann.sees("Your bet")
            ann.type("?")
            await ann.sees("Esc Close")
            async with friend(port, "Bo") as bo:
                bo.type("10\nstand\n")
                await bo.sees("Waiting for Ann")
                monkeypatch.setattr("blackjack_tui.ui.table.hosted._URGENT_BELOW", 10_000)
                await ann.sees("s] Ann, you have")  # The help has closed, as her time is short.
                run_out(host._table)
                assert "Ann has run out of time" in await bo.sees("Bo wins $10")
                await ann.sees("Round 2")


async def test_a_resize_reaches_the_guest_s_own_screen_and_a_huge_window_is_told_so():
    with serving() as host:
        async with friend(host.invitation.port, "Ann", (310, 30)) as ann:
            await ann.sees("Your window is over 300×100")
            ann.process.change_terminal_size(60, 20)
            await ann.sees("The table needs")


async def test_a_killed_host_reopens_with_every_cent():
    with host_process("--table", "vegas", "--seed", 5, "--pace", "instant") as (process, port):
        async with friend(port, "Ann") as ann:
            ann.type("35\n")
            hand = (await ann.sees("Hit, stand")).splitlines()[-1]
            process.kill()
            process.wait()
    with host_process("--resume") as (process, port):
        async with friend(port, "ann") as ann:
            await ann.sees(hand)
            ann.type("surrender\nquit\n")
            await ann.sees("1. Ann: $482.50 (-$17.50)")
    assert "Ann $482.50" in run("games").stdout


@unix_only
async def test_ctrl_c_closes_the_table_and_guests_get_the_standings(home):
    with host_process("--pace", "instant", stderr=subprocess.PIPE) as (process, port):
        async with friend(port, "Ann", (80, 24)) as ann:
            await ann.sees("Your bet")
            process.send_signal(signal.SIGINT)
            assert "The host has closed" in await ann.sees("1. Ann: $100")
        out, errors = process.communicate(timeout=60)
        assert ("blackjack-tui host --game 1" in out, errors) == (True, "")
    assert (home / "host_key").stat().st_mode & 0o777 == 0o600


def test_the_host_plays_too_and_keeps_its_key():
    flags = ("host", "--port", 0, "--name", "Ann", "--pace", "instant", "--seed", 1)
    first, second = (run_process(*flags, answers=["10", "hold"]) for _ in range(2))
    assert (first.returncode, first.stderr) == (0, "")
    assert "Ann holds" in first.stdout
    assert "NAME@127.0.0.1" in first.stdout
    code, key = (line.splitlines()[1:3] for line in (first.stdout, second.stdout))
    assert (code[0] != key[0], code[1] == key[1]) == (True, True)


def test_a_resumed_host_takes_the_seats_that_were_at_its_keyboard():
    run_process("host", "--port", 0, "--name", "Hal", "--name", "Ivy", "--seed", 1)
    run("--players", 1, "--name", "Ann")
    again = ("host", "--port", 0, "--game", 1, "--pace", "instant")
    said = run_process(*again, answers=["10", "10"]).stdout
    assert ("Hal bets" in said, "Ivy bets" in said, "Ann" in said) == (True, True, False)
    assert "You are watching" in run_process(*again, "--name", "Cy").stdout


@unix_only
@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the real ssh")
def test_the_real_ssh_gets_a_seat(tmp_path):
    ask = tmp_path / "ask"
    ask.write_text(f"#!{sys.executable}\nprint({CODE.upper().replace('-', ' ')!r})\n")
    ask.chmod(0o700)
    settings = ("StrictHostKeyChecking=no", "UserKnownHostsFile=/dev/null", "IdentityAgent=none")
    with serving(cards="KS 9H QD 9C") as host:
        done = subprocess.run(
            ["ssh", "-T", "-F", "/dev/null", *(f"-o{each}" for each in settings),
             "-p", str(host.invitation.port), "Ann@127.0.0.1"],
            input="25\nstand\n", capture_output=True, text=True, timeout=60,
            env=os.environ | {"SSH_ASKPASS": str(ask), "SSH_ASKPASS_REQUIRE": "force"},
        )  # fmt: skip
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "1. Ann: $525 (+$25)")


async def test_a_deal_does_not_push_chat_off_the_screen():
    with serving() as host:
        port = host.invitation.port
        async with friend(port, "Ann", (80, 24)) as ann:
            await ann.sees("Your bet")
            ann.type("vgood luck\r")
            await ann.sees("Ann says: good luck")
            ann.type("10\r")
            assert "Ann says: good luck" in await ann.sees("Hit")


async def test_the_chat_has_a_history_and_a_guest_sets_their_name_on_the_screen():
    with serving() as host:
        async with friend(host.invitation.port, "ob", (80, 24)) as guest:
            await guest.sees("Your bet")
            for number in range(40):
                host.say(f"line {number}.")
            guest.type("v\tO'Brien\r")
            await guest.sees("O'Brien, you have")
            guest.type("\x1b[5~")
            assert "line 0." not in await guest.sees("line 30.")
            host.say("said while it is open.")
            await guest.sees("said while it is open.")
            guest.type("\x1b[5~" * 3)
            await guest.sees("line 0.")


async def test_a_host_without_a_seat_runs_the_evening_and_everyone_stays_connected():
    flags = ("--table", "tournament", "--rule", "rounds=1", "--stack", TWO_HANDS, "--hold")
    with host_process(*flags, "--pace", "instant", stdin=subprocess.PIPE) as (process, port):

        def command(line):
            print(line, file=process.stdin, flush=True)

        async with friend(port, "Ann", (80, 24)) as ann:
            await ann.sees("holding the deal")
            async with friend(port, "Bo") as bo:
                await bo.sees("holding the deal")
                command("deal")
                await ann.sees("Your bet")
                ann.type("20\r")
                bo.type("10\nstand\n")
                await ann.sees("Stand")
                ann.type("s")
                for guest in (ann, bo):
                    await guest.sees("Ann wins the tournament")
                command("table vegas")
                await ann.sees("Ann, you have $500")
                await bo.sees("Bo, you have $500")
                command("kick bo")
                await bo.sees("sent you away")
                await ann.sees("Bo has left the table")
