"""This module tells which of a build's perks have paid on a hand, by settling it without each."""

from collections.abc import Sequence

from blackjack_tui.circuit.perks import Perk, rules_of_build
from blackjack_tui.engine import Hand, Rules, SeatRules
from blackjack_tui.engine.cards import points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.payoffs import result, wins_at_once


def perks_that_paid(build: Sequence[Perk], table: Rules, hand: Hand, dealer: Hand) -> list[Perk]:
    """The perks without which a settled hand would have done worse, or been played otherwise."""
    net, paid = result(table.for_seat(rules_of_build(build)), hand, dealer)[1], []
    for perk in build:
        without = table.for_seat(rules_of_build(each for each in build if each != perk))
        had_to_wait = hand.status is Status.WON and not wins_at_once(without, hand)
        gave_a_move = _gave_a_move(perk.rules, without.seat, hand)
        if had_to_wait or gave_a_move or result(without, hand, dealer)[1] < net:
            paid.append(perk)
    return paid


def _gave_a_move(own: SeatRules, without: SeatRules, hand: Hand) -> bool:
    """Whether a perk's `own` rules gave a way out, or a new or free move that won."""
    if hand.status is Status.SURRENDERED:
        return own.rescue if hand.doubled else own.surrender
    before = Hand(hand.cards[:-1])
    free_doubles = own.free_doubles - without.free_doubles
    doubled_free = hand.doubled and not before.soft and before.total in free_doubles
    split_free = hand.split and points(hand.cards[0]) in own.free_splits - without.free_splits
    doubled_late = own.late_doubles and hand.doubled and len(before.cards) > 2
    return hand.net > 0 and bool((hand.markers and (doubled_free or split_free)) or doubled_late)
