"""The dealer panel shows the dealer's side of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine import Phase, View
from blackjack_tui.engine.cards import ACE, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import signed
from blackjack_tui.engine.payoffs import dealer_pushes
from blackjack_tui.text.results import won_for
from blackjack_tui.text.rules import dealer_rule
from blackjack_tui.text.story import jackpot
from blackjack_tui.text.terms import counted, has_hole_card, total_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, first_fit, wrapped
from blackjack_tui.ui.art.cards import TRAY_WIDTH, Face, Hidden, draw_cards, draw_riffle, draw_tray
from blackjack_tui.ui.art.chips import CHIP_WIDTH, draw_chip
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.table.cloth import PRINT, limits_print, payout_print, small_print
from blackjack_tui.ui.table.layout import FeltLayout
from blackjack_tui.ui.table.panel import FeltPanel
from blackjack_tui.ui.table.scene import ChipTarget, PendingBet, Scene

_RIFFLES = 2
_RACK_KEYS = (
    (("left", "←", ""), ("right", "→", "chip "), ("up", "↑", "add "), ("down", "↓", "take off")),
    (("x", "x", "double "), ("/", "/", "halve "), ("z", "z", "clear")),
)


class DealerModel(NamedTuple):
    """This is what a dealer panel shows, and where."""

    scene: Scene
    layout: FeltLayout
    riffle: float = 0.25  # How much of a shuffle is done.

    @property
    def region(self) -> Region:
        return self.layout.dealer_panel


class DealerPanel(FeltPanel[DealerModel]):
    """This widget shows the dealer's cards or the chip rack, between the tray and the shoe."""

    @staticmethod
    def draw(canvas: Canvas, model: DealerModel) -> None:
        scene, layout, riffle = model
        if layout.curved:
            _draw_shoe_and_tray(canvas, layout, scene)
        if scene.pending_bet:
            _draw_rack(canvas, layout.dealer, scene.pending_bet)
        elif scene.shuffling:
            _draw_shuffle(canvas, layout.dealer, riffle)
        else:
            draw_cards(canvas, layout.dealer, _faces(scene.view), layout.size, low=False)
        _draw_words(canvas, layout, scene)


def _draw_words(canvas: Canvas, layout: FeltLayout, scene: Scene) -> None:
    """Write the dealer's total, and the print on either side, which gives way to any news."""
    view, rules, area = scene.view, scene.view.rules, layout.dealer
    margin = layout.tray.right if layout.curved else 0
    left = Region(margin, area.y, area.x - margin, layout.tray_rows)
    right = left._replace(x=area.right)
    caption = _caption(view, area.width if layout.curved else left.width, scene.hide_totals)
    if scene.shuffling:
        caption = (" The dealer shuffles ", plaque(colours.BLACK, colours.GOLD))
    lefts = [(line, plaque(colours.BLACK, colours.GOLD)) for line in _jackpot_news(view)]
    if layout.curved:
        canvas.centre(area, 0, caption)
        rights = wrapped(limits_print(rules), right.width - 1)
    else:
        lefts = [
            caption,
            *(lefts or [("A new shoe" if scene.shuffled else payout_print(rules), PRINT)]),
        ]
        small = small_print(rules)
        limits = limits_print(rules) if rules.maximum or not small else ""
        rights = [line for line in (dealer_rule(rules), small, limits) if line]
        rights = [limits_print(rules)] if scene.hide_rules else rights
    _draw_lines(canvas, left, lefts)
    if scene.hide_totals and not (layout.curved or scene.count_lines):
        _draw_tray_alone(canvas, right, view)
    else:
        _draw_lines(canvas, right, [(line, PRINT) for line in scene.count_lines or rights])


def _jackpot_news(view: View) -> Sequence[str]:
    for seat in range(len(view.seats)):
        if won := jackpot(view, seat):
            lines = (*wrapped(f"{won_for(won).upper()}!", 14), signed(won.net or 0))
            return [line.center(16) for line in lines]
    return ()


def _draw_lines(canvas: Canvas, area: Region, lines: Sequence[Span]) -> None:
    step = 2 if area.height >= 2 * len(lines) + 1 else 1
    y = area.y + (area.height - (len(lines) - 1) * step - 1) // 2
    for index, (text, style) in enumerate(lines):
        canvas.centre(area, y + index * step, (first_fit(area.width, text), style))


