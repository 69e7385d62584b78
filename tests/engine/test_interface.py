"""What a bot's author meets: each slip gets a result, or an error that says what to pass."""

import re
from pathlib import Path

import pytest

from blackjack_tui.engine import (
    TABLES,
    Bet,
    IllegalActionError,
    InputError,
    Kind,
    Move,
    Rules,
    apply,
    bet_range,
    legal_actions,
    new_game,
    standings,
    view,
)
from tests.support import play, start

MANUAL = Path(__file__).parents[2] / "docs" / "engine.md"


@pytest.mark.parametrize("member", ["upcard", "hand"])
def test_a_card_read_before_the_deal_says_when_to_read_it(member):
    for position in (start(), view(start())):
        with pytest.raises(InputError, match=f"read `{member}` once") as raised:
            getattr(position, member)
        assert isinstance(raised.value, IndexError)


def test_a_word_among_the_legal_actions_is_applied_as_its_action():
    state, _ = play(start(cards="2S 9H 3D 8C 4S"), 10)
    assert "hit" in legal_actions(state)
    assert apply(state, "hit") == apply(state, Move.HIT)
    with pytest.raises(IllegalActionError, match="no splitting"):
        apply(state, "split")
    with pytest.raises(IllegalActionError, match="pass one from legal_actions"):
        apply(state, "twist")


def test_a_view_cannot_be_played_on():
    state = start()
    with pytest.raises(InputError, match="pass the State"):
        apply(view(state), legal_actions(state)[0])


@pytest.mark.parametrize(
    ("values", "advice"),
    [
        ({"peek": "yes"}, "pass True or False"),
        ({"decks": "6"}, "pass 1, 2, 3"),
        ({"min_bet": "$5"}, "pass whole cents"),
        ({"lucky_ladies": "4,9,19,125"}, "pass a tuple of 4"),
    ],
)
def test_a_rule_of_the_wrong_type_is_told_the_python_value(values, advice):
    with pytest.raises(InputError, match=advice):
        Rules(**values)


def test_the_manual_lists_every_kind_of_event():
    section = MANUAL.read_text(encoding="utf-8").split("## Event kinds")[1]
    assert [Kind[name] for name in re.findall(r"^\| `([A-Z_]+)`", section, re.M)] == list(Kind)


@pytest.mark.parametrize("function", [view, legal_actions, bet_range, standings])
def test_what_is_no_game_is_refused_in_words(function):
    with pytest.raises(InputError, match="is not a game: pass a State"):
        function(apply(new_game(TABLES["vegas"], ["Ann"], seed=1), Bet(10_00)))
