"""These checks refuse a saved state that play could not have reached."""

from collections import Counter
from typing import assert_never

from blackjack_tui.engine import Phase, State
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.payoffs import wins_at_once
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS
from blackjack_tui.engine.state import DEALER, INSURANCE, Wager, boxes_taken, hands_in_box
from blackjack_tui.engine.tournament import has_ended

_UNASKED = (Phase.DEALER, Phase.AGAIN, Phase.OVER)
_FACE_DOWN = (Phase.INSURANCE, Phase.PLAY)
_SETTLED = (Phase.BUY_IN, Phase.AGAIN, Phase.OVER)


def check(state: State) -> None:
    """Raises ValueError. Each part relies on those before it."""
    _check_seats(state)
    _check_shoe(state)
    _check_boxes(state)
    _check_hands(state)
    _check_wagers(state)
    _need(_turn_is_possible(state), "its turn does not fit its phase")


def _need(true: bool, otherwise: str) -> None:
    if not true:
        raise ValueError(otherwise)


def _check_seats(state: State) -> None:
    seats = len(state.seats)
    _need(not all(seat.computer for seat in state.seats), "no seat is a person's")
    _need(len(state.hands) == seats + 1, "its hands do not match its seats")
    _need(len(state.hands[DEALER]) == 1, "the dealer does not have one hand")
    _need((state.turn is None) == (state.phase in _UNASKED), "its turn does not fit its phase")
    _need(state.button < seats, "its button is no seat's")
    if state.turn is not None:
        _need(state.turn < seats, "its turn is no seat's")
    hands = len(state.hands[state.asked]) if state.phase in _FACE_DOWN else 1
    _need(state.active < hands, "the hand in play is missing")


