"""A stored round is put back on the table here, as it stood at each decision and at its end.

Every view of a review is made in this module, and a decision's view has only what its seat knew.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from blackjack_tui.engine import Answer, Hand, Move, Outcome, Phase, Rules, View
from blackjack_tui.engine.cards import DECK, count_each
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.legal import insurance_stake, offers_even_money
from blackjack_tui.engine.moves import cost_of
from blackjack_tui.engine.payoffs import wins_at_once
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import INSURANCE, Seat, Wager, hands_in_box, seen_by
from blackjack_tui.store.decisions import BetDecision, HandDecision, StoredDecision
from blackjack_tui.store.history import PastRound

_PlacedMove = tuple[HandDecision, int]  # With which of its seat's hands it was made on.

_STATUSES = {
    Outcome.BUST: Status.BUST,
    Outcome.SURRENDER: Status.SURRENDERED,
    Outcome.EVEN_MONEY: Status.EVEN_MONEY,
}


def view_at_end(
    now: View, plays: Sequence[PastRound], balances: dict[int, int], last: HandDecision | None
) -> View:
    """Show a finished round with its results. `now` is the game as it stands today.

    `balances` are of the seats that sat the round out. The shoe is shown as at the `last` decision.
    """
    rules, by_seat = now.rules, {play.seat: play for play in plays}
    seats, hands = [], []
    for index, seat in enumerate(now.seats):
        play = by_seat.get(index)
        is_out = rules.rounds and 0 < seat.ran_out_in < plays[0].round
        seats.append(_seat_at_end(seat, play, 0 if is_out else balances.get(index)))
        held = [past.hand for past in play.hands] if play else []
        hands.append(tuple(_finished(now.rules_of(index), hand, held) for hand in held))
    dealer = plays[0].dealer
    if rules.naturals and dealer.is_dealt_21:
        dealer = dealer.ended(Status.NATURAL)
    unseen = _unseen_cards(last) if last else count_each(rules.all_cards)
    return replace(
        now,
        seats=tuple(seats),
        hands=(*hands, (dealer,)),
        phase=Phase.AGAIN,
        turn=None,
        active=0,
        round=plays[0].round,
        button=plays[0].button,
        hole_hidden=False,
        offer="",
        unseen_cards=unseen,
        cards_left=sum(unseen),
        last_round=False,
    )


def views_at_decisions(end: View, decisions: Sequence[StoredDecision]) -> Iterator[View]:
    """Yield the view at each of a round's decisions, from the view of where the round got to."""
    made = [(each.decision, each.place) for each in decisions]
    at_moves = _views_at_moves(end, [(it, at) for it, at in made if isinstance(it, HandDecision)])
    placed: dict[int, tuple[int, ...]] = {}
    for decision, _ in made:
        if isinstance(decision, HandDecision):
            yield next(at_moves)
        else:
            yield seen_by(_view_at_bet(end, decision, placed), [decision.seat])
            placed.setdefault(decision.seat, decision.choice.boxes)


def _view_at_bet(end: View, bet: BetDecision, placed: dict[int, tuple[int, ...]]) -> View:
    """Show the table before the deal, with the bets that were `placed` by then."""
    hands = [
        [Hand(bet=cents, box=box) for box, cents in enumerate(placed.get(seat, ()))]
        for seat in range(len(end.seats))
    ]
    seats = [_seat_before(end, seat, held, []) for seat, held in enumerate(hands)]
    seats[bet.seat] = replace(seats[bet.seat], balance=bet.situation.chips, sitting_out=False)
    unseen = bet.situation.unseen_cards or end.unseen_cards
    return replace(
        end,
        seats=tuple(seats),
        hands=(*map(tuple, hands), (Hand(),)),
        phase=Phase.SIDE_BET if bet.side_bet else Phase.BET,
        turn=bet.seat,
        active=0,
        hole_hidden=False,
        offer=bet.side_bet,
        unseen_cards=unseen,
        cards_left=sum(unseen),
    )


