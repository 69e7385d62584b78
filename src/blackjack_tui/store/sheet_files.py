"""This module reads the text of a sheet that a user names, such as a chart or a list of plays."""

import os
from pathlib import Path

from blackjack_tui.engine import InputError
from blackjack_tui.text_files import decoded

_MAX_BYTES = 1024 * 1024
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def sheet_text(path: str | Path) -> str:
    """Read the file. A refusal calls the file "it", so the caller puts the file's name first."""
    try:
        with open(os.path.expanduser(path), "rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file: name a CSV or Markdown file.") from None
    except OSError as error:
        raise InputError(
            f"it cannot be read ({error.strerror}): name a CSV or Markdown file."
        ) from None
    if data.startswith(_WORKBOOKS):
        raise InputError("it is a workbook: save it as CSV.")
    if len(data) > _MAX_BYTES:
        raise InputError("it is over 1 MB, far more than any chart or list: name another.")
    if (text := decoded(data)) is None:
        raise InputError("it is not text: save it as UTF-8.")
    return text
