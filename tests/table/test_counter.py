import json
import shlex
from types import SimpleNamespace

import pytest

from blackjack_tui.app.games import Cards
from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.plan import Plan, usual_plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.systems import SYSTEMS, count_words
from blackjack_tui.engine import TABLES, Answer, Bet, Move
from blackjack_tui.odds import chart_for
from blackjack_tui.school.path import counter_status
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.settings.setup import Options, Setup
from blackjack_tui.settings.tables import choose_table
from blackjack_tui.store.database import Database
from blackjack_tui.store.progress import load_progress
from blackjack_tui.store.skill_scores import Skill, SkillScore
from blackjack_tui.table.updates import Note, Quiz
from tests.support import run, run_game

LOW_CARDS = "2S 4H 3D 5C 2H 3S 4D 6C 5S"
RICH = f"{LOW_CARDS} / 10S 9H 6D AC KS"
ONE_DECK = ("decks=1", "surrender=no")
FIRST_ROUND = (Bet(10_00), Move.HIT, Move.HIT, Move.HIT, Move.STAND)


@pytest.fixture
def plays(tmp_path):
    path = tmp_path / "plays.csv"
    path.write_text("hand,up,move,below,index\ninsurance,A,insure,decline,3\nhard 16,A,stand,hit,3")
    return str(path)


@pytest.fixture
def without_indices(monkeypatch):
    """Those of each new table or system take seconds to calculate."""
    monkeypatch.setattr("blackjack_tui.store.index_cache.calculate", lambda *_: ())


def sit(plan, cards=RICH, database=None, **options):
    services = Services(database or Database(), Calculator(), Cards(1, cards))
    setup = Setup(choose_table("vegas", ONE_DECK)[0], 1, described=True)
    return services.games.start(
        setup, Options(pace=0, coach="review", counter=plan, **options), False
    )


def act(viewer, *actions):
    """The coach's lines."""
    said = []
    for action in (*actions, None):
        said += [each.line.text for each in iter(viewer.next, None) if isinstance(each, Note)]
        if isinstance(viewer.question, Quiz) and action is not None:
            viewer.answer_quiz(action)
        elif action is not None:
            viewer.answer(action)
    return [line for line in said if line.startswith("Coach:")]


def scores(viewer):
    card = viewer.records().report_card(0, "Player 1")
    return {skill: score[:2] for skill, score in card.scores.items()}


def test_declining_insurance_at_ten_is_named_with_its_count_and_index():
    flags = ("--counter", "--coach", "review", "--rule", "decks=1", "--rule", "surrender=no")
    text = run_game("vegas", RICH, ["10", "h", "h", "h", "s", "y", "10", "n", "h"], *flags)
    first, second = (line for line in text.splitlines() if line.startswith("Coach:"))
    assert "take insurance at a count of +10: the index is +1. Declining cost $0.62" in first
    assert "stand on hard 16 against A at a count of +10: the index is +2." in second
    card = text[text.index("Report card") : text.index("Thank you")]
    for words in ("Bets right: none", "Plays right: 80% of 5", "Insurance right: 0% of 1"):
        assert words in card
    assert "per 100 rounds: $89.50" in card
    assert card.count("blackjack-tui ") == 3


def test_a_right_index_play_is_no_mistake_anywhere(plays):
    database = Database()
    viewer = sit(Plan(plays=plays), database=database)
    assert not act(viewer, *FIRST_ROUND, Answer.SAME_BETS, Answer.YES, Move.STAND)
    assert (scores(viewer)[Skill.PLAYS], scores(viewer)[Skill.INSURANCE]) == ((5, 0), (1, 0))
    assert viewer.records().tally(0).mistakes == 0
    assert not load_progress(database, viewer.view.rules)


def test_a_missed_index_is_a_mistake_but_not_the_basic_drill_s(plays):
    database = Database()
    viewer = sit(Plan(plays=plays), database=database)
    assert len(act(viewer, *FIRST_ROUND, Answer.SAME_BETS, Answer.NO, Move.HIT)) == 2
    card = viewer.records().report_card(0, "Player 1")
    assert [each.drill for each in card.practice] == ["indices", "true", "tray"]
    assert viewer.records().tally(0).mistakes == 2
    assert not load_progress(database, viewer.view.rules)
    school = School(database, Calculator(), "Player 1")
    assert counter_status(school, viewer.view.rules) == SchoolStatus(
        "last game: plays 80%, insurance 0%", False
    )
    assert counter_status(school, TABLES["vegas"]) == SchoolStatus("no game yet", False)


def test_bets_and_quizzes_are_graded_and_winnings_follow_the_count():
    ramp = read_ramp("2:50", TABLES["vegas"])
    viewer = sit(Plan(ramp=ramp, plays="none"), quiz=1)
    said = act(viewer, *FIRST_ROUND, 9, Answer.SAME_BETS, Answer.NO, Move.HIT, 0)
    [remark] = said
    assert remark.startswith(
        "Coach: Player 1, your ramp bets $50 at a count of +10, and you bet $10."
    )
    assert [scores(viewer)[skill] for skill in (Skill.BETS, Skill.RAISES, Skill.COUNTS)] == [
        (1, 0),
        (1, 1),
        (2, 1),
    ]
    fresh = -chart_for(viewer.view.rules).house_edge * 20_00
    assert 45 < viewer.records().luck(0).expected - fresh < 70  # Half a percent a point, on $10.


