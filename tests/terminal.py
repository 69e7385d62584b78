"""A program in a real pseudo-terminal, with its screen kept by pyte."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import termios
import time

import pyte


class Terminal:
    def __init__(self, command, size=(80, 24), **env):
        self.master, self.slave = pty.openpty()
        self.modes = termios.tcgetattr(self.slave)
        self.output = b""
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._set_size(*size)
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for end in (self.master, self.slave):
            if end is not None:
                os.close(end)

    @property
    def screen(self):
        return "\n".join(self._screen.display)

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, columns, rows):
        self._screen.resize(rows, columns)
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def read(self, seconds):
        """The next output, which is not yet on the screen; empty if there is none in time."""
        ready, _, _ = select.select([self.master], [], [], seconds)
        return os.read(self.master, 1 << 16) if ready else b""

    def feed(self, data):
        self.output += data
        self._stream.feed(data)

    def wait_for(self, text, seconds=30):
        deadline = time.monotonic() + seconds
        while text not in self.screen:
            assert time.monotonic() < deadline, f"{text!r} never showed:\n{self.screen}"
            self.feed(self.read(0.05))

    def wait_for_exit(self, seconds=30):
        deadline = time.monotonic() + seconds
        while (data := self.read(0.05)) or self.process.poll() is None:
            assert time.monotonic() < deadline, f"it never ended:\n{self.screen}"
            self.feed(data)
        self.feed(self.read(0))
        return self.process.returncode

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
