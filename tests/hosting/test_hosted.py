"""The hosted table, with no network."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    BuyIn,
    InputError,
    Move,
    Phase,
    new_game,
    standings,
)
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.hosting.table import HostedTable
from blackjack_tui.settings.setup import Options
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store import codec
from blackjack_tui.store.database import Database
from blackjack_tui.store.save import Save
from blackjack_tui.table.updates import End, Note, Pause
from tests.support import any_action, rule_sets
from tests.table.support import answer, drain

SIX = ("Ann", "Bo", "Cleo", "Dev", "Eli", "Fay")
TWO_HANDS = "KS 9H 7C QD 8H KC"


def hosted(table="vegas", cards="", names=("Ann",), computers=0, **rules):
    rules = TABLES[table].changed(**rules) if isinstance(table, str) else table
    state = new_game(rules, names, seed=1, stack=cards, computers=computers)
    return HostedTable(Save.create(Database(), TableTitle("Test"), state), Calculator(), clock=1000)


def join(table, *names, **options):
    guests = [Guest(table, (name,), Options(**options), animated=True) for name in names]
    for guest in guests:
        drain(guest)
    return guests


def asked(guest):
    drain(guest)
    return guest.question.view.phase if guest.question else None


def run_out(table):
    table._time_up(table.clock.running_for)


def test_everyone_bets_at_once_and_a_question_outlasts_the_others_bets():
    table = hosted(cards=TWO_HANDS)
    ann, bo = join(table, "Ann", "Bo")
    drain(ann)
    number = ann.question.number
    answer(bo, Bet(20_00))
    assert (asked(ann), ann.question.number, asked(bo)) == (Phase.BET, number, None)
    assert bo.waiting_for == "Waiting for Ann..."
    answer(ann, Bet(10_00))
    with pytest.raises(InputError, match="not your turn"):
        answer(bo, Move.HIT)
    answer(ann, Move.STAND)
    answer(bo, Move.STAND)
    assert (asked(ann), asked(bo), table.view.round) == (Phase.BET, Phase.BET, 2)
    assert [seat.balance for seat in table.view.seats] == [510_00, 520_00 - 20_00]


def test_side_bets_are_offered_to_each_without_holding_up_the_other():
    table = hosted("strip", TWO_HANDS)
    ann, bo = join(table, "Ann", "Bo")
    answer(ann, Bet(15_00))
    answer(bo, Bet(20_00), Bet(7_00), Answer.NO)
    assert (asked(ann), ann.question.view.seat.balance) == (Phase.SIDE_BET, 485_00)
    answer(ann, Answer.NO, Answer.YES)
    placed = [seat.last_side_bets for seat in table.view.seats]
    assert placed == [(("plus_three", 5_00),), (("perfect_pairs", 7_00),)]


def test_the_clock_runs_only_while_others_wait_and_then_sits_out_or_stands():
    table = hosted("classic", "KS 9H 2D 9C")
    ann, bo = join(table, "Ann", "Bo")
    assert table.clock.left is None
    answer(ann, Bet(10_00))
    assert table.clock.left > 0
    run_out(table)
    assert table.view.seats[1].sitting_out
    with pytest.raises(InputError, match="Too late"):
        bo.answer(Bet(10_00))
    run_out(table)
    drain(bo)
    assert (table.view.round, table.view.seats[0].balance) == (2, 90_00)


def test_whoever_drops_delays_nobody_and_comes_back_to_the_same_chips():
    table = hosted(cards=TWO_HANDS)
    ann, bo = join(table, "Ann", "Bo")
    answer(ann, Bet(10_00))
    answer(bo, Bet(10_00))
    ann.leave()
    answer(bo, Move.STAND)
    assert (table.view.round, table.view.seats[0].away) == (2, True)
    (again,) = join(table, "ANN")
    assert (asked(again), again.question.view.seat.balance) == (Phase.BET, 510_00)


def test_alone_a_dropped_hand_waits_for_its_player():
    table = hosted(cards="KS 9H 2D 9C")
    (ann,) = join(table, "Ann")
    answer(ann, Bet(10_00))
    ann.leave()
    assert asked(*join(table, "Ann")) is Phase.PLAY


def test_a_latecomer_watches_until_the_next_bets_and_a_sixth_until_a_seat_is_free():
    table = hosted(cards="KS 9H QD 9C")
    (ann,) = join(table, "Ann")
    answer(ann, Bet(10_00))
    *four, sixth = join(table, "Bo", "Cleo", "Dev", "Eli", "Fay")
    assert "You are watching" in four[0].waiting_for
    answer(ann, Move.STAND)
    assert [asked(each) for each in (*four, sixth)] == [*[Phase.BET] * 4, None]
    four[0].leave()
    assert asked(sixth) is Phase.BET


def test_a_game_seats_fifty_names_and_then_only_those_who_come_back():
    table = hosted()
    (ann,) = join(table, "Ann")
    for number in range(2, 51):
        (guest,) = join(table, f"Guest {number}")
        assert asked(guest) is Phase.BET
        guest.leave()
    late, back = join(table, "Guest 51", "Guest 2")
    assert [asked(guest) for guest in (ann, late, back)] == [Phase.BET, None, Phase.BET]
    assert len(table.view.seats) == 50


def test_a_broke_player_gets_time_to_buy_in_and_is_asked_again_while_the_others_bet():
    table = hosted(cards="9S KH KC 7D QH 9C")
    ann, bo = join(table, "Ann", "Bo")
    answer(ann, Bet(500_00))
    answer(bo, Bet(10_00))
    answer(ann, Move.STAND)
    answer(bo, Move.STAND)
    assert (asked(ann), asked(bo)) == (Phase.BUY_IN, None)
    run_out(table)
    assert (asked(ann), asked(bo), table.awaited()) == (Phase.BUY_IN, Phase.BET, [1])
    answer(ann, BuyIn(100_00, 0))
    assert asked(ann) is Phase.BET


def test_a_name_that_is_connected_or_a_computer_s_is_refused():
    table = hosted(names=("Ann", "Computer 1"), computers=1)
    join(table, "Ann")
    for name, why in (("ann", "at the table already"), ("computer 1", "a computer's name")):
        with pytest.raises(InputError, match=why):
            join(table, name)


def test_chat_is_text_and_has_its_limits():
    ann, bo = join(hosted(), "Ann", "Bo")
    ann.say("[b]hi\x1b[2J\n\u202ethere")
    assert [u.line.text for u in drain(bo) if isinstance(u, Note)] == ["Ann says: [b]hi [2J there"]
    with pytest.raises(InputError, match="140 characters"):
        ann.say("x" * 141)
    with pytest.raises(InputError, match="too fast"):
        [ann.say("hi") for _ in range(20)]


def test_a_viewer_that_falls_far_behind_skips_its_pauses():
    table = hosted(
        "classic", " / ".join(["KS KH KD KC QS 2H QD QH QC JS JH 3C"] * 9), bankroll=1000_00
    )
    *players, asleep = join(table, *SIX)
    for _ in range(9):
        for action in (Bet(5_00), Move.STAND):
            for player in players:
                answer(player, action)
    assert sum(u.seconds for u in drain(asleep) if isinstance(u, Pause)) < 15
    assert asleep.view == table.view


def test_a_tournament_bets_in_turn_and_closes_at_the_first_deal():
    table = hosted("tournament", TWO_HANDS)
    ann, bo = join(table, "Ann", "Bo")
    assert (asked(ann), asked(bo), table.clock.left) == (Phase.BET, None, None)
    answer(ann, Bet(10_00))
    answer(bo, Bet(10_00))
    (cleo,) = join(table, "Cleo")
    answer(ann, Move.STAND)
    answer(bo, Move.STAND)
    assert (asked(ann), asked(bo), asked(cleo)) == (None, Phase.BET, None)
    assert "nobody joins a tournament" in cleo.waiting_for


def test_a_tournament_s_clock_starts_with_the_first_bet():
    table = hosted("tournament", TWO_HANDS)
    ann, bo = join(table, "Ann", "Bo")
    answer(ann, Bet(20_00))
    assert bo.is_on_the_clock
    run_out(table)
    assert [hands[0].bet for hands in table.view.hands[:2]] == [20_00, table.view.rules.min_bet]


def test_whoever_leaves_a_tournament_before_its_first_deal_is_no_entrant():
    table = hosted("tournament", "KS 9H 7C QD 8H KC / 9H KS 7C 8H QD KC", rounds=2)
    ann, boo, bo = join(table, "Ann", "Boo", "Bo")
    boo.leave()
    bo.leave()
    (bo,) = join(table, "Bo")
    assert [row.balance for row in standings(table.view)] == [table.view.rules.bankroll] * 2
    for first, second in ((ann, bo), (bo, ann)):
        for action in (Bet(10_00), Move.STAND):
            answer(first, action)
            answer(second, action)
    assert ann.leave()[0].startswith("Ann wins the tournament")
    assert [row.name for row in standings(table.view)] == ["Ann", "Bo"]


def test_the_game_does_not_end_for_a_watcher_who_can_take_over():
    table = hosted("classic", "KS KH 6D QC")
    (ann,) = join(table, "Ann")
    answer(ann, Bet(100_00))
    (bo,) = join(table, "Bo")
    answer(ann, Move.STAND)
    assert not any(isinstance(update, End) for update in drain(bo))
    assert asked(bo) is Phase.BET


def test_whoever_leaves_in_mid_hand_is_told_that_the_bet_stays():
    ann, bo = join(hosted(cards=TWO_HANDS), "Ann", "Bo")
    answer(ann, Bet(10_00))
    answer(bo, Bet(10_00))
    assert "stays on the table" in ann.leave()[0]


@settings(max_examples=40)
@given(st.sampled_from(list(TABLES.values())) | rule_sets(), st.integers(0, 2), st.integers())
def test_people_come_and_go_at_random_and_no_cent_is_lost(rules, computers, seed):
    random, guests = Random(seed), {}
    table = hosted(rules, names=("Ann", "C1", "C2")[: 1 + computers], computers=computers)
    for _ in range(80):
        name = random.choice(SIX[: 2 + seed % 5])
        if name not in guests:
            (guests[name],) = join(table, name)
        elif random.random() < 0.15:
            guests.pop(name).leave()
        elif table.clock.left and random.random() < 0.1:
            run_out(table)
        elif asked(guests[name]):
            action = any_action(guests[name].question.view, random)
            try:
                guests[name].answer(action)
            except InputError as error:
                assert "own seat" in str(error) or "boxes are taken" in str(error)  # noqa: PT017
        assert codec.decode(codec.encode(table._state)) == table._state
        if table.view.phase is Phase.BET and guests:
            tallies = table._tallies()
            assert all(row.net == tallies[row.seat].net for row in standings(table.view))
    table.close()
