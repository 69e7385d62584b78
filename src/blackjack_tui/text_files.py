"""This module turns a file's bytes into text, as editors and spreadsheets save it."""

from json import detect_encoding


def decoded(data: bytes) -> str | None:
    """The text, or None for broken UTF-16 or UTF-32. What is not Unicode is read as Windows-1252.

    A statistical detector would not do: rules and plays are too short and have too few words, so
    it mistakes even valid UTF-8 for something else.
    """
    encoding = detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace") if encoding.startswith("utf-8") else None
