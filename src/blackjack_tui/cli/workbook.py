"""This module writes a game's hands as an .xlsx workbook.

Every cell is given its type, so a locale cannot misread a number, and a name is never a formula.
"""

from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook  # type: ignore[import-untyped]
from xlsxwriter.exceptions import FileCreateError  # type: ignore[import-untyped]

from blackjack_tui.cli.export import FIELDS, Row
from blackjack_tui.engine import InputError

MOST_ROWS = 1 << 20

_MONEY = {
    "bet",
    "net",
    "balance",
    "mistake_cost",
    *(field for field in FIELDS if field.endswith("_net")),
}
_OPTIONS = {
    "constant_memory": True,  # Each row goes to a temporary file as soon as it is complete.
    "remove_timezone": True,  # A sheet's dates have no zone, so their format names it.
    "default_date_format": 'yyyy-mm-dd hh:mm:ss "UTC"',
}
_TIME_WIDTH = 24  # Characters. A date that does not fit its column shows as ####.


def write_workbook(path: Path, hands: Iterable[Row]) -> None:
    """Write a row for each hand. Temporary files go beside `path`."""
    try:
        with Workbook(path, {**_OPTIONS, "tmpdir": path.parent}) as book:
            _fill(book.add_worksheet("Hands"), hands)
    except FileCreateError as error:
        raise error.args[0] from None  # The OSError, which says what is wrong with the disk.


def _fill(sheet: Any, hands: Iterable[Row]) -> None:
    time = FIELDS.index("time")
    sheet.set_column(time, time, _TIME_WIDTH)
    sheet.write_row(0, 0, FIELDS)
    for row, hand in enumerate(hands, 1):
        if row >= MOST_ROWS:
            raise InputError("This game has more hands than a sheet has rows: use --csv.")
        for column, field in enumerate(FIELDS):
            if (value := hand[field]) is None:
                continue
            if field == "time":
                sheet.write_datetime(row, column, datetime.fromisoformat(value))
            elif field in _MONEY or isinstance(value, int):
                sheet.write_number(row, column, float(value))
            else:
                _write_text(
                    sheet, row, column, " ".join(value) if isinstance(value, list) else value
                )


def _write_text(sheet: Any, row: int, column: int, text: str) -> None:
    if text.startswith("<r>"):
        # XlsxWriter would copy `<r>...</r>` into the file as markup. It escapes it in pieces.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text)
