"""Start a game, and take it one action further."""

from collections.abc import Sequence

from blackjack_tui.engine import betting, dealing, showdown, turns
from blackjack_tui.engine.actions import Action, Answer, Bet, BuyIn, Dealer, Move
from blackjack_tui.engine.draft import Draft
from blackjack_tui.engine.errors import IllegalActionError, InputError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.legal import refusal
from blackjack_tui.engine.rules import MAX_SEATS, Rules
from blackjack_tui.engine.shoe import Shoe, parse_stack
from blackjack_tui.engine.state import Phase, Seat, State, View, can_play_on

Story = tuple[tuple[Event, View], ...]


def new_game(
    rules: Rules, names: Sequence[str], *, seed: int, stack: str = "", computers: int = 0
) -> State:
    """A game at its first bet. The seed decides every shuffle; the last seats are `computers`."""
    if isinstance(names, str) or not 1 <= len(names) <= MAX_SEATS:
        raise InputError(f"A game needs a list of 1 to {MAX_SEATS} names.")
    if not 0 <= computers < len(names):
        raise InputError("At least one seat must be a person's.")
    people, cents = len(names) - computers, rules.bankroll
    seats = tuple(Seat(name, cents, cents, seat >= people) for seat, name in enumerate(names))
    return State(
        rules=rules,
        seats=seats,
        hands=(*[()] * len(seats), betting.NO_CARDS),
        phase=Phase.BET,
        turn=0,
        active=0,
        round=1,
        hole_hidden=False,
        shoe=Shoe((), seed, 0).shuffled(rules.decks),
        stack=parse_stack(stack, rules.decks),
    )


def apply(state: State, action: Action) -> tuple[State, tuple[Event, ...]]:
    """The state after `action`, and what happened on the way."""
    draft = _carry_out(state, action, keep_views=False)
    return draft.freeze(), tuple(draft.events)


def unfold(state: State, action: Action) -> tuple[State, Story]:
    """Like `apply`, with the table as it looked right after each event."""
    draft = _carry_out(state, action, keep_views=True)
    return draft.freeze(), _story(draft)


def reopen(state: State) -> tuple[State, Story]:
    """Take up a game that was ended: at its next bets, or at the buy-in if nobody has chips."""
    draft = Draft(state, keep_views=True)
    if state.phase is Phase.OVER:
        if can_play_on(state.seats):
            betting.open_round(draft)
        elif state.rules.rebuy:
            betting.clear_table(draft)
            showdown.next_buy_in(draft)
    return draft.freeze(), _story(draft)


def _story(draft: Draft) -> Story:
    return tuple(zip(draft.events, draft.views or (), strict=True))


def _carry_out(state: State, action: Action, keep_views: bool) -> Draft:
    if reason := refusal(state, action):
        raise IllegalActionError(reason)
    draft, phase = Draft(state, keep_views), state.phase
    if isinstance(action, Move):
        turns.play(draft, state.asked, state.active, action)
    elif isinstance(action, Bet):
        betting.bet(draft, state.asked, action.cents)
    elif action is Dealer.DRAW:
        showdown.draw(draft)
    elif phase is Phase.BUY_IN:
        if isinstance(action, BuyIn):
            betting.buy_in(draft, action.seat, action.cents)
        showdown.next_buy_in(draft, state.asked + 1)
    elif isinstance(action, BuyIn):
        betting.buy_in(draft, action.seat, action.cents)
    elif phase is Phase.BET:
        betting.skip(draft, state.asked)
    elif phase is Phase.LADIES:
        betting.answer_ladies(draft, state.asked, action is Answer.YES)
    elif phase is Phase.INSURANCE:
        dealing.answer_insurance(draft, state.asked, action is Answer.YES)
    elif action is Answer.NO:
        draft.ask(Phase.OVER)
    else:
        betting.open_round(draft, same_bets=action is Answer.SAME_BETS)
    return draft
