import re
import signal
import termios

import pytest

from tests.support import COMMAND
from tests.terminal import Terminal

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
        for shown, keys in (("Play again?", "n"), ("Thank you", "\r")):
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
