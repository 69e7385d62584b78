import pytest
from textual import events

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import TABLES
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableTitle, named
from blackjack_tui.text.rule_labels import RULE_WORDS, offered
from blackjack_tui.ui.art.canvas import wrapped
from blackjack_tui.ui.rules_editor.form import KEYS, FormError, RuleForm
from blackjack_tui.ui.rules_editor.screen import RulesScreen
from blackjack_tui.ui.window import Window
from tests.ui.support import click, press, press_and_rest, unguarded
from tests.ui.test_coach import SlowCalculator


class Editor(Window):
    CSS_PATH = "../../src/blackjack_tui/ui/app.tcss"

    def __init__(self, table="vegas", shelf=None, calculator=None):
        super().__init__()
        table = named(table) if isinstance(table, str) else table
        self.editor = RulesScreen(calculator or Calculator(), shelf or SavedTables(None), table)
        self.results = []
        unguarded(self)

    def on_mount(self):
        self.push_screen(self.editor, self.results.append)


def to(key):
    return "home " + "down " * KEYS.index(key)


async def test_the_edge_follows_a_rule_and_enter_keeps_it():
    async with Editor("casino").run_test() as pilot:
        text = await press_and_rest(pilot, to("blackjack") + "right")
        assert "1.71%  ▲ 1.36 worse for you" in text
        assert "0.35%" in await press_and_rest(pilot, "u")
        await press(pilot, "right enter")
        assert pilot.app.results == [
            (TableTitle("Casino", changed=True), TABLES["casino"].changed(blackjack="6:5"))
        ]


async def test_the_last_edge_stays_up_until_the_next_is_known():
    calculator = SlowCalculator()
    async with Editor("casino", calculator=calculator).run_test() as pilot:
        while "0.35%" not in await press(pilot, ""):
            calculator.finish()
        assert "House edge 0.35%" in await press(pilot, "down right")


async def test_a_contradiction_says_what_to_change_and_is_not_kept():
    async with Editor().run_test() as pilot:
        text = await press(pilot, to("peek") + "right enter")
        assert "“Late surrender” needs “Dealer peeks”: set “Dealer peeks: yes”" in text
        assert pilot.app.results == []


@pytest.mark.parametrize("table", TABLES)
def test_every_contradiction_is_in_a_player_s_words_and_marks_the_row(table):
    errors = []
    for key, value in [(k, v) for k in KEYS for v in offered(k)]:
        try:
            RuleForm(TABLES[table], key).choosing(value).rules()
        except FormError as error:
            errors.append((key, error))
    assert errors
    for key, error in errors:
        assert not {"_", "="} & set(str(error))
        assert len(wrapped(str(error), 74)) <= 3
        assert key in error.keys
        assert RULE_WORDS[key].label in str(error)


async def test_amounts_are_typed_or_pasted():
    async with Editor().run_test() as pilot:
        assert "takes 0% to 90%" in await press(pilot, to("penetration") + "9 5")
        await press(pilot, "backspace backspace 6 0 " + to("min_bet"))
        pilot.app.post_message(events.Paste("$12.50"))
        await press(pilot, "")
        await press(pilot, "enter")
        assert pilot.app.results[0].rules == TABLES["vegas"].changed(penetration=0.6, min_bet=12_50)


async def test_the_mouse_scrolls_and_chooses():
    async with Editor().run_test() as pilot:
        assert "Lucky Ladies" not in await press(pilot, "")
        for _ in range(20):
            await pilot._post_mouse_events([events.MouseScrollDown], offset=(10, 8))
        assert "▸ Lucky Ladies •" in await click(pilot, "4,9,19,125")
        assert "house edge" in await press_and_rest(pilot, "")


async def test_saving_refuses_a_built_in_name_and_asks_before_replacing(home):
    shelf = SavedTables(home)
    shelf.save("Us", TABLES["europe"])
    async with Editor(shelf=shelf).run_test() as pilot:
        assert "is a built-in table" in await press(pilot, "s v e g a s enter")
        assert "Replace it?" in await press_and_rest(pilot, "escape s u s enter")
        await press(pilot, "n")
        assert shelf.saved() == [(TableTitle("Us"), TABLES["europe"])]
        await press_and_rest(pilot, "s U s enter")
        await press_and_rest(pilot, "y")
        saved = TableTitle("Us", base="vegas"), TABLES["vegas"]
        assert pilot.app.results == shelf.saved() == [saved]


async def test_a_saved_table_is_deleted_after_a_question(home):
    shelf = SavedTables(home)
    async with Editor(shelf.save("Us", TABLES["europe"]), shelf).run_test() as pilot:
        assert "Delete this table?" in await press(pilot, "x")
        await press_and_rest(pilot, "y")
        assert (pilot.app.results, shelf.saved()) == ([None], [])


SCENES = {
    "changed": ("vegas", "down right", (80, 24)),
    "side-bets": ("strip", "end up up", (80, 24)),
    "contradiction": ("classic", "right", (80, 24)),
    "naming": ("vegas", "s F r i", (80, 24)),
    "large": ("downtown", "down down left " + to("soft17") + "right", (120, 40)),
}


@pytest.mark.parametrize(("table", "keys", "size"), SCENES.values(), ids=SCENES)
def test_scene(snap_compare, table, keys, size):
    assert snap_compare(
        Editor(table), terminal_size=size, run_before=lambda pilot: press_and_rest(pilot, keys)
    )
