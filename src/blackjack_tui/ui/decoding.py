"""A terminal's bytes as text."""

import re
from codecs import getincrementaldecoder

# An old terminal reports the mouse in three raw bytes, which Textual does not understand.
_OLD_MOUSE = re.compile(rb"\x1b\[M.{3}", re.DOTALL)
_OLD_MOUSE_BEGUN = re.compile(rb"\x1b\[M.{0,2}\Z", re.DOTALL)


class KeyDecoder:
    """Bytes to text, without whatever is not UTF-8, and without harm to the keys around it."""

    def __init__(self) -> None:
        self._utf8 = getincrementaldecoder("utf-8")("ignore")
        self._begun = b""

    def decode(self, data: bytes) -> str:
        data = _OLD_MOUSE.sub(b"", self._begun + data)
        begun = _OLD_MOUSE_BEGUN.search(data)
        self._begun = begun[0] if begun else b""
        return self._utf8.decode(data.removesuffix(self._begun))
