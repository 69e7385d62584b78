"""These functions draw playing cards, from a three-cell tile to a full face with its pips."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.cards import Card
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import DASHED, Canvas, Span, width_of
from blackjack_tui.ui.art.courts import portrait
from blackjack_tui.ui.art.palette import FELT, ink, plaque


class Hidden(Enum):
    """This is what stands in for a card that is not shown: its back, or its empty place."""

    BACK = auto()
    PLACE = auto()


Face = Card | Hidden


class CardSize(NamedTuple):
    """This is the size of a drawn card, in cells."""

    width: int
    height: int


class LaidCard(NamedTuple):
    """This is a card where it lies."""

    face: Face
    area: Region
    covered: bool = False  # The next card hides all but its corner.
    edged: bool = False  # It lies on another card, from which a line parts it.
    across: bool = False  # It lies sideways over other cards.

    def at(self, area: Region) -> "LaidCard":
        return self._replace(area=area)

    def draw(self, canvas: Canvas) -> None:
        canvas.paste(self.picture(canvas.four_colours), self.area.x, self.area.y)

    def picture(self, four_colours: bool) -> Canvas:
        face, (_, _, width, height), *how = self
        return _picture(LaidCard(face, Region(0, 0, width, height), *how), four_colours)


SIZES = tuple(CardSize(*size) for size in ((15, 11), (13, 9), (11, 7), (7, 5), (5, 4), (5, 3)))

_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}
_SUITS = {"Spades": "♠", "Clubs": "♣", "Hearts": "♥", "Diamonds": "♦"}
_OVERHANG = 4  # Columns by which a card that lies across a hand juts out of it.
_SHADOW = ((FELT, colours.FELT_SHADE), (colours.PAPER, colours.PAPER_SHADE))
_COURTS = (11, 12, 13)
_FOUR_COLOURS = {"♣": colours.CLUBS, "♦": colours.DIAMONDS}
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
    """Return the columns from each card to the next, as many as fit, or None if none do."""
    # A card shows all of itself, all but its far corner, half, or only its near corner.
    for step in (size.width + 1, max(3, size.width - 3), max(3, size.width // 2), 3, 2):
        steps = [max(step, 1 + len(_rank(f)) if isinstance(f, Card) else 0) for f in faces[:-1]]
        # Cards that lie apart need a wider gap around them, or they join the next hand's.
        if sum(steps) + size.width + (3 if step > size.width and steps else 0) <= width:
            return steps
    return None


def largest_fit(faces: Sequence[Face], most: CardSize, width: int, height: int) -> CardSize | None:
    for size in SIZES[SIZES.index(most) :]:
        if size.height <= height and fan_steps(faces, size, width) is not None:
            return size
    return None


def draw_cards(
    canvas: Canvas,
    area: Region,
    faces: Sequence[Face],
    most: CardSize,
    low: bool = True,
    sideways: bool = False,
    flush: bool = False,
    held: bool = False,
) -> None:
    """Draw cards as large as they fit, or else in two rows, or as tiles if all else fails."""
    small, half = SIZES[-1], -(-len(faces) // 2)
    if size := largest_fit(faces, most, area.width, area.height):
        area = area._replace(y=area.bottom - size.height) if low else area
        draw_fan(canvas, area, faces, size, sideways, flush, held)
    elif area.height > small.height + 1 and all(
        fan_steps(row, small, area.width) is not None for row in (faces[:half], faces[half:])
    ):
        for y, row in ((area.bottom - 5, faces[:half]), (area.bottom - 3, faces[half:])):
            draw_fan(canvas, area._replace(y=y), row, small)
    else:
        cards, across = [f for f in faces if f is not Hidden.PLACE], max(1, area.width // 4)
        rows = [cards[at : at + across] for at in range(0, len(cards), across)][-area.height :]
        for y, some in enumerate(rows, area.bottom - len(rows)):
            canvas.centre(area, y, *tiles(some, area.width, canvas.four_colours))


def draw_fan(
    canvas: Canvas,
    area: Region,
    faces: Sequence[Face],
    size: CardSize,
    sideways: bool = False,
    flush: bool = False,
    held: bool = False,
) -> None:
    """Draw cards at the top of `area`, centred or `flush` left. The last may lie `sideways`.

    The first two may be `held`: they are then fanned closely, and lifted if there is room.
    """
    last, steps, across = size, fan_steps(faces, size, area.width) or [], False
    if held and steps:
        steps[0] = min(steps[0], 3)
    turned = CardSize(2 * size.height - 1, size.width // 2)
    if sideways and size.height > 4:
        # Clear of the others where there is room, and else across them, below their corners.
        if under := fan_steps(faces[:-1], size, area.width - turned.width - 1):
            last, steps = turned, [*under, size.width + 1]
        elif under := fan_steps(faces[:-1], size, area.width - _OVERHANG):
            last, steps, across = turned, [*under, size.width + _OVERHANG - turned.width], True
    x = area.x if flush else area.x + (area.width - sum(steps) - last.width) // 2
    for index, (face, before) in enumerate(zip(faces, (size.width, *steps), strict=True)):
        is_last = index == len(steps)
        shape, after = (last, 0) if is_last else (size, steps[index])
        down = size.height - shape.height
        top = area.y - (held and index < 2 and area.height > size.height)
        place = Region(x, top + (down if across else (down + 1) // 2), *shape)
        if face is Hidden.PLACE:
            canvas.frame(place, ink(colours.FELT_LINE, colours.FELT), DASHED)
        else:
            covered = across or 0 < after <= size.width // 2
            edged = before < size.width and isinstance(face, Card)
            canvas.lay(LaidCard(face, place, covered, edged, across and is_last))
        x += after


@lru_cache(maxsize=256)
def _picture(card: LaidCard, four_colours: bool) -> Canvas:
    """Draw a card on a canvas of its own, which is kept because pasting it is much quicker."""
    area, edge = card.area, plaque(colours.EDGE, colours.PAPER, bold=False)
    picture = Canvas(area.width, area.height, colours.PAPER)
    picture.four_colours = four_colours
    if isinstance(card.face, Hidden):
        picture.fill(area, ink(colours.BLUE_LIT, colours.BLUE), "╳" if area.height > 5 else "░")
        picture.frame(area, ink(colours.PAPER, colours.BLUE))
    elif area.width > 2 * area.height:
        _draw_sideways(picture, area, card.face)
    else:
        _draw_face(picture, area, card.face, card.covered)
    if card.across:
        picture.fill(area._replace(height=1, width=area.width - _OVERHANG), edge, "▔")
    if card.edged:
        picture.fill(area._replace(width=1), edge, "▏")
    return picture


def draw_turning(canvas: Canvas, card: LaidCard, facing: float) -> None:
    """Draw a card that is being turned, from -1 for its back, through its edge, to 1."""
    x, y, width, height = card.area
    margin = min(round(width * (1 - abs(facing)) / 2), (width - 1) // 2)
    area = Region(x + margin, y, width - 2 * margin, height)
    draw_shadow(canvas, area)
    if facing < 0 and area.width > 1:
        LaidCard(Hidden.BACK, area).draw(canvas)
    else:
        middle = card.picture(canvas.four_colours).cropped(area.translate((-x, -y)))
        canvas.paste(middle, area.x, y)


def draw_shadow(canvas: Canvas, card: Region) -> None:
    """Darken what lies beside and below a card that is in the air."""
    canvas.recolour(Region(card.right, card.y + 1, 1, card.height - 1), _SHADOW)
    canvas.recolour(Region(card.x + 1, card.bottom, card.width, 1), _SHADOW)


def draw_riffle(canvas: Canvas, area: Region, done: float) -> None:
    """Draw two packets of cards from the side, which fall into one pile, a card at a time."""
    layers, length = 2 * area.height, area.width // 3 + 1
    reach, rows = (area.width - length) // 2, []
    for layer in range(layers):
        fallen = min(1, max(0, (done * (layers + 3) - layer) / 3))
        side = 1 if layer % 2 else -1
        left = reach + side * round(reach * (1 - fallen))
        colour = colours.PAPER if layer % 2 else colours.BLUE_LIT
        rows.append([colour if 0 <= x - left < length else FELT for x in range(area.width)])
    canvas.dots(area.x, area.y, rows[::-1])


def tiles(cards: Sequence[Face], width: int, four_colours: bool = False) -> list[Span]:
    """Return cards as one line of text. A hand that is too long loses its oldest cards."""
    gap = (" ", ink(colours.CREAM, colours.FELT))
    for dropped in range(len(cards)):
        spans: list[Span] = [("…", gap[1])] if dropped else []
        for card in cards[dropped:]:
            spans += [_tile(card, four_colours), gap]
        if width_of(spans[:-1]) <= width:
            return spans[:-1]
    return []


def _tile(face: Face, four_colours: bool) -> Span:
    if isinstance(face, Hidden):
        return "░░", ink(colours.PAPER, colours.BLUE)
    return _rank(face) + _suit(face), plaque(_colour(face, four_colours), colours.PAPER)


def _draw_sideways(canvas: Canvas, area: Region, card: Card) -> None:
    style = plaque(_colour(card, canvas.four_colours), colours.PAPER)
    name, value = _rank(card) + _suit(card), card.getCardValue()
    canvas.fill(area, style)
    canvas.write(area.x + 1, area.bottom - 1, name, style)
    canvas.right(area.right - 1, area.y, (name, style))
    middle = area.y + (area.height - 1) // 2
    if value in _COURTS or area.height < 5:
        canvas.centre(
            area, middle, (card.getRank().upper() if value in _COURTS else _suit(card), style)
        )
        return
    pairs, singles = _PIPS[value]
    for row, shares in ((-1, pairs), (1, pairs), (0, singles)):
        for share in shares:
            canvas.write(
                area.x + 2 + round(share * (area.width - 5)), middle + row, _suit(card), style
            )


def _draw_face(canvas: Canvas, area: Region, card: Card, covered: bool) -> None:
    x, y, width, height = area
    style, rank, suit = (
        plaque(_colour(card, canvas.four_colours), colours.PAPER),
        _rank(card),
        _suit(card),
    )
    canvas.fill(area, style)
    if height >= 7:
        _draw_middle(canvas, area, card)
    if height == 7 and not covered and card.getCardValue() not in _COURTS:
        suit = " "  # In the pips' own row it would pass for one more.
    canvas.write(x + 1, y, rank, style)
    canvas.write(x + 1, y + 1, suit, style)
    if height < 5:
        canvas.write(x + width - 2, y + height - 1, suit, style)
        return
    canvas.right(x + width - 1, y + height - 1, (rank, style))
    canvas.write(x + width - 2, y + height - 2, suit, style)
    if height == 5 and card.getCardValue() in _COURTS:
        _draw_court(canvas, area, card)


def _draw_court(canvas: Canvas, area: Region, card: Card) -> None:
    width = min(7, area.height - 2)
    robe = _colour(card, canvas.four_colours)
    x, y = area.x + (area.width - width) // 2, area.y + (area.height - width) // 2
    if area.height > 9:
        frame = Region(x - 1, y - 1, width + 2, width + 2)
        canvas.frame(frame, plaque(colours.BRONZE, colours.PAPER, bold=False))
    canvas.dots(x, y, portrait(card.getCardValue(), width, robe))


def _draw_middle(canvas: Canvas, area: Region, card: Card) -> None:
    style = plaque(_colour(card, canvas.four_colours), colours.PAPER)
    suit, value = _suit(card), card.getCardValue()
    middle, centre_y = area.x + area.width // 2, area.y + area.height // 2
    if value in _COURTS:
        _draw_court(canvas, area, card)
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
    return _RANKS.get(card.getCardValue(), str(card.getCardValue()))


def _suit(card: Card) -> str:
    return _SUITS[card.getSuit()]


def _colour(card: Card, four_colours: bool) -> str:
    if four_colours and _suit(card) in _FOUR_COLOURS:
        return _FOUR_COLOURS[_suit(card)]
    return colours.RED if _suit(card) in "♥♦" else colours.BLACK


TRAY_WIDTH = 12
_EIGHTHS = " ▁▂▃▄▅▆▇"


def draw_tray(canvas: Canvas, area: Region, share: float) -> None:
    """Draw the discard tray, with this share of the shoe's cards in it."""
    x, y, width, height = area
    glass = ink(colours.FELT_LINE, FELT)
    canvas.write(x, area.bottom - 1, f"╰{'─' * (width - 2)}╯", glass)
    eighths = round(min(1, share) * 8 * (height - 1))
    for row in range(height - 1):
        at, left = y + height - 2 - row, eighths - 8 * row
        canvas.write(x, at, f"│{' ' * (width - 2)}│", glass)
        if left >= 8:
            canvas.write(x + 1, at, "═" * (width - 2), plaque(colours.EDGE, colours.CREAM, False))
        elif left > 0:
            canvas.write(x + 1, at, _EIGHTHS[left] * (width - 2), ink(colours.CREAM, FELT))
