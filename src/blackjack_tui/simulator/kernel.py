# mypy: allow-untyped-defs, allow-untyped-calls
"""The kernel is the compiled loop that plays the simulator's rounds.

It knows only the order of a round, and looks every rule up in `layout.GAME`.

A round only reads the shoe. So cards are shuffled ahead in a tight loop, and a round that runs past
them is played again when there are more.

Beside the net, it adds up the luck of the counter's cards and the dealer's. A card's luck is its
surprise times a row of values. No row may be chosen by that card, or by one that is told later.

The rounds at high counts carry the big bets, and so most of the error. When a shoe is over, each of
them is repeated with the same cards left in a new order. How far the real round was from the
average of them all is luck too.
"""

from numpy import int64, uint64

from blackjack_tui.engine.cards import TEN
from blackjack_tui.simulator.compiling import CachedFunction, inlined
from blackjack_tui.simulator.job import FINE
from blackjack_tui.simulator.layout import (
    CARD_BUFFER,
    CHART_BAND,
    COUNTS,
    HIT,
    LUCK,
    MOST_DEALERS,
    NET,
    NO_CARDS,
    POINT,
    PRODUCTS,
    ROUNDS,
    SECOND_BOXES,
    SPLIT,
    SQUARES,
    STAND,
    TO_SLOT,
    VISITS,
)
from blackjack_tui.simulator.vectors import dot, load, minus, plus, store, times, total, zero_sum

_CARDS_A_HAND = 4  # Shuffled past the cut card. Few rounds need more.


@inlined
def _at(place):
    """Show the compiler that a place is in the buffer, which spares a test for negative ones."""
    return place & (CARD_BUFFER - 1)