def _views_at_moves(end: View, decisions: Sequence[_PlacedMove]) -> Iterator[View]:
    rules, seats = end.rules, range(len(end.seats))
    played = [[replace(hand, outcome=None, net=0) for hand in end.hands[seat]] for seat in seats]
    hands = [_as_dealt(rules, seat, played[seat], decisions) for seat in seats]
    beside = [_side_bets_as_dealt(end, seat, hands[seat]) for seat in seats]
    claims = [any(wager.tiers for wager in wagers) for wagers in beside]
    insured: list[list[Wager]] = [[] for _ in seats]
    playing: int | None = None
    for made, place in decisions:
        own, is_move = hands[made.seat], isinstance(made.move, Move)
        if is_move:
            if playing not in (None, made.seat):
                hands[playing] = played[playing]
            playing = made.seat
            own[:place] = played[made.seat][:place]
            own[place : place + 1] = [made.hand]
        # With a peek, nobody moves unless the insurance has lost.
        lost = is_move and rules.peek
        covers = [[_lost(each) if lost else each for each in wagers] for wagers in insured]
        shown = [
            _seat_before(end, seat, hands[seat], beside[seat] + covers[seat]) for seat in seats
        ]
        shown[made.seat] = replace(shown[made.seat], balance=made.balance)
        joint = replace(
            end,
            seats=tuple(shown),
            hands=(*map(partial(_as_they_lay, rules), hands, claims), (Hand((made.up,)),)),
            phase=Phase.PLAY if is_move else Phase.INSURANCE,
            turn=made.seat,
            active=place,
            hole_hidden=True,
        )
        known = seen_by(joint, [made.seat])
        backs = 1 + sum(hand.hidden for held in known.hands for hand in held)
        yield replace(known, unseen_cards=_unseen_cards(made), cards_left=sum(made.unseen) - backs)
        if made.move is Move.SPLIT:
            bet, markers = cost_of(known.rules, made.hand, Move.SPLIT)
            new = Hand(made.hand.cards[1:], bet, split=True, box=made.hand.box, markers=markers)
            own.insert(place + 1, new)
        elif made.move is Answer.YES and offers_even_money(known.rules, made.hand):
            own[place] = made.hand.ended(Status.EVEN_MONEY)
        elif made.move is Answer.YES:
            wager = Wager(INSURANCE, insurance_stake(made.hand), box=made.hand.box)
            insured[made.seat].append(wager)


def _seat_at_end(seat: Seat, play: PastRound | None, balance: int | None) -> Seat:
    if not play:
        absent = balance is None or seat.away
        by_choice = balance != 0  # A seat without chips is out, and does not sit out.
        return replace(seat, balance=balance or 0, wagers=(), sitting_out=by_choice, away=absent)
    wagers = list(play.side_bets)
    if play.insurance_net is not None:
        wagers.append(Wager(INSURANCE, 0, play.insurance_net))
    return replace(seat, balance=play.balance, wagers=tuple(wagers), sitting_out=False, away=False)


def _seat_before(end: View, seat: int, hands: list[Hand], wagers: list[Wager]) -> Seat:
    """Show a seat in mid-round, with these hands and wagers on the table."""
    final = end.seats[seat]
    unsettled = [hand.bet for hand in end.hands[seat] if hand.outcome is None]
    unsettled += [wager.stake for wager in final.wagers if wager.net is None]
    before = final.balance + sum(unsettled) - end.round_net(seat)
    so_far = sum(-wager.stake if wager.net is None else wager.net for wager in wagers)
    balance = before + so_far - sum(hand.bet for hand in hands)
    return replace(final, balance=max(0, balance), wagers=tuple(wagers))


def _lost(wager: Wager) -> Wager:
    return replace(wager, net=-wager.stake)


def _finished(rules: Rules, hand: Hand, of_seat: list[Hand]) -> Hand:
    hand = replace(hand, split=hands_in_box(of_seat, hand.box) > 1)
    if hand.outcome and hand.outcome in _STATUSES:
        return hand.ended(_STATUSES[hand.outcome])
    if rules.naturals and hand.is_dealt_21:
        return hand.ended(Status.NATURAL)
    return hand.ended(Status.WON if wins_at_once(rules, hand) else Status.STOOD)


def _as_dealt(
    rules: Rules, seat: int, played: list[Hand], decisions: Sequence[_PlacedMove]
) -> list[Hand]:
    """Give each box's first hand. A box without a decision has not changed since the deal."""
    boxes = {hand.box: hand for hand in played}
    for made, _ in reversed(decisions):
        if made.seat == seat:
            boxes[made.hand.box] = made.hand
    return [
        hand.ended(Status.NATURAL if rules.naturals and hand.is_dealt_21 else Status.OPEN)
        for hand in boxes.values()
    ]


def _side_bets_as_dealt(end: View, seat: int, dealt: list[Hand]) -> list[Wager]:
    """Give a seat's side bets as the deal left them: settled, or waiting for the dealer's hand."""
    placed = end.seats[seat].side_bets
    if not placed or end.hole_hidden:  # The round has got no further.
        return list(placed)
    (first, second, *_), wagers = dealt[0].cards, []
    for key, pays in end.rules.side_bets.items():
        bet = SIDE_BETS[key]
        for wager in (each for each in placed if each.key == key):
            net = None if bet.waits(pays, first, second) else wager.net
            wagers.append(replace(wager, net=net, tiers=bet.tiers_of(first, second, end.upcard)))
    return wagers


def _as_they_lay(rules: Rules, hands: list[Hand], claims: bool) -> tuple[Hand, ...]:
    """In a pitch game, a hand that has only hit or stood is face down, as is a double's card."""

    def is_down(hand: Hand) -> bool:
        shown = not hand.doubled and (hand.split or (claims and hand.box == 0))
        return hand.status in (Status.OPEN, Status.STOOD) and not shown

    return tuple(replace(hand, face_down=rules.face_down and is_down(hand)) for hand in hands)


def _unseen_cards(made: HandDecision) -> tuple[int, ...]:
    """Where suits do not count, only the points were stored, and one suit stands for all."""
    return made.unseen_cards or (*made.unseen, *[0] * (len(DECK) - len(made.unseen)))
