"""Text as editors and spreadsheets really save it."""

import codecs

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decoded(data: bytes) -> str | None:
    """None if it starts as UTF-16 or UTF-32 and is not. Whatever else is no UTF-8 is Windows'."""
    wide = next((name for bom, name in _BOMS if data.startswith(bom)), None)
    if not wide and 0 in data[:2]:
        wide = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        return None if wide else data.decode("cp1252", errors="replace")
