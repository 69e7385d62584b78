"""A side is one entrant's part in a round, as numbers: what it may hold once the round is over."""

from typing import NamedTuple

import numpy as np

from blackjack_tui.engine import Hand
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.payoffs import INSURANCE_ODDS
from blackjack_tui.odds.situation import ENDS, NATURAL
from blackjack_tui.solver.box import MOST_BETS, BoxModel, box_model, end_nets
from blackjack_tui.solver.contest import Entrant
from blackjack_tui.solver.effort import Upcards
from blackjack_tui.solver.hand_graph import UNIT, first_bet, hands_behind, nets_of
from blackjack_tui.solver.places import Holding
from blackjack_tui.solver.policy import Cents, Floats

_INSURANCE_NETS = np.where(np.arange(ENDS) == NATURAL, INSURANCE_ODDS, -1)


class OpenBox(NamedTuple):
    """A box whose hand is still to be played, or cannot be seen."""

    model: BoxModel
    start: Floats  # The chance of each node.
    bet: Cents  # For each case.
    bets_held: Cents  # How many such bets the seat can put on it, with the first.

    def chips(self, beside: Cents) -> Cents:
        """[case, dealer's end, amount]: each amount of `beside`, with each of the box's nets."""
        won = self.bet[:, None] * self.model.nets // UNIT
        both = beside[..., None] + won[:, None, None, :]
        return both.reshape(*both.shape[:2], -1)


class Side(NamedTuple):
    """One entrant's part in the round: a box that it may choose how to play, and all the rest."""

    entrant: Entrant
    rest: Holding
    box: OpenBox | None


def side_of(entrant: Entrant, upcards: Upcards, bet: Cents | None = None) -> Side:
    """An entrant's side as the table shows it, or with a bet that it has yet to place."""
    model = box_model(entrant.rules, upcards.shoe)
    chips = np.array([entrant.chips])
    if entrant.insurance:
        chips = chips + entrant.insurance * _INSURANCE_NETS
    if bet is not None:
        box = OpenBox(model, model.undealt, bet, np.minimum(entrant.chips // bet, MOST_BETS))
        return Side(entrant, sure(chips[None]), box)
    unknown = [hand for hand in entrant.hands if hand.hidden or hand.status is Status.OPEN]
    for hand in entrant.hands:
        if not (hand.hidden or hand.status is Status.OPEN):
            chips = chips + nets_of(entrant.rules, hand)
    rest, last = sure(chips[None]), None
    for hand in unknown:
        if hand.hidden and hand.doubled:
            rest = _with_face_down_double(rest, model, hand)
            continue
        if hand.split:
            rest = _with_split_hand(upcards, rest, model, hand, entrant.spare)
            continue
        if last:
            rest = _pruned(played_by_chart(Side(entrant, rest, last), upcards))
        last = _open_box(model, hand, entrant.spare, int(upcards.ups[0]))
    if last and unknown[-1].hidden and unknown[-1].status is not Status.OPEN:
        return Side(entrant, _pruned(played_by_chart(Side(entrant, rest, last), upcards)), None)
    return Side(entrant, rest, last)


def played_by_chart(side: Side, upcards: Upcards) -> Holding:
    """All that a side may hold, if it plays its open box by the chart."""
    _, rest, box = side
    return holding_after(upcards, rest, box, chart_ends(upcards, box)) if box else rest


def insured(side: Side, stakes: Cents) -> Side:
    """The side with one more stake of insurance in each case."""
    entrant, (chips, chances), box = side
    chips = chips + (stakes[:, None] * _INSURANCE_NETS)[..., None]
    if box:
        spare = entrant.spare - box.bet * (not entrant.hands) - stakes
        box = box._replace(bets_held=np.clip(1 + spare // box.bet, 1, MOST_BETS))
    return Side(entrant, Holding(chips, chances), box)


def sure(chips: Cents) -> Holding:
    """A holding that depends on nothing but the case and the dealer's end."""
    return Holding(chips[..., None], np.ones((1, 1, 1, ENDS, 1), np.float32))


def _open_box(model: BoxModel, hand: Hand, spare: int, up: int) -> OpenBox:
    has_moved = hand.hidden and (hand.cards or hand.status is not Status.OPEN)
    start = model.face_down_start(hand, up) if has_moved else model.start_of(hand)
    bet = first_bet(hand)
    return OpenBox(
        model, start, np.array([bet]), np.array([min((hand.bet + spare) // bet, MOST_BETS)])
    )


def _with_split_hand(
    upcards: Upcards, rest: Holding, model: BoxModel, hand: Hand, spare: int
) -> Holding:
    bet = first_bet(hand)
    free = hand.bet < bet
    solver = model.split_solver(free)
    if len(hand.cards) == 1:
        start = solver.second_card[points(hand.cards[0]) - 1]
    else:
        start = solver.spread((solver.graph.node_of(hand),))
    ends = model.split_hand_ends(free, start[:, None], spare >= bet)[:, 0, upcards.ups[0] - 1]
    return _with_hand(rest, bet * end_nets(solver) // UNIT, ends)


def _with_face_down_double(rest: Holding, model: BoxModel, hand: Hand) -> Holding:
    hands = hands_behind(model.rules, hand)
    cards = model.cards[np.array(list(hands)) - 1]
    nets = np.array([nets_of(model.rules, each) for each in hands.values()])
    return _with_hand(rest, nets, cards / cards.sum())


def _with_hand(rest: Holding, nets: Cents, ends: Floats) -> Holding:
    """A holding with one more hand. `nets` is [end, dealer's end], and `ends` has their chances."""
    chips = rest.chips[..., None] + nets.T[:, None, :]
    chances = rest.chances[..., None] * ends
    return _pruned(Holding(chips.reshape(1, ENDS, -1), chances.reshape(*chances.shape[:4], -1)))


def chart_ends(upcards: Upcards, box: OpenBox) -> Floats:
    """[upcard, case, sample, end]: the chance of each end of a box that plays the chart."""
    held = box.bets_held[:1] if (box.bets_held == box.bets_held[0]).all() else box.bets_held
    return box.model.by_chart(box.start)[upcards.ups - 1][:, held - 1, None]


def holding_after(upcards: Upcards, rest: Holding, box: OpenBox, ends: Floats) -> Holding:
    """What a seat may hold, given the chance of each end of its open box."""
    ups, cases, samples, _ = ends.shape
    nets = ends.reshape(ups, cases * samples, -1) @ box.model.results[upcards.ups - 1]
    chances = nets.reshape(ups, cases, samples, ENDS, -1)
    if rest.chips.shape[-1] > 1:
        both = rest.chances[..., None] * chances[..., None, :]
        chances = both.reshape(*both.shape[:4], -1)
    return Holding(box.chips(rest.chips), chances)


def _pruned(holding: Holding) -> Holding:
    """A holding of one case, with each amount that can come about listed once."""
    chips = np.broadcast_to(holding.chips[0], holding.chances.shape[-2:])
    amounts = np.unique(chips[holding.chances.any(axis=(0, 1, 2))])
    same = np.equal(chips[..., None], amounts).astype(np.float32)
    return Holding(amounts[None, None], np.einsum("ucsdk,dka->ucsda", holding.chances, same))
