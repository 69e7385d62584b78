"""This module sets up a position that someone has typed, by playing it on the engine.

So the engine's own rules refuse whatever cannot have happened.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from blackjack_tui.engine import (
    Action,
    Answer,
    Bet,
    IllegalActionError,
    InputError,
    Move,
    Phase,
    Rules,
    State,
    View,
    apply,
    new_game,
)
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.engine.play import with_new_shoe
from blackjack_tui.engine.rules import MAX_SEATS
from blackjack_tui.engine.state import joint_view
from blackjack_tui.odds.situation import NATURAL_HOLE
from blackjack_tui.odds.typed import cards_from_shoe, read_card

MOST_CHIPS = 1_000_000_000_00
_MOST_CARDS = 22  # Twenty-one aces, and the card that busts them.
_MOST_HANDS = 4
_NOTES: dict[str, Move | Answer] = {
    **dict.fromkeys(("DOUBLE", "DOUBLED"), Move.DOUBLE),
    **dict.fromkeys(("SURRENDER", "SURRENDERED", "RESCUED"), Move.SURRENDER),
    "INSURED": Answer.YES,
}


class _TypedHand(NamedTuple):
    """A hand as it was typed: the words for its cards, and what else it did."""

    cards: list[str]
    notes: set[Move | Answer]


def position_at_bet(
    rules: Rules, chips: Sequence[int], bets: Sequence[Bet], rounds_left: int = 1
) -> View:
    """The view of the first seat that has yet to bet. The seats stand in betting order."""
    if len(bets) >= len(chips):
        raise InputError(
            f"All {len(chips)} seats have bet: give --hands and --up, or leave your own bet out."
        )
    return joint_view(_with_bets(_before_bets(rules, chips, rounds_left), bets))


def read_position(
    rules: Rules,
    chips: str,
    bets: str = "",
    hands: str | None = None,
    up: str | None = None,
    seat: int | None = None,
    rounds_left: int = 1,
    at_insurance: bool = False,
) -> View:
    """The view of the seat that is to choose, which is counted from 1."""
    stacks = [parse_money(word, "1000") for word in _amounts(chips)]
    placed = [Bet.on([parse_money(box) for box in word.split("+")], {}) for word in _amounts(bets)]
    state = _before_bets(rules, stacks, rounds_left)
    if len(placed) > len(stacks):
        raise InputError(
            f"There are {len(placed)} bets for {len(stacks)} seats: give one for each."
        )
    if seat is not None and seat > len(stacks):
        raise InputError(f"There is no seat {seat}: --chips has {len(stacks)} seats.")
    if hands is None and up is None and not at_insurance:
        view = position_at_bet(rules, stacks, placed, rounds_left)
        if seat not in (None, view.asked + 1):
            raise InputError(f"Seat {view.asked + 1} bets next: give the bets before seat {seat}.")
        return view
    if hands is None or up is None:
        raise InputError(
            'A move needs the hands and the upcard, like --hands "10 10 / 10 9" --up 7.'
        )
    if len(placed) < len(stacks):
        raise InputError(f"Cards come after all bets: --bets has {len(placed)} of {len(stacks)}.")
    if any(bet.more for bet in placed):
        raise InputError("With --hands a seat plays one box: give one bet for each seat.")
    mover = (seat or len(stacks)) - 1
    typed = _read_hands(hands, len(stacks), mover, at_insurance)
    state = _answer_insurance(
        _with_bets(_stacked(state, typed, up), placed), typed, mover, at_insurance
    )
    return joint_view(state if at_insurance else _play_until(state, typed, mover))


def _amounts(text: str) -> list[str]:
    """A comma ends an amount only before a space, since it may also mark thousands or cents."""
    joined = re.sub(r"(?<=[$+]) | (?=\+)", "", " ".join(text.replace("/", " ").split()))
    return [word.removesuffix(",") for word in joined.split() if word != ","]


def _before_bets(rules: Rules, chips: Sequence[int], rounds_left: int) -> State:
    if not 2 <= len(chips) <= MAX_SEATS:
        raise InputError(
            f"A tournament has 2 to {MAX_SEATS} seats, not {len(chips)}: "
            'give each one\'s chips, like --chips "1101 1000".'
        )
    if len(chips) <= rules.advance:
        raise InputError(
            f"With advance={rules.advance}, all {len(chips)} seats go on: add seats, or lower it."
        )
    for number, cents in enumerate(chips, 1):
        if not cents:
            raise InputError(f"Seat {number} has no chips, so it is out: leave it out of --chips.")
        if cents > MOST_CHIPS:
            raise InputError(f"Seat {number} has too many chips: give up to {money(MOST_CHIPS)}.")
    names = [f"Seat {number + 1}" for number in range(len(chips))]
    state = new_game(rules.changed(rounds=rounds_left, rebuy=False), names, seed=0)
    seats = (replace(seat, balance=cents) for seat, cents in zip(state.seats, chips, strict=True))
    return replace(state, seats=tuple(seats), button=0, turn=0)


def _with_bets(state: State, bets: Sequence[Bet]) -> State:
    for bet in bets:
        amounts = "+".join(map(money, bet.boxes))
        state = _take(state, replace(bet, side_bets={}), f"bet {amounts}")
    return state


def _take(state: State, action: Action, doing: str) -> State:
    try:
        return apply(state, action)[0]
    except IllegalActionError as refusal:
        raise InputError(f"{state.seat.name} cannot {doing}. {refusal}") from None


def _read_hands(text: str, seats: int, mover: int, at_insurance: bool) -> list[list[_TypedHand]]:
    """Each seat's hands, of which a split has made several."""
    parts = text.upper().replace(",", " ").split("/")
    if len(parts) != seats:
        raise InputError(
            f'--hands has {len(parts)} for {seats} seats: give each seat\'s, like "10 10 / 10 9".'
        )
    typed = [[_read_hand(hand) for hand in part.split("+")] for part in parts]
    for seat, (first, *others) in enumerate(typed):
        name, sizes = f"Seat {seat + 1}", [len(hand.cards) for hand in (first, *others)]
        waiting = sizes.count(1) if seat == mover and sizes[0] > 1 else 0
        if min(sizes[: len(sizes) - waiting]) < 2 or 0 in sizes:
            raise InputError(f"{name} has a hand of fewer than two cards: give all that it holds.")
        if max(sizes) > _MOST_CARDS or len(sizes) > _MOST_HANDS:
            raise InputError(f"{name} has more cards than any seat can hold: check --hands.")
        if (seat > mover or at_insurance) and (sizes != [2] or first.notes - {Answer.YES}):
            raise InputError(f"{name} has yet to play, so it holds just two cards.")
    return typed


