"""The palette on a terminal with 16 colours, where the nearest ones would run together."""

from functools import lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

from blackjack_tui.ui.art import palette as colours

_CHOSEN = {
    colours.NIGHT: "black",
    colours.SLATE: "bright_black",
    colours.FELT: "green",
    colours.FELT_LINE: "black",
    colours.FELT_PRINT: "bright_white",
    colours.WOOD: "yellow",
    colours.WOOD_LIT: "yellow",
    colours.WOOD_DARK: "black",
    colours.FAINT: "white",
    colours.MUTED: "white",
    colours.CREAM: "bright_white",
    colours.GOLD: "bright_yellow",
    colours.WIN: "bright_green",
    colours.LOSS: "bright_red",
    colours.PINK: "bright_magenta",
    colours.SKY: "bright_cyan",
    colours.BLUE: "blue",
    colours.BLUE_LIT: "bright_blue",
    colours.RED: "red",
    colours.BRONZE: "yellow",
}
_DARK = ("black", "bright_black", "blue", "red", "green", "magenta")


class SixteenColours(LineFilter):
    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [Segment(text, style and in_sixteen(style)) for text, style, _ in segments]


@lru_cache(maxsize=1024)
def in_sixteen(style: Style) -> Style:
    if not (style.color and style.bgcolor):
        return style
    ink, ground = _nearest(style.color), _nearest(style.bgcolor)
    if ink.number == ground.number and style.color != style.bgcolor:
        is_dark = ground.number in (Color.parse(name).number for name in _DARK)
        ink = Color.parse("white" if is_dark else "black")
    return style + Style.from_color(ink, ground)


def _nearest(colour: Color) -> Color:
    name = _CHOSEN.get(colour.get_truecolor().hex)
    return Color.parse(name) if name else colour.downgrade(ColorSystem.STANDARD)
