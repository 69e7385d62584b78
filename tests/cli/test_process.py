import os
import subprocess
import sys

import pytest

from tests.support import COMMAND, run_process, unix_only

PRINTERS = [["edge"], ["tables"], ["tables", "vegas"], ["--help"], ["--players", "1"]]
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")

# Ctrl+C, at the very moment that a module is looked for.
INTERRUPT = """
import signal, sys

class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                if name == "numpy":
                    raise ImportError("as its C extension reports it") from None
                raise

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
from blackjack_tui.cli import main
main()
"""


def run_into(flags, stdout, stderr=subprocess.PIPE):
    return subprocess.run([*COMMAND, *flags], input=b"", stdout=stdout, stderr=stderr, timeout=120)


@unix_only
@pytest.mark.parametrize("module", ["blackjack_tui.cli.process", "click", "sqlite3", "numpy"])
def test_ctrl_c_during_the_imports_is_quiet(module):
    flags = ["edge"] if module == "numpy" else ["--players", "1"]
    command = [sys.executable, "-c", INTERRUPT.format(module=module), *flags]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (130, b"")


@needs_dev_full
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("flags", PRINTERS)
def test_output_to_a_full_disk_gets_one_line(flags, unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with open("/dev/full", "wb") as full:
        done = run_into(flags, full)
    assert done.returncode == 1
    assert done.stderr == (
        b"blackjack-tui: The output could not be written: No space left on device.\n"
    )


@needs_dev_full
def test_a_complaint_that_cannot_be_written_keeps_its_status():
    with open("/dev/full", "wb") as full:
        assert run_into(["--players", "6"], full, full).returncode == 2


@pytest.mark.parametrize("flags", PRINTERS)
def test_a_reader_that_has_had_enough_is_no_failure(flags):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = run_into(flags, pipe)
    assert (done.returncode, done.stderr) == (0, b"")


def test_all_three_pipes_carry_utf8():
    game = run_process("--players", 1, "--name", "Łukasz", answers=["żółć"]).stdout
    assert "1. Łukasz: $100" in game
    assert "'żółć'" in game
    assert "'Łódź'" in run_process("--table", "Łódź").stderr


@pytest.mark.parametrize("name", ["*", "~", "%OS%"])
def test_a_name_is_not_expanded_as_a_shell_would(name, tmp_path):
    (tmp_path / "essay.txt").touch()
    assert f"1. {name}: $100" in run_process("--players", 1, "--name", name, cwd=tmp_path).stdout
