"""A round opens with its bets and the offers of side bets, before any card is dealt."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack_tui.engine import dealing
from blackjack_tui.engine.actions import Bet
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.limits import bet_refusal
from blackjack_tui.engine.side_bets import LEAST_STAKE
from blackjack_tui.engine.state import Phase, Seat, Wager, bets_in_secret
from blackjack_tui.engine.tournament import next_button

NO_CARDS = (Hand(),)


def clear_table(draft: Draft) -> None:
    if draft.dealer.cards:
        draft.button = next_button(draft.freeze())
        draft.round += 1
    draft.seats = [seat.cleared() for seat in draft.seats]
    draft.hands = [*[()] * len(draft.seats), NO_CARDS]
    draft.shoe = draft.shoe.swept()


def open_round(draft: Draft, repeating: Sequence[int] = ()) -> None:
    """Clear the table and ask for bets. The `repeating` seats place their last ones again."""
    clear_table(draft)
    draft.ask(Phase.BET)
    draft.tell(Kind.NEW_ROUND)
    # The shuffle comes before the bets, so that nobody bets on a shoe that is about to go.
    if draft.shoe.spent:
        draft.shuffle()
    for seat in repeating:
        if draft.rules.rounds and draft.seats[seat].computer:
            continue  # A rival thinks again in every round.
        if draft.rules.button:
            draft.seats[seat] = replace(draft.seats[seat], repeating=True)
        else:
            _repeat(draft, seat)
    next_bet(draft)


def bet(draft: Draft, seat: int, placed: Bet) -> None:
    _stake(draft, seat, placed.boxes)
    if placed.side_bets is None:
        _offer(draft, seat, list(draft.rules.side_bets))
        return
    for key in draft.rules.side_bets:
        if key in placed.side_bets:
            _stake_side_bet(draft, seat, key, placed.side_bets[key])
    next_bet(draft)


def answer_side_bet(draft: Draft, seat: int, cents: int) -> None:
    keys = list(draft.rules.side_bets)
    if cents:
        _stake_side_bet(draft, seat, draft.offer, cents)
    _offer(draft, seat, keys[keys.index(draft.offer) + 1 :])


def skip(draft: Draft, seat: int) -> None:
    draft.seats[seat] = replace(draft.seats[seat], sitting_out=True)
    draft.tell(Kind.SKIP, seat)
    next_bet(draft)


def walk(draft: Draft, seat: int, between_rounds: bool) -> None:
    draft.tell(Kind.WALK, seat)
    if between_rounds:
        draft.shoe = replace(draft.shoe, spent=True)
        open_round(draft)
    else:
        draft.shuffle()


def buy_in(draft: Draft, seat: int, cents: int) -> None:
    buyer = draft.seats[seat]
    draft.seats[seat] = replace(buyer.paid(cents), bought_in=buyer.bought_in + cents)
    draft.tell(Kind.BUY_IN, seat, cents=cents)


def has_yet_to_bet(seat: Seat, hands: Sequence[Hand]) -> bool:
    return bool(seat.balance) and not (hands or seat.sitting_out or seat.away)


def next_bet(draft: Draft) -> None:
    for index in draft.order:
        if draft.seats[index].repeating:
            _repeat(draft, index)
        if has_yet_to_bet(draft.seats[index], draft.hands[index]):
            draft.ask(Phase.BET, index)
            return
    if draft.playing():
        dealing.deal(draft)
    else:
        draft.ask(Phase.AGAIN)
        draft.tell(Kind.NO_BETS)


def _repeat(draft: Draft, seat: int) -> None:
    """A seat that cannot have its boxes again is asked for a bet instead."""
    last = draft.seats[seat] = replace(draft.seats[seat], repeating=False)
    if not last.away and not bet_refusal(draft.freeze(), Bet.on(last.last_bets), seat):
        _stake(draft, seat, last.last_bets)
        for key, cents in last.last_side_bets:
            if cents <= draft.seats[seat].balance:
                _stake_side_bet(draft, seat, key, cents)


def _stake(draft: Draft, seat: int, boxes: tuple[int, ...]) -> None:
    player, is_secret = draft.seats[seat], bets_in_secret(draft.rules_of(seat), draft.round)
    if player.last_bets != boxes or player.last_side_bets:
        draft.seats[seat] = replace(player, last_bets=boxes, last_side_bets=())
    for box, cents in enumerate(boxes):
        draft.pay(seat, -cents)
        draft.hands[seat] += (Hand(bet=cents, box=box, face_down=draft.rules.face_down),)
        draft.tell(Kind.BET, seat, box, cents=0 if is_secret else cents)


def _offer(draft: Draft, seat: int, side_bets: list[str]) -> None:
    if side_bets and draft.seats[seat].balance >= LEAST_STAKE:
        draft.ask(Phase.SIDE_BET, seat, offer=side_bets[0])
    else:
        next_bet(draft)


def _stake_side_bet(draft: Draft, seat: int, key: str, cents: int) -> None:
    player = draft.seats[seat]
    draft.seats[seat] = replace(player, last_side_bets=(*player.last_side_bets, (key, cents)))
    draft.place(seat, Wager(key, cents))
    draft.tell(Kind.SIDE_BET, seat, cents=cents, side_bet=key)
