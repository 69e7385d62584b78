"""The SSH server listens on a thread of its own, and lets in those who know the code."""

import asyncio
import errno
import ipaddress
import os
import threading
from collections import defaultdict

import asyncssh
import ifaddr

from blackjack_tui.engine import InputError
from blackjack_tui.hosting.host import Host, HostSettings, Invitation
from blackjack_tui.hosting.limits import RateLimit
from blackjack_tui.ssh import limits, login
from blackjack_tui.ssh.session import Session
from blackjack_tui.ssh.sharing import Links, SharedLoop, Shares
from blackjack_tui.store.database import Database
from blackjack_tui.store.guests import Person

_CLOSING_SECONDS = 60  # Only a screen that hangs could take so long.
_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class Server:
    """The SSH server of one hosted table."""

    def __init__(self, host: Host, settings: HostSettings, database: Database) -> None:
        """Waits until it is listening. The host key is kept beside the database."""
        self.database = database
        self.host = host
        self.code = login.random_code() if settings.code is None else settings.code
        login.checked_code(self.code)
        self.links = Links()
        self.visits: dict[str, RateLimit] = defaultdict(
            lambda: RateLimit(limits.VISITS_BURST, limits.VISITS_A_SECOND)
        )
        self.sessions: set[Session] = set()
        self.wrong_tries = limits.WrongTries()
        self.shares = Shares()
        address, kept_key = _address(settings.listen), login.kept_host_key(database.folder)
        key = kept_key or login.new_host_key()
        self._loop = SharedLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="ssh", daemon=True)
        self._thread.start()
        try:
            opening = self._listen(str(address), settings.port, key)
            self._acceptor = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        except OSError as error:
            self._stop_thread()
            raise InputError(_cannot_listen(address, settings.port, error)) from None
        self._loop.call_soon_threadsafe(self._beat)
        self.invitation = Invitation(
            _own_addresses(address),
            self._acceptor.get_port(),
            self.code,
            key.get_fingerprint(),
            this_machine_only=address.is_loopback,
            key_alias="" if kept_key else login.alias_of(key),
        )

    def close(self) -> None:
        """Guests get the standings first."""
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._stop_thread()

    async def _listen(self, address: str, port: int, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
        return await asyncssh.listen(
            address,
            port,
            server_factory=lambda: _Connection(self),
            server_host_keys=[key],
            tunnel=self.links,  # type: ignore[arg-type]
            max_startups=None,  # It refuses newcomers at random, where `Links` drops the oldest.
            max_pktsize=4096,
            config=None,
            gss_host=None,  # Its default looks this machine's name up.
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            kbdint_auth=False,
            max_auth_tries=None,  # It would count keys too. Wrong codes have their own limits.
            compression_algs=None,
            login_timeout=limits.LOGIN_SECONDS,
            keepalive_interval=limits.SILENT_SECONDS,
            keepalive_count_max=limits.SILENT_PROBES,
        )

    async def _close(self) -> None:
        self._acceptor.close()
        deadline = self._loop.time() + _CLOSING_SECONDS
        # Somebody who was just logging in may start a session meanwhile.
        while self.sessions and (left := deadline - self._loop.time()) > 0:
            await asyncio.wait([each.end_with_the_table() for each in self.sessions], timeout=left)
        for connection in list(self.links.open):
            connection.abort()
        await asyncio.sleep(0.05)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        if others:
            await asyncio.wait(others, timeout=limits.HANG_UP_SECONDS)

    def _beat(self) -> None:
        self.host.evening.time.beat()
        self._loop.call_later(self.host.evening.time.BEAT, self._beat)

    def _stop_thread(self) -> None:
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class _Connection(asyncssh.SSHServer):
    """One client's connection, which checks the code and allows a single session.

    Whatever it does not name, such as forwarding, asyncssh refuses.
    """

    def __init__(self, server: Server) -> None:
        self._server = server
        self._tries = 0
        self._greeted = False
        self._knows_code = False
        self._offered_key = self._proved_key = ""

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address: str = conn.get_extra_info("peername", ("",))[0]
        # A public key is no secret, so a guest must sign with theirs. asyncssh has no way to ask
        # for both a key and a password, and would take the signature for a whole login.
        check_signature = conn.validate_public_key

        async def note_key(user: str, alg: bytes, key: bytes, msg: bytes, signature: bytes) -> bool:
            valid = await check_signature(user, alg, key, msg, signature)
            if valid and msg:
                self._proved_key = self._offered_key
            return valid and not msg

        conn.validate_public_key = note_key  # type: ignore[method-assign, assignment]

    def begin_auth(self, username: str) -> bool:
        if self._server.links.logged_in >= limits.CONNECTIONS:
            self._refuse(f"This table takes {limits.CONNECTIONS} connections: try again later.")
        elif self._server.wrong_tries.bars(self._address):
            self._refuse_guessing()
        elif not self._greeted:
            self._greeted = True
            self._connection.send_auth_banner("Blackjack. The password is the table's code.\n")
        return True

    def public_key_auth_supported(self) -> bool:
        return not self._proved_key

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Any key will do, since it only tells one guest from another."""
        self._offered_key = key.get_fingerprint()
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        wrong_tries = self._server.wrong_tries
        if wrong_tries.bars(self._address) or self._tries >= limits.TRIES_PER_CONNECTION:
            self._refuse_guessing()
            return False
        if login.matches(password, self._server.code):
            self._knows_code = True
            return True
        # Counted before the wait, so that hanging up or guessing side by side gains nothing.
        wrong_tries.add(self._address)
        self._tries += 1
        await asyncio.sleep(limits.WRONG_TRY_SECONDS)
        return False

    def session_requested(self) -> Session | bool:
        server = self._server
        link = server.links.open.get(self._connection)
        if not (link and self._knows_code):
            return False
        if link.has_session or server.links.logged_in >= limits.CONNECTIONS:
            return False
        person = Person(self._address, self._proved_key)
        visits, share = server.visits[self._address], server.shares.of(person)
        return Session(server.host, server.database, server.sessions, link, person, visits, share)

    def _refuse_guessing(self) -> None:
        minutes = limits.TRIES_FORGOTTEN_AFTER // 60
        self._refuse(f"Too many wrong codes: ask the host for it, and allow {minutes} minutes.")

    def _refuse(self, why: str) -> None:
        self._connection.send_auth_banner(f"{why}\n")
        self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, why)


def _address(listen: str) -> _Address:
    try:
        return ipaddress.ip_address("127.0.0.1" if listen == "localhost" else listen)
    except ValueError:
        raise InputError(
            f"{listen!r:.40} is not an address to listen on: use 127.0.0.1, or 0.0.0.0 for all."
        ) from None


def _cannot_listen(address: _Address, port: int, error: OSError) -> str:
    if error.errno in (errno.EADDRINUSE, errno.EACCES):
        why = os.strerror(error.errno).lower()
        return f"Cannot listen on {address}, port {port} ({why}): choose another port."
    # asyncio gives no number when it could bind none of a name's addresses.
    return (
        f"Cannot listen on {address}, since this machine does not have that address now: "
        "bring its network up, or use 0.0.0.0 for all."
    )


def _own_addresses(address: _Address) -> tuple[str, ...]:
    """Those that are served. They are read from the network cards, so that no packet is sent."""
    if not address.is_unspecified:
        return (str(address),)
    found = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    own = (ipaddress.ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found)
    served = (ip for ip in own if ip.version == address.version)
    reachable = tuple(str(ip) for ip in served if not (ip.is_loopback or ip.is_link_local))
    return reachable or ("127.0.0.1" if address.version == 4 else "::1",)
