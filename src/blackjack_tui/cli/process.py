"""A command is run here. However it ends, it gets an exit status and at most one line."""

import os
import sys
from typing import NoReturn

import click

from blackjack_tui.cli import signals, streams
from blackjack_tui.cli.play import command
from blackjack_tui.engine import InputError
from blackjack_tui.store.errors import StoreError


def run() -> NoReturn:
    streams.prepare()
    _prepare_environment()
    try:
        status, complaint = _run_command()
    finally:
        signals.end_at_once()
    streams.finish(complaint)
    sys.exit(status)


def _prepare_environment() -> None:
    # The calculator's arrays are small, and more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual heeds even an empty one.
    if streams.terminal_knows_its_size():
        # Once exported, these stay as they were while the window changes.
        os.environ.pop("COLUMNS", None)
        os.environ.pop("LINES", None)


def _run_command() -> tuple[int, str]:
    try:
        # On Windows click would turn --name "*" into the folder's files, and ~ into a path.
        status = command.main(
            prog_name="blackjack-tui", standalone_mode=False, windows_expand_args=False
        )
        sys.stdout.flush()
    except click.UsageError as error:
        return 2, f"{error.format_message()} See blackjack-tui --help."
    except InputError as error:
        return 2, str(error)
    except StoreError as error:
        return 1, str(error)
    except (click.Abort, KeyboardInterrupt):
        return signals.INTERRUPTED, ""
    except SystemExit:
        # Click turns a closed pipe into exit 1, and a reader that has had enough is no failure.
        return 0, ""
    except Exception as error:
        return _explain(error)
    return status or 0, ""


def _explain(error: Exception) -> tuple[int, str]:
    if signals.received:  # An import that is interrupted may fail with any error.
        return signals.INTERRUPTED, ""
    if isinstance(error, OSError):
        if streams.reader_has_gone(error):
            return 0, ""
        if streams.output_is_refused(error):
            return 1, f"The output could not be written: {error.strerror}."
    if os.environ.get("BLACKJACK_TUI_DEBUG"):
        raise error
    return 1, f"stopped by {error!r}. Run it with BLACKJACK_TUI_DEBUG=1 to see where."
