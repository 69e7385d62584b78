"""A moment marks something good that has happened, with as much show as it deserves.

Every moment is drawn by `Celebration.draw`, as a pure function of the time since it began.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, exp, sin, tau
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.ui.art import letters
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.palette import ink

_GOLDEN = (colours.GOLD, colours.CREAM, colours.GOLD)
_FESTIVE = (colours.GOLD, colours.PINK, colours.SKY, colours.WIN, colours.CREAM)
_GLINT = ((colours.PAPER, colours.GLINT), (colours.GOLD, colours.PAPER))
_GLINT_SECONDS, _GLINT_EVERY = 0.55, 1.8
_SPARK_SECONDS = 1.1
_SPARKS = "✦✦*+·"  # As one fades.
_WORDS_WAIT = 0.35  # Seconds in which what is celebrated is seen first.
_OPENING = 0.15  # Seconds in which the words' plate opens or closes.


class Moment(NamedTuple):
    """This is how much show a moment gets."""

    seconds: float
    bursts: int  # Of sparks. The first is around what is celebrated.
    confetti: int = 0  # Pieces for every thousand cells.
    colours: tuple[str, ...] = _GOLDEN
    shapes: str = "▀▄▘▗▖▝"  # That a piece of confetti turns through.


BIG_WIN = Moment(1.5, bursts=1)
NATURAL = Moment(1.8, bursts=2)
NEW_BEST = Moment(2.1, bursts=3)
JACKPOT = Moment(2.5, 3, 70, (colours.PINK, colours.GOLD, colours.LOSS), "♥")
PASSED = Moment(2.6, 4, 40, _FESTIVE)
TRIUMPH = Moment(5.0, 12, 130, _FESTIVE)


class Celebration(NamedTuple):
    """A celebration is a moment that is being shown."""

    moment: Moment
    begins: float
    words: str = ""  # In large letters, over what is celebrated.
    around: Region | None = None  # What is celebrated, if it is not the whole canvas.

    @property
    def ends(self) -> float:
        return self.begins + self.moment.seconds

    def draw(self, canvas: Canvas, now: float) -> None:
        if not self.begins <= now < self.ends:
            return
        moment, age, around = self.moment, now - self.begins, self.around or canvas.area
        for x, y, glyph, colour in _specks(moment, canvas.area, around, age):
            canvas.speck(round(x), round(y), glyph, colour)
        _draw_glint(canvas, around, age)
        if self.words and (shown := age - _WORDS_WAIT) > 0:
            opened = min(1, shown / _OPENING, (self.ends - now) / _OPENING)
            _draw_glint(canvas, _draw_plate(canvas, self.words, around, opened), shown - _OPENING)


class _Speck(NamedTuple):
    """This is a spark or a piece of confetti, as it sets out."""

    begins: float
    x: float
    y: float
    across: float  # Columns that it flies, or sways.
    down: float  # Rows that a spark flies, or that confetti falls in a second.
    colour: str


def _specks(
    moment: Moment, area: Region, around: Region, age: float
) -> Iterator[tuple[float, float, str, str]]:
    for spark in _sparks(moment, area, around):
        if 0 <= (life := (age - spark.begins) / _SPARK_SECONDS) < 1:
            flown, glyph = 1 - exp(-4 * life), _SPARKS[int(life * len(_SPARKS))]
            y = spark.y + spark.down * flown + 3 * life**2
            yield spark.x + spark.across * flown, y, glyph, spark.colour
    for piece in _confetti(moment, area):
        if (life := age - piece.begins) >= 0:
            glyph = moment.shapes[int(8 * life + piece.x) % len(moment.shapes)]
            x = piece.x + piece.across * sin(4 * life + piece.x)
            yield x, piece.y + piece.down * life, glyph, piece.colour


@lru_cache(maxsize=4)
def _sparks(moment: Moment, area: Region, around: Region) -> list[_Speck]:
    random, sparks = Random(0), []
    for burst in range(moment.bursts):
        begins = (moment.seconds - _SPARK_SECONDS) * burst / moment.bursts
        (x, y), reach = around.center, min(around.width / 2 + 16, 44)
        if burst and around == area:
            side = burst % 2 / 2
            x = area.width * random.uniform(side + 0.05, side + 0.45)
            y, reach = area.height * random.uniform(0.2, 0.6), 16
        for _ in range(round(2.5 * reach)):
            angle, far = random.uniform(0, tau), reach * random.uniform(0.55, 1)
            colour = random.choice(moment.colours)
            sparks.append(_Speck(begins, x, y, far * cos(angle), far * sin(angle) / 2.4, colour))
    return sparks


@lru_cache(maxsize=4)
def _confetti(moment: Moment, area: Region) -> list[_Speck]:
    random, pieces = Random(1), []
    for _ in range(moment.confetti * area.area // 1000):
        falling = random.uniform(1.2, 2)  # Seconds from the top to the bottom.
        begins, x = random.uniform(0, moment.seconds - falling), random.uniform(0, area.width)
        sway, colour = random.uniform(0.5, 2), random.choice(moment.colours)
        pieces.append(_Speck(begins, x, 0, sway, area.height / falling, colour))
    return pieces


def _draw_plate(canvas: Canvas, words: str, area: Region, opened: float) -> Region:
    """Draw words on a plate that opens from its middle, and return where it lies."""
    rows = letters.large(words)
    if len(rows[0]) + 6 > canvas.width or canvas.height < letters.ROWS + 2:
        rows = [words]
    plate = Canvas(len(rows[0]) + 6, len(rows) + 2, colours.NIGHT)
    for y, row in enumerate(rows, 1):
        plate.write(3, y, row, ink(colours.GOLD))
    hidden = round((plate.width - 2) * (1 - opened) / 2)
    plate = plate.cropped(plate.area.shrink((0, hidden, 0, hidden)))
    plate.frame(plate.area, ink(colours.GOLD))
    x, y = area.x + (area.width - plate.width) // 2, area.y + (area.height - plate.height) // 2
    place = plate.area.translate((x, y)).translate_inside(canvas.area)
    canvas.paste(plate, place.x, place.y)
    return place


def _draw_glint(canvas: Canvas, area: Region, age: float) -> None:
    """Draw the slanting band of light that passes over an area now and then."""
    if (passed := age % _GLINT_EVERY / _GLINT_SECONDS) < 1:
        start = area.x - 6 + round(passed * (area.width + area.height + 6))
        for row in range(area.height):
            band = Region(start - row, area.y + row, 6, 1)
            canvas.recolour(band.intersection(area), _GLINT)
