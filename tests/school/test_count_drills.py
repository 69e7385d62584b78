import io
import re

import pytest

from blackjack_tui.cards import Card
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.plan import Plan, usual_ramp
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import SYSTEMS, read_system, the_count, usual_deck_step
from blackjack_tui.engine import TABLES
from blackjack_tui.engine.cards import DECK
from blackjack_tui.plain.drills import run_drill
from blackjack_tui.plain.lines import Lines
from blackjack_tui.school.drills import DRILLS, drill_named
from blackjack_tui.school.drills.count_drill import CountDrill, CountingMethod
from blackjack_tui.school.drills.drill import DrillSettings, Verdict
from blackjack_tui.school.drills.scores import Attempt
from blackjack_tui.school.school import School
from blackjack_tui.settings.tables import named
from blackjack_tui.store.database import Database
from blackjack_tui.text.counting import tags_words
from tests.school.support import open_drill, school_in, status
from tests.support import run

VEGAS, HI_LO, KO = TABLES["vegas"], SYSTEMS["hi-lo"], SYSTEMS["ko"]
NAMES = [kind.name for kind in DRILLS if issubclass(kind.drill, CountDrill)]


def runs(name, rules=VEGAS, many=20, **asked):
    drill = open_drill(name, rules, **asked)
    return [drill.ask() for _ in range(many)]


def seen(each):
    return [card for flash in each.flashes for card in flash]


def keep(school, name, right, seconds=0, system=HI_LO, speed=1):
    drill = open_drill(name, VEGAS, school, cards="2", speed=speed, system=system)
    return drill.keep(Attempt(right, seconds), Verdict(right, "")).scores[0]


@pytest.fixture
def school():
    return School(Database(), Calculator())


@pytest.mark.parametrize("table", ["classic", "vegas", "spanish21"])
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_run_stops_at_random_and_has_the_system_s_own_count(table, system):
    rules = TABLES[table]
    dealt = runs("running", rules, system=system)
    assert len({len(each.flashes) for each in dealt}) > 4
    for each in dealt:
        cards = list(map(Card.getDeckValue, seen(each)))
        unseen = [rules.decks * (c in rules.pack) - cards.count(c.getDeckValue()) for c in DECK]
        running, question = system.running(rules, unseen), each
        assert question.judge(question.read(f"{running:g}")).right
        assert not question.judge(running + question.step).right
        assert bool(each.follow_up) == system.is_balanced(rules)


@pytest.mark.parametrize("cards", ["1", "2", "table"])
def test_a_deck_keeps_three_cards_back(cards):
    for each in runs("deck", cards=cards, system=KO):
        hidden = set(VEGAS.pack) - set(seen(each))
        assert (len(seen(each)), len(hidden)) == (49, 3)
        assert each.judge(4 - sum(map(KO.tag, hidden))).right


@pytest.mark.parametrize("table", ["classic", "downtown", "casino", "spanish21"])
def test_the_tray_takes_the_nearest_step_and_not_one_a_whole_step_off(table):
    rules = TABLES[table]
    dealt = runs("tray", rules, 200)
    assert min(each.tray.share for each in dealt) < 0.1 < 0.8 < max(e.tray.share for e in dealt)
    for each in dealt:
        question, decks = each, rules.decks * (1 - each.tray.share)
        step = question.step
        assert question.judge(max(1, round(decks / step)) * step).right
        assert not any(question.judge(decks + off).right for off in (-step, step))


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_the_true_count_is_the_count_whether_the_decks_are_rounded_or_not(system):
    for each in runs("true", many=60, system=system):
        running = float(each.fact.split()[-1].removesuffix("."))
        left, judge = round(312 * (1 - each.tray.share)), each.judge
        count = the_count(system, VEGAS, running, left, 0.5)
        assert judge(count).words.startswith("Right")
        assert judge(the_count(system, VEGAS, running, left)).right
        assert left < 200 or not judge(count + 3).right
        assert not re.search(r"[+-]0(\.0)?(?!\.\d)\b", judge(99).words + each.fact)


