"""Playing cards, from a three-cell tile to a full face with its pips."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.cards import Card
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import DASHED, Canvas, Span, width_of
from blackjack_tui.ui.art.palette import ink, plaque


class Hidden(Enum):
    BACK = auto()
    PLACE = auto()


Face = Card | Hidden


class CardSize(NamedTuple):
    width: int
    height: int


SIZES = tuple(CardSize(*size) for size in ((15, 11), (13, 9), (11, 7), (7, 5), (5, 4), (5, 3)))

_SUITS = {"Spades": "♠", "Clubs": "♣", "Hearts": "♥", "Diamonds": "♦"}
_COURT = {11: "♞", 12: "♛", 13: "♚"}
_CROWNS = {
    11: ("  ▄█▀", " ███ ", "", " ███ ", "▄█▀  "),
    12: ("▄ █ ▄", "▀███▀", "", "▄███▄", "▀ █ ▀"),
    13: ("█ █ █", "█████", "", "█████", "█ █ █"),
}
_BIG_SUITS = {
    "♠": ("  ▄█▄  ", "▄█████▄", "▀█▀█▀█▀", "  ▀▀▀  "),
    "♣": ("  ███  ", "▄▄▀█▀▄▄", "██▀█▀██", "  ▀▀▀  "),
    "♥": ("▄██▄██▄", "███████", " ▀███▀ ", "   ▀   "),
    "♦": ("  ▄█▄  ", "▄█████▄", " ▀███▀ ", "   ▀   "),
}
# How far down the card each pair of pips stands, and each pip of the middle column.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0.5,)),
    2: ((), (0, 1)),
    3: ((), (0, 0.5, 1)),
    4: ((0, 1), ()),
    5: ((0, 1), (0.5,)),
    6: ((0, 0.5, 1), ()),
    7: ((0, 0.5, 1), (0.24,)),
    8: ((0, 0.5, 1), (0.24, 0.76)),
    9: ((0, 0.3, 0.7, 1), (0.5,)),
    10: ((0, 0.3, 0.7, 1), (0.15, 0.85)),
}


def fan_steps(faces: Sequence[Face], size: CardSize, width: int) -> list[int] | None:
    """How far each card lies from the next, as open as `width` allows; None if they cannot fit."""
    # A card shows all of itself, all but its far corner, or only its near one.
    for step in (size.width + 1, size.width - 3 if size.width > 7 else 3, 3, 2):
        steps = [max(step, 1 + len(_rank(f)) if isinstance(f, Card) else 0) for f in faces[:-1]]
        if sum(steps) + size.width <= width:
            return steps
    return None


def largest_fit(faces: Sequence[Face], most: CardSize, width: int, height: int) -> CardSize | None:
    for size in SIZES[SIZES.index(most) :]:
        if size.height <= height and fan_steps(faces, size, width) is not None:
            return size
    return None


def draw_fan(
    canvas: Canvas, area: Region, faces: Sequence[Face], size: CardSize, ground: str
) -> Region:
    """Centre the cards at the top of `area`, and return the place that they take."""
    steps = fan_steps(faces, size, area.width) or []
    width = sum(steps) + size.width
    left = x = area.x + (area.width - width) // 2
    edge = plaque(colours.EDGE, colours.PAPER, bold=False)
    for face, before, after in zip(faces, (size.width, *steps), (*steps, size.width), strict=True):
        _draw_card(canvas, Region(x, area.y, *size), face, ground, covered=after <= 3)
        if before < size.width and isinstance(face, Card):
            canvas.fill(Region(x, area.y, 1, size.height), edge, "▏")
        x += after
    return Region(left, area.y, width, size.height)


def _draw_card(canvas: Canvas, area: Region, face: Face, ground: str, covered: bool) -> None:
    if face is Hidden.PLACE:
        canvas.frame(area, ink(colours.FELT_LINE, ground), DASHED)
    elif face is Hidden.BACK:
        canvas.fill(area, ink(colours.BLUE_LIT, colours.BLUE), "╳" if area.height > 5 else "░")
        canvas.frame(area, ink(colours.PAPER, colours.BLUE))
    else:
        _draw_face(canvas, area, face, covered)


def tiles(cards: Sequence[Card], width: int, ground: str) -> list[Span]:
    """Cards in one line. Too long a hand gives up its oldest."""
    gap = (" ", ink(colours.CREAM, ground))
    for dropped in range(len(cards)):
        spans: list[Span] = [("…", gap[1])] if dropped else []
        for card in cards[dropped:]:
            spans += [(_rank(card) + _suit(card), plaque(_colour(card), colours.PAPER)), gap]
        if width_of(spans[:-1]) <= width:
            return spans[:-1]
    return []


def _draw_face(canvas: Canvas, area: Region, card: Card, covered: bool) -> None:
    x, y, width, height = area
    style, rank, suit = plaque(_colour(card), colours.PAPER), _rank(card), _suit(card)
    canvas.fill(area, style)
    if height >= 7:
        _draw_middle(canvas, area, card)
    if height == 7 and not covered:
        suit = " "  # In the pips' own row it would pass for one more.
    canvas.write(x + 1, y, rank, style)
    canvas.write(x + 1, y + 1, suit, style)
    if height < 5:
        canvas.write(x + width - 2, y + height - 1, suit, style)
        return
    canvas.right(x + width - 1, y + height - 1, (rank, style))
    canvas.write(x + width - 2, y + height - 2, suit, style)
    if height == 5 and (figure := _COURT.get(card.getCardValue())):
        canvas.write(x + width // 2, y + 2, figure, plaque(colours.BRONZE, colours.PAPER))


def _draw_middle(canvas: Canvas, area: Region, card: Card) -> None:
    style, suit, value = plaque(_colour(card), colours.PAPER), _suit(card), card.getCardValue()
    middle, centre_y = area.x + area.width // 2, area.y + area.height // 2
    if value in _COURT:
        inner = area.shrink((1, 3, 1, 3))
        canvas.frame(inner, plaque(colours.BRONZE, colours.PAPER, bold=False))
        if area.height >= 9:
            for row, line in enumerate(_CROWNS[value], centre_y - 2):
                canvas.write(middle - 2, row, line, plaque(colours.BRONZE, colours.PAPER))
            canvas.write(middle - 2, centre_y, f"{suit} {_COURT[value]} {suit}", style)
        else:
            for row, glyph in enumerate((suit, _COURT[value], suit), centre_y - 1):
                canvas.write(middle, row, glyph, style)
    elif value == 1 and area.height >= 9:
        for row, line in enumerate(_BIG_SUITS[suit]):
            canvas.write(middle - 3, centre_y - 1 + row, line, style)
    else:
        pairs, singles = _PIPS[value]
        spread, margin = 2 + (area.height > 9), 1 + (area.height > 7)
        for column, shares in ((-spread, pairs), (spread, pairs), (0, singles)):
            for share in shares:
                row = margin + round(share * (area.height - 1 - 2 * margin))
                canvas.write(middle + column, area.y + row, suit, style)


def _rank(card: Card) -> str:
    return card.getNickName()[:-1]


def _suit(card: Card) -> str:
    return _SUITS[card.getSuit()]


def _colour(card: Card) -> str:
    return colours.RED if _suit(card) in "♥♦" else colours.BLACK
