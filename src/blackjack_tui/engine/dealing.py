"""From the first card to the first turn: the deal, side bets, insurance and the peek."""

from blackjack_tui.engine import showdown, turns
from blackjack_tui.engine.cards import ACE, TEN, points
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.side_bets import SIDE_BETS, net_odds
from blackjack_tui.engine.state import DEALER, INSURANCE, Phase, Wager


def deal(draft: Draft) -> None:
    draft.ask(Phase.PLAY)
    if draft.stack:
        group, draft.stack = draft.stack[0], draft.stack[1:]
        if not draft.shoe.holds(group):
            draft.shuffle()
        draft.shoe = draft.shoe.stacked(group)
    playing = draft.playing()
    for face_up in (False, True):
        for seat in playing:
            draft.tell(Kind.DEAL, seat, card=draft.deal(seat))
        card = draft.deal(DEALER)
        draft.hole_hidden = True
        draft.tell(Kind.UPCARD if face_up else Kind.DEAL, card=card if face_up else None)
    for seat in playing:
        _settle_side_bets(draft, seat)
        hand = draft.hands[seat][0]
        if draft.rules.naturals and hand.is_dealt_21:
            draft.put(seat, 0, hand.ended(Status.NATURAL))
            draft.tell(Kind.NATURAL, seat)
    if draft.rules.insurance and points(card) == ACE:
        _offer_insurance(draft, 0)
    else:
        _peek(draft)


def answer_insurance(draft: Draft, seat: int, yes: bool) -> None:
    hand = draft.hands[seat][0]
    if yes and offers_even_money(draft.rules, hand):
        draft.put(seat, 0, hand.ended(Status.EVEN_MONEY))
        draft.tell(Kind.EVEN_MONEY, seat)
    elif yes:
        stake = insurance_stake(hand)
        draft.place(seat, Wager(INSURANCE, stake))
        draft.tell(Kind.INSURANCE_BET, seat, cents=stake)
    _offer_insurance(draft, seat + 1)


def _settle_side_bets(draft: Draft, seat: int) -> None:
    first, second = draft.hands[seat][0].cards
    for wager in draft.seats[seat].side_bets:
        tiers = SIDE_BETS[wager.key].tiers_of(first, second, draft.dealer.cards[1])
        net = draft.settle(seat, wager, net_odds(draft.rules.side_bets[wager.key], tiers))
        draft.tell(Kind.SIDE_RESULT, seat, cents=net, side_bet=wager.key)


def _offer_insurance(draft: Draft, start: int) -> None:
    for seat in draft.playing(start):
        hand = draft.hands[seat][0]
        affordable = 0 < insurance_stake(hand) <= draft.seats[seat].balance
        if affordable or offers_even_money(draft.rules, hand):
            draft.ask(Phase.INSURANCE, seat)
            return
    draft.ask(Phase.PLAY)
    _peek(draft)


def _peek(draft: Draft) -> None:
    if draft.rules.peek and points(draft.dealer.cards[1]) in (ACE, TEN):
        draft.tell(Kind.PEEK)
        if draft.dealer.is_dealt_21:
            showdown.reveal(draft)
            return
        draft.tell(Kind.NO_NATURAL)
        showdown.settle_insurance(draft)
    turns.next_turn(draft)
