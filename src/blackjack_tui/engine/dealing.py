"""The deal runs from the first card to the first turn, through side bets, insurance and peek."""

from blackjack_tui.engine import showdown, side_results, turns
from blackjack_tui.engine.cards import ACE, TEN, points
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.state import DEALER, INSURANCE, Phase, Wager


def deal(draft: Draft) -> None:
    draft.ask(Phase.PLAY)
    if draft.stack:
        group, draft.stack = draft.stack[0], draft.stack[1:]
        if not draft.shoe.holds(group):
            draft.shuffle()
        draft.shoe = draft.shoe.stacked(group)
    boxes = draft.places()
    for face_up in (False, True):
        for seat, box in boxes:
            card = draft.deal(seat, box)
            draft.tell(Kind.DEAL, seat, box, None if draft.rules.face_down else card)
        card = draft.deal(DEALER)
        draft.hole_hidden = True
        draft.tell(Kind.UPCARD if face_up else Kind.DEAL, card=card if face_up else None)
    for seat, box in boxes:
        if box == 0:
            side_results.after_the_deal(draft, seat)
        if draft.rules.naturals and draft.hands[seat][box].is_dealt_21:
            draft.turn_up(seat, box)
            draft.put(seat, box, draft.hands[seat][box].ended(Status.NATURAL))
            draft.tell(Kind.NATURAL, seat, box)
    if draft.rules.insurance and points(card) == ACE:
        _offer_insurance(draft, boxes)
    else:
        _peek(draft)


def answer_insurance(draft: Draft, seat: int, box: int, yes: bool) -> None:
    hand = draft.hands[seat][box]
    if yes and offers_even_money(draft.rules_of(seat), hand):
        draft.put(seat, box, hand.ended(Status.EVEN_MONEY))
        draft.tell(Kind.EVEN_MONEY, seat, box)
    elif yes:
        stake = insurance_stake(hand)
        draft.place(seat, Wager(INSURANCE, stake, box=box))
        draft.tell(Kind.INSURANCE_BET, seat, box, cents=stake)
    boxes = draft.places()
    _offer_insurance(draft, boxes[boxes.index((seat, box)) + 1 :])


def _offer_insurance(draft: Draft, boxes: list[tuple[int, int]]) -> None:
    for seat, box in boxes:
        hand = draft.hands[seat][box]
        if draft.rules_of(seat).seat.wins_on_21 and hand.status is Status.NATURAL:
            continue  # It has won already.
        affordable = 0 < insurance_stake(hand) <= draft.seats[seat].balance
        if affordable or offers_even_money(draft.rules_of(seat), hand):
            draft.ask(Phase.INSURANCE, seat, box)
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
