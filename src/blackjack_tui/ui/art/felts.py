"""These are the felts: those that a player can choose, and those of the Circuit's towns.

Everything is drawn in the palette's colours, and a felt changes them on their way to the screen.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.palette import Recolouring, is_picture

_WALNUT = (colours.WOOD_LIT, colours.WOOD, colours.WOOD_DARK)
_OAK = ("#d0a56c", "#a87c48", "#54391b")
_LEATHER = ("#6a6a72", "#3c3c43", "#232327")
_BRASS = ("#e8c15a", "#a8822a", "#45320e")


class Felt(NamedTuple):
    """A felt is the colours of a table."""

    cloth: str
    line: str  # Of the circles and the tray.
    print: str
    rail: tuple[str, str, str] = _WALNUT  # From its lit edge to its dark one.
    inks: tuple[tuple[str, str], ...] = ()  # What takes the place of a colour of text on it.
    for_legibility: bool = False  # Whoever chooses it keeps it in every town.

    @property
    def shade(self) -> str:
        """Return the colour of the cloth in a card's shadow."""
        return "#" + "".join(f"{part * 2 // 3:02x}" for part in bytes.fromhex(self.cloth[1:]))


GREEN = Felt(colours.FELT, colours.FELT_LINE, colours.FELT_PRINT)
_BLUE = Felt("#12407a", "#4f7fbd", "#a9c8ee", _LEATHER)
_RED = Felt("#661a28", "#a85462", "#e6b8a0")
_DARK_INKS = (
    (colours.CREAM, "#14201a"),
    (colours.MUTED, "#2c3d34"),
    (colours.FAINT, "#3d4f45"),
    (colours.GOLD, "#5c2e00"),
    (colours.WIN, "#06421a"),
    (colours.LOSS, "#7d0a14"),
    (colours.PINK, "#700f4c"),
    (colours.SKY, "#0b3572"),
    (colours.SILVER, "#2f3940"),
    (colours.COPPER, "#5e2a08"),
)
_BRIGHT_INKS = (
    (colours.CREAM, "#ffffff"),
    (colours.MUTED, "#ffffff"),
    (colours.FAINT, "#d0d0d0"),
    (colours.GOLD, "#ffff00"),
    (colours.BLACK_CHIP, "#9e9e9e"),
)

FELTS = {
    "green": GREEN,
    "blue": _BLUE,
    "red": _RED,
    "light": Felt("#afcdb4", "#557a5f", "#27452f", _OAK, _DARK_INKS, for_legibility=True),
    "high contrast": Felt(
        "#000000", "#ffffff", "#ffffff", ("#ffffff", "#585858", "#1c1c1c"), _BRIGHT_INKS, True
    ),
}

TOWN_FELTS = {
    "Wells": Felt("#44512a", "#7f8f58", "#d6d6a0", _OAK),  # Sagebrush.
    "Elko": Felt("#6b3018", "#ab7050", "#ecc79c", _OAK),  # Saddle leather.
    "Reno": _RED._replace(rail=_LEATHER),
    "Tahoe": _BLUE._replace(rail=_OAK),  # The lake, and its pines.
    "Laughlin": Felt("#0a505a", "#3f8f99", "#a5dcd6"),  # The river.
    "Las Vegas": Felt("#3f1f6b", "#8560bd", "#d9bff2", _BRASS),
}


@cache
def filters_of(felt: Felt) -> tuple[Recolouring, ...]:
    """Return the filters that turn the palette's green table into this felt."""
    if felt == GREEN:
        return ()
    everywhere = dict(zip(_WALNUT, felt.rail, strict=True)) | {
        colours.FELT: felt.cloth,
        colours.FELT_SHADE: felt.shade,
        colours.FELT_LINE: felt.line,
    }
    on_the_cloth = everywhere | {colours.FELT_PRINT: felt.print} | dict(felt.inks)

    @lru_cache(maxsize=1024)
    def recolour(style: Style) -> Style:
        if not (style.color and style.bgcolor):
            return style
        ink, ground = style.color.name, style.bgcolor.name
        is_text = ground in (colours.FELT, colours.FELT_SHADE) and not is_picture(style)
        ink = (on_the_cloth if is_text else everywhere).get(ink, ink)
        return style + Style.from_color(*map(Color.parse, (ink, everywhere.get(ground, ground))))

    return (Recolouring(recolour),)
