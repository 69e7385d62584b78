"""The players' side: each seat's boxes, its side bets and its name on the rail."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from blackjack_tui.engine import Seat, View
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import INSURANCE, Wager
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, first_fit, shortened, width_of
from blackjack_tui.ui.art.chips import brief, chip_row, draw_stacks
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.table.badges import button_badge, place_badge
from blackjack_tui.ui.table.hands import HandPainter, draw_circle, padded
from blackjack_tui.ui.table.layout import BoxLayout, FeltLayout
from blackjack_tui.ui.table.scene import PendingBet, Scene, SideBetSpot

_SPOT_WIDTH = 11
_PLATE = 18  # Columns from a name's middle to that of a circle which it could touch.


def draw_seats(canvas: Canvas, plan: FeltLayout, scene: Scene) -> None:
    view, stations = scene.view, iter(plan.stations)
    for index in range(len(view.seats)):
        own = [next(stations) for _ in range(scene.boxes_of(index))]
        if not own:
            continue
        if scene.slip and index == view.turn:
            _draw_slip(canvas, own, scene.slip)
        else:
            for box, station in enumerate(own):
                _draw_box(canvas, plan, station, scene, index, box)
        _draw_name(canvas, plan, own[0].whole.union(own[-1].whole), view, index)


def _draw_box(
    canvas: Canvas, plan: FeltLayout, station: BoxLayout, scene: Scene, seat: int, box: int
) -> None:
    view = scene.view
    places = [index for index, hand in enumerate(view.hands[seat]) if hand.box == box]
    hands = [view.hands[seat][index] for index in places]
    active = places.index(view.active) if view.turn == seat and view.active in places else None
    wagers = [wager for wager in view.seats[seat].wagers if wager.box == box]
    painter = HandPainter(canvas, view.rules, plan.size, scene.bare)
    if not hands:
        _draw_empty(canvas, station.circle, view.seats[seat], view.turn == seat)
    elif len(hands) == 1:
        # The cards give way to notes that have no rows of their own.
        short = max(0, min(len(wagers), 3) - station.notes.height)
        notes, cards = station.notes, station.cards
        if short and notes.x == cards.x:
            notes = notes.grow((0, 0, short, 0))
            cards = Region(cards.x, notes.bottom, cards.width, cards.bottom - notes.bottom)
        painter.single(cards, station.circle, hands[0], active is not None, station.flush)
        _draw_notes(canvas, notes, wagers)
    else:
        painter.split(station.whole, hands, active)
        _draw_notes(canvas, station.whole._replace(y=station.whole.y - 1, height=1), wagers)


def _draw_empty(canvas: Canvas, circle: Region, seat: Seat, asked: bool) -> None:
    draw_circle(canvas, circle, asked, None, None)
    why = "Sitting out" if seat.sitting_out else "" if seat.balance else "Out of chips"
    canvas.centre(circle, circle.y + (circle.height - 1) // 2, (why, ink(colours.MUTED, FELT)))


def _draw_notes(canvas: Canvas, area: Region, wagers: Sequence[Wager]) -> None:
    """A row each, or else side by side, or else added up."""
    notes = [_note(wager, area.width) for wager in wagers]
    if len(notes) <= area.height:
        for y, note in enumerate(notes, area.bottom - len(notes)):
            canvas.centre(area, y, note)
        return
    if width_of(notes) > area.width:
        notes = [_worded(("Side bets", "Sides"), _added_up(wagers), area.width)]
    canvas.centre(area, area.bottom - 1, *notes)


def _added_up(wagers: Sequence[Wager]) -> Wager:
    """Those that are settled, if any is."""
    nets = [wager.net for wager in wagers if wager.net is not None]
    return Wager("", sum(wager.stake for wager in wagers), sum(nets) if nets else None)


def _note(wager: Wager, width: int) -> Span:
    names = ("Insurance", "Ins.") if wager.key == INSURANCE else SIDE_BETS[wager.key].nicknames
    return _worded(names, wager, width)


def _worded(names: Sequence[str], wager: Wager, width: int) -> Span:
    if wager.net is None:
        amounts, style = (money(wager.stake), brief(wager.stake)), ink(colours.PINK, FELT)
    else:
        amounts = (signed(wager.net), brief(wager.net, sign=True))
        style = plaque(colours.BLACK, colours.PINK) if wager.net > 0 else ink(colours.LOSS, FELT)
    return padded(width, style, *(f"{name} {amount}" for name in names for amount in amounts))


def _draw_slip(canvas: Canvas, stations: Sequence[BoxLayout], slip: PendingBet) -> None:
    for box, (station, cents) in enumerate(zip(stations, slip.boxes, strict=True)):
        circle, lit = station.circle, box == slip.focus
        style = plaque(colours.BLACK, colours.GOLD) if lit else ink(colours.CREAM, FELT)
        draw_circle(
            canvas, circle, lit, None, padded(circle.width - 2, style, money(cents), brief(cents))
        )
        draw_stacks(canvas, circle.shrink((1, 1, 1, 1)), [cents])
        canvas.mark(circle, f"box {box}")
    if slip.spots:
        cards, circle = stations[0].cards, stations[0].circle
        if cards.x >= circle.right:
            cards = cards._replace(width=min(cards.width, _SPOT_WIDTH * len(slip.spots) + 2))
        _draw_spots(canvas, cards, slip.spots)


def _draw_spots(canvas: Canvas, area: Region, spots: Sequence[SideBetSpot]) -> None:
    """Little circles beside the box, or a line each where those have no room."""
    framed = area.width >= _SPOT_WIDTH * len(spots) and area.height >= 3
    left = area.x + (area.width + 1 - _SPOT_WIDTH * len(spots)) // 2
    for place, spot in enumerate(spots):
        names = SIDE_BETS[spot.key].nicknames
        lit = plaque(colours.BLACK, colours.GOLD if spot.focused else colours.PINK)
        style = lit if spot.cents or spot.focused else ink(colours.FELT_PRINT, FELT)
        letter = (f" {spot.letter} ", ink(colours.GOLD, FELT, bold=True))
        if framed:
            at = Region(left + place * _SPOT_WIDTH, area.bottom - 3, _SPOT_WIDTH - 1, 3)
            draw_circle(canvas, at, spot.focused, padded(at.width - 2, style, *names), letter)
            stake = (f" {brief(spot.cents)}" if spot.cents else "", ink(colours.CREAM, FELT))
            canvas.centre(at, at.y + 1, *chip_row(spot.cents, 2), stake)
        else:
            at = area._replace(y=area.bottom - len(spots) + place, height=1)
            amount = brief(spot.cents) if spot.cents else "○"
            canvas.centre(
                at, at.y, letter, padded(at.width - 3, style, *(f"{n} {amount}" for n in names))
            )
        canvas.mark(at, spot.letter)


def _draw_name(canvas: Canvas, plan: FeltLayout, area: Region, view: View, index: int) -> None:
    """On the rail, in one row or else in two."""
    seat, hands = view.seats[index], view.hands[index]
    middle = area.x + (area.width - 1) / 2
    # Between two boxes the rail is higher than the lower one's circle.
    reach = (box.circle for box in plan.stations if abs(box.circle.center[0] - middle) < _PLATE)
    y = max([plan.rail_row(middle), *(circle.bottom for circle in reach)])
    resting = ink(colours.SKY if seat.computer else colours.CREAM, colours.WOOD_DARK, bold=True)
    style = plaque(colours.BLACK, colours.GOLD) if view.turn == index else resting
    button, place = button_badge(view, index), place_badge(view, index)
    beside_button, beside_place = area.width - width_of(button), area.width - width_of(place)
    room = beside_button - width_of(place)
    name = shortened(seat.name, beside_button)
    purse = [padded(beside_place, resting, money(seat.balance), brief(seat.balance))]
    # One bet's result is in its circle already.
    if len(hands) + len(seat.wagers) > 1 and all(hand.outcome for hand in hands):
        net = view.round_net(index)
        if net and len(purse[0][0]) + len(signed(net)) < beside_place:
            purse.append(
                (f"{signed(net)} ", ink(colours.of_net(net), colours.WOOD_DARK, bold=True))
            )
    if room >= 36 or (plan.curved and cell_len(name) + 20 <= room):
        purse[0] = (first_fit(room - cell_len(name) - 2, purse[0][0]), resting)
        canvas.centre(area, y, *button, (f" {name} ", style), *place, *purse)
        return
    y -= 0 if plan.curved else 1
    canvas.centre(area, y, *button, padded(beside_button, style, name))
    canvas.centre(area, y + 1, *place, *purse)
