"""These functions start a game, and take it one action further."""

from collections.abc import Collection, Sequence, Sized
from dataclasses import replace
from itertools import zip_longest
from typing import assert_never

from blackjack_tui.cards import Card
from blackjack_tui.engine import betting, dealing, showdown, turns
from blackjack_tui.engine.actions import Action, Answer, Bet, BuyIn, Dealer, Move, as_action
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.errors import IllegalActionError, InputError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.legal import refusal
from blackjack_tui.engine.rules import MAX_SEATS, Rules
from blackjack_tui.engine.seat_rules import SeatRules
from blackjack_tui.engine.shoe import Shoe, parse_stack
from blackjack_tui.engine.side_bets import LEAST_STAKE
from blackjack_tui.engine.state import Phase, Position, Seat, State, View, can_play_on
from blackjack_tui.engine.tournament import first_button, has_ended

# The events of one action, each with the `joint_view` of the table right after it.
Story = tuple[tuple[Event, View], ...]


def new_game(
    rules: Rules,
    names: Sequence[str],
    *,
    seed: int,
    stack: str = "",
    computers: int = 0,
    chips: Sequence[int | None] = (),
    practice: bool = False,
    seat_rules: Sequence[SeatRules | None] = (),
) -> State:
    """A game at its first bet. The seed decides every shuffle; the last seats are `computers`.

    `chips` are the first seats' buy-ins, where None is the table's bankroll, and `seat_rules` are
    what they have beyond the table's rules. For `practice`, most shoes reach a high count.
    """
    if not isinstance(rules, Rules):
        raise InputError(f'{rules!r:.40} is not a table: pass Rules, like TABLES["vegas"].')
    if not isinstance(stack, str):
        raise InputError('A stack is text: pass one like "AS 9H KD 9C".')
    if isinstance(names, str) or not isinstance(names, Sized) or not 1 <= len(names) <= MAX_SEATS:
        raise InputError(f"A game needs a list of 1 to {MAX_SEATS} names.")
    if not isinstance(computers, int) or not 0 <= computers < len(names):
        raise InputError(f"A seat must be a person's: pass 0 to {len(names) - 1} computers.")
    if not isinstance(chips, list | tuple) or len(chips) > len(names):
        raise InputError("Chips are a list of cents: pass one for each seat at most.")
    if any(c is not None and (type(c) is not int or c < rules.min_bet) for c in chips):
        raise InputError(f"A seat's chips are whole cents: pass {rules.min_bet} or more, or None.")
    if not isinstance(seat_rules, list | tuple) or len(seat_rules) > len(names):
        raise InputError("Seats' rules are a list: pass one for each seat at most.")
    if not all(isinstance(own, SeatRules | None) for own in seat_rules):
        raise InputError(
            "A seat's rules are SeatRules: pass one like SeatRules(charlie=5), or None."
        )
    people = len(names) - computers
    seats = tuple(
        Seat(
            name,
            balance=cents or rules.bankroll,
            bought_in=cents or rules.bankroll,
            computer=seat >= people,
            own_rules=rules.for_seat(own).own,
        )
        for seat, (name, cents, own) in enumerate(zip_longest(names, chips, seat_rules))
    )
    state = State(
        rules=rules.for_seat(None),
        seats=seats,
        hands=(*[()] * len(seats), betting.NO_CARDS),
        phase=Phase.BET,
        turn=0,
        active=0,
        round=1,
        button=0,
        hole_hidden=False,
        offer="",
        shoe=Shoe((), seed, 0, practice=bool(practice)).shuffled(rules),
        stack=parse_stack(stack, rules),
    )
    state = replace(state, button=first_button(state))
    return replace(state, turn=state.order[0])


def apply(state: State, action: Action | str) -> tuple[State, tuple[Event, ...]]:
    """The state after `action`, and what happened on the way."""
    if not isinstance(state, State):
        raise InputError(
            f"A {type(state).__name__} has no shoe to deal from: "
            "pass the State that new_game or apply gave."
        )
    draft = _carry_out(state, as_action(action), keep_views=False)
    return draft.freeze(), tuple(draft.events)


def unfold(state: State, action: Action) -> tuple[State, Story]:
    """Like `apply`, with the table as it looked right after each event."""
    draft = _carry_out(state, action, keep_views=True)
    return draft.freeze(), story_of(draft)


