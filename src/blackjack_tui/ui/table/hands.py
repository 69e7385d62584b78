"""This module draws a box's hands, with their cards, totals and chips, in the room there is."""

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region

from blackjack_tui.engine import Hand, Outcome, Rules
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.hand import WINS, Status
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.payoffs import SPADE_TRIO, Bonus, bonus_of
from blackjack_tui.text.results import is_charlie
from blackjack_tui.text.terms import outcome_word, total_words
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import HEAVY, ROUND, Canvas, Span, first_fit, width_of
from blackjack_tui.ui.art.cards import CardSize, Face, Hidden, draw_cards, largest_fit, tiles
from blackjack_tui.ui.art.chips import brief, chip_row, draw_stacks, marker
from blackjack_tui.ui.art.palette import FELT, ink, plaque

_NARROWEST = 15  # "▸ soft 19  $25", or a circle and a gap.


def draw_circle(
    canvas: Canvas, area: Region, lit: bool, top: Span | None, bottom: Span | None
) -> None:
    """Draw a betting circle, with any words on its rim."""
    canvas.frame(
        area, ink(colours.GOLD if lit else colours.FELT_LINE, FELT), HEAVY if lit else ROUND
    )
    for y, words in ((area.y, top), (area.bottom - 1, bottom)):
        if words:
            canvas.centre(area.grow((0, 4, 0, 4)), y, _on_the_rim(words, area.width))


def _on_the_rim(words: Span, width: int) -> Span:
    """Fit words so that they leave both of the circle's corners, or neither."""
    text, style = words
    if width_of([words]) != width - 1:
        return words
    return text.strip() if text != text.strip() else f"{text} ", style


def padded(width: int, style: Style, *choices: str) -> Span:
    """Return the first wording that fits, with a space on either side if there is room for it."""
    text = first_fit(width, *choices)
    return first_fit(width, f" {text} ", text), style