@pytest.mark.parametrize(
    ("system", "running", "readings"),
    [
        ("hi-lo", 10, {2}),
        ("hi-lo", 11, {2, 3}),
        ("hi-lo", 12, {2, 3}),
        ("hi-lo", 13, {3}),
        ("ko", 3, {3}),
    ],
)
def test_a_true_count_on_the_edge_may_be_read_either_way(system, running, readings):
    assert Count.of(Plan(SYSTEMS[system]), TABLES["vegas"], running, 4 * 52).readings == readings


def test_zero_has_no_sign():
    assert [count_words(count) for count in (0, -0.0, 2.0, -1.5)] == ["0", "0", "+2", "-1.5"]
    assert str(Count(0, -0.01, -1)) == "Running count 0, true count 0"


@pytest.mark.parametrize("rules", TABLES.values())
def test_every_table_takes_the_usual_ramp(rules):
    ramp = usual_plan(rules).ramp
    ramp.check(rules)
    assert ramp.bet(rules, -30) < ramp.bet(rules, 30) == 8 * rules.min_bet


def test_hints_the_readout_and_the_quiz_follow_the_plan(plays, without_indices):
    flags = ("--system", "halves", "--plays", plays, "--rule", "decks=1", "--count-quiz", 1)
    text = run_game(
        "vegas", RICH, ["10", "h", "h", "h", "s", "9", "y", "10", "hint", "n", "count"], *flags
    )
    assert "Right: the running count is +9." in text
    assert "(your plan), decline" in text
    assert "Running count +8, true count +10.4" in text


def test_a_game_keeps_its_plan_and_exports_its_counts():
    flags = ("--table", "vegas", "--players", 1, "--seed", 3, "--pace", "instant")
    run(*flags, "--system", "ko", "--plays", "none", answers=["10", "no", "s"])
    resumed = run("--resume", "--ramp", "1:20").stdout
    assert "Your plan: ko from -20, index plays: none. Bet $10, $20 from +1." in resumed
    (hand,) = json.loads(run("history", "--json").stdout)
    assert list(hand.items())[21] == ("count", -20)
    stats = run("stats").stdout
    assert "Edge by the count" in stats
    assert "Report card for Player 1, after 1 round:" in stats
    commands = stats.partition("Practise next:\n")[2].splitlines()
    assert [" blackjack-tui " in line for line in commands] == [True] * 3
    assert "Your plan" not in run("--resume", "--no-counter").stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--ramp", "1:2"), "under the table's minimum"),
        (("--plays", "nowhere.csv"), "there is no such file"),
        (("--system", "x"), "There is no system"),
        (("--no-counter", "--deck-step", "1"), "--no-counter has no plan"),
    ],
)
def test_a_bad_plan_is_refused(flags, said):
    assert said in run("--table", "vegas", "--players", 1, *flags).stderr


@pytest.mark.parametrize(("plays", "lines"), [("top", 0), ("none", 1)])
def test_a_right_index_play_outside_the_top_ones_is_no_mistake(plays, lines):
    viewer = sit(Plan(plays=plays), "KS KH KD KC / QS QH QD QC / 10S 9H 2D 5C 7S 8S")
    two_tens = (Bet(10_00), Move.STAND, Answer.YES)
    assert len(act(viewer, *two_tens * 2, Bet(10_00), Move.HIT)) == lines


def test_the_count_that_the_drills_rounding_gives_passes_too():
    one_deck = TABLES["vegas"].changed(decks=1)
    assert Count.of(Plan(), one_deck, 3, 31).readings == {4, 5, 6}
    assert Count.of(Plan(deck_step=0.25), one_deck, 3, 31).readings == {5, 6}


def test_the_card_s_commands_drill_this_table_and_plan(without_indices):
    flags = ("--system", "ko", "--ramp=-4:20,0:40", "--rule", "decks=1", "--name", "Ann Lee")
    text = run_game("vegas", RICH, ["15", "s"], *flags)
    commands = [line.partition("blackjack-tui ")[2] for line in text.splitlines()]
    said = [run(*shlex.split(command), "--no-save").stdout for command in commands if command]
    assert "--ramp=-4:20,0:40" in text
    assert len(said) == 3
    for words in ("Vegas (changed)", "KO: 2 to 7", "$20 from -4, $40 from 0"):
        assert words in "".join(said)


@pytest.mark.parametrize("untested", [None, Skill.BETS, Skill.RAISES, Skill.COUNTS, Skill.PLAYS])
def test_a_skill_that_was_never_asked_is_not_mastered(untested):
    asked = dict.fromkeys(Skill, 20) | {Skill.COUNTS: 3, Skill.PLAYS: 50, Skill.INSURANCE: 0}
    last = {skill: SkillScore(0 if skill is untested else times) for skill, times in asked.items()}
    status = counter_status(SimpleNamespace(last_counter_game=lambda _: last), TABLES["vegas"])
    assert status.mastered == (untested is None)
    assert (f"too few {untested} were graded" in status.words) == (untested is not None)


def test_a_counter_is_not_told_what_the_cards_left_are_worth(without_indices):
    game = (
        "vegas",
        "KS 9H QD 9C",
        ["10", "no", "s", "yes", "10"],
        "--rule",
        "plus_three=5,10,30,40,100",
    )
    assert "cards left: " in run_game(*game)
    told = run_game(*game, "--counter")
    assert told.count("True return on") == told.count("True return on 6 decks") == 2
