"""Tell players apart by name."""

import unicodedata


def player_key(name: str) -> str:
    """The same in any letter case, and however a keyboard composes its accents."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", name.strip()).casefold())
