"""Every rule, variant and table has its words. A new one fails here until it has them all."""

import re
from contextlib import suppress
from dataclasses import fields
from itertools import combinations
from pathlib import Path

import pytest

from blackjack_tui.engine import TABLES, InputError, Rules, new_game
from blackjack_tui.engine.rule_keys import RULE_KEYS, RuleConflictError
from blackjack_tui.engine.variants import STANDARD, VARIANTS
from blackjack_tui.settings.tables import TableChoice, TableTitle, named
from blackjack_tui.store.codec import decode, encode
from blackjack_tui.text.rule_labels import RULE_WORDS, offered, with_labels
from blackjack_tui.text.rules import TABLE_LINES, in_brief, in_detail, who_it_is_for
from blackjack_tui.text.variants import VARIANT_WORDS

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"
# Rules need one another, so a value is tried at each of these tables that allows it.
BASES = [*TABLES.values(), TABLES["vegas"].changed(min_bet=100_00)]


def tables_with(key, *spelt):
    """For each base that allows all these values of the rule, a table for each value."""
    for base in BASES:
        with suppress(InputError):
            yield [base.changed(**{key: RULE_KEYS[key].parse(value)}) for value in spelt]


def test_every_rule_has_a_key_and_a_row_in_the_editor():
    assert {field.name for field in fields(Rules)} - {"own"} == set(RULE_KEYS) == set(RULE_WORDS)


@pytest.mark.parametrize("key", RULE_KEYS)
def test_the_editor_labels_and_explains_a_rule(key):
    words = RULE_WORDS[key]
    assert words.label
    assert words.about.endswith(".")
    assert len(offered(key)) > 1


@pytest.mark.parametrize("key", RULE_KEYS)
def test_the_rules_text_tells_a_rules_values_apart(key):
    for values in combinations(offered(key), 2):
        pairs = tables_with(key, *values)
        assert any(in_detail(one) != in_detail(other) for one, other in pairs), values


@pytest.mark.parametrize("key", RULE_KEYS)
def test_the_manual_has_a_row_for_a_rule(key):
    assert re.search(rf"^\| `{key}` +\|", MANUAL.read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.parametrize("key", RULE_KEYS)
def test_a_save_keeps_every_value_of_a_rule(key):
    for value in offered(key):
        (rules,) = next(tables_with(key, value))
        assert decode(encode(new_game(rules, ["Ann"], seed=1))).rules == rules


@pytest.mark.parametrize("key", [key for key in VARIANTS if key != STANDARD.key])
def test_a_variant_has_its_words(key):
    words = VARIANT_WORDS[key]
    assert all([words.name, words.about, words.in_brief, words.on_felt])
    assert bool(words.pack) == (VARIANTS[key].pack != STANDARD.pack)
    assert f"`{key}`" in MANUAL.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", TABLES)
def test_a_table_has_its_words(name):
    assert TABLE_LINES[name]
    assert "house rules" not in who_it_is_for(named(name))


def test_the_chief_rules_have_capitals_only_where_they_stand_alone():
    rules = TABLES["freebet"].changed(decks=2)
    assert in_brief(rules)[:3] == ["2 decks", "Dealer's 22 pushes", "Blackjack pays 3:2"]
    assert who_it_is_for(TableChoice(TableTitle("Mine"), rules)).endswith(
        "2 decks; dealer's 22 pushes; blackjack pays 3:2."
    )


def test_a_conflict_is_worded_with_keys_or_with_the_editors_labels():
    with pytest.raises(RuleConflictError) as caught:
        Rules(insurance=True)
    assert str(caught.value) == "insurance needs naturals: set blackjack=3:2, or insurance=no."
    assert with_labels(caught.value.note) == (
        "“Insurance” needs a blackjack that pays: set “Blackjack pays: 3:2”, or “Insurance: no”."
    )
