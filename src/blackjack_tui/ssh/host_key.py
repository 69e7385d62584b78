"""The key by which friends' computers know this one."""

import os
import tempfile
from pathlib import Path

import asyncssh

from blackjack_tui.engine import InputError

_FILE_NAME = "host_key"


def host_key(folder: Path | None) -> asyncssh.SSHKey:
    """It is made once. Without a folder it lasts for this table alone."""
    if folder is None:
        return asyncssh.generate_private_key("ssh-ed25519")
    path = folder / _FILE_NAME
    try:
        if not path.exists():
            _make(path)
        if os.name == "posix" and path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.read_private_key(path)
    except OSError as error:
        why = (error.strerror or str(error)).lower()
        raise InputError(f"The host key {path} cannot be used ({why}): add --no-save.") from None
    except asyncssh.KeyImportError:
        raise InputError(
            f"{path} is not a host key. Move it away to get a new one; "
            "your friends' ssh will then warn that it has changed."
        ) from None


def _make(path: Path) -> None:
    """Whole or not at all, and never readable by others."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_FILE_NAME)
    with open(handle, "wb") as file:
        file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    os.replace(name, path)
