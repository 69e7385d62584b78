import hashlib
from collections import Counter
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from blackjack_tui.app.services import Services
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.daily.deals import RULES, cards_of
from blackjack_tui.daily.score import daily_line
from blackjack_tui.engine import TABLES, Answer, Hand, InputError, Move, Phase, legal_actions
from blackjack_tui.engine.cards import nicknames
from blackjack_tui.odds import chart_for
from blackjack_tui.odds.situation import Situation
from blackjack_tui.settings.setup import Setup
from blackjack_tui.settings.tables import named
from blackjack_tui.store import daily
from blackjack_tui.store.database import Database
from blackjack_tui.table.updates import Pause
from tests.support import run
from tests.table.support import drain

DAY = date(2026, 1, 31)
PINNED = [
    ("2026-01-31", "JC 4S 4H 3S", "6H 10H 9D JS", "a9c3a11b13a208c6"),
    ("2028-02-29", "8C KD 8C 8C", "3S 4S 9C 7C", "53eb613839bb19a7"),
    ("1999-12-31", "9S KD 9C 2C", "9D 4S 7C 3H", "db8440420a656fbc"),
    ("2100-07-04", "6H JC 7H 5S", "3H 10H 7H QS", "fe882eb65b2e3353"),
]


@pytest.fixture
def services(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    with closing(Services(Database.open(), Calculator())) as services:
        yield services


def by_the_chart(view):
    if view.phase is Phase.INSURANCE:
        return Answer.NO
    return chart_for(RULES).move_by_total(Situation.of(view))


def standing(view):
    return Move.STAND if view.phase is Phase.PLAY else Answer.NO


def play(viewer, choose=by_the_chart, rounds=20):
    """The first cards of each round."""
    deals = {}
    drain(viewer)
    while viewer.question and viewer.view.round <= rounds:
        view = viewer.view
        assert view.phase in (Phase.PLAY, Phase.INSURANCE)
        deals.setdefault(view.round, (view.hand.cards, view.upcard))
        viewer.answer(choose(view))
        drain(viewer)
    viewer.leave()
    return deals


def sit(services, name="Player 1", day=None, **changes):
    return services.daily.play(name, day, changes, animated=True)


@pytest.mark.parametrize(("day", "first", "last", "digest"), PINNED)
def test_a_date_has_its_cards_for_ever(day, first, last, digest):
    shoes = [cards_of(date.fromisoformat(day), number) for number in range(1, 21)]
    assert (nicknames(shoes[0][:4]), nicknames(shoes[-1][:4])) == (first, last)
    whole = " / ".join(map(nicknames, shoes))
    assert hashlib.sha256(whole.encode()).hexdigest()[:16] == digest


def test_it_is_vegas_but_for_the_chips_and_the_shuffle():
    money = {"bankroll": 2000_00, "max_bet": 10_00, "rebuy": False}
    assert replace(TABLES["vegas"], penetration=0, **money) == RULES
    assert RULES.bankroll >= 20 * (2 * RULES.max_hands + 0.5) * RULES.min_bet


@pytest.mark.parametrize("day", [date.min, DAY, date.max])
def test_every_round_is_a_whole_shoe_with_a_decision(day):
    for number in range(1, 21):
        cards = cards_of(day, number)
        assert Counter(cards) == Counter(RULES.all_cards)
        assert Hand(cards[0:4:2]).total < 20
        assert Hand(cards[1:4:2]).total < 21


def test_play_never_changes_a_later_deal_and_the_chart_scores_twenty(services):
    random, best, wild = Random(1), sit(services), sit(services, "Bo")
    deals = play(best)
    assert len(deals) == 20
    assert play(wild, lambda view: random.choice(legal_actions(view))) == deals
    assert best.score.to_paste == [
        "Blackjack daily shoe 2026-01-31",
        "20 of 20, a streak of 1",
        "🟩" * 20,
    ]
    assert wild.score.right == 20 - len({miss.round for miss in wild.score.misses}) < 15


def test_leaving_changes_no_score_and_the_end_stays_the_end(services):
    whole, first = sit(services, "Bo"), sit(services)
    play(whole, standing)
    play(first, standing, rounds=5)
    assert daily_line(services.overview().daily) == "not finished yet"
    play(sit(services), standing, rounds=10)
    rest = services.games.resume(
        services.games.latest_to_continue().id, {"coach": "hints", "quiz": 1}, True
    )
    assert (rest.game, rest.view.round, rest.options.coach) == (first.game, 11, "off")
    play(rest, standing)
    again = services.games.resume(first.game, {}, True)
    assert play(again) == {}
    assert again.score.review == rest.score.review == whole.score.review
    assert again.score.to_paste == rest.score.to_paste == whole.score.to_paste
    assert services.games.latest_to_continue() is None


def test_nothing_gives_an_answer_away_before_the_end(services):
    viewer = sit(services)
    drain(viewer)
    with pytest.raises(InputError, match="without help"):
        viewer.coach.hint()
    play(viewer, standing, rounds=10)
    assert viewer.records().grade_some() == 0
    play(sit(services), standing)
    assert viewer.records().grade_some() >= 20


def test_only_first_tries_on_the_day_make_a_streak(services, monkeypatch):
    def on(days):
        monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days))
        return daily_line(services.overview().daily)

    play(first := sit(services))
    services.games.delete(first.game)
    play(second := sit(services), standing)
    assert second.score.verdict.endswith("(practice)")
    assert on(0) == "20 of 20 today · a streak of 1"
    assert on(1) == "not played yet · a streak of 1"
    play(sit(services))
    assert on(2) == "not played yet · a streak of 2"
    assert on(3) == "not played yet"
    play(sit(services, day=DAY + timedelta(2)))
    play(sit(services, "Bo"))
    assert daily_line(services.daily.standing("Player 1")) == "not played yet"


