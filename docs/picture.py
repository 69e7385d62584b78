"""Have the app draw the README's picture: python -m docs.picture"""

import asyncio
import re
from pathlib import Path

from tests.ui.support import make_app, press

CARDS = "AS 8S 6H QD 9C 10C KH 8D 5C QS 7D 6D 3C KD 10H"
NAMES = ("Ann", "Bo", "Cleo", "Dev", "Eli")


async def main():
    app = make_app("casino", CARDS, 5, NAMES)
    async with app.run_test(size=(120, 40)) as pilot:
        await press(pilot, "2 5 enter 1 0 enter 5 0 enter w enter 1 5 enter p d s")
        svg = app.export_screenshot(title="blackjack-tui")
    # The picture should fetch no font.
    svg = re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL)
    svg = svg.replace("Fira Code, monospace", "DejaVu Sans Mono, Menlo, Consolas, monospace")
    svg = svg.replace("<svg ", '<svg xml:space="preserve" ', 1)
    Path(__file__).with_name("table.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