def repeat_bets(state: State, except_for: Collection[int]) -> tuple[State, Story]:
    """Like unfolding `Answer.SAME_BETS`, but the seats in `except_for` are asked for new bets."""
    if reason := refusal(state, Answer.SAME_BETS):
        raise IllegalActionError(reason)
    draft = Draft(state, keep_views=True)
    betting.open_round(draft, [seat for seat in draft.playing() if seat not in except_for])
    return draft.freeze(), story_of(draft)


def walk(state: State, seat: int) -> tuple[State, Story]:
    """Go to a freshly shuffled shoe before the next bets, as a counter does from a poor one.

    It is not among the legal actions, since a table offers it only to a counter.
    """
    if reason := walk_refusal(state):
        raise IllegalActionError(reason)
    draft = Draft(state, keep_views=True)
    betting.walk(draft, seat, between_rounds=state.phase is Phase.AGAIN)
    return draft.freeze(), story_of(draft)


def walk_refusal(position: Position) -> str | None:
    """Say why nobody can walk to a new shoe now, or give None if they can."""
    if position.rules.rounds:
        return "A tournament stays at its table."
    if not position.rules.penetration:
        return "This table shuffles for every round already."
    before_bets = position.phase is Phase.BET and not any(position.hands[:-1])
    if position.phase is not Phase.AGAIN and not before_bets:
        return "You can walk to a new shoe only between rounds, before anyone bets."
    return None


def with_new_shoe(state: State, cards: Sequence[Card]) -> State:
    """The game with a whole shoe of these cards, in this order, in place of its own."""
    if state.phase is not Phase.BET:
        raise IllegalActionError("The shoe can be changed only before the deal.")
    draft = Draft(state)
    draft.shoe = Shoe(tuple(cards), state.shoe.seed, state.shoe.shuffles)
    return draft.freeze()


def reopen(state: State) -> tuple[State, Story]:
    """Take up a game that was ended: at its next bets, or at the buy-in if nobody has chips."""
    draft = Draft(state, keep_views=True)
    if state.phase is Phase.OVER and not has_ended(state):
        if can_play_on(state.seats):
            betting.open_round(draft)
        elif state.rules.rebuy:
            betting.clear_table(draft)
            showdown.next_buy_in(draft)
    return draft.freeze(), story_of(draft)


def story_of(draft: Draft) -> Story:
    return tuple(zip(draft.events, draft.views or (), strict=True))


def _carry_out(state: State, action: Action, keep_views: bool) -> Draft:
    if reason := refusal(state, action):
        raise IllegalActionError(reason)
    draft = Draft(state, keep_views)
    match action:
        case Move():
            turns.play(draft, state.asked, state.active, action)
        case Bet() if state.phase is Phase.SIDE_BET:
            betting.answer_side_bet(draft, state.asked, action.cents)
        case Bet():
            betting.bet(draft, state.asked, action)
        case BuyIn():
            betting.buy_in(draft, action.seat, action.cents)
            if state.phase is Phase.BUY_IN:
                showdown.next_buy_in(draft, state.asked + 1)
        case Dealer.DRAW:
            showdown.draw(draft)
        case Answer.SKIP:
            betting.skip(draft, state.asked)
        case Answer.SAME_BETS:
            betting.open_round(draft, repeating=draft.playing())
        case Answer.YES | Answer.NO:
            _answer(draft, state, yes=action is Answer.YES)
        case _:
            assert_never(action)
    return draft


def _answer(draft: Draft, state: State, yes: bool) -> None:
    match state.phase:
        case Phase.SIDE_BET:
            betting.answer_side_bet(draft, state.asked, LEAST_STAKE if yes else 0)
        case Phase.INSURANCE:
            dealing.answer_insurance(draft, state.asked, state.active, yes)
        case Phase.BUY_IN:
            showdown.next_buy_in(draft, state.asked + 1)
        case Phase.AGAIN if yes:
            betting.open_round(draft)
        case Phase.AGAIN:
            draft.ask(Phase.OVER)
        case Phase.BET | Phase.PLAY | Phase.DEALER | Phase.OVER:
            raise AssertionError("`refusal` lets no yes or no through here.")
        case _:
            assert_never(state.phase)
