"""A round ends with the dealer's turn, the results and the buy-ins."""

from dataclasses import replace

from blackjack_tui.engine import side_results
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.payoffs import INSURANCE_ODDS, result
from blackjack_tui.engine.state import DEALER, INSURANCE, Phase, can_play_on
from blackjack_tui.engine.tournament import has_ended, knocked_out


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
    plays_on = contested or side_results.need_the_dealer_to_draw(draft)
    if plays_on and draft.dealer.status is Status.OPEN:
        _draw_or_finish(draft)
    else:
        _settle(draft)


def draw(draft: Draft) -> None:
    draft.tell(Kind.DEALER_DRAW, card=draft.deal(DEALER))
    _draw_or_finish(draft)


def settle_insurance(draft: Draft) -> None:
    for index in draft.playing():
        for wager in draft.seats[index].wagers:
            if wager.key == INSURANCE and wager.net is None:
                net = draft.settle(index, wager, INSURANCE_ODDS if draft.dealer.is_dealt_21 else -1)
                first = [hand.box for hand in draft.hands[index]].index(wager.box)
                draft.tell(Kind.INSURANCE_RESULT, index, first, cents=net)


def next_buy_in(draft: Draft, start: int = 0) -> None:
    """Ask the next seat that went broke in this round, then whether to play again."""
    if draft.rules.rebuy:
        # With no round on the table, the game has been reopened, and everyone is asked.
        for seat in range(start, len(draft.seats)):
            if draft.dealer.cards and not draft.hands[seat]:
                continue
            player = draft.seats[seat]
            if not (player.balance or player.computer or player.away):
                draft.ask(Phase.BUY_IN, seat)
                return
    ended = draft.rules.rounds and has_ended(draft.freeze())
    draft.ask(Phase.AGAIN if can_play_on(draft.seats) and not ended else Phase.OVER)


def _draw_or_finish(draft: Draft) -> None:
    dealer = draft.dealer
    if not draft.rules.dealer_draws(dealer.total, dealer.soft):
        draft.tell(Kind.DEALER_BUST if dealer.total > 21 else Kind.DEALER_STAND)
        _settle(draft)


def _settle(draft: Draft) -> None:
    for seat in draft.playing():
        for index in range(len(draft.hands[seat])):
            draft.turn_up(seat, index)
            hand = draft.hands[seat][index]
            outcome, net = result(draft.rules_of(seat), hand, draft.dealer)
            draft.put(seat, index, replace(hand, outcome=outcome, net=net))
            draft.pay(seat, hand.bet + net)
            draft.tell(Kind.RESULT, seat, index, cents=net)
        side_results.after_the_dealer(draft, seat)
        if not draft.seats[seat].balance:
            draft.seats[seat] = replace(draft.seats[seat], ran_out_in=draft.round)
    draft.tell(Kind.ROUND_OVER)
    if draft.rules.rounds and (last := knocked_out(draft.freeze())) is not None:
        chips = draft.seats[last].balance
        draft.seats[last] = replace(draft.seats[last], balance=0, ran_out_in=draft.round)
        draft.tell(Kind.KNOCKED_OUT, last, cents=-chips)
    next_buy_in(draft)
