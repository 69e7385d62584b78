"""One seat: its name, its hands and its money."""

from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine import Hand, Rules, Seat
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import INSURANCE
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import HEAVY, ROUND, Canvas, Span, first_fit, shortened
from blackjack_tui.ui.art.cards import CardSize
from blackjack_tui.ui.art.chips import brief, chip_row
from blackjack_tui.ui.art.hands import HandPainter
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted


class SeatSpot(NamedTuple):
    rules: Rules
    seat: Seat
    hands: tuple[Hand, ...]
    active: int | None  # The hand in play, if it is this seat's turn.
    round_net: int | None  # Known once every hand is settled.
    size: CardSize
    jackpot: bool


class PlayerPanel(Painted[SeatSpot]):
    ground = colours.FELT

    def paint(self, canvas: Canvas, model: SeatSpot) -> None:
        ground = colours.FELT if model.active is None else colours.FELT_LIT
        inside = canvas.area.shrink((1, 1, 1, 1))
        canvas.fill(inside, ink(ground, ground))
        _border(canvas, model)
        painter = HandPainter(canvas, model.rules, model.size, ground)
        notes = _side_bets(model.seat, inside.width, ground)
        if not model.hands or not model.hands[0].cards:
            _betting_circle(canvas, inside, model, notes, ground)
        elif len(model.hands) == 1:
            painter.single(inside, model.hands[0], model.active is not None, notes)
        else:
            if inside.width > 60:
                x = canvas.width - 1
                for note in notes:
                    x = canvas.right(x - 1, 0, (f" {note[0]} ", note[1]))
                notes = []
            notes = notes[: max(0, inside.height - 2 * len(model.hands))]
            painter.split(inside.shrink((0, 0, len(notes), 0)), model.hands, model.active)
            for y, note in enumerate(notes, inside.bottom - len(notes)):
                canvas.centre(inside, y, note)


def _border(canvas: Canvas, model: SeatSpot) -> None:
    active, felt = model.active is not None, colours.FELT
    colour = colours.of_net(model.round_net) if model.round_net else colours.FELT_LINE
    colour = colours.GOLD if active else colours.PINK if model.jackpot else colour
    canvas.frame(canvas.area, ink(colour, felt), HEAVY if active else ROUND)
    text = ink(colours.CREAM, felt, bold=True)
    name = f" {shortened(model.seat.name, canvas.width - 5)} "
    resting = ink(colours.SKY, felt) if model.seat.computer else text
    canvas.write(2, 0, name, plaque(colours.BLACK, colours.GOLD) if active else resting)
    cents, bottom = model.seat.balance, canvas.height - 1
    balance = f" {first_fit(canvas.width - 5, money(cents), brief(cents))} "
    start = canvas.right(canvas.width - 2, bottom, (balance, text))
    if model.round_net is not None and len(net := f" {signed(model.round_net)} ") <= start:
        style = ink(colours.of_net(model.round_net), felt, bold=True)
        canvas.write(1 + (len(net) + 2 < start), bottom, net, style)


def _side_bets(seat: Seat, width: int, ground: str) -> list[Span]:
    notes = []
    for bet in seat.wagers:
        names = ("Insurance", "Ins.") if bet.key == INSURANCE else SIDE_BETS[bet.key].nicknames
        amount = money(bet.stake) if bet.net is None else signed(bet.net)
        short = brief(bet.stake) if bet.net is None else brief(bet.net, sign=True)
        text = first_fit(width, *(f"{name} {sum_}" for name in names for sum_ in (amount, short)))
        won = (bet.net or 0) > 0
        colour = colours.PINK if bet.net is None else colours.of_net(bet.net)
        notes.append((text, plaque(colours.BLACK, colours.PINK) if won else ink(colour, ground)))
    return notes


def _betting_circle(
    canvas: Canvas, inside: Region, model: SeatSpot, notes: list[Span], ground: str
) -> None:
    middle = inside.y + inside.height // 2
    if not model.hands and (model.seat.sitting_out or not model.seat.balance):
        why = "Sitting out" if model.seat.sitting_out else "Out of chips"
        canvas.centre(inside, middle - 1, (why, ink(colours.MUTED, ground)))
        return
    width, height = (18, 6) if inside.width >= 22 and inside.height >= 12 else (12, 4)
    circle = Region(inside.x + (inside.width - width) // 2, middle - height // 2, width, height)
    colour = colours.FELT_PRINT if model.active is None else colours.GOLD
    canvas.frame(circle, ink(colour, ground))
    if model.hands:
        bet = model.hands[0].bet
        amount = first_fit(width - 2, money(bet), brief(bet))
        canvas.centre(circle, middle - 1, *chip_row(bet, ground, width - 4))
        canvas.centre(circle, middle, (amount, ink(colours.CREAM, ground, bold=True)))
    elif not model.seat.computer:
        for y, word in enumerate(("YOUR", "BET"), middle - 1):
            canvas.centre(circle, y, (word, ink(colour, ground, bold=model.active is not None)))
    for y, note in enumerate(notes, circle.bottom):
        canvas.centre(inside, y, note)