def test_every_bet_of_a_ramp_is_asked_by_the_count_rounded_down():
    asked = set()
    for each in runs("bet", many=100, ramp=read_ramp("-9:0,0:20,3:1500", VEGAS)):
        count, question = float(each.fact.split()[-1].removesuffix(".")), each
        right = "$1,500" if count >= 3 else "20" if count >= 0 else "0" if count >= -9 else "10"
        assert question.judge(question.read(right)).right
        assert "The ramp: $10, then $0 from -9, $20 from 0" in question.judge(15).words
        asked.add(right)
    assert len(asked) == 4


@pytest.mark.parametrize("table", TABLES)
def test_the_usual_ramp_rises_within_the_table_s_limits(table):
    rules = TABLES[table]
    for system in (*SYSTEMS.values(), read_system("0,0,0,0,.5,0,0,0,0,0")):
        ramp = usual_ramp(rules, system)
        ramp.check(rules)
        assert all(list(column) == sorted(set(column)) for column in zip(*ramp.steps, strict=True))
    assert str(usual_ramp(VEGAS.changed(max_bet=50_00), HI_LO)) == "2:20,3:40,4:50"


def test_the_kept_plan_gives_what_the_flags_do_not():
    kept = Plan(KO, read_ramp("1:50", VEGAS), deck_step=1)
    assert CountingMethod.of(VEGAS, DrillSettings(), kept)[:4] == (VEGAS, KO, kept.ramp, 1)
    other = CountingMethod.of(VEGAS, DrillSettings(system=HI_LO, deck_step=0.5), kept)
    assert other[:4] == (VEGAS, HI_LO, usual_ramp(VEGAS, HI_LO), 0.5)


def test_tags_in_words():
    assert tags_words(HI_LO) == "Hi-Lo: 2 to 6 count +1, 7 to 9 nothing, tens and aces -1."
    assert "2 to 6 and red 7s count +1; black 7s, 8 and 9 nothing" in tags_words(SYSTEMS["red-7"])
    assert "5 counts +1.5; 8 nothing; 9 counts -0.5" in tags_words(SYSTEMS["halves"])


def test_personal_bests_need_a_right_run(school):
    tries = ((6, False), (2, True), (1, True), (4, False), (1, True))
    lines = [keep(school, "running", right, speed=speed) for speed, right in tries]
    assert [line.startswith("A new") for line in lines] == [False, True, True, False, False]
    assert lines[-1] == "Best: 2 a second, 2 in a row; 3 of 5 runs right."
    assert status("running", school, VEGAS) == ("best 2 a second", False)


@pytest.mark.parametrize(("first", "second"), [(-2, -5), (9, -5), (-2, 9)])
def test_a_run_is_right_only_if_both_its_counts_are(first, second):
    drill = open_drill("running", TABLES["classic"], cards="table")
    question = drill.ask()
    assert not drill.answer(question, first, 1).scores
    (scores,) = drill.answer(question.follow_up, second, 1).scores
    assert scores.startswith("A new personal best!") == ((first, second) == (-2, -5))


def test_a_deck_is_mastered_by_three_quick_right_runs(school):
    for right, seconds in ((False, 5), (True, 40), (True, 28), (True, 29)):
        keep(school, "deck", right, seconds)
    assert status("deck", school, VEGAS) == ("best 28 s", False)
    assert keep(school, "deck", True, 30) == "That took 30.0 s. Best: 28.0 s; lately 4 of 5 right."
    assert status("deck", school, VEGAS) == ("best 28 s", True)


