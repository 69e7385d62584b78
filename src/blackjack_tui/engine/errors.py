"""The engine refuses with these errors. Each message is one line that a player can act on."""


class InputError(ValueError):
    """The error for a rule, an amount, a card or a name that cannot be used."""


class IllegalActionError(InputError):
    """The error for an action that the rules do not allow now."""


class NotYetError(InputError, IndexError):
    """The error for reading a card, a hand or a seat at a moment that has none."""


def quoted(text: str) -> str:
    """Repeat what someone typed, kept short and with control characters made harmless."""
    return repr(text if len(text) <= 24 else text[:21] + "...")
