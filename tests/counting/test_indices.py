import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.counting.indices import TOP, calculate
from blackjack_tui.counting.plays_file import as_csv, as_record, read_plays
from blackjack_tui.counting.shoes import ShoeModel
from blackjack_tui.counting.systems import SYSTEMS, read_system, the_count
from blackjack_tui.engine import TABLES, InputError
from blackjack_tui.store import index_cache
from blackjack_tui.store.index_cache import plays_for
from tests.counting.reference import published_plays
from tests.support import rule_sets, run

VEGAS, HI_LO = TABLES["vegas"], SYSTEMS["hi-lo"]
LOPSIDED = ("20,0,0,0,0,0,0,0,0,0", "0,0,0,0,0,0,0,0,0,-0.5")


def by_move(plays):
    return {(play.where, play.move, play.below): play.index for play in plays}


@pytest.mark.parametrize("soft17", ["stand", "hit"])
def test_all_22_are_within_one_of_the_published(soft17):
    found = by_move(calculate(VEGAS.changed(soft17=soft17), HI_LO))
    published = by_move(published_plays(soft17))
    assert len(published) == TOP
    assert {key: found[key] for key in published} == pytest.approx(published, abs=1)
    assert found["hard 16 against 10", "stand", "hit"] == 0


def test_tags_twice_as_large_double_the_indices():
    double = by_move(calculate(VEGAS, read_system("-2,2,2,2,2,2,0,0,0,-2")))
    for key, index in by_move(calculate(VEGAS, HI_LO)[:TOP]).items():
        assert double[key] == pytest.approx(2 * index, abs=1)


def test_an_unbalanced_index_is_a_running_count():
    plays = calculate(VEGAS, SYSTEMS["ko"])
    assert (plays[0].cell, plays[0].index) == (None, pytest.approx(3, abs=1))
    assert by_move(plays)["hard 16 against 10", "stand", "hit"] < -4


def test_the_variants_have_indices_in_their_own_rows():
    spanish = {play.where.split()[0] for play in calculate(TABLES["spanish21"], HI_LO)}
    assert {"3-card", "4-card", "doubled"} <= spanish
    assert any(play.cell and play.cell.free for play in calculate(TABLES["freebet"], HI_LO))


@pytest.mark.filterwarnings("error")
def test_a_small_shoe_that_runs_out_of_a_card():
    one_deck = VEGAS.changed(decks=1)
    assert "pair 4 against 4" in {play.where for play in calculate(one_deck, HI_LO)}
    assert calculate(one_deck, read_system(LOPSIDED[0]))[0].gain > 0


@settings(max_examples=6)
@given(rule_sets(), st.sampled_from([*SYSTEMS, *LOPSIDED]))
def test_any_table_has_a_list_that_reads_back(rules, name):
    plays = calculate(rules, read_system(name))
    gains = [play.gain for play in plays]
    assert gains == sorted(gains, reverse=True)
    assert all(gain > 0 if rules.penetration else gain == 0 for gain in gains)
    assert read_plays(as_csv(plays)) == plays


@pytest.mark.parametrize("name", ["halves", "ko"])
def test_the_search_counts_as_the_table_does(name):
    system = SYSTEMS[name]
    shoes = ShoeModel(VEGAS, system)
    rounds = zip(system.start(VEGAS) + shoes._sums - 1, shoes._left - 3, strict=True)
    counts = [the_count(system, VEGAS, running, int(left)) for running, left in rounds]
    assert shoes.after(shoes.sample_richness(3), 3, -1).counts.tolist() == counts
    assert shoes.chances.sum() == pytest.approx(1)


def test_the_cache_is_used_and_a_bad_one_costs_only_time(home, monkeypatch):
    plays, calls = calculate(VEGAS, HI_LO), []
    monkeypatch.setattr(index_cache, "calculate", lambda *args: calls.append(args) or plays)
    assert plays_for(VEGAS, HI_LO, "all", home) == plays
    assert plays_for(VEGAS.changed(min_bet=25_00), HI_LO, "top", home) == plays[:TOP]
    assert len(calls) == 1
    (file,) = (home / "indices").iterdir()
    for damage in (b"", b"\xff\xfe\x00", b"".join(file.read_bytes().splitlines(True)[:9])):
        file.write_bytes(damage)
        assert plays_for(VEGAS, HI_LO, "all", home) == plays
    assert plays_for(VEGAS, HI_LO, "all", file) == plays  # No folder can be made in a file.
    plays_for(VEGAS, SYSTEMS["zen"], "all", home)
    plays_for(VEGAS.changed(penetration=0.5), HI_LO, "all", home)
    assert len(calls) == 7


def test_plays_from_a_file(tmp_path):
    file, plays = tmp_path / "mine.csv", published_plays("hit")
    with pytest.raises(InputError, match="no such file"):
        plays_for(VEGAS, HI_LO, str(file), None)
    for encoding in ("utf-8-sig", "utf-16"):
        file.write_text(as_csv(plays), encoding=encoding)
        assert plays_for(VEGAS, HI_LO, str(file), None) == plays
    assert plays_for(VEGAS, HI_LO, "none", None) == ()


def test_the_commands():
    flags = ("indices", "--table", "vegas")
    listed = json.loads(run(*flags, "--json").stdout)
    assert list(listed[0].values())[:5] == ["insurance", "A", "insure", "decline", 3]
    assert [as_record(play) for play in read_plays(run(*flags, "--csv").stdout)] == listed
    assert "true count" in run(*flags).stdout
    refused = run(*flags, "--system", "hi-low")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "yours" in run("systems", f"--system={LOPSIDED[0]}").stdout
    assert [one["system"] for one in json.loads(run("systems", "--json").stdout)] == list(SYSTEMS)