def test_accuracy_is_of_the_last_twenty_for_each_player_and_system():
    database = Database()
    ann, bo = (School(database, Calculator(), name) for name in ("Ann", "Bo"))
    for right in [False] * 7 + [True] * 18:
        keep(ann, "true", right)
    assert status("true", ann, VEGAS) == ("18 of 20 right", True)
    assert {status(name, bo, VEGAS) for name in NAMES} == {("not tried", False)}
    keep(ann, "true", True, system=KO)
    assert status("true", ann, VEGAS) == ("not needed in KO", True)
    keep(ann, "true", True, system=SYSTEMS["zen"])
    assert status("true", ann, VEGAS) == ("1 of 1 right, Zen", False)


@pytest.mark.parametrize("note", [7, {"recent": [1], "best": None}, {"recent": [], "best": "x"}])
def test_a_damaged_note_is_as_good_as_none(school, note):
    school.keep_note("count deck hi-lo", note)
    school.keep_note("count system", note)
    assert status("deck", school, VEGAS) == ("not tried", False)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("system", ["hi-lo", "ko", "halves"])
def test_each_drill_runs_line_by_line_and_is_kept(school, name, system):
    out, plan = io.StringIO(), DrillSettings(cards="table", seed=1, system=SYSTEMS[system])
    lines = Lines(io.StringIO("what\n" + "2\n" * 12), out, wait=lambda _: None)
    run_drill(lines, school, named("vegas"), drill_named(name), plan)
    assert "Another run?" in out.getvalue()
    assert drill_named(name).drill.scoreboard.status(school, SYSTEMS[system])


def test_the_released_flags_deal_the_same_run_and_keep_their_bests():
    flags = ("count", "--table", "classic", "--cards", "table", "--speed", 100, "--seed", 1)
    text = run(*flags, answers=["many", -2, -5, "no"]).stdout
    assert "'many' is not a count" in text
    assert "A new personal best!" in text
    assert "Best: 100 a second" in run(*flags).stdout
    assert "No personal best" in run(*flags, "--system", "zen").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ramp 1:20", "--ramp goes with --drill bet"),
        ("--drill tray --speed 2", "--speed goes with --drill running"),
        ("--drill bet --ramp 1:2", "under the table's minimum"),
        ("--system wong", "There is no system"),
    ],
)
def test_a_bad_flag_gets_one_line(flags, cause):
    done = run("count", *flags.split())
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (2, 1, True)


def test_the_help_gives_the_deck_steps_that_the_drills_use():
    shoe, pitch = (usual_deck_step(TABLES["vegas"].changed(decks=decks)) for decks in (3, 2))
    words = " ".join(run("count", "--help").stdout.split())
    assert f"or else {shoe}, and {pitch} with one or two decks" in words


def test_with_a_side_count_the_running_drill_asks_for_the_aces_and_the_count_for_bets():
    settings = DrillSettings(seed=3, system=SYSTEMS["hi-opt-2"], side_count=SideCount.ACE)
    first = drill_named("running").drill(school_in(Database()), VEGAS, settings).ask()
    seen = [card for flash in first.flashes for card in flash]
    gone = sum(card.getRank() == "Ace" for card in seen)
    decks = round(2 * (312 - len(seen)) / 52) / 2
    for_bets = sum(map(settings.system.tag, seen)) + 2 * (24 - gone - 4 * decks)
    aces = first.follow_up.follow_up
    assert [aces.judge(gone + off).right for off in (-1, 0, 1)] == [False, True, False]
    assert [aces.follow_up.judge(for_bets + off).right for off in (-1, 0, 1)] == [
        False,
        True,
        False,
    ]


def test_the_bet_drill_tells_leaving_from_giving_up_a_watched_shoe():
    ramp = read_ramp("2:50", VEGAS)
    settings = DrillSettings(seed=1, ramp=ramp, enter=2, leave=0, abandon=-2)
    drill, walked = drill_named("bet").drill(school_in(Database()), VEGAS, settings), {}
    for question in (drill.ask() for _ in range(200)):
        if found := re.search(r"at (\S+) you walk", question.judge(0).words):
            walked.setdefault("watching" in question.fact, set()).add(int(found[1]))
    assert (max(walked[True]), max(walked[False])) == (-2, 0)
