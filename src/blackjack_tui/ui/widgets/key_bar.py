"""These widgets list the keys that work now, and each key can be clicked."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from blackjack_tui.engine import Action, Hand, Move, Rules
from blackjack_tui.engine.moves import is_free
from blackjack_tui.text.terms import MOVE_KEYS, move_word
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

Keys = Sequence[tuple[str, str]]

_KEY_NAMES = {
    "enter": "Enter",
    "escape": "Esc",
    "tab": "Tab",
    "f1": "F1",
    "f2": "F2",
    "space": "Space",
    " ": "Space",
    "question_mark": "?",
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
}
_AT_REST, _PRESSED = (colours.CREAM, colours.SLATE), (colours.BLACK, colours.GOLD)


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key)


class Buttons(Painted[Keys]):
    """The answers that can be given now, each with its key."""

    _lit: str | None = None

    def light(self, key: str | None) -> None:
        """Show one button as pressed, or none. Space stands, as s does."""
        key = MOVE_KEYS[KEY_MOVES[key]] if key in KEY_MOVES else key
        if key != self._lit:
            self._lit = key
            self.repaint()

    def paint(self, canvas: Canvas, model: Keys) -> None:
        x, y = 1, canvas.height // 2
        wanted = sum(cell_len(f" {key_name(key)}  {label}  ") for key, label in model)
        pad = " " if wanted <= canvas.width else ""  # A long row is set closer, so that it fits.
        for key, label in model:
            start = x
            if x + cell_len(f"{pad}{key_name(key)}{pad} {label}") > canvas.width:
                break  # Half a button is worse than none.
            for text, colour, ground in (
                (f"{pad}{key_name(key)}{pad}", colours.BLACK, colours.GOLD),
                (f" {label} ", *(_PRESSED if key == self._lit else _AT_REST)),
            ):
                if canvas.height >= 3:
                    canvas.write(x, y - 1, "▄" * cell_len(text), ink(ground))
                    canvas.write(x, y + 1, "▀" * cell_len(text), ink(ground))
                style = plaque(colour, ground) if ground == colours.GOLD else ink(colour, ground)
                x = canvas.write(x, y, text, style)
            canvas.mark(Region(start, 0, x - start, canvas.height), key)
            x += 1


class Notice(NamedTuple):
    """A notice is a refusal, or else good news."""

    text: str
    is_good: bool = False


class Footer(Painted[Keys]):
    """The last line, with the keys that always work. A notice covers them until the next key."""

    _notice: Notice | None = None

    def __init__(self) -> None:
        super().__init__(())

    def show_notice(self, notice: Notice | None) -> None:
        if notice != self._notice:
            self._notice = notice
            self.repaint()

    def paint(self, canvas: Canvas, model: Keys) -> None:
        if notice := self._notice:
            mark, colour = ("✓", colours.WIN) if notice.is_good else ("!", colours.LOSS)
            text = shortened(f" {mark} {notice.text} ", canvas.width)
            canvas.write(int(cell_len(text) < canvas.width), 0, text, plaque(colours.BLACK, colour))
            return
        x = 1
        for key, label in _that_fit(model, canvas.width):
            start = x
            x = canvas.write(x, 0, key_name(key), ink(colours.GOLD, bold=True))
            x = canvas.write(x, 0, label and f" {label}", ink(colours.MUTED))
            canvas.mark(Region(start, 0, x - start, 1), key)
            x += 2 if label else 0  # A key without a label shares the next one's.


def _that_fit(keys: Keys, width: int) -> Keys:
    """A footer that is too long keeps its last two keys, for help and for leaving."""
    shown = list(keys)
    while len(shown) > 2 and width + 1 < sum(
        cell_len(key_name(key) + (label and f" {label}  ")) for key, label in shown
    ):
        del shown[-3]
    return shown


KEY_MOVES = {key: move for move, key in MOVE_KEYS.items()} | {"space": Move.STAND}


def move_keys(rules: Rules, legal: Container[Action], hand: Hand | None = None) -> Keys:
    def label(move: Move) -> str:
        word = move_word(rules, move, hand)
        return f"Free {word}" if hand and is_free(rules, hand, move) else word.title()

    return [(MOVE_KEYS[move], label(move)) for move in Move if move in legal]
