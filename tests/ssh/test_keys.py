"""Guests are known by their keys, and know the host by its own."""

import os
import shlex
import shutil
import subprocess

import asyncssh
import pytest

from blackjack_tui.ssh.login import new_host_key
from tests.ssh.support import CODE, connect, friend, serving
from tests.support import unix_only

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="OpenSSH is not installed")


@pytest.fixture
def openssh(tmp_path):
    """Run the invitation's own line, with a file of known hosts that lasts the test."""
    askpass = tmp_path / "askpass"
    askpass.write_text(f"#!/bin/sh\necho {CODE}\n")
    askpass.chmod(0o700)
    environment = os.environ | {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}

    def join(host, name, identity="none"):
        ssh, *words = shlex.split(
            host.invitation.lines()[0].partition(": ")[2].replace("NAME", name)
        )
        options = [f"UserKnownHostsFile={tmp_path / 'known'}", "StrictHostKeyChecking=accept-new"]
        options += ["IdentityAgent=none", "IdentitiesOnly=yes", f"IdentityFile={identity}"]
        command = [ssh, "-T", "-F", "none", *(f"-o{each}" for each in options), *words]
        return subprocess.run(
            command, input="quit\n", capture_output=True, text=True, env=environment, timeout=60
        )

    return join


async def test_a_key_is_no_way_round_the_code():
    with serving() as host, pytest.raises(asyncssh.PermissionDenied):
        await connect(host.invitation.port, "Ann", code=None, key=new_host_key())


async def test_only_her_key_gets_her_seat_back():
    hers = new_host_key()
    with serving() as host:
        port = host.invitation.port
        async with friend(port, "Ann", key=hers) as ann:
            ann.type("buy 200\nquit\n")
            await ann.sees("1. Ann: $700")
        for key in (None, new_host_key()):
            async with friend(port, "Ann", key=key) as other:
                await other.sees("ask the host to admit it")
        async with friend(port, "Ann", key=hers) as ann:
            await ann.sees("Ann, you have $700")


@unix_only
@needs_openssh
def test_her_public_key_alone_is_not_her_key(openssh, tmp_path):
    key, private, public = new_host_key(), tmp_path / "hers", tmp_path / "copied.pub"
    key.write_private_key(private)
    key.write_public_key(public)
    for path in (private, public):
        path.chmod(0o600)
    with serving() as host:
        assert "1. Ann: $500" in openssh(host, "Ann", private).stdout
        assert "ask the host to admit it" in openssh(host, "Ann", public).stdout
        assert "1. Ann: $500" in openssh(host, "Ann", private).stdout


@unix_only
@needs_openssh
def test_the_invitation_works_on_a_second_evening_that_saves_nothing(openssh):
    port = 0
    for _ in range(2):
        with serving(port=port) as host:
            port = host.invitation.port
            done = openssh(host, "Ann")
            assert (done.returncode, "1. Ann: $500" in done.stdout) == (0, True), done.stderr
