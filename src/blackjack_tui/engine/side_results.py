"""Side bets are settled here: right after the deal, or else once the dealer's hand is known."""

from dataclasses import replace

from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.side_bets import SIDE_BETS, DealerEnd, OnDealer, net_odds
from blackjack_tui.engine.state import Wager


def after_the_deal(draft: Draft, seat: int) -> None:
    first, second = draft.hands[seat][0].cards
    for placed in draft.seats[seat].side_bets:
        bet = SIDE_BETS[placed.key]
        wager = replace(placed, tiers=bet.tiers_of(first, second, draft.dealer.cards[1]))
        if wager.tiers:
            draft.turn_up(seat, 0)
        if not bet.waits(draft.rules.side_bets[bet.key], first, second):
            _pay(draft, seat, wager)
        elif wager.tiers:
            draft.put_wager(seat, wager)
            draft.tell(Kind.SIDE_WAITS, seat, side_bet=bet.key)


def need_the_dealer_to_draw(draft: Draft) -> bool:
    return any(part.plays_out for seat in draft.playing() for _, part in _waiting(draft, seat))


def after_the_dealer(draft: Draft, seat: int) -> None:
    dealer = draft.dealer
    end = DealerEnd(dealer.total, len(dealer.cards), dealer.status is Status.NATURAL)
    for wager, part in _waiting(draft, seat):
        _pay(draft, seat, replace(wager, tiers=part.reached(end) or wager.tiers))


def _waiting(draft: Draft, seat: int) -> list[tuple[Wager, OnDealer]]:
    unsettled = (wager for wager in draft.seats[seat].side_bets if wager.net is None)
    return [(wager, part) for wager in unsettled if (part := SIDE_BETS[wager.key].on_dealer)]


def _pay(draft: Draft, seat: int, wager: Wager) -> None:
    net = draft.settle(seat, wager, net_odds(draft.rules.side_bets[wager.key], wager.tiers))
    draft.tell(Kind.SIDE_RESULT, seat, cents=net, side_bet=wager.key)
