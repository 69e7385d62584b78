"""A seat's hands, laid out in whatever room the seat has."""

from collections.abc import Sequence

from textual.geometry import Region

from blackjack_tui.engine import Hand, Outcome, Rules
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money, signed
from blackjack_tui.narration.terms import outcome_word, total_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Span, first_fit, width_of
from blackjack_tui.ui.art.cards import CardSize, draw_fan, largest_fit, tiles
from blackjack_tui.ui.art.chips import brief, chip_row
from blackjack_tui.ui.art.palette import ink, plaque

_NARROWEST = 15  # "▸ soft 19  $25", and a gap.
_STATUS_WORDS = {
    Status.NATURAL: "Blackjack!",
    Status.EVEN_MONEY: "even money",
    Status.SURRENDERED: "surrendered",
}


class HandPainter:
    def __init__(self, canvas: Canvas, rules: Rules, size: CardSize, ground: str) -> None:
        self._canvas = canvas
        self._rules = rules
        self._size = size
        self._ground = ground

    def single(self, area: Region, hand: Hand, active: bool, notes: Sequence[Span]) -> None:
        """The cards, and under them the total, the bet and `notes` on the side bets."""
        lines = [[self._total(hand, area.width, active)], self._money(hand, area.width)]
        for note in notes:
            joined = [*lines[-1], ("   ", ink(colours.CREAM, self._ground)), note]
            lines[-1:] = [joined] if width_of(joined) <= area.width - 4 else [lines[-1], [note]]
        # The cards keep their row as lines come and go beneath them.
        top = area.y + max(0, (area.height - self._size.height - 3) // 2)
        top = max(area.y, min(top, area.bottom - len(lines) - self._size.height))
        room = min(self._size.height, area.bottom - top - len(lines))
        self._cards(Region(area.x, top, area.width, room), hand)
        gap = area.bottom - top - room >= max(4, len(lines) + 1)
        for row, spans in enumerate(lines, top + room + gap):
            self._canvas.centre(area, row, *spans)

    def split(self, area: Region, hands: Sequence[Hand], active: int | None) -> None:
        """Real cards where there is room, else two lines for each hand."""
        cells = max(
            (_grid(area, len(hands), columns) for columns in range(len(hands), 0, -1)),
            key=lambda cells: self._card_height(cells[0], hands),
        )
        if self._card_height(cells[0], hands) <= 0:
            for index, cell in enumerate(_grid(area, len(hands), 1)):
                self._compact(cell, hands[index], index == active)
            return
        for index, (cell, hand) in enumerate(zip(cells, hands, strict=True)):
            room = self._card_height(cell, hands)
            top = cell.y + (cell.height - room - 1) // 2
            self._cards(Region(cell.x, top, cell.width - 1, room), hand)
            line = self._summary(hand, min(cell.width - 3, 22), index == active, spread=False)
            self._canvas.centre(cell, top + room, *self._marker(index == active), *line)

    def _card_height(self, cell: Region, hands: Sequence[Hand]) -> int:
        if cell.width < _NARROWEST:
            return -1
        width, height = cell.width - 1, cell.height - 1
        sizes = [largest_fit(hand.cards, self._size, width, height) for hand in hands]
        return min(size.height if size else 0 for size in sizes)

    def _cards(self, area: Region, hand: Hand) -> None:
        size = largest_fit(hand.cards, self._size, area.width, area.height)
        if size:
            low = area.translate((0, area.height - size.height))
            draw_fan(self._canvas, low, hand.cards, size, self._ground)
            return
        across = (area.width + 1) // 4
        rows = [hand.cards[at : at + across] for at in range(0, len(hand.cards), across)]
        rows = rows[-area.height :]
        for y, cards in enumerate(rows, area.bottom - len(rows)):
            self._canvas.centre(area, y, *tiles(cards, area.width, self._ground))

    def _compact(self, cell: Region, hand: Hand, active: bool) -> None:
        x, y = cell.x, cell.y + (cell.height - 2) // 2
        width = min(cell.width, 30)
        x += (cell.width - width) // 2
        self._canvas.write(x, y, "▸" if active else "", ink(colours.GOLD, self._ground, bold=True))
        self._canvas.write_spans(x + 1, y, tiles(hand.cards, width - 1, self._ground))
        self._canvas.write_spans(x + 1, y + 1, self._summary(hand, width - 1, active, spread=True))

    def _marker(self, active: bool) -> list[Span]:
        return [("▸ ", ink(colours.GOLD, self._ground, bold=True))] if active else []

    def _summary(self, hand: Hand, width: int, active: bool, spread: bool) -> list[Span]:
        """`soft 19  $25`, or at the results `21 won  +$50`."""
        if hand.outcome:
            word, colour = outcome_word(self._rules, hand.outcome), colours.of_net(hand.net)
            lefts = [f"{hand.total} {word}", str(hand.total)]
            amounts = (signed(hand.net), brief(hand.net, sign=True))
        else:
            bust = hand.status is Status.BUST
            colour = colours.LOSS if bust else colours.GOLD if active else colours.CREAM
            lefts = [f"{hand.total} bust" if bust else total_words(hand), str(hand.total)]
            amounts = (money(hand.bet), brief(hand.bet))
        right = first_fit(width - 3, *amounts)
        left = first_fit(width - len(right) - 1, *lefts)
        gap = width - len(left) - len(right)
        text = left + " " * (gap if spread else min(gap, 2)) + right
        if active:
            return [(text, plaque(colours.BLACK, colour))]
        return [(text, ink(colour, self._ground, bold=bool(hand.outcome)))]

    def _total(self, hand: Hand, width: int, active: bool) -> Span:
        if hand.status is Status.NATURAL:
            return " Blackjack! ", plaque(colours.BLACK, colours.GOLD)
        if hand.status is Status.BUST:
            return f" {hand.total} bust ", plaque(colours.PAPER, colours.RED)
        if active:
            return f" {total_words(hand)} ", plaque(colours.BLACK, colours.GOLD)
        total = total_words(hand)
        words = _STATUS_WORDS.get(hand.status, f"{total} doubled" if hand.doubled else total)
        return first_fit(width, words, total), ink(colours.CREAM, self._ground, bold=True)

    def _money(self, hand: Hand, width: int) -> list[Span]:
        if hand.outcome is None:
            bet = first_fit(width, f"bet {money(hand.bet)}", money(hand.bet), brief(hand.bet))
            chips = chip_row(hand.bet, self._ground, max(0, min(5, width - len(bet) - 3)))
            return [*chips, (f" {bet}" if chips else bet, ink(colours.MUTED, self._ground))]
        outcome = Outcome.WIN if hand.net > 0 else Outcome.LOSS if hand.net else Outcome.TIE
        word, net = outcome_word(self._rules, outcome).upper(), signed(hand.net)
        text = first_fit(width, f" {word} {net} ", f"{word} {net}", net, brief(hand.net, sign=True))
        return [(text, plaque(colours.BLACK, colours.of_net(hand.net)))]


def _grid(area: Region, count: int, columns: int) -> list[Region]:
    rows = -(-count // columns)
    width, height = min(area.width // columns, 44), area.height // rows
    x = area.x + (area.width - width * columns) // 2
    y = area.y + (area.height - height * rows) // 2
    return [
        Region(x + index % columns * width, y + index // columns * height, width, height)
        for index in range(count)
    ]
