import pytest

from blackjack_tui.coach.advice import advise
from blackjack_tui.coach.grading import grade
from blackjack_tui.engine import TABLES, Move, view
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.odds import decide
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.decisions import HandDecision
from blackjack_tui.text.coaching import costly_lines, review
from tests.support import play, start


def at(table, cards, *moves, **rules):
    side_bets = ["no"] * len(TABLES[table].side_bets)
    return view(play(start(table, cards, **rules), 10, *side_bets, *moves)[0])


def advice_at(seen):
    situation = Situation.of(seen)
    return advise(situation, decide(situation), seen.hand.bet)


RESCUE = ("spanish21", "5S 9H 6D KC 4D", "double")
FREE_DOUBLE = ("freebet", "5S 9H 4D 8C")
FREE_HAND = ("freebet", "8S 9H 8D 7C KD 9C", "split", "stand")


@pytest.mark.parametrize(
    ("scene", "best", "words"),
    [
        (RESCUE, "rescue", "a rescue only half"),
        (FREE_DOUBLE, "free double", "The house puts up"),
        (("freebet", "8S 9H 8D 7C"), "free split", "The house puts up"),
        (FREE_HAND, "hit", "a free hand has only a win"),
        (("spanish21", "6S 9H 7S 6C"), "hit", "pays a bonus"),
    ],
)
def test_advice_names_the_move_as_the_table_does(scene, best, words):
    advice = advice_at(at(*scene))
    assert advice.worths[0].move == best
    assert words in advice.reason


def test_a_rescue_is_priced_on_the_doubled_bet_and_a_free_hand_on_its_marker():
    assert advice_at(at(*RESCUE)).worths[0].amount == "-$10.00"
    free = advice_at(at(*FREE_HAND))
    assert 100 < free.worths[0].value < 1000
    assert "22:" in free.dealer


def test_a_charlie_is_the_reason_for_a_hit():
    seen = at("vegas", "2S 9H 3D 6C 4D 5C", "hit", "hit", charlie=5)
    assert "makes a Charlie" in advice_at(seen).reason


@pytest.mark.parametrize(
    ("scene", "lesson", "line"),
    [
        (RESCUE, "rescue on doubled 15 against 10", "doubled 15 against 10: rescue, not stand"),
        (FREE_DOUBLE, "free double on hard 9", "hard 9 against 8: free double, not stand"),
        (FREE_HAND, "hit on free hard 17", "free hard 17 against 7: hit, not stand"),
    ],
)
def test_a_review_does_too(scene, lesson, line):
    seen = at(*scene)
    slip = grade(seen.rules, HandDecision.of(seen, Move.STAND)).mistake
    assert slip.cost > 0
    assert lesson in review(seen.rules, "Ann", slip)
    assert costly_lines(seen.rules, [(slip, 1)])[0][0] == line


def test_a_grade_heeds_the_suits_that_were_unseen():
    seen = at("spanish21", "6S 9H 7S 6C")
    decision = HandDecision.of(seen, Move.STAND)
    left = list(decision.unseen_cards)
    spades, hearts = (card.getDeckValue() for card in parse_cards("8S 8H"))
    left[spades], left[hearts] = 0, left[spades] + left[hearts]
    poorer = decision._replace(unseen_cards=tuple(left))
    assert grade(seen.rules, poorer).cost < grade(seen.rules, decision).cost