@inlined
def _splitmix(state):
    bits = (state ^ state >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return bits >> uint64(32)


@inlined
def _surprise(game, card, left, size):
    """Give a card's row less each rank's chance. Over the `size` cards `left`, it sums to zero."""
    return times(minus(times(load(game.one_card, card), size), left), game.one_in[uint64(size)])


@inlined
def _shuffle(game, shoe, count, running, left):
    """Shuffle `count` more cards by Fisher-Yates, and carry on from `running` and `left`."""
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
        store(shoe.surprises, place, _surprise(game, card, left, end - place))
        left = minus(left, load(game.one_card, card))
        store(shoe.left, place + 1, left)
    shoe.random, shoe.shuffled = state, stop


@inlined
def _start_shoe(game, shoe, ahead):
    """Shuffle until `ahead` cards past the cut card, and note the count at each checkpoint."""
    shoe.shuffled, shoe.end, shoe.entered = 0, game.size, False
    _shuffle(game, shoe, game.cut + ahead, game.start, load(shoe.left, 0))
    shoe.shuffles += 1
    for place in range(0, game.cut + 1, game.checkpoint_gap):
        shoe.tally[_slot_before_bet(game, shoe, place), VISITS] += 1


@inlined
def _start_repeat(game, shoe, ahead):
    """Go back to the latest round that waits to be repeated, and return where it begins."""
    shoe.waiting_repeats -= 1
    start = int64(shoe.repeats[shoe.waiting_repeats])
    shoe.shuffled, shoe.end = start, game.size
    _shuffle(game, shoe, ahead, shoe.running[_at(start)], load(shoe.left, start))
    return start


@inlined
def _shuffle_more(game, shoe, count, discards):
    """Go on shuffling. A dry shoe is first refilled with the discards, or else with a new deck."""
    start = int64(shoe.shuffled)
    running, left = shoe.running[start], load(shoe.left, start)
    if start == shoe.end:
        reuse = discards > 0 and start == game.size
        more = discards if reuse else int64(game.pack_size)
        for index in range(more):
            card = shoe.cards[index] if reuse else game.pack[index]
            shoe.cards[start + index] = card
            shoe.remaining[start + index + 1] = more - index - 1
            running, left = running - game.tags[card], plus(left, load(game.one_card, card))
        shoe.end = start + more
    _shuffle(game, shoe, count, running, left)


@inlined
def _slot(running, weight, offset):
    return ((running * weight + offset) >> POINT) & (COUNTS - 1)


@inlined
def _slot_before_bet(game, shoe, place):
    unseen = uint64(game.size - place)
    running = shoe.running[_at(place)] + game.ace_weight * shoe.left[_at(place), 0]
    return _slot(running, game.weights[unseen], game.bet_offsets[unseen])


@inlined
def _slot_in_play(game, shoe, place, hidden):
    """`hidden` is the number of cards that lie face down, and the sum of their tags."""
    unseen = uint64(shoe.remaining[_at(place)] + hidden[0])
    return _slot(shoe.running[_at(place)] - hidden[1], game.weights[unseen], TO_SLOT)


@inlined
def _choose(tables, shoe, known, hand, place):
    """`known` has whether the player counts, the upcard, what is hidden, and the row of values."""
    game, moves, _ = tables
    counts, up, hidden, _ = known
    band = game.bands[_slot_in_play(game, shoe, place, hidden)] if counts else CHART_BAND
    return moves[uint64(band), uint64(up + 1), hand]


@inlined
def _make(tables, shoe, known, move, hand, place, luck):
    game, _, values = tables
    counts, _, _, row = known
    takes_card = move & 1
    if counts:
        by_card = load(values, game.draw_rows[move, hand] + row * takes_card)
        luck = plus(luck, dot(load(shoe.surprises, _at(place)), by_card))
    return game.after[move, hand, shoe.cards[_at(place)]], place + takes_card, luck


@inlined
def _play_hand(tables, shoe, known, hand, place, luck):
    """Play a hand until it stands or is to be split."""
    # Whether there is a first move is unpredictable, so it is made without a branch.
    move = _choose(tables, shoe, known, hand, place)
    while True:
        hand, place, luck = _make(tables, shoe, known, move, hand, place, luck)
        move = _choose(tables, shoe, known, hand, place)
        if move == STAND or move == SPLIT:  # noqa: SIM109
            return hand, place, luck, move == SPLIT


@inlined
def _play_box(tables, shoe, known, hand, place, luck, played):
    """Play a box, and leave its hands in `shoe.played` after the `played` that are there."""
    game = tables[0]
    full, waiting, contests = played + game.max_hands, 0, 0
    while True:
        hand, place, luck, splits = _play_hand(tables, shoe, known, hand, place, luck)
        if splits:
            shoe.waiting[waiting] = game.halves[hand, 1]
            hand, waiting = game.halves[hand, 0], waiting + 1
        else:
            shoe.played[uint64(played)] = hand
            played, contests = played + 1, contests | game.contests[hand]
            if not waiting:
                return played, place, luck, contests
            hand, waiting = shoe.waiting[waiting - 1], waiting - 1
        hand, place, luck = _make(tables, shoe, known, HIT, hand, place, luck)
        if played + 1 + waiting == full:
            hand = game.in_full_box[hand]


@inlined
def _draw_for_dealer(tables, shoe, rows, dealer, place, luck):
    game, _, values = tables
    luck = plus(luck, dot(load(shoe.surprises, _at(place)), load(values, rows + dealer)))
    after = game.dealer_after[dealer, shoe.cards[_at(place)]]
    return after, place + game.dealer_draws[dealer], luck


@inlined
def _settle(tables, shoe, group, hand, dealer, place, luck):
    """Play the dealer's hand against one of the counter's, and return that one's net."""
    game = tables[0]
    rows = game.dealer_rows[hand] + group * MOST_DEALERS
    # Two draws need no branch, and finish 19 hands in 20. A dealer who stands ignores a card.
    dealer, after_first, luck = _draw_for_dealer(tables, shoe, rows, dealer, place, luck)
    dealer, after, luck = _draw_for_dealer(tables, shoe, rows, dealer, place + 1, luck)
    place = after_first + after - place - 1
    while game.dealer_draws[dealer]:
        dealer, place, luck = _draw_for_dealer(tables, shoe, rows, dealer, place, luck)
    return int64(game.net[hand, dealer]), place, luck


@inlined
def _dealt_hand(game, shoe, place, boxes):
    hand = game.after[HIT, NO_CARDS, shoe.cards[_at(place)]]
    return game.after[HIT, hand, shoe.cards[_at(place + boxes + 1)]]


@inlined
def _hidden_cards(game, shoe, start, own, boxes):
    """Count the cards that the counter cannot see while playing, and add up their tags."""
    cards, tags = 1, game.tags[shoe.cards[_at(start + boxes)]]
    for place in range(start + own, start + boxes):
        if game.face_down and not game.turned_up[_dealt_hand(game, shoe, place, boxes)]:
            first, second = shoe.cards[_at(place)], shoe.cards[_at(place + boxes + 1)]
            cards, tags = cards + 2, tags + game.tags[first] + game.tags[second]
    return cards, tags


@inlined
def _surprise_before_hole(game, shoe, place, hole, card):
    left = plus(load(shoe.left, _at(place)), load(game.one_card, hole))
    return _surprise(game, card, left, game.size - place + 1)


@inlined
def _luck_of_deal(tables, shoe, known, group, start, box, boxes, insures):
    """Add up the luck of a box's two cards, the upcard and the hole card.

    The hole card is told last, so that its values can be those of the counter's real first move.
    """
    game, _, values = tables
    up, end = known[1], start + 2 * boxes + 2
    place, hole = start + box + boxes + 1, shoe.cards[_at(start + boxes)]
    luck = dot(load(shoe.surprises, start + box), load(values, game.deal_rows[NO_CARDS] + group))
    hand = game.after[HIT, NO_CARDS, shoe.cards[_at(start + box)]]
    surprise = _surprise_before_hole(game, shoe, place, hole, shoe.cards[_at(place)])
    luck = plus(luck, dot(surprise, load(values, game.deal_rows[hand] + group)))
    hand = game.after[HIT, hand, shoe.cards[_at(place)]]
    surprise = _surprise_before_hole(game, shoe, end - 1, hole, shoe.cards[_at(end - 1)])
    luck = plus(luck, dot(surprise, load(values, game.deal_rows[hand] + group)))
    move = _choose(tables, shoe, known, hand, end)
    by_hole = plus(
        load(values, game.hole_rows[move, hand] + group * TEN + up),
        load(values, game.insurance_rows + insures * TEN + up),
    )
    return plus(luck, dot(_surprise_before_hole(game, shoe, end, hole, hole), by_hole))


@inlined
def _play_round(tables, shoe, group, start, own, boxes):
    """Play one round on so many boxes, of which the first `own` are the counter's.

    Returns the nets of the counter's two boxes, their luck, and the place of the next card.
    """
    game, place = tables[0], start + 2 * boxes + 2
    hole, upcard = shoe.cards[_at(start + boxes)], shoe.cards[_at(place - 1)]
    dealer = game.dealer_after[game.dealer_after[NO_CARDS, hole], upcard]
    up, natural = int64(game.ranks[upcard]), int64(dealer == game.dealer_natural)
    hidden, row = _hidden_cards(game, shoe, start, own, boxes), (group * TEN + up) * TEN
    known = (True, up, hidden, row + game.ranks[hole])

    first, second, luck, ended = 0, 0, zero_sum(), natural & game.peek
    for box in range(own):
        hand = _dealt_hand(game, shoe, start + box, boxes)
        insures = game.insures[_slot_in_play(game, shoe, place, hidden)] & game.insurable[hand]
        net = game.insurance[insures, uint64(up + 1), natural] + ended * game.net[hand, dealer]
        first, second = (first, net) if box else (net, second)
        if place <= game.size:  # After a refill, the hole card is not one of the cards left.
            luck = plus(luck, _luck_of_deal(tables, shoe, known, group, start, box, boxes, insures))
    if ended:
        return first, second, total(luck), place

    played, in_first, contests = 0, 0, 0
    for box in range(own):
        hand = _dealt_hand(game, shoe, start + box, boxes)
        played, place, luck, live = _play_box(tables, shoe, known, hand, place, luck, played)
        in_first, contests = in_first if box else played, contests | live
    for box in range(own, boxes):
        hand, by_chart = _dealt_hand(game, shoe, start + box, boxes), (False, up, hidden, row)
        _, place, _, live = _play_box(tables, shoe, by_chart, hand, place, luck, played)
        contests |= live

    after = place
    for index in range(played):
        net, after, luck = _settle(tables, shoe, group, shoe.played[index], dealer, place, luck)
        first, second = (first + net, second) if index < in_first else (first, second + net)
    # Where nobody contests, no net depends on the dealer's draws, and they go back.
    return first, second, total(luck), place + (after - place) * contests


@inlined
def _note_round(shoe, slot, own, first, second, luck):
    shoe.tally[slot, ROUNDS] += 1
    shoe.tally[slot, NET] += first + second
    shoe.tally[slot, SQUARES] += (first + second) * (first + second)
    shoe.tally[slot, LUCK] += luck
    if own > 1:
        shoe.tally[slot, SECOND_BOXES] += 1
        shoe.tally[slot, PRODUCTS] += first * second


@inlined
def _note_repeats(game, shoe, slot, start, is_repeat, precise_net):
    """Give a round and each of its repeats an equal share in the result at their count."""
    repeats = int64(game.repeats[slot])
    share = precise_net // (repeats + 1)
    if is_repeat:
        shoe.tally[slot, LUCK] -= share
    else:
        shoe.tally[slot, LUCK] += repeats * share
        for _ in range(repeats):
            shoe.repeats[shoe.waiting_repeats] = start
            shoe.waiting_repeats += 1


@inlined
def _walk(shoe, rounds):
    """Spend as many of the rounds as the walk still takes, and return the rest."""
    walked = min(shoe.walking, rounds)
    shoe.walking, shoe.walked = shoe.walking - walked, shoe.walked + walked
    return rounds - walked


@inlined
def _play_rounds(tables, shoe, rounds, log, alone):
    game, dealt, rounds = tables[0], int64(shoe.dealt), _walk(shoe, rounds)
    others = 0 if alone else int64(game.others)
    ahead, is_repeat = _CARDS_A_HAND * (others + 2), False
    while rounds:
        if dealt > game.cut:
            is_repeat = shoe.waiting_repeats > 0
            if is_repeat:
                dealt = _start_repeat(game, shoe, ahead)
            else:
                dealt = int64(0)
                _start_shoe(game, shoe, ahead)
        slot = _slot_before_bet(game, shoe, dealt)
        if slot <= shoe.exits[shoe.entered]:
            dealt, shoe.walking, shoe.walks = int64(game.size), shoe.walk, shoe.walks + 1
            rounds = _walk(shoe, rounds)
            continue
        shoe.entered |= slot >= shoe.enter
        own = 1 if alone or not shoe.entered else int64(game.boxes[slot])
        group = int64(game.groups[slot])
        first, second, luck, place = _play_round(tables, shoe, group, dealt, own, own + others)
        if place > shoe.shuffled:
            _shuffle_more(game, shoe, ahead, dealt)
            continue
        if shoe.entered and game.repeats[slot]:
            _note_repeats(game, shoe, slot, dealt, is_repeat, (first + second) * FINE - luck)
        if is_repeat:
            dealt = int64(game.size)
            continue
        if shoe.entered:
            _note_round(shoe, slot, own, first, second, luck)
        else:
            shoe.watched += 1
        if len(log):
            logged = log[uint64(len(log) - rounds)]
            logged.slot, logged.net = slot + COUNTS * (dealt == 0), (first + second) * shoe.entered
        dealt, rounds = place, rounds - 1
    shoe.dealt = dealt


@CachedFunction
def play(games, moves, values, shoes, rounds, log):
    """Let so many rounds pass, and add them to the shoe's tally. `log` is that long, or empty."""
    tables, shoe = (games[0], moves, values), shoes[0]
    if games[0].plays_alone:  # The compiler makes a faster copy for a table that it knows.
        _play_rounds(tables, shoe, rounds, log, bool(1))
    else:
        _play_rounds(tables, shoe, rounds, log, bool(0))
