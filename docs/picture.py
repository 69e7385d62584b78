"""Have the app play the round in the README's moving picture: python -m docs.picture

It needs Pillow, which the `dev` extra installs, and the DejaVu fonts.
"""

import asyncio
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.ui.clock import FixedClock
from tests.ui.support import make_app, press

SIZE = (116, 39)
CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 8, 16, 13
FRAME = 0.05  # Seconds.
NAMES = ("Ann", "Bo")
CARDS = "8S AH KD 8H JC 6S 3D QS KH 9C"
# Each key, and the seconds until the next.
KEYS = (
    *(("", 0.5), ("2 5", 0.5), ("enter", 0.4), ("4 0", 0.5), ("enter", 1.9)),
    *(("p", 1.2), ("d", 2.2), ("s", 5.0), ("y", 0.6)),
)

# A font leaves gaps around these, so they are drawn as rectangles, in eighths of a cell.
BLOCKS = {
    "▀": (0, 0, 8, 4),
    "▏": (0, 0, 1, 8),
    "▌": (0, 0, 4, 8),
    "▘": (0, 0, 4, 4),
    "▝": (4, 0, 8, 4),
    "▖": (0, 4, 4, 8),
    "▗": (4, 4, 8, 8),
} | {glyph: (0, 7 - eighths, 8, 8) for eighths, glyph in enumerate("▁▂▃▄▅▆▇█")}


@cache
def cell(glyph, ink, ground, bold):
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), ground)
    pen = ImageDraw.Draw(image)
    if glyph in BLOCKS:
        left, top, right, bottom = BLOCKS[glyph]
        across, down = CELL_WIDTH // 8, CELL_HEIGHT // 8
        pen.rectangle((left * across, top * down, right * across - 1, bottom * down - 1), ink)
    else:
        font = ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", FONT_SIZE)
        pen.text((0, 0), glyph, ink, font)
    return image


def photograph(app):
    image = Image.new("RGB", (app.size.width * CELL_WIDTH, app.size.height * CELL_HEIGHT))
    for y, strip in enumerate(app.screen._compositor.render_strips()):
        cells = ((glyph, style) for text, style, _ in strip for glyph in text)
        for x, (glyph, style) in enumerate(cells):
            ground = style.bgcolor.get_truecolor()
            ink = style.color.get_truecolor() if style.color else ground
            ink, ground = (ground, ink) if style.reverse else (ink, ground)
            image.paste(
                cell(glyph, ink, ground, bool(style.bold)), (x * CELL_WIDTH, y * CELL_HEIGHT)
            )
    return image


async def film(app, size, keys, frame=FRAME):
    frames = []
    with FixedClock(app) as clock:
        async with app.run_test(size=size) as pilot:
            for key, seconds in keys:
                await press(pilot, key)
                for _ in range(round(seconds / frame)):
                    await clock.advance(pilot, frame)
                    frames.append(photograph(app))
    return frames


def main():
    app = make_app("vegas", CARDS, len(NAMES), NAMES, pace=1)
    frames = asyncio.run(film(app, SIZE, KEYS))
    # With one palette, each frame stores only the dots that differ from the last.
    samples = frames[:: len(frames) // 20]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for place, sample in enumerate(samples):
        sheet.paste(sample, (0, place * sample.height))
    palette = sheet.quantize(127, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    path = Path(__file__).with_name("round.gif")
    first.save(
        path, save_all=True, append_images=rest, duration=1000 * FRAME, loop=0, optimize=True
    )


if __name__ == "__main__":
    main()
