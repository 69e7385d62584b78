"""A game's hands as an .xlsx file. Its cells are typed, so no locale or name can mislead it."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from blackjack_tui.cli.export import FIELDS, Row
from blackjack_tui.engine import InputError

MOST_ROWS = 1 << 20

_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_LINKS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
# What XML cannot hold, and what would be taken for the format's own escape.
_UNSAFE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def _link(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
        f'<Relationship Id="rId1" Type="{_LINKS}/{kind}" Target="{target}"/></Relationships>'
    )


_PARTS = {
    "[Content_Types].xml": (
        f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>'
        f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/>'
        "</Types>"
    ),
    "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": (
        f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
        '<sheets><sheet name="Hands" sheetId="1" r:id="rId1"/></sheets></workbook>'
    ),
    "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/sheet1.xml"),
}


def write_workbook(path: Path, hands: Iterable[Row]) -> None:
    rows = ("".join(_cell(field, row[field]) for field in FIELDS) for row in hands)
    with ZipFile(path, "w", ZIP_DEFLATED) as book:
        for name, part in _PARTS.items():
            book.writestr(name, part)
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(f'<worksheet xmlns="{_MAIN}"><sheetData>'.encode())
            for number, cells in enumerate(chain(["".join(map(_text, FIELDS))], rows), 1):
                if number > MOST_ROWS:
                    raise InputError("This game has more hands than a sheet has rows: use --csv.")
                sheet.write(f'<row r="{number}">{cells}</row>'.encode())
            sheet.write(b"</sheetData></worksheet>")


def _cell(field: str, value: int | str | list[str] | None) -> str:
    if value is None:
        return "<c/>"
    if isinstance(value, list):
        return _text(" ".join(value))
    if isinstance(value, int) or field in ("bet", "net", "balance") or field.endswith("_net"):
        return f"<c><v>{value}</v></c>"
    return _text(value)


def _text(text: str) -> str:
    safe = _UNSAFE.sub(lambda found: f"_x{ord(found[0]):04X}_", escape(text))
    return f'<c t="inlineStr"><is><t>{safe}</t></is></c>'
