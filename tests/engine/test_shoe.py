from collections import Counter
from dataclasses import replace

import pytest

from blackjack_tui.engine import InputError, Kind
from blackjack_tui.engine.cards import DECK, nicknames
from tests.support import play, start


def dealt_to(state, dealt):
    return replace(state, shoe=replace(state.shoe, dealt=dealt, discarded=dealt))


def kinds(events):
    return [event.kind for event in events]


def test_a_seed_gives_the_same_cards_in_every_release():
    assert nicknames(start(seed=7).shoe.cards[:6]) == "JH KC 4D 3S 5S 9D"


def test_a_shuffle_mixes_the_decks_together():
    cards = start("casino").shoe.cards
    assert Counter(cards) == Counter(DECK * 8)
    assert len(set(cards[:52])) < 52


def test_every_card_is_as_likely_on_top():
    tops = Counter(start(seed=seed).shoe.cards[0] for seed in range(5200))
    chi_squared = sum((tops[card] - 100) ** 2 / 100 for card in DECK)
    assert chi_squared < 88  # The 99.9th percentile for 51 degrees of freedom.


def test_the_classic_deck_is_fresh_each_round():
    first, _ = play(start(cards="KS 9H QD 9C"), 10, "stand")
    second, events = play(first, "yes")
    assert Kind.SHUFFLE in kinds(events)
    assert second.shoe.dealt == 0


@pytest.mark.parametrize(("dealt", "cut"), [(230, False), (231, True)])
def test_the_cut_card_ends_the_shoe_after_its_round(dealt, cut):
    state, events = play(dealt_to(start("vegas", "KS 10C QD JC", seed=2), dealt), 10, "stand")
    assert (Kind.CUT_CARD in kinds(events), Kind.SHUFFLE in kinds(events)) == (cut, False)
    state, events = play(state, "yes")
    assert (Kind.SHUFFLE in kinds(events), state.shoe.dealt) == (cut, 0 if cut else 234)


def test_a_dry_shoe_goes_on_with_the_discards():
    before = dealt_to(start(players=5, penetration=0.9), 46)
    state, events = play(before, *[10] * 5)
    on_table = [card for hands in state.hands for card in hands[0].cards]
    assert kinds(events).count(Kind.DISCARDS_SHUFFLED) == 1
    assert len(set(on_table)) == 12
    assert set(before.shoe.cards[46:]) < set(on_table)
    assert Counter(state.shoe.cards) == Counter(DECK)
    assert Kind.SHUFFLE in kinds(play(state, *["stand"] * 5, "yes")[1])


def test_with_no_discards_a_new_deck_is_opened():
    state = start()
    shoe = replace(state.shoe, dealt=52).refilled(state.rules)
    assert Counter(shoe.cards[shoe.dealt :]) == Counter(DECK)


def test_a_stack_that_the_shoe_lacks_brings_a_shuffle():
    state = start(cards="KS 9H QD 9C / KS 8H QD 9C", penetration=0.9)
    state, events = play(state, 10, "stand", "same")
    assert Kind.SHUFFLE in kinds(events)
    assert nicknames(state.hand.cards) == "KS QD"


def test_a_stack_of_more_copies_than_the_table_owns_is_refused():
    with pytest.raises(InputError, match="2 of the Ace of Spades"):
        start(cards="AS as")
