"""The dealer's side: cards or the chip rack, and the words printed on the felt."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.engine import Phase, Rules, View
from blackjack_tui.engine.cards import ACE, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money
from blackjack_tui.engine.payoffs import dealer_pushes
from blackjack_tui.text.rules import dealer_rule
from blackjack_tui.text.terms import has_hole_card, total_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, first_fit, wrapped
from blackjack_tui.ui.art.cards import Face, Hidden, draw_cards
from blackjack_tui.ui.art.chips import CHIP_WIDTH, draw_chip
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.table.furniture import draw_tray_alone
from blackjack_tui.ui.table.layout import FeltLayout
from blackjack_tui.ui.table.scene import PendingBet, Scene

_PRINT = ink(colours.FELT_PRINT, FELT, bold=True)
_FURNITURE = 17  # Columns that the tray or the shoe takes.
_RACK_KEYS = (
    (("left", "←", ""), ("right", "→", "chip "), ("up", "↑", "add "), ("down", "↓", "take off")),
    (("x", "x", "double "), ("/", "/", "halve "), ("z", "z", "clear")),
)
_VARIANTS = {"spanish21": "Your 21 always wins", "free_bet": "Dealer's 22 pushes"}


def draw_dealer(canvas: Canvas, plan: FeltLayout, scene: Scene, news: Sequence[str]) -> None:
    """`news` takes the place of the print on the left."""
    view, area = scene.view, plan.dealer
    if scene.slip:
        _draw_rack(canvas, area, scene.slip)
    else:
        draw_cards(canvas, area, _faces(view), plan.size, low=False)
    margin = _FURNITURE if plan.curved else 0
    rows = plan.furniture_rows
    left = Region(margin, area.y, area.x - margin, rows)
    right = Region(area.right, area.y, area.x - margin, rows)
    caption = _caption(view, area.width if plan.curved else left.width, scene.bare)
    lefts = [(line, plaque(colours.BLACK, colours.GOLD)) for line in news]
    if plan.curved:
        canvas.centre(area, 0, caption)
        rights = wrapped(_limits(view.rules), right.width - 1)
    else:
        lefts = [caption, *(lefts or [(_pays(view.rules).capitalize(), _PRINT)])]
        small = _small_print(view.rules)
        limits = _limits(view.rules) if view.rules.max_bet or not small else ""
        rights = [line for line in (dealer_rule(view.rules), small, limits) if line]
    _draw_lines(canvas, left, lefts)
    if scene.bare and not (plan.curved or scene.counts):
        draw_tray_alone(canvas, right, view)
        return
    _draw_lines(canvas, right, [(line, _PRINT) for line in scene.counts or rights])


def draw_legend(canvas: Canvas, plan: FeltLayout, rules: Rules) -> None:
    """Between the dealer and the boxes, as much of it as no card covers."""
    pays = _pays(rules).upper()
    small = " · ".join(filter(None, (dealer_rule(rules), _small_print(rules))))
    lines = ((" ".join(pays), ink(colours.GOLD, FELT, bold=True)), (small, _PRINT))
    spare = plan.stations[len(plan.stations) // 2].circle.y - plan.size.height - plan.dealer.bottom
    top = plan.dealer.bottom + max(int(spare >= 3), (spare - 3) // 2)
    for y, (text, style) in enumerate(lines, top):
        row = Region((canvas.width - len(text)) // 2 - 2, y, len(text) + 4, 1 + y - top)
        if not canvas.is_bare(row):
            return
        canvas.write(row.x + 2, y, text, style)


def _draw_lines(canvas: Canvas, area: Region, lines: Sequence[Span]) -> None:
    step = 2 if area.height >= 2 * len(lines) + 1 else 1
    y = area.y + (area.height - (len(lines) - 1) * step - 1) // 2
    for index, (text, style) in enumerate(lines):
        canvas.centre(area, y + index * step, (first_fit(area.width, text), style))


def _draw_rack(canvas: Canvas, area: Region, slip: PendingBet) -> None:
    step, y = CHIP_WIDTH + 1, area.y + max(0, area.height - 6) // 2
    chips = slip.rack[: area.width // step]
    if slip.chip not in chips:
        chips = slip.rack[: slip.rack.index(slip.chip) + 1][-len(chips) :]
    left = area.x + (area.width - step * len(chips) + 1) // 2
    for place, value in enumerate(chips):
        x = left + place * step
        draw_chip(canvas, x, y, value)
        canvas.mark(Region(x, y, CHIP_WIDTH, 3), f"chip {value}")
        if value == slip.chip:
            canvas.write(x - 1, y + 1, "▸", ink(colours.GOLD, FELT, bold=True))
            canvas.write(x + CHIP_WIDTH, y + 1, "◂", ink(colours.GOLD, FELT, bold=True))
    for row, keys in enumerate(_RACK_KEYS, y + 3 + int(area.height > 5)):
        x = area.x + (area.width - sum(len(f"{name} {does} ") for _, name, does in keys)) // 2 + 1
        for key, name, does in keys:
            start = x
            x = canvas.write(x, row, name, ink(colours.GOLD, FELT, bold=True))
            x = canvas.write(x, row, f" {does} " if does else " ", ink(colours.MUTED, FELT))
            canvas.mark(Region(start, row, x - start, 1), key)


def _faces(view: View) -> list[Face]:
    hidden = Hidden.BACK if has_hole_card(view.rules) else Hidden.PLACE
    faces: list[Face] = [hidden] if view.hole_hidden else []
    faces += view.dealer.cards
    return faces + [Hidden.PLACE] * (2 - len(faces))


def _caption(view: View, width: int, bare: bool) -> Span:
    words = f"Dealer{_has(view, bare)}"
    text = first_fit(width, f" {words} ", words)
    if view.dealer.total > 21 and not dealer_pushes(view.rules, view.dealer.total):
        return text, plaque(colours.PAPER, colours.RED)
    if view.phase is Phase.DEALER and not any(hand.outcome for h in view.hands for hand in h):
        return text, plaque(colours.BLACK, colours.GOLD)
    return text, ink(colours.CREAM, FELT, bold=True)


def _has(view: View, bare: bool) -> str:
    dealer = view.dealer
    if not dealer.cards or (bare and view.hole_hidden):
        return ""
    if view.hole_hidden:
        return f" shows {'an ace' if points(view.upcard) == ACE else dealer.total}"
    if dealer.status is Status.NATURAL:
        return " has blackjack"
    if dealer_pushes(view.rules, dealer.total):
        return "'s 22 pushes"
    if bare:
        return " busts" if dealer.total > 21 else ""
    return f" busts with {dealer.total}" if dealer.total > 21 else f" has {total_words(dealer)}"


def _pays(rules: Rules) -> str:
    if not rules.naturals:
        return "Wins pay 1 to 1"
    return f"Blackjack pays {rules.blackjack.replace(':', ' to ')}"


def _small_print(rules: Rules) -> str:
    return _VARIANTS.get(rules.variant, "Insurance pays 2 to 1" if rules.insurance else "")


def _limits(rules: Rules) -> str:
    if rules.max_bet:
        return f"{money(rules.min_bet)} to {money(rules.max_bet)}"
    return f"Minimum bet {money(rules.min_bet)}"
