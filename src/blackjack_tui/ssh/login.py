"""Guests give the table's code as their password, and know the host by its key."""

import hashlib
import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import asyncssh
from asyncssh.saslprep import SASLPrepError, saslprep

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.store.database import data_folder
from blackjack_tui.store.errors import StoreError

_LENGTH = 5  # Words, of over eight bits each.
_LONGEST = 200  # Characters.
WORDS = """
    acorn almond amber anchor angel apple apron arrow atlas attic bacon badge bagel bamboo banana
    banjo barn basket beach beaver bed bench bike biscuit blanket boat bone book boot bottle box
    brick bridge broom brush bubble bucket bus butter button cabin cactus cake camel camera candle
    canoe canyon carpet carrot castle cat cave chair chalk cheese cherry chess circus cliff clock
    cloud clover coat cobra coffee comet cookie copper corn cotton cow crab crayon crown cup daisy
    desk diamond doctor dog dolphin donkey door dragon dream drum duck eagle echo egg elbow elf
    engine falcon farm feather fence fig finger fish flag flute fog forest fork fox frog garden
    garlic ghost giant ginger glass glove goat gold goose grape guitar hammer harp hat hawk helmet
    hill hippo honey hook hotel house ice igloo ink island ivory jacket jam jelly jungle kettle
    king kitchen kite koala ladder lake lamp lantern leaf lemon lily lion lizard lobster magnet
    mango map maple marble melon milk mirror monkey moon moose motor mouse muffin music napkin
    nest noodle north nurse oak ocean olive onion orange orbit otter oven owl oyster paint panda
    paper parrot pasta peach pearl pebble pencil penguin pepper piano pickle pillow pilot pirate
    pizza planet plum pocket pony potato puddle pumpkin puzzle queen rabbit radio ribbon rice
    river robin robot rocket roof rope ruby saddle salad salmon sand scarf shadow shark sheep
    shell silver snail snow sock sofa spider spoon squid star stone storm sugar summer swan table
    tent thunder tiger toast tomato tower tractor train trumpet tulip tunnel turtle valley velvet
    violin wagon walnut walrus water window winter wizard wolf zebra
""".split()  # noqa: SIM905 - a list would take a line for each


def random_code() -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(_LENGTH))


def checked_code(code: str) -> str:
    """Refuse a code that would let nobody in: SSH rewrites some characters, and refuses others."""
    if not normalized(code):
        raise InputError("The code is empty: give --code a word, or leave it out.")
    if len(code) > _LONGEST:
        raise InputError(f"The code is over {_LONGEST} characters: give --code a shorter one.")
    with suppress(SASLPrepError):
        if matches(saslprep(code), code):
            return code
    raise InputError(f"SSH cannot carry the code {quoted(code)}: use plain letters and digits.")


def matches(typed: str, code: str) -> bool:
    """In constant time. A code is passed on by voice, so case, spaces and dashes do not count."""
    return hmac.compare_digest(_digest(typed), _digest(code))


def normalized(code: str) -> str:
    return "".join(code.casefold().replace("-", " ").split())


def _digest(code: str) -> bytes:
    return hashlib.sha256(normalized(code).encode(errors="replace")).digest()


_FILE_NAME = "host_key"


def kept_host_key(folder: Path | None) -> asyncssh.SSHKey | None:
    """The host's key, which is made once and kept in `folder`.

    A host that saves nothing has no folder. It still uses a key that was kept earlier, since
    returning friends know that one, and otherwise has none.
    """
    if folder is None:
        with suppress(OSError, StoreError, asyncssh.KeyImportError):
            return asyncssh.read_private_key(data_folder() / _FILE_NAME)
        return None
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


def new_host_key() -> asyncssh.SSHKey:
    return asyncssh.generate_private_key("ssh-ed25519")


def alias_of(key: asyncssh.SSHKey) -> str:
    """A name for a friend's ssh to file this key under, which no other key has."""
    return f"table-{hashlib.sha256(key.public_data).hexdigest()[:8]}"


def _make(path: Path) -> None:
    """Whole or not at all, and never readable by others."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_FILE_NAME)
    with open(handle, "wb") as file:
        file.write(new_host_key().export_private_key())
        file.flush()
        os.fsync(handle)
    os.replace(name, path)