class HandPainter:
    """A hand painter draws the hands of one box, with cards no larger than `size`."""

    def __init__(
        self, canvas: Canvas, rules: Rules, size: CardSize, hide_totals: bool = False
    ) -> None:
        self._hide_totals = hide_totals
        self._canvas = canvas
        self._rules = rules
        self._size = size

    def single(
        self, cards: Region, circle: Region, hand: Hand, active: bool, flush: bool = False
    ) -> None:
        if faces := _faces(hand):
            draw_cards(
                self._canvas,
                cards,
                faces,
                self._size,
                sideways=_lies_sideways(hand),
                flush=flush,
                held=hand.face_down and not (hand.hidden or hand.doubled),
            )
        beside = cards.x >= circle.right
        room = circle.width if beside else max(circle.width, min(cards.width, circle.width + 8))
        total = self._total(hand, room, active) if faces else None
        draw_circle(self._canvas, circle, active, total, self._money(hand, circle.width))
        inside = circle.shrink((1, 1, 1, 1))
        if hand.markers and not hand.outcome:
            plate = marker(
                f"FREE {brief(hand.markers)}"
                if inside.height > 1 or not hand.bet
                else brief(hand.markers)
            )
            if inside.height > 1 or not hand.bet:
                self._canvas.centre(inside, inside.y, plate)
                inside = inside.shrink((1, 0, 0, 0))
            else:
                inside = inside._replace(width=inside.width - width_of([plate]) - 1)
                self._canvas.write(inside.right, inside.y, *plate)
        if inside.height:
            draw_stacks(self._canvas, inside, _piles(hand), won=hand.net)

    def split(self, area: Region, hands: Sequence[Hand], active: int | None) -> None:
        """Draw split hands with a circle each, or else as cards over a line, or in two lines."""
        if area.width + 1 >= _NARROWEST * len(hands) and area.height >= 7:
            rows = 4 if area.height >= self._size.height + 4 else 3
            for index, cell in enumerate(_grid(area.grow((0, 1, 0, 0)), len(hands), len(hands))):
                circle = Region(cell.x + (cell.width - 14) // 2, cell.bottom - rows, 14, rows)
                gap = 1 if cell.width < 22 else 3
                self.single(
                    cell.shrink((0, gap - gap // 2, rows, gap // 2)),
                    circle,
                    hands[index],
                    index == active,
                )
            return
        cells = max(
            (_grid(area, len(hands), columns) for columns in range(len(hands), 0, -1)),
            key=lambda cells: self._card_height(cells[0], hands),
        )
        if self._card_height(cells[0], hands) <= 0:
            cells = _grid(area, len(hands), 2 if area.width >= 2 * _NARROWEST else 1)
        for index, (cell, hand) in enumerate(zip(cells, hands, strict=True)):
            self._over_a_line(cell, hand, index == active, gap=int(cell.width < area.width))

    def _card_height(self, cell: Region, hands: Sequence[Hand]) -> int:
        if cell.width < _NARROWEST:
            return -1
        sizes = [largest_fit(hand.cards, self._size, cell.width, cell.height - 1) for hand in hands]
        return min(size.height if size else 0 for size in sizes)

    def _over_a_line(self, cell: Region, hand: Hand, active: bool, gap: int) -> None:
        """`gap` is the columns that keep the line apart from a neighbour's."""
        line = self._summary(hand, min(cell.width - gap, 22), active)
        if cell.height > 3:
            draw_cards(self._canvas, cell.shrink((0, 0, 1, 0)), hand.cards, self._size)
        elif cell.height > 1:
            self._canvas.centre(
                cell, cell.bottom - 2, *tiles(hand.cards, cell.width, self._canvas.four_colours)
            )
        self._canvas.centre(cell, cell.bottom - 1, *line)

    def _summary(self, hand: Hand, width: int, active: bool) -> list[Span]:
        """Return a line such as `soft 19 ◉$25`, or `21 won +$50` once the hand is settled."""
        if hand.outcome:
            word, colour = outcome_word(self._rules, hand.outcome, hand), _colour_of(hand.outcome)
            net = first_fit(width - 3, signed(hand.net), brief(hand.net, True)) if hand.net else ""
            left = first_fit(width - len(net) - 1, *self._total_wordings(hand, word))
            text, style = f"{left} {net}".strip(), ink(colour, FELT, bold=True)
            piles = (*_piles(hand), hand.net)
            chips = [chip for pile in piles for chip in chip_row(max(0, pile), 2)]
            chips = chips[: max(0, width - len(text) - 1)]
            return [(text, style), (" ", style), *chips] if chips else [(text, style)]
        bust = hand.status is Status.BUST
        stake = [*chip_row(hand.bet, 1 + hand.doubled), *([marker()] if hand.markers else [])]
        amount = first_fit(width - 8, money(hand.stake), brief(hand.stake))
        room = width - len(amount) - len(stake) - 2
        total = first_fit(room, *self._total_wordings(hand, "bust" if bust else ""))
        style = ink(colours.LOSS if bust else colours.CREAM, FELT, bold=True)
        words = (f"▸{total}", plaque(colours.BLACK, colours.GOLD)) if active else (total, style)
        return [words, (" ", style), *stake, (amount, ink(colours.MUTED, FELT))]

    def _total_wordings(self, hand: Hand, word: str) -> tuple[str, str]:
        """Return the total with a word after it, and a shorter form for less room."""
        if self._hide_totals:
            return word, ""
        return f"{hand.total} {word}" if word else total_words(hand), str(hand.total)

    def _total(self, hand: Hand, width: int, active: bool) -> Span | None:
        total, gold = (
            "" if self._hide_totals else total_words(hand),
            plaque(colours.BLACK, colours.GOLD),
        )
        plain = gold if active else ink(colours.CREAM, FELT, bold=True)
        if hand.hidden:
            return None
        if hand.face_down and not hand.doubled:
            return padded(width, plain, f"{total} in hand".strip(), total)
        if hand.status is Status.NATURAL:
            return padded(width, gold, "Blackjack!")
        if extra := bonus_of(self._rules, hand):
            return padded(width, gold, extra.name, _short_bonus_name(hand, extra))
        if hand.status is Status.WON:
            charlie = (f"{len(hand.cards)}-card Charlie!", "Charlie!")
            return padded(width, gold, *(charlie if is_charlie(self._rules, hand) else ("21!",)))
        if hand.status is Status.BUST:
            return padded(
                width, plaque(colours.PAPER, colours.RED), self._total_wordings(hand, "bust")[0]
            )
        words = {
            Status.EVEN_MONEY: "even money",
            Status.SURRENDERED: self._total_wordings(
                hand, "rescued" if hand.doubled else "given up"
            )[0],
        }.get(hand.status, f"{total} doubled".strip() if hand.doubled else total)
        if not words:
            return None
        return padded(width, plain, words, total)

    def _money(self, hand: Hand, width: int) -> Span | None:
        if not (hand.outcome or hand.stake):
            return padded(width - 2, ink(colours.GOLD, FELT), "secret", "?")
        if not hand.outcome:
            amounts = (money(hand.bet), brief(hand.bet))
            return padded(width - 2, ink(colours.CREAM, FELT), *amounts) if hand.bet else None
        outcome = Outcome.WIN if hand.outcome in WINS else hand.outcome
        if outcome is Outcome.SURRENDER and not hand.net:
            outcome = Outcome.TIE
        word = outcome_word(
            self._rules, outcome if outcome in (Outcome.WIN, Outcome.TIE) else Outcome.LOSS
        ).upper()
        nets = (signed(hand.net), brief(hand.net, sign=True)) if hand.net else ("",)
        choices = (*(f"{word} {net}".strip() for net in nets), nets[-1])
        return padded(width, plaque(colours.BLACK, _colour_of(hand.outcome)), *choices)


def _faces(hand: Hand) -> tuple[Face, ...]:
    backs = (Hidden.BACK,) * hand.hidden
    return (*hand.cards, *backs) if hand.doubled else (*backs, *hand.cards)


def _short_bonus_name(hand: Hand, bonus: Bonus) -> str:
    if len(hand.cards) != 3:
        return f"{len(hand.cards)}-card {hand.total}"
    if bonus.odds == SPADE_TRIO and {card.getSuit() for card in hand.cards} == {"Spades"}:
        return "-".join(map(str, sorted(map(points, hand.cards)))) + " ♠"
    return bonus.name


def _colour_of(outcome: Outcome) -> str:
    if outcome is Outcome.TIE:
        return colours.CREAM
    return colours.WIN if outcome in WINS else colours.LOSS


def _lies_sideways(hand: Hand) -> bool:
    """Say whether the last card is a double's, which the dealer lays sideways."""
    return hand.doubled and len(hand.cards) > 2


def _piles(hand: Hand) -> list[int]:
    """Return the piles of the player's own chips. A double lies beside the stake."""
    if hand.outcome:
        return [hand.bet + min(0, hand.net)]
    return [hand.bet // 2] * 2 if hand.doubled and not hand.markers else [hand.bet]


def _grid(area: Region, count: int, columns: int) -> list[Region]:
    rows = -(-count // columns)
    width, height = min(area.width // columns, 36), area.height // rows
    x, y = area.x + (area.width - width * columns) // 2, area.bottom - height * rows
    return [
        Region(x + index % columns * width, y + index // columns * height, width, height)
        for index in range(count)
    ]
