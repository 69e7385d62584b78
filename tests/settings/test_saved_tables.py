import sys

import pytest

from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableTitle, named
from blackjack_tui.text.rule_labels import RULE_WORDS, offered
from blackjack_tui.text.rules import who_it_is_for
from blackjack_tui.ui.art.canvas import wrapped
from tests.support import run

MINE = TABLES["strip"].changed(decks=2)


@pytest.fixture
def tables(home):
    return SavedTables(home / "tables")


@pytest.mark.parametrize("name", ["Fri night", "../up", "a/b\\c", ".", "NUL", "%41", "[b]Zoë 大"])
def test_a_name_is_text_and_never_a_path(tables, home, name):
    assert tables.save(name, MINE) == (TableTitle(name), MINE)
    assert [path.parent for path in home.parent.rglob("*.toml")] == [tables.folder]
    assert SavedTables(tables.folder).saved() == [(TableTitle(name), MINE)]
    tables.delete(name.upper())
    assert (tables.is_saved(name), list(tables.folder.iterdir())) == (False, [])


@pytest.mark.parametrize("name", [" ", "VEGAS ", "x" * 21, "a\nb", "x (changed)"])
def test_a_bad_name_is_refused(tables, home, name):
    with pytest.raises(InputError):
        tables.save(name, MINE)
    assert not home.exists()


@pytest.mark.parametrize("on_disk", [True, False])
def test_a_name_in_another_case_is_the_same_table(tables, home, on_disk):
    tables = tables if on_disk else SavedTables(None)
    tables.save("mine", TABLES["vegas"])
    assert tables.is_taken("MINE")
    tables.save("Mine", MINE)
    (table,) = tables.saved()
    assert (table.rules, home.exists()) == (MINE, on_disk)
    assert table.title.name == "Mine" or sys.platform == "win32"  # Wine changes no name's case.


def test_a_disk_that_refuses_gets_a_line(tables, home):
    home.write_text("")
    with pytest.raises(InputError, match="cannot be saved: a file stands where"):
        tables.save("Mine", MINE)


def test_commands_take_and_list_saved_tables_past_an_unreadable_one(tables):
    tables.save("Fri night", MINE)
    (tables.folder / "bad.toml").write_text("surrender = yes")
    listed = run("tables")
    assert "Fri night" in listed.stdout
    assert "bad.toml: surrender needs peek" in listed.stderr
    assert "decks = 2" in run("tables", "FRI NIGHT").stdout
    assert "Fri night" in run("--table", "fri night", "--players", 1, answers=["quit"]).stdout


def test_a_file_at_hand_comes_before_a_saved_table(tables, tmp_path):
    tables.save("mine", MINE)
    (tmp_path / "mine").write_text("decks = 5")
    assert "decks = 5" in run("tables", "mine", cwd=tmp_path).stdout


def test_every_rule_has_a_player_s_words():
    assert set(RULE_WORDS) == set(RULE_KEYS)
    for key, words in RULE_WORDS.items():
        assert len(words.label) <= 22
        assert len(wrapped(words.about, 74)) <= 3
        assert [RULE_KEYS[key].spell(RULE_KEYS[key].parse(v)) for v in offered(key)] == offered(key)
        assert len(offered(key)) > 1
        assert not any("_" in words.say(value) for value in offered(key))


@pytest.mark.parametrize("name", TABLES)
def test_every_table_says_who_it_is_for(name):
    own = who_it_is_for(named(name))
    changed = who_it_is_for(named(name).changed_to(TABLES[name].changed(decks=3)))
    assert ("of its own" in own, "of its own: 3" in changed) == (False, True)
    assert max(len(wrapped(text, 74)) for text in (own, changed)) <= 2
