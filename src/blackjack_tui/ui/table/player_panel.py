"""A player panel shows one seat: its boxes, its side bets, and its name on the rail."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Region

from blackjack_tui.engine import Hand, Rules, Seat
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import INSURANCE, Wager
from blackjack_tui.engine.tournament import has_rivals, live_chips, places
from blackjack_tui.text.tournament import ordinal
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, first_fit, shortened, width_of
from blackjack_tui.ui.art.chips import brief, chip_row, draw_stacks
from blackjack_tui.ui.art.palette import FELT, ink, plaque
from blackjack_tui.ui.table.hands import HandPainter, draw_circle, padded
from blackjack_tui.ui.table.layout import BoxLayout, SeatLayout
from blackjack_tui.ui.table.panel import FeltPanel
from blackjack_tui.ui.table.scene import BoxTarget, PendingBet, Scene, SideBetSpot

_SPOT_WIDTH = 11


class PlayerModel(NamedTuple):
    """This is what a player panel shows, and where."""

    layout: SeatLayout
    rules: Rules
    seat: Seat
    hands: Sequence[Hand]
    has_turn: bool
    active: int | None  # The index of the hand that is being played.
    pending_bet: PendingBet | None
    net: int  # Of the round, once several bets are settled. One bet's result is in its circle.
    has_button: bool
    place: int | None  # In a tournament.
    chips: int  # The figure by its name. Beside a place it counts the bets, as the place does.
    hide_totals: bool

    @classmethod
    def of(cls, scene: Scene, index: int, layout: SeatLayout) -> "PlayerModel":
        view = scene.view
        seat, hands, has_turn = view.seats[index], view.hands[index], view.turn == index
        is_summed = len(hands) + len(seat.wagers) > 1 and all(hand.outcome for hand in hands)
        is_placed = bool(view.rules.rounds) and has_rivals(view)
        return cls(
            layout,
            view.rules_of(index),
            seat,
            hands,
            has_turn,
            active=view.active if has_turn else None,
            pending_bet=scene.pending_bet if has_turn else None,
            net=view.round_net(index) if is_summed else 0,
            has_button=view.rules.button and has_rivals(view) and view.button == index,
            place=places(view)[index] if is_placed else None,
            chips=live_chips(view, index) if is_placed else seat.balance,
            hide_totals=scene.hide_totals,
        )

    @property
    def region(self) -> Region:
        return self.layout.region


class PlayerPanel(FeltPanel[PlayerModel]):
    """This widget shows one seat's hands, or the bet that it is making, above its name."""

    @staticmethod
    def draw(canvas: Canvas, model: PlayerModel) -> None:
        if model.pending_bet:
            _draw_pending_bet(canvas, model.layout.boxes, model.pending_bet)
        else:
            for box in range(len(model.layout.boxes)):
                _draw_box(canvas, model, box)
        _draw_name(canvas, model)


def _draw_box(canvas: Canvas, model: PlayerModel, box: int) -> None:
    place = model.layout.boxes[box]
    indices = [index for index, hand in enumerate(model.hands) if hand.box == box]
    hands = [model.hands[index] for index in indices]
    active = indices.index(model.active) if model.active in indices else None
    wagers = [wager for wager in model.seat.wagers if wager.box == box]
    painter = HandPainter(canvas, model.rules, model.layout.size, model.hide_totals)
    if not hands:
        _draw_empty(canvas, place.circle, model.seat, model.has_turn)
    elif len(hands) == 1:
        # The cards give way to notes that have no rows of their own.
        short = max(0, min(len(wagers), 3) - place.notes.height)
        notes, cards = place.notes, place.cards
        held = hands[0].face_down and not hands[0].doubled
        if wagers and (short or held) and notes.x == cards.x:
            notes = notes.grow((0, 0, short, 0))
            cards = Region(cards.x, notes.bottom, cards.width, cards.bottom - notes.bottom)
        elif held:
            cards = cards.grow((1, 0, 0, 0))  # They are lifted into the row that no note needs.
        painter.single(cards, place.circle, hands[0], active is not None, place.flush)
        _draw_notes(canvas, notes, wagers, dealt=bool(hands[0].cards or hands[0].hidden))
    else:
        painter.split(place.whole, hands, active)
        _draw_notes(canvas, place.whole._replace(y=place.whole.y - 1, height=1), wagers, dealt=True)


