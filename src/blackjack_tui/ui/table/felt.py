"""The felt: the dealer above a row of seats."""

from typing import NamedTuple

from textual.app import ComposeResult

from blackjack_tui.engine import Phase, Rules, View
from blackjack_tui.engine.cards import ACE, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.narration.rule_text import dealer_rule
from blackjack_tui.narration.story import dealer_verdict, jackpot
from blackjack_tui.narration.terms import total_words
from blackjack_tui.ui.art.canvas import wrapped
from blackjack_tui.ui.art.cards import SIZES, CardSize
from blackjack_tui.ui.table.dealer_panel import DealerPanel, DealerSpot, Flank
from blackjack_tui.ui.table.player_panel import PlayerPanel, SeatSpot
from blackjack_tui.ui.widgets.painted import Covered

_SHOWER_FRAMES = 20


class Plan(NamedTuple):
    size: CardSize
    dealer_rows: int


def plan_for(width: int, height: int, seats: int, rules: Rules) -> Plan:
    """The largest cards that leave every seat room for its worst round."""
    inside = width // seats - 2
    split_rows = 0 if inside >= 15 * rules.max_hands else 2 * rules.max_hands + 2
    for size in SIZES:
        spare = height - (size.height + 1) - max(size.height + 4, split_rows)
        if spare >= 0 and size.width + (9 if size.width > 7 else 6) <= inside:
            break
    return Plan(size, size.height + 1 + max(0, spare) * 2 // 5)


class Seats(Covered):
    pass


class Felt(Covered):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.view = view
        self._dealer = DealerPanel()
        self._seats = [PlayerPanel() for _ in view.seats]
        self._plan = Plan(SIZES[-1], 0)
        self._hearts = 0
        self._count: Flank = ()

    def compose(self) -> ComposeResult:
        yield self._dealer
        yield Seats(*self._seats)

    def fit(self, width: int, height: int) -> None:
        self._plan = plan_for(width, height, len(self._seats), self.view.rules)
        self.styles.height = height
        self._dealer.set_height(self._plan.dealer_rows)
        self.show(self.view, self._count)

    def show(self, view: View, count: Flank) -> None:
        """A `count` takes the place of the print on the dealer's right."""
        self.view, self._count = view, count
        size = self._plan.size
        lucky = {seat: won for seat in range(len(view.seats)) if (won := jackpot(view, seat))}
        for index, (panel, hands) in enumerate(zip(self._seats, view.hands, strict=False)):
            settled = hands and all(hand.outcome for hand in hands)
            active = view.active if view.turn == index else None
            net = view.round_net(index) if settled else None
            panel.show(
                SeatSpot(view.rules, view.seats[index], hands, active, net, size, index in lucky)
            )
        left, right = _felt_print(view.rules)
        if not lucky:
            self._hearts = 0
        else:
            won = next(iter(lucky.values()))
            bet = SIDE_BETS[won.key]
            left = tuple(wrapped(f"{bet.tiers[-1].upper()}!", 12))
            right = (bet.name.upper(), signed(won.net or 0))
            if not self._hearts:
                self._hearts = 1
                self.set_interval(0.15, self._let_hearts_fall, repeat=_SHOWER_FRAMES)
        playing = view.phase is Phase.DEALER and not any(h[0].outcome for h in view.hands if h)
        self._dealer.show(
            DealerSpot(
                view.rules,
                view.dealer,
                view.hole_hidden,
                _caption(view),
                playing,
                size,
                left,
                count or right,
                self._hearts,
            )
        )

    def _let_hearts_fall(self) -> None:
        if self._hearts and self.app.animation_level != "none":
            self._hearts += 1
            self.show(self.view, self._count)


def _caption(view: View) -> str:
    dealer = view.dealer
    if not dealer.cards:
        return "Dealer"
    if view.hole_hidden:
        return f"Dealer shows {'an ace' if points(view.upcard) == ACE else dealer.total}"
    if dealer.status is Status.NATURAL:
        return "The dealer has blackjack"
    if view.rules.dealer_draws(dealer.total, dealer.soft):
        return f"The dealer has {total_words(dealer)}"
    return dealer_verdict(view)


def _felt_print(rules: Rules) -> tuple[Flank, Flank]:
    pays = f"PAYS {rules.blackjack.replace(':', ' TO ')}" if rules.naturals else "WINS PAY 1 TO 1"
    last = "Insurance pays 2 to 1" if rules.insurance else f"Minimum bet {money(rules.min_bet)}"
    return ("B L A C K J A C K", pays), (dealer_rule(rules), last)
