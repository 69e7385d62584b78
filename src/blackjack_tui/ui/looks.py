"""In the looks dialog a player chooses the felt, and whether cards and chips move."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region
from textual.message import Message

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.settings.setup import Looks
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import SIZES, draw_fan
from blackjack_tui.ui.art.chips import draw_stacks
from blackjack_tui.ui.art.felts import FELTS
from blackjack_tui.ui.art.palette import FELT, ink
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.painted import Painted

_INDENT = 10


class LooksChosen(Message):
    """The player has changed the looks."""

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self.looks = looks


class FeltSample(Painted[str]):
    """This widget shows a corner of a table in the chosen felt. Its model is a hand."""

    ground = FELT

    def paint(self, canvas: Canvas, model: str) -> None:
        canvas.fill(Region(0, canvas.height - 1, canvas.width, 1), ink(colours.WOOD_LIT), "▀")
        draw_fan(canvas, Region(2, 1, 28, 7), parse_cards(model), SIZES[2])
        words = Region(30, 0, canvas.width - 30, canvas.height)
        canvas.centre(words, 1, ("Blackjack pays 3 to 2", ink(colours.GOLD, FELT, bold=True)))
        canvas.centre(words, 2, ("Dealer stands on 17", ink(colours.FELT_PRINT, FELT)))
        circle = Region(words.x + (words.width - 14) // 2, 4, 14, 4)
        canvas.frame(circle, ink(colours.FELT_LINE, FELT))
        canvas.centre(circle, circle.bottom - 1, (" $40 ", ink(colours.CREAM, FELT)))
        draw_stacks(canvas, circle.shrink((1, 1, 1, 1)), [40_00])


class LooksDialog(Place[None]):
    """This dialog changes the looks, and each change shows at once."""

    DEFAULT_CLASSES = "dialog"
    HELP = "Pick a row with ↑ ↓, and change it with ← →. The choice is remembered."
    BINDINGS: ClassVar[Bindings] = [
        button("enter", "close", "Done"),
        key("escape,f2", "close"),
        key("down", "walk(1)"),
        key("up", "walk(-1)"),
    ]

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        names = list(FELTS)
        chosen = names.index(looks.felt) if looks.felt in names else 0
        self._felt = Choice(ChoiceValues("Felt", names, chosen), _INDENT)
        self._motion = Choice(ChoiceValues("Motion", ("on", "off"), int(not looks.motion)), _INDENT)

    def compose(self) -> ComposeResult:
        title = Title(("Looks", "← → change, ↑ ↓ pick a row"))
        yield Vertical(title, FeltSample("AS KH"), self._felt, self._motion, self.buttons)

    def on_choice_changed(self) -> None:
        self.post_message(LooksChosen(Looks(self._felt.value, self._motion.value == "on")))
