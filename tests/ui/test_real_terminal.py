import os
import re
import shlex
import signal
import time

import pytest

from tests.support import COMMAND

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

from tests.terminal import Terminal  # noqa: E402

GAME = [*COMMAND, "--pace", "fast", "--stack", "KS 6H QD 5C 7S"]


def assert_restored(terminal):
    assert termios.tcgetattr(terminal.slave) == terminal.modes
    after_screen = terminal.output.rpartition(b"\x1b[?1049l")
    assert after_screen[1]
    assert b"\x1b[?25h" in after_screen[2]
    assert b"Thank you for playing." in after_screen[2]


def test_a_whole_game():
    with Terminal(GAME) as terminal:
        for shown, keys in (("Players", "\r"), ("Your bet", "25\r"), ("Hold", "s")):
            terminal.wait_for(shown)
            terminal.type(keys)
        terminal.resize(120, 40)
        for shown, keys in (("Play again?", "n"), ("Thank you", "q")):
            terminal.wait_for(shown)
            terminal.type(keys)
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)
        assert terminal.output.endswith(b"1. Player 1: $125 (+$25)\r\n")


@pytest.mark.parametrize("stop", ["\x03", signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored_however_the_game_is_stopped(stop):
    with Terminal([*GAME, "--players", "1"]) as terminal:
        terminal.wait_for("Your bet")
        terminal.type(stop) if isinstance(stop, str) else terminal.process.send_signal(stop)
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_the_game_ends_when_its_terminal_is_closed(flags):
    with Terminal([*GAME, "--players", "1", *flags]) as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\r")  # So that it is in the middle of drawing.
        terminal.hang_up()
        assert terminal.process.wait(20) in (0, 130)  # The signal may come during the farewell.


def test_the_table_shows_even_with_standard_error_redirected():
    with Terminal(["sh", "-c", '"$@" 2>/dev/null', "sh", *GAME, "--players", "1"]) as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0


def test_a_dumb_terminal_gets_plain_lines():
    with Terminal([*GAME, "--players", "1"], TERM="dumb") as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.output
        assert "1. Player 1: $100 (+$0)" in terminal.screen


def test_no_color_means_no_colour():
    with Terminal([*GAME, "--players", "1"], NO_COLOR="1") as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\r")
        terminal.wait_for("Hold")
        assert not re.search(rb"[34]8;[25];", terminal.output)


def test_an_empty_no_color_leaves_colour_on():
    with Terminal([*GAME, "--players", "1"], NO_COLOR="") as terminal:
        terminal.wait_for("Your bet")
        assert re.search(rb"[34]8;2;", terminal.output)


@pytest.mark.parametrize("stale", [{"COLUMNS": "79"}, {"LINES": "10"}])
def test_the_window_s_own_size_counts_and_not_an_exported_one(stale):
    with Terminal([*GAME, "--players", "1"], size=(100, 30), **stale) as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\r")
        terminal.wait_for("Hold")
        terminal.resize(70, 20)
        terminal.wait_for("larger")


def test_bytes_that_are_not_utf8_are_ignored_and_cost_no_key():
    with Terminal([*GAME, "--players", "1"]) as terminal:
        terminal.wait_for("Your bet")
        terminal.type(b"\xe92\x1b[M \x9815\xff\r")  # The click is at column 120.
        terminal.wait_for("Hold")
        terminal.type("s")
        terminal.wait_for("Play again?")
        terminal.type(b"\x03\xe9")
        assert terminal.wait_for_exit() == 0
        assert terminal.output.endswith(b"1. Player 1: $125 (+$25)\r\n")


def test_ctrl_z_at_any_moment_from_the_first_frame_to_the_exit_does_no_harm():
    with Terminal([*GAME, "--players", "1"]) as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\x1a\x03")
        deadline = time.monotonic() + 30
        while terminal.process.poll() is None:
            assert time.monotonic() < deadline, "it never ended"
            terminal.process.send_signal(signal.SIGTSTP)
            terminal.feed(terminal.read(0.002))
            terminal.process.send_signal(signal.SIGCONT)
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)
        assert terminal.output.count(b"\x1b[?1049h") == 1


def test_a_game_that_was_stopped_takes_its_keys_again():
    with Terminal([*GAME, "--players", "1"]) as terminal:
        terminal.wait_for("Your bet")
        terminal.process.send_signal(signal.SIGSTOP)
        os.waitpid(terminal.process.pid, os.WUNTRACED)
        termios.tcsetattr(terminal.slave, termios.TCSANOW, terminal.modes)  # As a shell does.
        terminal.feed(b"\x1b[2J")
        terminal.process.send_signal(signal.SIGCONT)
        for _ in range(600):
            if termios.tcgetattr(terminal.slave) != terminal.modes:
                break
            time.sleep(0.05)
        terminal.wait_for("Your bet")
        terminal.type("\r")
        terminal.wait_for("Hold")
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)


def test_a_game_in_the_background_waits_to_be_brought_forward():
    script = f"{shlex.join([*GAME, '--players', '1'])} & wait; fg"
    with Terminal(["bash", "-mc", script]) as terminal:
        terminal.wait_for("Your bet")
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0
        assert_restored(terminal)


def test_the_game_ends_with_its_terminal_even_if_no_signal_tells_it():
    with Terminal(["sh", "-c", 'trap "" HUP; exec "$@"', "sh", *GAME]) as terminal:
        terminal.wait_for("Players")
        terminal.hang_up()
        assert terminal.process.wait(20) == 0
