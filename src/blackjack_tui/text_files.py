"""This module turns a file's bytes into text, in whatever encoding an editor saved them."""

from charset_normalizer import from_bytes


def decoded(data: bytes) -> str | None:
    """The text, or None if the bytes are not text."""
    # Rules and plays are mostly digits and signs, which the usual threshold takes for noise.
    best = from_bytes(data, threshold=1).best()
    return None if best is None else str(best)
