"""The end of a round: the dealer's turn, the results and the buy-ins."""

from dataclasses import replace

from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Hand, Outcome, Status
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.state import DEALER, Phase, SideBet, can_play_on

INSURANCE_ODDS = 2


def reveal(draft: Draft) -> None:
    draft.ask(Phase.DEALER)
    draft.hole_hidden = False
    if draft.rules.naturals and draft.dealer.is_dealt_21:
        draft.put(DEALER, 0, draft.dealer.ended(Status.NATURAL))
    draft.tell(Kind.REVEAL, card=draft.dealer.cards[0])
    if draft.dealer.status is Status.NATURAL:
        draft.tell(Kind.DEALER_NATURAL)
    settle_insurance(draft)
    statuses = {hand.status for hands in draft.hands[:DEALER] for hand in hands}
    contested = Status.STOOD in statuses or (
        draft.rules.play_out and not statuses.isdisjoint((Status.BUST, Status.SURRENDERED))
    )
    if contested and draft.dealer.status is Status.OPEN:
        _draw_or_finish(draft)
    else:
        _settle(draft)


def draw(draft: Draft) -> None:
    draft.tell(Kind.DEALER_DRAW, card=draft.deal(DEALER))
    _draw_or_finish(draft)


def settle_insurance(draft: Draft) -> None:
    for index, seat in enumerate(draft.seats):
        if (bet := seat.insurance) and bet.net is None:
            net = bet.stake * INSURANCE_ODDS if draft.dealer.is_dealt_21 else -bet.stake
            paid = seat.paid(bet.stake + net)
            draft.seats[index] = replace(paid, insurance=SideBet(bet.stake, net))
            draft.tell(Kind.INSURANCE_RESULT, index, cents=net)


def result(rules: Rules, hand: Hand, dealer: Hand) -> tuple[Outcome, int]:
    """How a finished hand ends, and its net. Fractions of a cent go to the house."""
    dealer_natural = dealer.status is Status.NATURAL
    if hand.status is Status.BUST:
        return Outcome.BUST, -hand.bet
    if hand.status is Status.SURRENDERED:
        return Outcome.SURRENDER, hand.bet // 2 - hand.bet
    if hand.status is Status.EVEN_MONEY:
        return Outcome.EVEN_MONEY, hand.bet
    if hand.status is Status.NATURAL:
        win, stake = rules.natural_odds
        return (Outcome.TIE, 0) if dealer_natural else (Outcome.BLACKJACK, hand.bet * win // stake)
    if dealer_natural or hand.total < dealer.total <= 21:
        return Outcome.LOSS, -hand.bet
    return (Outcome.TIE, 0) if hand.total == dealer.total else (Outcome.WIN, hand.bet)


def next_buy_in(draft: Draft, start: int = 0) -> None:
    """Ask the next seat that went broke in this round, then whether to play again."""
    if draft.rules.rebuy:
        # With no round on the table, the game has been reopened, and everyone is asked.
        for seat in draft.playing(start) if draft.dealer.cards else range(start, len(draft.seats)):
            if not draft.seats[seat].balance and not draft.seats[seat].computer:
                draft.ask(Phase.BUY_IN, seat)
                return
    draft.ask(Phase.AGAIN if can_play_on(draft.seats) else Phase.OVER)


def _draw_or_finish(draft: Draft) -> None:
    dealer = draft.dealer
    if not draft.rules.dealer_draws(dealer.total, dealer.soft):
        draft.tell(Kind.DEALER_BUST if dealer.total > 21 else Kind.DEALER_STAND)
        _settle(draft)


def _settle(draft: Draft) -> None:
    for seat in draft.playing():
        for index, hand in enumerate(draft.hands[seat]):
            outcome, net = result(draft.rules, hand, draft.dealer)
            draft.put(seat, index, hand.settled(outcome, net))
            draft.pay(seat, hand.bet + net)
            draft.tell(Kind.RESULT, seat, index, cents=net)
    draft.tell(Kind.ROUND_OVER)
    next_buy_in(draft)
