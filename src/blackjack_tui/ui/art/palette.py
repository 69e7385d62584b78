"""This module names every colour, for the painted widgets and the style sheet alike."""

from collections.abc import Callable
from functools import cache, lru_cache

from rich.color import Color, ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

FELT = "#0d5c36"
FELT_SHADE = "#083d24"
FELT_LINE = "#3f9468"
FELT_PRINT = "#a9c77c"
WOOD = "#7a4a24"
WOOD_LIT = "#a8703c"
WOOD_DARK = "#4a2b14"
NIGHT = "#0e1512"
SLATE = "#24332c"
CREAM = "#f4efe0"
MUTED = "#a3b8ab"
FAINT = "#778c80"
GOLD = "#ffd35c"
WIN = "#8ef0a0"
LOSS = "#ffa396"
PINK = "#ffa6d2"
SKY = "#8fd0ff"
PAPER = "#fdfcf7"
PAPER_SHADE = "#b9b8b2"
GLINT = "#ffe9a6"
EDGE = "#8d8d88"
BLACK = "#17171a"
BLACK_CHIP = "#26262b"
RED = "#c8102e"
BLUE = "#27458f"
BLUE_LIT = "#7f9be0"
CLUBS = "#0a7d33"
DIAMONDS = "#1857c9"
SILVER = "#d5dbe0"
COPPER = "#e0a070"
BRONZE = "#b8860b"

CSS_COLOURS = {"felt": FELT, "night": NIGHT, "slate": SLATE, "cream": CREAM, "gold": GOLD}


@cache
def ink(colour: str, on: str = NIGHT, bold: bool = False) -> Style:
    """Return the style of text in one colour on another."""
    return Style(color=colour, bgcolor=on, bold=bold)


@cache
def plaque(colour: str, on: str, bold: bool = True) -> Style:
    """Return `ink`'s look in reverse video, so that a card or button still shows under NO_COLOR."""
    return Style(color=on, bgcolor=colour, bold=bold, reverse=True)


@cache
def dot_pair(colour: str, on: str) -> Style:
    """Return the style of two dots of a picture. Unlike text, they have no weight."""
    return Style(color=colour, bgcolor=on)


def is_picture(style: Style) -> bool:
    return style.bold is None


def of_net(cents: float) -> str:
    return WIN if cents > 0 else LOSS if cents < 0 else CREAM


def of_place(place: int) -> str:
    """Return the colour of the medal for a place in a tournament."""
    return {1: GOLD, 2: SILVER, 3: COPPER}.get(place, MUTED)


_CHOSEN = {
    NIGHT: "black",
    SLATE: "bright_black",
    FELT: "green",
    FELT_SHADE: "black",
    FELT_LINE: "black",
    FELT_PRINT: "bright_white",
    WOOD: "yellow",
    WOOD_LIT: "yellow",
    WOOD_DARK: "black",
    FAINT: "white",
    MUTED: "white",
    CREAM: "bright_white",
    GOLD: "bright_yellow",
    WIN: "bright_green",
    LOSS: "bright_red",
    PINK: "bright_magenta",
    SKY: "bright_cyan",
    BLUE: "blue",
    BLUE_LIT: "bright_blue",
    RED: "red",
    BRONZE: "yellow",
}
# The nearest colours would make the felt teal, and the rail pink and red.
_CHOSEN_OF_256 = {NIGHT: 233, SLATE: 236, FELT: 22, FELT_SHADE: 234, WOOD_LIT: 137, WOOD_DARK: 235}
_DARK = ("black", "bright_black", "blue", "red", "green", "magenta")


class Recolouring(LineFilter):
    """This filter recolours the screen: for a felt, or for a terminal with fewer colours."""

    def __init__(self, recolour: Callable[[Style], Style]) -> None:
        super().__init__()
        self._recolour = recolour

    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [Segment(text, style and self._recolour(style)) for text, style, _ in segments]


@lru_cache(maxsize=1024)
def in_256(style: Style) -> Style:
    ink, ground = (colour and _one_of_256(colour) for colour in (style.color, style.bgcolor))
    return style + Style.from_color(ink, ground)


def _one_of_256(colour: Color) -> Color:
    number = _CHOSEN_OF_256.get(colour.get_truecolor().hex)
    return Color.from_ansi(number) if number else colour.downgrade(ColorSystem.EIGHT_BIT)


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
