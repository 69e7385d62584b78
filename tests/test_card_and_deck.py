import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from card import Card
from deck import Deck
from tests.support import run_process


@pytest.mark.parametrize(
    ("value", "name", "nickname", "rank_value"),
    [
        (0, "Ace of Spades", "AS", 1),
        (25, "King of Clubs", "KC", 13),
        (35, "Ten of Hearts", "10H", 10),
        (40, "Two of Diamonds", "2D", 2),
    ],
)
def test_a_card_knows_its_names(value, name, nickname, rank_value):
    card = Card(value)
    assert str(card) == f"{card.getRank()} of {card.getSuit()}" == name
    assert (card.getNickName(), card.getCardValue()) == (nickname, rank_value)
    assert card.getDeckValue() == value


@pytest.mark.parametrize("value", [-1, 52, 1.0, "3", True])
def test_a_card_outside_the_deck_is_refused(value):
    with pytest.raises(ValueError, match="0 to 51"):
        Card(value)


def test_a_deck_deals_each_card_once_until_it_is_shuffled():
    deck = Deck()
    assert {deck.draw() for _ in range(52)} == {Card(value) for value in range(52)}
    with pytest.raises(IndexError, match="empty"):
        deck.draw()
    deck.shuffle()
    assert len(deck) == 52


def test_a_generator_decides_the_order():
    def order(seed):
        deck = Deck(Random(seed))
        return [deck.draw() for _ in range(52)]

    assert order(1) == order(1) != order(2)


def test_a_student_s_own_card_and_deck_leave_the_game_alone(tmp_path):
    for name in ("card.py", "deck.py"):
        (tmp_path / name).write_text("raise SystemExit('half finished')")
    done = run_process("--players", 1, "--stack", "KS 9H QD 9C", answers=["10", "s"], cwd=tmp_path)
    assert done.stdout.endswith("1. Player 1: $110 (+$10)\n")


def test_both_names_work_in_a_clone_with_nothing_installed():
    code = "from card import Card; from deck import Deck; assert type(Deck().draw()) is Card"
    clone = Path(__file__).parent.parent
    assert subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=clone).returncode == 0
