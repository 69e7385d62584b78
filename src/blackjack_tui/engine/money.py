"""Money is whole cents. This module reads and writes amounts of it."""

import re

from blackjack_tui.engine.errors import InputError, quoted

MAX_BUY_IN = 1_000_000_00

# A comma before three digits marks thousands; before one or two, cents.
_AMOUNT = re.compile(
    r"\$? ?(?:(?P<grouped>[1-9]\d{0,2}(?:,\d{3})+)(?:\.(?P<tail>\d\d?))?"
    r"|(?P<dollars>\d{1,30})(?:[.,](?P<cents>\d\d?))?)"
    r"(?: *(?:dollars?|bucks?|usd|\$))?",
    re.ASCII | re.IGNORECASE,
)


def money(cents: int) -> str:
    """`$100`, `$107.50`, `$1,250`."""
    dollars, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${dollars:,}" + (f".{rest:02}" if rest else "")


def signed(cents: int) -> str:
    """A net, which always has its sign: `+$0`, `-$12.50`."""
    return money(cents) if cents < 0 else f"+{money(cents)}"


def decimal(cents: int) -> str:
    """An exact amount for files: `-12.50`."""
    dollars, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{dollars}.{rest:02}"


def parse_money(text: str, like: str = "25") -> int:
    """Read an amount as cents. The error gives `like` as an example."""
    match = _AMOUNT.fullmatch(text.strip())
    if not match:
        raise InputError(f"{quoted(text.strip())} is not an amount: type one like {like}.")
    dollars = match["dollars"] or match["grouped"].replace(",", "")
    return int(dollars) * 100 + int((match["cents"] or match["tail"] or "").ljust(2, "0"))
