# mypy: allow-untyped-defs, allow-untyped-calls
"""The kernel is the compiled loop that plays the simulator's rounds.

It knows only the order of a round, and looks every rule up in `layout.GAME`.

A round only reads the shoe. So cards are shuffled ahead in a tight loop, and a round that runs past
them is played again when there are more.

All compiled code is in this file, since numba renews its cache only when this file changes.
"""

from collections.abc import Callable
from typing import Any

import numba
from numpy import int64, uint64

from blackjack_tui.simulator.layout import (
    CARD_BUFFER,
    CHART_BAND,
    COUNTS,
    HIT,
    NO_CARDS,
    POINT,
    SPLIT,
    STAND,
)

# Lifts a count that is whole over the error in its weight, and moves it to its slot.
_TO_SLOT = (COUNTS // 2 << POINT) + (1 << 15)
_CARDS_A_HAND = 4  # Shuffled past the cut card. Few rounds need more.

# Nothing here allocates, so no references need counting.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_inlined: Callable[[Any], Any] = numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)


def _cached(function: Any) -> Any:
    """Compile a function, and cache it beside this file or in the user's cache, if possible."""
    try:
        return numba.njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:
        return numba.njit(**_OPTIONS)(function)


@_inlined
def _at(place):
    """Show the compiler that a place is in the buffer, which spares a test for negative ones."""
    return place & (CARD_BUFFER - 1)


@_inlined
def _splitmix(state):
    bits = (state ^ state >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return bits >> uint64(32)


@_inlined
def _shuffle(game, shoe, count, running):
    """Shuffle `count` more cards by Fisher-Yates, and carry the count on from `running`."""
    state, start, end = shoe.random, int64(shoe.shuffled), int64(shoe.end)
    stop = min(start + count, end)
    for place in range(start, stop):
        state += uint64(0x9E3779B97F4A7C15)
        pick = uint64(place) + (_splitmix(state) * uint64(end - place) >> uint64(32))
        card = shoe.cards[pick]
        shoe.cards[pick] = shoe.cards[uint64(place)]
        shoe.cards[uint64(place)] = card
        running += game.tags[card]
        shoe.running[uint64(place + 1)] = running
    shoe.random, shoe.shuffled = state, stop


@_inlined
def _refill(game, shoe, discards):
    """Lay the discards after a dry shoe, or else a new deck. Returns the count without them."""
    start = int64(shoe.end)
    reuse = discards > 0 and start == game.size
    more = discards if reuse else int64(game.pack_size)
    running = shoe.running[start]
    for index in range(more):
        card = shoe.cards[index] if reuse else game.pack[index]
        shoe.cards[start + index] = card
        shoe.weights[start + index + 1] = game.weights[more - index]
        running -= game.tags[card]
    shoe.end = start + more
    return running


@_inlined
def _slot(running, weight):
    return ((running * weight + _TO_SLOT) >> POINT) & (COUNTS - 1)


@_inlined
def _slot_in_play(shoe, place, hole_tag):
    return _slot(shoe.running[_at(place)] - hole_tag, shoe.weights[_at(place)])


@_inlined
def _choose(game, moves, shoe, known, hand, place):
    counts, up, hole_tag = known
    band = game.bands[_slot_in_play(shoe, place, hole_tag)] if counts else CHART_BAND
    return moves[uint64(band), up, hand]


@_inlined
def _make(game, shoe, move, hand, place):
    return game.after[move, hand, shoe.cards[_at(place)]], place + (move & 1)


@_inlined
def _play_hand(game, moves, shoe, known, hand, place):
    """Play a hand until it stands or is to be split.

    `known` says whether its player counts, and gives the upcard and the hole card's tag.
    """
    # Whether there is a first move is unpredictable, so it is made without a branch.
    move = _choose(game, moves, shoe, known, hand, place)
    while True:
        hand, place = _make(game, shoe, move, hand, place)
        move = _choose(game, moves, shoe, known, hand, place)
        if move == STAND or move == SPLIT:  # noqa: SIM109
            return hand, place, move == SPLIT


@_inlined
def _play_split(game, moves, shoe, known, hand, place):
    """Returns the number of hands, which it leaves in `shoe.played`."""
    played, waiting, contests, splits = 0, 0, 0, True
    while splits or waiting:
        if splits:
            shoe.waiting[waiting] = game.halves[hand, 1]
            hand, waiting = game.halves[hand, 0], waiting + 1
        else:
            hand, waiting = shoe.waiting[waiting - 1], waiting - 1
        hand, place = _make(game, shoe, HIT, hand, place)
        if played + 1 + waiting == game.max_hands:
            hand = game.in_full_box[hand]
        hand, place, splits = _play_hand(game, moves, shoe, known, hand, place)
        if not splits:
            if known[0]:
                shoe.played[played] = hand
            played, contests = played + 1, contests | game.contests[hand]
    return played, place, contests


@_inlined
def _play_dealer(game, shoe, dealer, place):
    # Two draws need no branch, and finish 19 hands in 20.
    first, second = shoe.cards[_at(place)], shoe.cards[_at(place + 1)]
    for card in (first, second):
        place += game.dealer_draws[dealer]
        dealer = game.dealer_after[dealer, card]
    while game.dealer_draws[dealer]:
        dealer = game.dealer_after[dealer, shoe.cards[_at(place)]]
        place += 1
    return dealer, place


@_inlined
def _dealt_hand(game, shoe, place, seats):
    hand = game.after[HIT, NO_CARDS, shoe.cards[_at(place)]]
    return game.after[HIT, hand, shoe.cards[_at(place + seats + 1)]]


@_inlined
def _play_round(game, moves, shoe, start, seats):
    """Play one round, and return the first seat's net and the place of the next card."""
    hole, upcard = shoe.cards[_at(start + seats)], shoe.cards[_at(start + 2 * seats + 1)]
    dealer = game.dealer_after[game.dealer_after[NO_CARDS, hole], upcard]
    up, hole_tag, natural = game.points[upcard], game.tags[hole], dealer == game.dealer_natural
    hand, place = _dealt_hand(game, shoe, start, seats), start + 2 * seats + 2

    insures = game.insures[_slot_in_play(shoe, place, hole_tag)] & game.insurable[hand]
    net = game.insurance[insures, up, int64(natural)]
    if natural and game.peek:
        return net + game.net[hand, dealer], place

    hand, place, splits = _play_hand(game, moves, shoe, (True, up, hole_tag), hand, place)
    played, contests = 0, int64(game.contests[hand])
    if splits:
        played, place, contests = _play_split(game, moves, shoe, (True, up, hole_tag), hand, place)
    for seat in range(1, seats):
        known, other = (False, up, hole_tag), _dealt_hand(game, shoe, start + seat, seats)
        other, place, other_splits = _play_hand(game, moves, shoe, known, other, place)
        theirs = int64(game.contests[other])
        if other_splits:
            _, place, theirs = _play_split(game, moves, shoe, known, other, place)
        contests |= theirs

    # Where nobody contests, no net depends on the dealer's draws, and they go back.
    dealer, after_draws = _play_dealer(game, shoe, dealer, place)
    place += (after_draws - place) * contests
    if not splits:
        return net + game.net[hand, dealer], place
    for index in range(played):
        net += game.net[shoe.played[index], dealer]
    return net, place


@_inlined
def _play_rounds(game, moves, shoe, rounds, seats):
    dealt, ahead = int64(shoe.dealt), _CARDS_A_HAND * (seats + 1)
    while rounds:
        if dealt > game.cut:
            dealt, shoe.shuffled, shoe.end = int64(0), 0, game.size
            _shuffle(game, shoe, game.cut + ahead, game.start)
        net, place = _play_round(game, moves, shoe, dealt, seats)
        if place > shoe.shuffled:
            dry = shoe.shuffled == shoe.end
            _shuffle(
                game,
                shoe,
                ahead,
                _refill(game, shoe, dealt) if dry else shoe.running[shoe.shuffled],
            )
            continue
        slot = _slot(shoe.running[_at(dealt)], game.weights[uint64(game.size - dealt)])
        shoe.tally[slot, 0] += 1
        shoe.tally[slot, 1] += net
        shoe.tally[slot, 2] += net * net
        dealt, rounds = place, rounds - 1
    shoe.dealt = dealt


@_cached
def play(games, moves, shoes, rounds):
    """Play so many rounds, and add them to the shoe's tally.

    `moves` is indexed by band, upcard and kind of hand.
    """
    game, shoe = games[0], shoes[0]
    if game.seats == 1:  # The compiler makes a faster copy for a number that it knows.
        _play_rounds(game, moves, shoe, rounds, int64(1))
    else:
        _play_rounds(game, moves, shoe, rounds, int64(game.seats))
