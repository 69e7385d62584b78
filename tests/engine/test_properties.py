"""Seeded random games, over random rules and one to five seats."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    BuyIn,
    Dealer,
    IllegalActionError,
    Kind,
    Move,
    Phase,
    apply,
    legal_actions,
    new_game,
    standings,
    view,
)
from blackjack_tui.engine.limits import likely_bet
from blackjack_tui.engine.play import unfold
from blackjack_tui.plain.answers import prompt
from blackjack_tui.text.story import narrate
from tests.support import any_action, rule_sets

games = given(
    st.sampled_from(list(TABLES.values())) | rule_sets(), st.integers(1, 5), st.integers()
)
RESULTS = (Kind.RESULT, Kind.SIDE_RESULT, Kind.INSURANCE_RESULT)


def steps(rules, seats, seed, most=200):
    random, state = Random(seed), new_game(rules, list("ABCDE"[:seats]), seed=seed)
    for _ in range(most):
        if state.phase is Phase.OVER:
            return
        action = any_action(state, random)
        after, events = apply(state, action)
        yield state, action, after, events
        state = after


@games
def test_every_cent_is_accounted_for(rules, seats, seed):
    nets = [0] * seats
    for _, _, state, events in steps(rules, seats, seed):
        for event in events:
            if event.kind in RESULTS:
                nets[event.seat] += event.cents
        assert {row.seat: row.net for row in standings(state)} == dict(enumerate(nets))
        assert all(type(seat.balance) is int and seat.balance >= 0 for seat in state.seats)


@games
def test_every_card_is_accounted_for(rules, seats, seed):
    for _, _, state, _ in steps(rules, seats, seed):
        shoe = state.shoe
        on_table = Counter(card for hands in state.hands for hand in hands for card in hand.cards)
        assert on_table == Counter(shoe.cards[shoe.discarded : shoe.dealt])
        assert Counter(shoe.cards) == Counter(
            rules.pack * max(rules.decks, len(shoe.cards) // len(rules.pack))
        )


@games
def test_every_round_ends(rules, seats, seed):
    actions = 0
    for before, _, state, _ in steps(rules, seats, seed):
        actions = 0 if before.phase is Phase.BET else actions + (before.phase is not Phase.AGAIN)
        assert actions < 100
        assert legal_actions(state) or state.phase is Phase.OVER
        if state.phase in (Phase.AGAIN, Phase.BUY_IN, Phase.OVER):
            assert all(hand.outcome for hands in state.hands[:-1] for hand in hands)


@games
def test_every_legal_action_applies_and_every_question_has_words(rules, seats, seed):
    for state, *_ in steps(rules, seats, seed, most=80):
        assert "None" not in prompt(view(state))
        for action in legal_actions(state):
            assert apply(state, action)[0] != state
        if state.phase is Phase.BET:
            assert apply(state, likely_bet(state))[0].hands[state.turn]


@games
def test_an_illegal_action_changes_nothing(rules, seats, seed):
    for state, *_ in steps(rules, seats, seed, most=25):
        copy, legal = deepcopy(state), legal_actions(state)
        for action in (*Move, *Answer, *Dealer, Bet(0), Bet(10**12), Bet(5e2), BuyIn(0, 0), None):
            if action in legal and not isinstance(action, Bet):
                apply(state, action)
            else:
                with pytest.raises(IllegalActionError, match=r"\w+ .+\."):
                    apply(state, action)
        assert state == copy


@games
def test_the_view_never_holds_the_hole_card(rules, seats, seed):
    for before, action, state, events in steps(rules, seats, seed, most=60):
        told, story = unfold(before, action)
        assert (told, tuple(event for event, _ in story)) == (state, events)
        for event, seen in story:
            assert all("None" not in line.text for line in narrate(event, seen))
            if seen.hole_hidden:
                assert seen.dealer.cards in ((), state.dealer.cards[1:2])
        shoe = state.shoe
        if state.hole_hidden and shoe.dealt < len(shoe.cards):
            hole, up = state.dealer.cards
            *rest, other = shoe.cards[shoe.dealt :]
            swapped = replace(
                state,
                hands=(*state.hands[:-1], (replace(state.dealer, cards=(other, up)),)),
                shoe=replace(shoe, cards=(*shoe.cards[: shoe.dealt], hole, *rest[::-1])),
            )
            assert view(swapped) == view(state)
