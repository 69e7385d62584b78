"""The command line. Each front end is imported only when it is used."""

import errno
import gc
import io
import os
import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    # Importing makes many objects and no garbage; the front ends switch collection back on.
    gc.disable()
    import click

    from blackjack_tui.cli.play import command
    from blackjack_tui.engine import InputError
    from blackjack_tui.store.errors import StoreError

    _prepare_process()
    try:
        status = command.main(prog_name="blackjack-tui", standalone_mode=False)
        sys.stdout.flush()
    except click.UsageError as error:
        _fail(f"{error.format_message()} See blackjack-tui --help.", 2)
    except InputError as error:
        _fail(str(error), 2)
    except StoreError as error:
        _fail(str(error), 1)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)

    except SystemExit:
        # Click turns a closed pipe into exit 1, and a reader that has had enough is no failure.
        _leave_quietly()
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EIO):
            _leave_quietly()  # The pipe or the terminal has been closed.
        if os.environ.get("BLACKJACK_TUI_DEBUG"):
            raise
        _fail(f"stopped by {error!r}. Run it with BLACKJACK_TUI_DEBUG=1 to see where.", 1)
    sys.exit(status or 0)


def _prepare_process() -> None:
    # The calculator's arrays are small, and more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115 - open until exit
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _leave_quietly() -> NoReturn:
    # Python flushes once more at exit, and would complain of the pipe again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(0)


def _fail(message: str, status: int) -> NoReturn:
    print("blackjack-tui:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(status)
