import json
from contextlib import suppress
from random import Random

import pytest

from blackjack_tui.engine import Bet, Phase, apply, legal_actions, standings, view
from blackjack_tui.engine.play import reopen
from blackjack_tui.store import codec
from tests.support import any_action, play, start

GAMES = {
    "bet": [10, "yes"],
    "side bet": [10],
    "insurance": [10, "yes", 10, "no", "yes"],
    "split": [10, "yes", 10, "no", "yes", "no", "split"],
    "again": [10, "yes", 10, "no", "yes", "no", "stand", "stand"],
}
BOXES = {
    "free split": ("freebet", "8S 9H 5D 4C 8D 9C 6D 7C 3S", [Bet.on([10_00, 20_00]), 10, "split"]),
    "rescue": ("spanish21", "5S 9H 5D 6D 9C 7C 2S", [10, 10, 10, "no", "double"]),
    "second insurance": (
        "strip",
        "8S 9H 5D 4C 8D 9C 6D AC",
        [Bet.on([15_00, 20_00], {}), Bet(15_00, (), {}), "yes"],
    ),
}
WRONG = [None, True, False, -1, 0, 1, 7, 1.5, 2**70, "", "x", "AS", [], [[]], {}, *Phase]


def saved(name):
    if name in BOXES:
        table, cards, steps = BOXES[name]
        return json.loads(codec.encode(play(start(table, cards, players=2, decks=1), *steps)[0]))
    state, _ = play(start("casino", "8S 9H 5D 8D 9C AC", players=2, decks=1), *GAMES[name])
    return json.loads(codec.encode(state))


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("name", [*GAMES, *BOXES])
def test_a_state_with_one_wrong_value_is_refused_or_plays_on(name):
    whole, read = saved(name), set()
    for holder, key in places(whole):
        right = holder[key]
        for holder[key] in WRONG:
            with suppress(ValueError):
                read.add(codec.decode(json.dumps(whole)))
        holder[key] = right
    assert len(read) > 10
    for state in read:
        state, random = reopen(state)[0], Random(0)
        for _ in range(12):
            assert len(standings(view(state))) == 2
            if legal_actions(state):
                state, _ = apply(state, any_action(state, random))


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"version": 99}, "newer release"),
        ({"round": "1"}, "state.round is not a whole number"),
        ({"seats": [{}]}, r"state.seats\[0\].name is missing"),
        ({"turn": 2}, "no seat's"),
        ({"turn": None}, "turn does not fit"),
        ({"active": 2}, "hand in play"),
        ({"hole_hidden": False}, "hole card"),
        ({"rules": {"jokers": 2}}, "'jokers' is unknown"),
    ],
)
def test_a_refusal_names_its_cause(change, why):
    with pytest.raises(ValueError, match=why):
        codec.decode(json.dumps(saved("split") | change))


def test_a_rule_that_a_save_lacks_has_its_default():
    whole = saved("bet")
    del whole["rules"]["auto_stand"]
    rules = codec.decode(json.dumps(whole)).rules
    assert (rules.auto_stand, rules.peek) == (False, True)
