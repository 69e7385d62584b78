"""Have the app draw the README's picture: python -m docs.picture"""

import asyncio
import html
import re
from pathlib import Path

from tests.ui.support import make_app, press

CARDS = "AS 6H JD QD 9C KH 5C 5S QS 7D 10H"
NAMES = ("Ann", "Bo", "Cleo", "Dev")


CELL_WIDTH, CELL_HEIGHT = 12.2, 24.4  # In Rich's pictures.
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 0.5), "█": (0, 1)}  # The top and the height, in cells.


def as_rectangles(text):
    """A browser's font leaves gaps around block characters."""
    style, x, y, glyphs = text.groups()
    top = float(y) // CELL_HEIGHT * CELL_HEIGHT + 1.5
    shapes = (
        f'<rect class="{style}" x="{float(x) + place * CELL_WIDTH:.1f}" '
        f'y="{top + BLOCKS[glyph][0] * CELL_HEIGHT:.1f}" width="{CELL_WIDTH}" '
        f'height="{BLOCKS[glyph][1] * CELL_HEIGHT}" shape-rendering="crispEdges"/>'
        for place, glyph in enumerate(html.unescape(glyphs))
        if glyph in BLOCKS
    )
    return "".join(shapes) + re.sub("[▀▄█]", "&#160;", text[0])


async def main():
    app = make_app("downtown", CARDS, 4, NAMES)
    async with app.run_test(size=(150, 42)) as pilot:
        await press(pilot, "2 5 enter 6 0 enter 1 3 5 enter w 4 0 enter d")
        svg = app.export_screenshot(title="blackjack-tui")
    text = r'<text class="([\w-]+)" x="([\d.]+)" y="([\d.]+)"[^>]*>([^<]*)</text>'
    svg = re.sub(text, as_rectangles, svg)
    # The picture should fetch no font.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code, monospace", "DejaVu Sans Mono, Menlo, Consolas, monospace")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    Path(__file__).with_name("table.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