def _draw_shuffle(canvas: Canvas, area: Region, done: float) -> None:
    width, height = min(area.width, 38), min(area.height, 6)
    place = Region(area.x + (area.width - width) // 2, area.y + (area.height - height) // 2, 0, 0)
    draw_riffle(canvas, place._replace(width=width, height=height), done * _RIFFLES % 1)


def _draw_rack(canvas: Canvas, area: Region, bet: PendingBet) -> None:
    step, y = CHIP_WIDTH + 1, area.y + max(0, area.height - 6) // 2
    chips = bet.rack[: area.width // step]
    if bet.chip not in chips:
        chips = bet.rack[: bet.rack.index(bet.chip) + 1][-len(chips) :]
    left = area.x + (area.width - step * len(chips) + 1) // 2
    for place, value in enumerate(chips):
        x = left + place * step
        draw_chip(canvas, x, y, value)
        canvas.mark(Region(x, y, CHIP_WIDTH, 3), ChipTarget(value))
        if value == bet.chip:
            canvas.write(x - 1, y + 1, "▸", ink(colours.GOLD, FELT, bold=True))
            canvas.write(x + CHIP_WIDTH, y + 1, "◂", ink(colours.GOLD, FELT, bold=True))
    for row, every in enumerate(_RACK_KEYS, y + 3 + int(area.height > 5)):
        keys = [each for each in every if each[0] not in bet.unlisted]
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


def _caption(view: View, width: int, hide_totals: bool) -> Span:
    words = f"Dealer{_has(view, hide_totals)}"
    text = first_fit(width, f" {words} ", words)
    if view.dealer.total > 21 and not dealer_pushes(view.rules, view.dealer.total):
        return text, plaque(colours.PAPER, colours.RED)
    if view.phase is Phase.DEALER and not any(hand.outcome for h in view.hands for hand in h):
        return text, plaque(colours.BLACK, colours.GOLD)
    return text, ink(colours.CREAM, FELT, bold=True)


def _has(view: View, hide_totals: bool) -> str:
    dealer = view.dealer
    if not dealer.cards or (hide_totals and view.hole_hidden):
        return ""
    if view.hole_hidden:
        return f" shows {'an ace' if points(view.upcard) == ACE else dealer.total}"
    if dealer.status is Status.NATURAL:
        return " has blackjack"
    if dealer_pushes(view.rules, dealer.total):
        return "'s 22 pushes"
    if hide_totals:
        return " busts" if dealer.total > 21 else ""
    return f" busts with {dealer.total}" if dealer.total > 21 else f" has {total_words(dealer)}"


def _discarded(view: View) -> float:
    """Return the share of the shoe that lies in the tray."""
    cards = len(view.rules.pack) * view.rules.decks
    held = (len(hand.cards) + hand.hidden for hands in view.hands for hand in hands)
    on_table = sum(held) + view.hole_hidden
    return max(0, cards - view.cards_left - on_table) / cards


def _draw_tray_alone(canvas: Canvas, area: Region, view: View) -> None:
    """Draw the tray on a felt too small for the shoe, because a counter still needs it."""
    tray = area._replace(x=area.right - TRAY_WIDTH - 1, width=TRAY_WIDTH)
    draw_tray(canvas, tray, _discarded(view))
    top = counted(view.rules.decks, "deck")
    canvas.right(tray.x, tray.y, (f"{top} ‾", ink(colours.FELT_PRINT, FELT)))
    canvas.right(tray.x, tray.bottom - 1, ("Discards ", ink(colours.FELT_PRINT, FELT)))


def _draw_shoe_and_tray(canvas: Canvas, layout: FeltLayout, scene: Scene) -> None:
    view, rules, tray, shoe = scene.view, scene.view.rules, layout.tray, layout.shoe
    cards = len(rules.pack) * rules.decks
    draw_tray(canvas, tray, _discarded(view))
    canvas.centre(tray, 0, ("Discards", ink(colours.FELT_PRINT, FELT)))

    label = ("Shuffler" if rules.continuous_shuffler else "Shoe", ink(colours.FELT_PRINT, FELT))
    if scene.shuffled:
        label = ("New shoe", PRINT)
    elif view.last_round and rules.penetration:
        label = (" Cut card ", plaque(colours.BLACK, colours.GOLD))
    canvas.centre(shoe, 0, label)
    canvas.frame(shoe, ink(colours.WOOD_LIT, FELT))
    inside = shoe.shrink((1, 1, 1, 1))
    if scene.hide_totals:
        canvas.fill(inside, ink(colours.WOOD, colours.WOOD))  # Its lid is on.
        return
    full = min(inside.width, -(-view.cards_left * inside.width // cards))
    canvas.fill(inside._replace(width=full), ink(colours.PAPER, colours.BLUE), "▏")
    before_cut = view.cards_left - (1 - rules.penetration) * cards
    if rules.penetration and before_cut > 0:
        x = inside.x + min(full - 1, int(before_cut * inside.width / cards))
        canvas.fill(inside._replace(x=x, width=1), ink(colours.GOLD, colours.BLUE), "▌")