def test_its_chips_and_its_table_stay_behind(services):
    services.games.start(
        Setup(named("casino"), 1, ("Ann",)), services.overview().options, False
    ).leave()
    before = services.overview().setup, services.players.purse("Ann", TABLES["vegas"])
    play(sit(services, None, pace=0))
    assert (services.overview().setup, services.players.purse("Ann", TABLES["vegas"])) == before
    assert services.overview().options.pace == 1


def test_a_result_can_be_read_at_any_pace_even_after_hurrying(services):
    viewer = sit(services, pace=0)
    drain(viewer)
    viewer.answer(Move.SURRENDER)
    viewer.hurry()
    assert [update for update in drain(viewer) if isinstance(update, Pause)] == [Pause(1.5)]


@pytest.mark.parametrize(
    "route", ["daily --date 2026-01-31 --name ann", "--resume", "--game 1", ""]
)
def test_every_route_resumes_it_line_by_line(route):
    flags = ("--pace", "instant")
    begun = run("daily", "--date", DAY, "--name", "Ann", *flags, answers=["hint", "s"])
    assert "without help" in begun.stdout
    assert "Saved as game 1" in begun.stdout
    done = run(*route.split(), *flags, answers=["", *["s", "no"] * 25])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Round 1 of" not in done.stdout
    assert "Round 20 of 20" in done.stdout
    assert "again?" not in done.stdout
    assert "The review:" in done.stdout
    title, score, squares = done.stdout.splitlines()[-3:]
    assert title == "Blackjack daily shoe 2026-01-31"
    assert score == f"{squares.count('🟩')} of 20 (practice)"


def test_no_save_and_a_bad_date(home):
    done = run("daily", "--no-save", "--pace", "instant", answers=["s", "no"] * 25)
    assert done.stdout.splitlines()[-2].endswith(" of 20")
    assert not home.exists()
    refused = run("daily", "--date", "2026-02-30")
    assert refused.returncode == 2
    assert "is not a date" in refused.stderr