def _draw_empty(canvas: Canvas, circle: Region, seat: Seat, asked: bool) -> None:
    draw_circle(canvas, circle, asked, None, None)
    why = "Sitting out" if seat.sitting_out else "" if seat.balance else "Out of chips"
    canvas.centre(circle, circle.y + (circle.height - 1) // 2, (why, ink(colours.MUTED, FELT)))


def _draw_notes(canvas: Canvas, area: Region, wagers: Sequence[Wager], dealt: bool) -> None:
    """Write side bets and insurance a row each, or else side by side, or else added up."""
    waiting = [dealt and wager.net is None and wager.key != INSURANCE for wager in wagers]
    notes = [
        _note(_names_of(wager), wager, waits, area.width)
        for wager, waits in zip(wagers, waiting, strict=True)
    ]
    if len(notes) <= area.height:
        for y, note in enumerate(notes, area.bottom - len(notes)):
            canvas.centre(area, y, note)
        return
    if width_of(notes) > area.width:
        notes = [_note(("Side bets", "Sides"), _added_up(wagers), any(waiting), area.width)]
    canvas.centre(area, area.bottom - 1, *notes)


def _added_up(wagers: Sequence[Wager]) -> Wager:
    """Return the wagers as one, whose result is that of those that are settled."""
    nets = [wager.net for wager in wagers if wager.net is not None]
    return Wager("", sum(wager.stake for wager in wagers), sum(nets) if nets else None)


def _names_of(wager: Wager) -> Sequence[str]:
    return ("Insurance", "Ins.") if wager.key == INSURANCE else SIDE_BETS[wager.key].nicknames


def _note(names: Sequence[str], wager: Wager, waits: bool, width: int) -> Span:
    """Return a wager's stake or result. One that `waits` for the dealer's hand says so."""
    if wager.net is None:
        amounts, style = (money(wager.stake), brief(wager.stake)), ink(colours.PINK, FELT)
    else:
        amounts = (signed(wager.net), brief(wager.net, sign=True))
        style = plaque(colours.BLACK, colours.PINK) if wager.net > 0 else ink(colours.LOSS, FELT)
    ends = ("",) if not waits else (" waits", "…") if wager.net is None else ("…",)
    wordings = (f"{name} {amount}{end}" for name in names for amount in amounts for end in ends)
    return padded(width, style, *wordings)


def _draw_pending_bet(canvas: Canvas, boxes: Sequence[BoxLayout], bet: PendingBet) -> None:
    for box, (place, cents) in enumerate(zip(boxes, bet.boxes, strict=True)):
        circle, lit = place.circle, box == bet.focus
        style = plaque(colours.BLACK, colours.GOLD) if lit else ink(colours.CREAM, FELT)
        draw_circle(
            canvas, circle, lit, None, padded(circle.width - 2, style, money(cents), brief(cents))
        )
        draw_stacks(canvas, circle.shrink((1, 1, 1, 1)), [cents])
        canvas.mark(circle, BoxTarget(box))
    if bet.spots:
        cards, circle = boxes[0].cards, boxes[0].circle
        if cards.x >= circle.right:
            cards = cards._replace(width=min(cards.width, _SPOT_WIDTH * len(bet.spots) + 2))
        _draw_spots(canvas, cards, bet.spots)


def _draw_spots(canvas: Canvas, area: Region, spots: Sequence[SideBetSpot]) -> None:
    """Draw the side bets' spots as little circles, or a line each where those have no room."""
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


def _draw_name(canvas: Canvas, model: PlayerModel) -> None:
    """Write the name and the balance on the rail, in one row or else in two."""
    seat, area, curved = model.seat, model.layout.name, model.layout.curved
    resting = _on_rail(colours.SKY if seat.computer else colours.CREAM)
    style = plaque(colours.BLACK, colours.GOLD) if model.has_turn else resting
    button = [(" BTN ", plaque(colours.BLACK, colours.PAPER))] if model.has_button else []
    place = []
    if model.place:
        place = [(f" {ordinal(model.place)}", _on_rail(colours.of_place(model.place)))]
    beside_button, beside_place = area.width - width_of(button), area.width - width_of(place)
    room = beside_button - width_of(place)
    name = shortened(seat.name, beside_button)
    balance = [padded(beside_place, resting, money(model.chips), brief(model.chips))]
    if model.net and width_of(balance) + len(signed(model.net)) < beside_place:
        balance.append((f"{signed(model.net)} ", _on_rail(colours.of_net(model.net))))
    if room >= 36 or (curved and cell_len(name) + 20 <= room):
        balance[0] = (first_fit(room - cell_len(name) - 2, balance[0][0]), resting)
        canvas.centre(area, area.y, *button, (f" {name} ", style), *place, *balance)
        return
    y = area.y if curved else area.y - 1
    canvas.centre(area, y, *button, padded(beside_button, style, name))
    canvas.centre(area, y + 1, *place, *balance)


def _on_rail(colour: str) -> Style:
    return ink(colour, colours.WOOD_DARK, bold=True)
