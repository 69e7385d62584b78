"""The table itself: its cloth and rail, the shoe and the discard tray."""

from functools import lru_cache

from textual.geometry import Region

from blackjack_tui.engine import View
from blackjack_tui.text.terms import counted
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import TRAY_WIDTH, draw_tray
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.table.layout import RAIL_ROWS, FeltLayout, edge_at
from blackjack_tui.ui.table.scene import Scene

_MARGIN = 5
_SHOE_WIDTH = 12
# From the inside out: how many rows inside the table's edge each colour ends.
_BANDS = (
    (RAIL_ROWS, FELT),
    (RAIL_ROWS - 0.5, colours.WOOD_LIT),
    (0.5, colours.WOOD),
    (0, colours.WOOD_DARK),
)


@lru_cache(maxsize=8)
def cloth(felt: Region, curved: bool) -> Canvas:
    canvas = Canvas(felt.width, felt.height, FELT)
    if not curved:
        canvas.fill(Region(0, felt.bottom - 1, felt.width, 1), ink(colours.WOOD, colours.WOOD))
        return canvas
    columns = []
    for x in range(felt.width):
        column: list[str] = []
        for inset, colour in _BANDS:
            column += [colour] * (round(2 * edge_at(felt, x, inset)) - len(column))
        columns.append(column + [colours.NIGHT] * (2 * felt.height - len(column)))
    canvas.dots(0, 0, list(zip(*columns, strict=True)))
    return canvas


def discarded(view: View) -> float:
    """The share of the shoe that lies in the tray."""
    cards = len(view.rules.pack) * view.rules.decks
    on_table = sum(len(hand.cards) for hands in view.hands for hand in hands) + view.hole_hidden
    return max(0, cards - view.cards_left - on_table) / cards


def draw_tray_alone(canvas: Canvas, area: Region, view: View) -> None:
    """Where the felt is too small for furniture, a counter still needs this."""
    tray = area._replace(x=area.right - TRAY_WIDTH - 1, width=TRAY_WIDTH)
    draw_tray(canvas, tray, discarded(view))
    top = counted(view.rules.decks, "deck")
    canvas.right(tray.x, tray.y, (f"{top} ‾", ink(colours.FELT_PRINT, FELT)))
    canvas.right(tray.x, tray.bottom - 1, ("Discards ", ink(colours.FELT_PRINT, FELT)))


def draw_shoe_and_tray(canvas: Canvas, plan: FeltLayout, scene: Scene) -> None:
    view, shuffled = scene.view, scene.shuffled
    rules, rows = view.rules, plan.furniture_rows
    cards = len(rules.pack) * rules.decks
    tray = Region(_MARGIN, 1, TRAY_WIDTH, rows)
    draw_tray(canvas, tray, discarded(view))
    canvas.centre(tray, 0, ("Discards", ink(colours.FELT_PRINT, FELT)))

    shoe = Region(canvas.width - _MARGIN - _SHOE_WIDTH, 1, _SHOE_WIDTH, min(rows, 5))
    label = ("Shuffler" if rules.continuous_shuffler else "Shoe", ink(colours.FELT_PRINT, FELT))
    if shuffled or (view.last_round and rules.penetration):
        label = (" New shoe " if shuffled else " Cut card ", plaque(colours.BLACK, colours.GOLD))
    canvas.centre(shoe, 0, label)
    canvas.frame(shoe, ink(colours.WOOD_LIT, FELT))
    inside = shoe.shrink((1, 1, 1, 1))
    if scene.bare:
        canvas.fill(inside, ink(colours.WOOD, colours.WOOD))  # Its lid is on.
        return
    full = min(inside.width, -(-view.cards_left * inside.width // cards))
    canvas.fill(inside._replace(width=full), ink(colours.PAPER, colours.BLUE), "▏")
    before_cut = view.cards_left - (1 - rules.penetration) * cards
    if rules.penetration and before_cut > 0:
        x = inside.x + min(full - 1, int(before_cut * inside.width / cards))
        canvas.fill(inside._replace(x=x, width=1), ink(colours.GOLD, colours.BLUE), "▌")
