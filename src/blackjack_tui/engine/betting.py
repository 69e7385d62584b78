"""Before the cards: a new round, its bets and the Lucky Ladies offer."""

from dataclasses import replace

from blackjack_tui.engine import dealing, ladies
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.events import Kind
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.legal import bet_limits
from blackjack_tui.engine.state import Phase, SideBet

NO_CARDS = (Hand(),)


def clear_table(draft: Draft) -> None:
    if draft.dealer.cards:
        draft.round += 1
    draft.seats = [seat.cleared() for seat in draft.seats]
    draft.hands = [*[()] * len(draft.seats), NO_CARDS]
    draft.shoe = draft.shoe.swept()


def open_round(draft: Draft, same_bets: bool = False) -> None:
    repeats = [(seat, draft.seats[seat].ladies) for seat in draft.playing()] if same_bets else []
    clear_table(draft)
    draft.ask(Phase.BET)
    draft.tell(Kind.NEW_ROUND)
    # The shuffle comes before the bets, so that nobody bets on a shoe that is about to go.
    if draft.shoe.spent:
        draft.shuffle()
    for seat, side_bet in repeats:
        cents = draft.seats[seat].last_bet
        least, most = bet_limits(draft.rules, draft.seats[seat].balance)
        if least <= cents <= most:
            _stake(draft, seat, cents)
            if side_bet and _may_bet_ladies(draft, seat):
                _stake_ladies(draft, seat)
    next_bet(draft)


def bet(draft: Draft, seat: int, cents: int) -> None:
    _stake(draft, seat, cents)
    if _may_bet_ladies(draft, seat):
        draft.ask(Phase.LADIES, seat)
    else:
        next_bet(draft)


def answer_ladies(draft: Draft, seat: int, yes: bool) -> None:
    if yes:
        _stake_ladies(draft, seat)
    next_bet(draft)


def skip(draft: Draft, seat: int) -> None:
    draft.seats[seat] = replace(draft.seats[seat], sitting_out=True)
    draft.tell(Kind.SKIP, seat)
    next_bet(draft)


def buy_in(draft: Draft, seat: int, cents: int) -> None:
    buyer = draft.seats[seat]
    draft.seats[seat] = replace(buyer.paid(cents), bought_in=buyer.bought_in + cents)
    draft.tell(Kind.BUY_IN, seat, cents=cents)


def next_bet(draft: Draft) -> None:
    for index, seat in enumerate(draft.seats):
        if seat.balance and not seat.sitting_out and not draft.hands[index]:
            draft.ask(Phase.BET, index)
            return
    if draft.playing():
        dealing.deal(draft)
    else:
        draft.ask(Phase.AGAIN)
        draft.tell(Kind.NO_BETS)


def _stake(draft: Draft, seat: int, cents: int) -> None:
    draft.seats[seat] = draft.seats[seat].paid(-cents, last_bet=cents)
    draft.hands[seat] = (Hand(bet=cents),)
    draft.tell(Kind.BET, seat, cents=cents)


def _may_bet_ladies(draft: Draft, seat: int) -> bool:
    return bool(draft.rules.lucky_ladies) and draft.seats[seat].balance >= ladies.STAKE


def _stake_ladies(draft: Draft, seat: int) -> None:
    draft.seats[seat] = replace(draft.seats[seat].paid(-ladies.STAKE), ladies=SideBet(ladies.STAKE))
    draft.tell(Kind.LADIES_BET, seat, cents=ladies.STAKE)