def _check_shoe(state: State) -> None:
    shoe, pack = state.shoe, state.rules.pack
    # A shoe that ran dry with no discards has been given one more deck.
    decks = max(state.rules.decks, len(shoe.cards) // len(pack))
    _need(Counter(shoe.cards) == Counter(pack * decks), "its shoe is not made of whole decks")
    _need(shoe.discarded <= shoe.dealt <= len(shoe.cards), "its shoe is dealt past its end")
    on_table = Counter(card for hands in state.hands for hand in hands for card in hand.cards)
    dealt = Counter(shoe.cards[shoe.discarded : shoe.dealt])
    _need(on_table == dealt, "the cards on the table are not those that were dealt")


def _check_boxes(state: State) -> None:
    rules = state.rules
    for seat, hands in zip(state.seats, state.hands, strict=False):
        boxes = [hand.box for hand in hands]
        _need(len(seat.last_bets) <= rules.boxes, "a seat has too many boxes")
        bet = set(range(len(seat.last_bets) if hands else 0))
        _need(boxes == sorted(boxes) and set(boxes) == bet, "a seat's boxes do not match its bets")
        waits = rules.button and seat.last_bets and not (hands or state.dealer.cards)
        _need(bool(waits) or not seat.repeating, "a seat cannot repeat its bets")
        most = rules.max_hands if state.dealer.cards else 1
        _need(all(boxes.count(box) <= most for box in bet), "a box has too many hands")
    _need(boxes_taken(state) <= MAX_SEATS, "the table has too many boxes")


def _check_hands(state: State) -> None:
    phase, dealer = state.phase, len(state.dealer.cards)
    _need(state.hole_hidden == (phase in _FACE_DOWN), "its hole card does not fit its phase")
    _need(dealer == 2 if state.hole_hidden else dealer != 1, "the dealer's cards are impossible")
    _need(not state.dealer.face_down, "the dealer's cards are impossible")
    _need(any(state.hands[:DEALER]) or not dealer, "the dealer is playing alone")
    for seat, hands in enumerate(state.hands[:DEALER]):
        rules = state.rules_of(seat)
        for hand in hands:
            is_open = hand.status is Status.OPEN
            least = 1 if hand.split and is_open and phase is Phase.PLAY else 2
            dealt = len(hand.cards) >= least if dealer else is_open and not hand.cards
            _need(dealt, "a hand's cards do not fit its phase")
            may_hide = (
                state.rules.face_down and not hand.outcome and (hand.doubled or not hand.split)
            )
            _need(may_hide or not hand.face_down, "a hand cannot be face down")
            _need(hand.stake > 0, "a hand has no bet")
            free = rules.seat.free_bets and (hand.split or hand.doubled)
            _need(free or not hand.markers, "a marker does not fit its hand")
            split = hands_in_box(hands, hand.box) > 1
            _need(hand.split == split, "a split does not match its hands")
            won = wins_at_once(rules, hand)
            _need(won or hand.status is not Status.WON, "a hand has won too soon")
            asked_again = hand.doubled and is_open
            _need(rules.seat.rescue or not asked_again, "a doubled hand is still open")
            _need((hand.total > 21) == (hand.status is Status.BUST), "a bust does not fit its hand")
            _need(not is_open or phase is not Phase.DEALER, "a hand was never played")
            _need(bool(hand.outcome) == (phase in _SETTLED), "a result does not fit its phase")
            natural = hand.status in (Status.NATURAL, Status.EVEN_MONEY)
            _need(not natural or (state.rules.naturals and hand.is_dealt_21), "a natural is none")


def _check_wagers(state: State) -> None:
    rules, dealt = state.rules, bool(state.dealer.cards)
    offers = rules.side_bets if state.phase is Phase.SIDE_BET else ("",)
    _need(state.offer in offers, "the side bet on offer does not fit its table and phase")
    for seat, hands in zip(state.seats, state.hands, strict=False):
        _need(not (hands and seat.away), "a seat that is away has a hand")
        _need(bool(hands) or not seat.wagers, "a seat has a wager and no hand")
        keys = [wager.key for wager in seat.side_bets]
        _need(len(set(keys)) == len(keys), "a side bet is placed twice")
        kept = [key for key, _ in seat.last_side_bets]
        known = len(set(kept) & set(rules.side_bets)) == len(kept)
        _need(known, "a seat's last side bets do not fit its table")
        for wager in seat.wagers:
            _need(hands_in_box(hands, wager.box) > 0, "a wager has no box")
            if wager.key == INSURANCE:
                possible = rules.insurance and dealt
            else:
                possible = wager.key in rules.side_bets and _side_bet_is_possible(state, wager)
            _need(possible, "a wager does not fit its table and phase")


def _side_bet_is_possible(state: State, wager: Wager) -> bool:
    pays, dealt = state.rules.side_bets[wager.key], bool(state.dealer.cards)
    may_wait = SIDE_BETS[wager.key].dealer_part(pays) and state.phase not in _SETTLED
    in_time = bool(may_wait or not dealt) if wager.net is None else dealt
    return in_time and all(tier < len(pays) for tier in wager.tiers)


def _turn_is_possible(state: State) -> bool:
    dealer = state.dealer
    match state.phase:
        case Phase.BET:
            return not dealer.cards and not state.hands[state.asked] and state.seat.balance > 0
        case Phase.SIDE_BET:
            placed = any(wager.key == state.offer for wager in state.seat.wagers)
            may_stake = state.seat.balance >= LEAST_STAKE and not placed
            return not dealer.cards and bool(state.hands[state.asked]) and may_stake
        case Phase.INSURANCE:
            unsplit = not any(hand.split for hands in state.hands for hand in hands)
            return state.rules.insurance and unsplit
        case Phase.PLAY:
            earlier = state.order[: state.order.index(state.asked)]
            passed = [hand for seat in earlier for hand in state.hands[seat]]
            passed += state.hands[state.asked][: state.active]
            in_order = all(hand.status is not Status.OPEN for hand in passed)
            return in_order and state.hand.status is Status.OPEN and len(state.hand.cards) >= 2
        case Phase.DEALER:
            return bool(dealer.cards) and state.rules.dealer_draws(dealer.total, dealer.soft)
        case Phase.BUY_IN:
            return state.rules.rebuy and not state.seat.computer
        case Phase.AGAIN:
            return not has_ended(state)
        case Phase.OVER:
            return True
        case _:
            assert_never(state.phase)
