from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given

from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.settings.saved_tables import SavedTables
from blackjack_tui.settings.tables import TableChoice, TableTitle, as_file, as_flags, choose_table
from tests.support import rule_sets

CLEAN = 'base = "vegas"\ndecks = 2\nresplit_aces = true\nmin_bet = 5\nblackjack = "6:5"\n'
WANTED = replace(TABLES["vegas"], decks=2, resplit_aces=True, min_bet=500, blackjack="6:5")


@pytest.fixture
def read(tmp_path):
    def read(content, *settings):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return choose_table(str(path), settings)[0].rules

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        f"# Zoë's\n{CLEAN}".encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace('"', "").replace(" ", "\t"),
        CLEAN.replace("\n", "\u2028"),
        CLEAN + "# long " * 5000,
        *(f"{CLEAN}# was{mark}surrender = no" for mark in "\u2028\u2029\x85\v\f\x1c\x1d\x1e"),
        CLEAN.replace("true", "yes  # why not"),
        CLEAN.replace("= 5", '= "$5"'),
        CLEAN.replace("= 5", "= $5.00"),
        CLEAN.replace("= 5", "= 5.00"),
        CLEAN.replace('"', ""),
        CLEAN.replace('"vegas"', "“Vegas”"),
        CLEAN.replace("min_bet", "Min Bet"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, content):
    assert read(content) == WANTED


@pytest.mark.parametrize("value", ["[4, 9, 19, 125]", "[\n4, # any\n9, 19,\n125,\n]", "4,9,19,125"])
def test_a_pay_table_may_be_a_list(read, value):
    assert read(f"lucky_ladies = {value}").lucky_ladies == (4, 9, 19, 125)


def test_a_flag_overrides_the_file_before_contradictions_are_judged(read):
    assert read('base = "vegas"\npeek = no', "surrender=no").peek is False


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("dekcs = 2", "no rule 'dekcs': the nearest is decks"),
        ("peak = no", "the nearest is peek"),
        *((f"{key} = 1", "lists them all") for key in ("hole_card", "jokers", "burn_cards")),
        ("a." * 30_000 + "a = 1", "line 1.*too long"),
        ("x = {" + "a." * 30_000 + "a = 1}", "too long"),
        ('"#".' + "a." * 30_000 + "a = 1", "not a rule"),
        ("decks = 0x" + "f" * 9000, "too long"),
        ("lucky_ladies = [\n" + "1,\n" * 20_000, "too long"),
        ("decks = 9", "decks cannot be '9': it takes 1, 2"),
        ("decks = true", "decks cannot be"),
        ("penetration = nan", "0 to 0.9"),
        ("min_bet = 5.555", "min_bet cannot be '5.555'"),
        ("decks = 2\nDECKS = 3", "given twice"),
        ("surrender = yes", "surrender needs peek"),
        ("insurance = yes", "insurance needs naturals"),
        ("min_bet = 200", "must cover min_bet"),
        ('base = "reno"', "base cannot be 'reno'"),
        ("[rules]\ndecks = 2", "line 1 starts a section"),
        ("decks = 2\nsix decks", "line 2"),
        ("lucky_ladies = [4, 9", "never closed"),
        ("", "no rules"),
        ("#" * 65537, "over 64 KB"),
        (b"\xff\xfe\x00\xd8x", "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_missing_file_or_table_is_named(tmp_path):
    for table, message in (
        (str(tmp_path / "gone.toml"), r"gone\.toml: there is no such file"),
        (str(tmp_path), "cannot be read"),
        ("reno", "no table called 'reno'"),
    ):
        with pytest.raises(InputError, match=message):
            choose_table(table)


def test_a_rule_with_nothing_to_do_gets_a_note():
    assert choose_table("casino", ["max_hands=1"])[1] == []
    assert "max_hands of 3" in choose_table("europe", ["resplit_aces=yes"])[1][0]
    assert "max_hands of 2" in choose_table("classic", ["hit_split_aces=yes"])[1][0]
    assert choose_table("vegas", ["side_max=25"])[1] == [
        "side_max=$25 has no effect here: it needs a side bet."
    ]


def test_a_file_beats_a_table_of_its_name_but_for_the_first_four(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("strip", "vegas"):
        Path(name).write_text("decks = 3")
    Path("downtown").mkdir()
    decks = [choose_table(name)[0].rules.decks for name in ("strip", "vegas", "downtown")]
    assert decks == [3, 6, 2]


@given(rule_sets())
def test_any_table_survives_being_printed_as_a_file(tmp_path_factory, rules):
    path = tmp_path_factory.mktemp("rules") / "any.toml"
    path.write_text(as_file(TableChoice(TableTitle("Any"), rules)))
    assert choose_table(str(path))[0].rules == rules


def test_the_docs_give_every_rule_of_every_table():
    page = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")
    lines = page.split("## Every rule")[1].split("\n## ")[0].splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines if line.startswith("| `")]
    assert [row[0].strip("`") for row in rows] == list(RULE_KEYS)
    for column, rules in enumerate(TABLES.values(), 2):
        settings = [f"{row[0].strip('`')}={row[column]}" for row in rows]
        assert choose_table(None, settings)[0].rules == rules


@given(rule_sets())
def test_any_rules_can_be_spelt_as_flags(rules):
    table, *settings = as_flags(TableChoice(TableTitle("Any"), rules))[1::2]
    assert choose_table(table, settings)[0].rules == rules


LIKE_FREE_BET = ("surrender=no", "resplit_aces=yes", "max_bet=1000", "chip=5", "boxes=2")


@pytest.mark.parametrize("base", ["vegas", "europe"])
def test_a_printed_command_starts_from_the_table_s_own_base(base, tmp_path):
    table = choose_table(base, LIKE_FREE_BET)[0]
    assert as_flags(table)[:2] == ["--table", base]
    SavedTables(tmp_path).save("Friday", table.rules, table.base)
    (saved,) = SavedTables(tmp_path).saved()
    assert as_flags(saved) == as_flags(table)


def test_a_table_without_a_base_is_never_described_from_another_variant():
    rules = choose_table("vegas", LIKE_FREE_BET)[0].rules
    assert "variant=standard" not in as_flags(TableChoice(TableTitle("Mine"), rules))
