"""Write a file that the user names: whole or not at all, and over nothing by accident."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from blackjack_tui.store.database import FILE_NAME, data_folder
from blackjack_tui.store.errors import StoreError, cause
from blackjack_tui.store.files import identity, with_companions

force_flag = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


@contextmanager
def drafting(name: str, force: bool) -> Iterator[Path]:
    """Gives a path to write to, which takes the name once all has gone well."""
    try:
        path = Path(os.path.realpath(os.path.expanduser(name)))
        if why := _refusal(path, force):
            raise StoreError(f"{name!r} cannot be written: {why}.")
        with TemporaryDirectory(dir=path.parent, prefix=".blackjack-") as folder:
            draft = Path(folder, "draft")
            yield draft
            draft.replace(path)
    except OSError as error:
        raise StoreError(f"{name!r} cannot be written: {cause(error)}.") from None


def _refusal(path: Path, force: bool) -> str:
    live = with_companions(Path(os.path.realpath(data_folder() / FILE_NAME)))
    if path in live or (path.exists() and identity(path) in map(identity, live)):
        return "the games are saved in it"
    if path.exists() and not path.is_file():
        return "it is not a file"
    if os.path.exists(with_companions(path)[1]):
        return "a database of that name is in use, or has left its -wal file"
    if path.exists() and not force:
        return "it exists. Choose another name, or add --force"
    return ""