def _read_hand(text: str) -> _TypedHand:
    words = text.split()
    cards = [word for word in words if word not in _NOTES]
    return _TypedHand(cards, {_NOTES[word] for word in words if word in _NOTES})


def _stacked(state: State, typed: list[list[_TypedHand]], up: str) -> State:
    """The game with the typed cards on top of its shoe, in the order in which they were dealt."""
    if len(shown := up.upper().split()) != 1:
        raise InputError("The dealer shows one card: give it like --up 7.")
    firsts = [hands[0].cards[0] for hands in typed]
    seconds = [hands[-1].cards[len(hands) == 1] for hands in typed]
    drawn: list[str] = []
    for hands in typed:
        drawn += [hand.cards[0] for hand in hands[-2:0:-1]]
        drawn += [card for hand in hands for card in hand.cards[1 if len(hands) > 1 else 2 :]]
    cards = list(cards_from_shoe(state.rules, [*firsts, *seconds, *shown, *drawn]))
    rest = list((Counter(state.rules.all_cards) - Counter(cards)).elements())
    natural = NATURAL_HOLE.get(points(read_card(shown[0])))
    rest.sort(key=lambda card: points(card) == natural)
    if not rest or points(rest[0]) == natural:
        raise InputError("Those cards leave the dealer no hole card to play with: check --hands.")
    cards.insert(len(firsts), rest.pop(0))
    return with_new_shoe(state, cards + rest)


def _answer_insurance(
    state: State, typed: list[list[_TypedHand]], mover: int, at_insurance: bool
) -> State:
    insuring = {i for i, hands in enumerate(typed) if any(Answer.YES in h.notes for h in hands)}
    while state.phase is Phase.INSURANCE and not (at_insurance and state.asked >= mover):
        answer = Answer.YES if state.asked in insuring else Answer.NO
        insuring.discard(state.asked)
        state, _ = apply(state, answer)
    if at_insurance and (state.phase, state.turn) != (Phase.INSURANCE, mover):
        insuring = {mover}
    if insuring:
        raise InputError(
            f"Seat {min(insuring) + 1} cannot have been offered insurance: that needs an ace, "
            "the rule, spare chips and its turn."
        )
    return state


def _play_until(state: State, typed: list[list[_TypedHand]], mover: int) -> State:
    for seat, hands in enumerate(typed[: mover + 1]):
        for _ in hands[1:]:
            state = _move(state, seat, 0, Move.SPLIT)
        dealt = [hand for hand in hands if len(hand.cards) > 1]
        for index, hand in enumerate(dealt):
            moves = [Move.HIT] * (len(hand.cards) - 2)
            if Move.DOUBLE in hand.notes:
                if not moves:
                    raise InputError(f"Seat {seat + 1} has doubled: give the card that came too.")
                moves[-1] = Move.DOUBLE
            for move in moves + [Move.SURRENDER] * (Move.SURRENDER in hand.notes):
                state = _move(state, seat, index, move)
            if seat == mover and hand is dealt[-1]:
                if not _is_asked(state, seat, index):
                    raise InputError(f"{_why_finished(state, seat, index)}, so it has no move.")
            elif _is_asked(state, seat, index):
                state, _ = apply(state, Move.STAND)
    return state


def _move(state: State, seat: int, index: int, move: Move) -> State:
    if not _is_asked(state, seat, index):
        raise InputError(f"{_why_finished(state, seat, index)}, so it cannot {move}.")
    return _take(state, move, move)


def _is_asked(state: State, seat: int, index: int) -> bool:
    return (state.phase, state.turn, state.active) == (Phase.PLAY, seat, index)


def _why_finished(state: State, seat: int, index: int) -> str:
    hand = state.hands[seat][index]
    ends = {
        Status.BUST: f"is bust with {hand.total}",
        Status.NATURAL: "has a blackjack",
        Status.EVEN_MONEY: "has taken even money",
        Status.SURRENDERED: "has surrendered",
    }
    return f"Seat {seat + 1} {ends.get(hand.status, f'stands on {hand.total} by the rules')}"
