"""These functions tend the standard streams, which may be missing, closed or full."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - open until exit
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=_encoding(stream), errors="replace")


def _encoding(stream: TextIO) -> str:
    # Windows gives pipes and files a code page, which lacks most of the world's letters.
    if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING"):
        return "utf-8"
    return stream.encoding


def terminal_knows_its_size() -> bool:
    try:
        return all(os.get_terminal_size(sys.stdout.fileno()))
    except OSError:
        return False


def reader_has_gone(error: OSError) -> bool:
    """The pipe or the terminal has been closed."""
    closed = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)
    return error.filename is None and error.errno in closed


def output_is_refused(error: OSError) -> bool:
    """The disk is full, or the file is not open for writing."""
    refused = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF)
    return error.filename is None and error.errno in refused


def finish(complaint: str) -> None:
    _flush_or_drop(sys.stdout)
    if complaint:
        with suppress(OSError):
            print("blackjack-tui:", " ".join(complaint.splitlines()), file=sys.stderr)
    _flush_or_drop(sys.stderr)


def _flush_or_drop(stream: TextIO) -> None:
    try:
        stream.flush()
    except OSError:
        # Python flushes once more at exit, and would complain and change the status to 120.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
