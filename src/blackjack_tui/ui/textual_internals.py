"""Everything that the game uses of Textual beyond its public interface.

Any release of Textual may change these names. So pyproject.toml allows only the version that the
tests have passed with, and a test keeps every other module away from them.
"""

import re
from codecs import getincrementaldecoder
from collections.abc import Callable, Iterable
from typing import Any

from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.events import Key
from textual.message import Message

from blackjack_tui.ui.keyboard import simplify_kitty_key

# An old terminal reports the mouse in three raw bytes, which Textual does not understand.
_OLD_MOUSE = re.compile(rb"\x1b\[M.{3}", re.DOTALL)
_OLD_MOUSE_BEGUN = re.compile(rb"\x1b\[M.{0,2}\Z", re.DOTALL)


class _KeyParser(XTermParser):
    """Textual's parser, taught the repeats, releases and layouts of kitty's keyboard protocol."""

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
        sequence, kind = simplify_kitty_key(sequence)
        for key in super()._sequence_to_key_events(sequence, alt):
            yield kind(key.key, key.character)


class InputParser:
    """Turns a terminal's bytes into keys, clicks and pastes, and drops what is not UTF-8."""

    def __init__(self) -> None:
        self._parser = _KeyParser()
        self._utf8 = getincrementaldecoder("utf-8")("ignore")
        self._begun = b""

    def feed(self, data: bytes) -> list[Message]:
        data = _OLD_MOUSE.sub(b"", self._begun + data)
        begun = _OLD_MOUSE_BEGUN.search(data)
        self._begun = begun[0] if begun else b""
        text = self._utf8.decode(data.removesuffix(self._begun))
        return list(self._parser.feed(text)) if text else []  # No text would mean the input's end.

    def tick(self) -> list[Message]:
        """What only time can tell, such as an Esc that has turned out to begin no sequence."""
        return list(self._parser.tick())


class QuietApp(App[None]):
    """An app without tooltips or notifications, which prints no traceback when it fails."""

    def __init__(self) -> None:
        super().__init__()
        # Neither is used, and each would be mounted and styled on every screen.
        self._disable_tooltips = self._disable_notifications = True

    @property
    def failure(self) -> Exception | None:
        """The error that ended the app, for its caller to report in one line."""
        return self._exception

    def _print_error_renderables(self) -> None:
        pass


class UnsuspendedDriver(Driver):
    """A base for a Unix driver that ignores Ctrl+Z, and may reach its app from another thread."""

    def call_in_app(self, action: Callable[[App[Any]], object]) -> None:
        self._loop.call_soon_threadsafe(action, self._app)

    def continued(self) -> None:
        """Called when the process goes on after it was stopped from outside."""

    def _sigtstp_application(self, *_: object) -> None:
        pass  # Textual would take the terminal again even after the game's end.

    def _sigcont_application(self, *_: object) -> None:
        self.continued()


def forget_closed_widgets() -> None:
    """Empty the cache in which Textual would keep every line of a thousand closed widgets."""
    StylesCache.get_inner_outer.cache_clear()
