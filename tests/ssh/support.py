"""A real server on 127.0.0.1, and asyncssh's client."""

import asyncio
import re
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress

import asyncssh
import pyte

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.hosting.host import HostSettings
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.ssh.server import Server
from blackjack_tui.store.database import Database
from tests.support import COMMAND

CODE = "open-sesame"


@contextmanager
def serving(table="vegas", cards="", clock=1000, port=0):
    services = Services(
        Database(),
        Calculator(),
        Cards(1, cards),
        start_server=lambda host, settings: Server(host, settings, Database()),
    )
    try:
        yield services.hosting.start(
            Setup(named(table)), Options(pace=0), HostSettings(port, code=CODE, clock=clock)
        )
    finally:
        services.close()


@contextmanager
def host_process(*flags, **options):
    """The real program, and its port."""
    command = [*COMMAND, "host", "--no-seat", "--port", "0", "--code", CODE, *map(str, flags)]
    options.setdefault("stdin", subprocess.DEVNULL)  # The host would read it for commands.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process, int(re.search(r"-p (\d+)", process.stdout.readline())[1])
        finally:
            process.kill()


def connect(port, name, code=CODE, key=None):
    return asyncssh.connect(
        "127.0.0.1", port, username=name, password=code, known_hosts=None, config=None,
        client_keys=key and [key], agent_path=None, gss_host=None,
        preferred_auth="publickey,password",
    )  # fmt: skip


class Friend:
    def __init__(self, connection, process, size):
        self.connection, self.process, self.output = connection, process, ""
        self._screen = size and pyte.Screen(*size)
        self._stream = size and pyte.Stream(self._screen)

    @property
    def text(self):
        return "\n".join(self._screen.display) if self._screen else self.output

    def type(self, keys):
        self.process.stdin.write(keys)

    async def sees(self, text, seconds=60):
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while text not in self.text and (data := await self.process.stdout.read(1 << 16)):
                    self.output += data
                    if self._stream:
                        self._stream.feed(data)
        assert text in self.text, self.text
        return self.text


@asynccontextmanager
async def friend(port, name, size=None, term=None, env=(), key=None):
    async with connect(port, name, key=key) as connection:
        terminal = {"term_type": term or "xterm-256color", "term_size": size} if size else {}
        process = await connection.create_process(**({"term_type": term, "env": env} | terminal))
        yield Friend(connection, process, size)
