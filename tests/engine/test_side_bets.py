import os
import shutil
import subprocess
import sys
from pathlib import Path

import blackjack_tui
from blackjack_tui.engine import view
from blackjack_tui.narration.questions import side_bet_terms
from blackjack_tui.narration.story import jackpot
from tests.support import play, start

RECORD = """

def _red_carpet(first, second, up):
    red = [card.getSuit() in ("Hearts", "Diamonds") for card in (first, second, up)]
    return (1,) if all(red) else (0,) if all(red[:2]) else ()


SIDE_BETS["red_carpet"] = SideBet(
    "red_carpet",
    "Red Carpet",
    ("Red",),
    "your first two cards are red",
    ("two reds", "three reds"),
    (2, 4),
    _red_carpet,
    uses_upcard=True,
    jackpot=True,
)
"""


def test_a_new_side_bet_needs_only_its_record(tmp_path):
    """The records are read on import, so this one goes into a copy of the package."""
    copy = shutil.copytree(Path(blackjack_tui.__file__).parent, tmp_path / "blackjack_tui")
    with (copy / "engine" / "side_bets.py").open("a", encoding="utf-8") as source:
        source.write(RECORD)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name("made_up_bet.py")],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stdout


def test_the_terms_give_the_pay_table_and_the_true_return():
    fresh = view(start("casino", lucky_ladies=(4, 25, 100, 100)))
    assert side_bet_terms(fresh, "lucky_ladies") == [
        "Any 20 4:1, suited 25:1, identical 100:1, two Queens of Hearts 100:1.",
        "True return on 8 decks: +46.4%, so it favours you.",
    ]
    assert side_bet_terms(view(start("vegas")), "lucky_ladies") == []


def test_a_jackpot_needs_the_bet_and_its_top_tier():
    def won(cards, *steps):
        return jackpot(view(play(start("casino", cards), 10, *steps)[0]), 0)

    assert won("QH 9H QH 8C", "yes").net == 5000_00
    assert won("QH 9H QH 8C", "no") is None
    assert won("QD 9H QD 8C", "yes") is None
    assert won("QH 9H QH 8C QH", "yes", "split") is None
