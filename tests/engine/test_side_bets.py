import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack_tui
from blackjack_tui.engine import TABLES, Bet, view
from blackjack_tui.engine.cards import count_each
from blackjack_tui.odds.side_bets import true_return
from blackjack_tui.text.questions import side_bet_terms
from blackjack_tui.text.story import jackpot
from tests.support import play, start, told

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
    jackpots=(1,),
)
SIDE_BETS["seventeen"] = SideBet(
    "seventeen",
    "Seventeen",
    ("17",),
    "the dealer ends on 17",
    ("a dealer's 17",),
    (5,),
    on_dealer=OnDealer(lambda dealer: (0,) if dealer.total == 17 else (), plays_out=True),
)
"""


def test_a_new_side_bet_needs_only_its_record(tmp_path):
    """The records are read on import, so these go into a copy of the package."""
    package = Path(blackjack_tui.__file__).parent
    copy = shutil.copytree(package, tmp_path / "blackjack_tui", copy_function=shutil.copyfile)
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
    assert won("QH 9H QH 8C QH", "yes", "split").net == 5000_00


@pytest.mark.parametrize(
    ("table", "key", "edge"),
    [
        ("strip", "plus_three", 4.6210),
        ("strip", "perfect_pairs", 6.1093),
        ("spanish21", "match_dealer", 3.0555),
        ("downtown", "lucky_ladies", 25.6348),
    ],
)
def test_the_house_edge_is_the_reference_figure(table, key, edge):
    rules = TABLES[table]
    value = true_return(rules, key, count_each(rules.all_cards))
    assert -100 * value == pytest.approx(edge, abs=1e-4)


@pytest.mark.parametrize(
    ("key", "cards", "odds", "said"),
    [
        ("perfect_pairs", "8S 8D 2C", 6, "for a red and black pair"),
        ("perfect_pairs", "8S 8C 2C", 12, "for a pair of one colour"),
        ("perfect_pairs", "8S 8S 2C", 25, "for a pair of one suit"),
        ("perfect_pairs", "KS QS 2C", -1, "loses $7 on Perfect Pairs."),
        ("plus_three", "8S 2S KS", 5, "for a flush"),
        ("plus_three", "AS 3D 2C", 10, "for a straight"),
        ("plus_three", "AS QD KC", 10, "for a straight"),
        ("plus_three", "AS KD 2C", -1, "loses $7 on 21+3."),
        ("plus_three", "8S 8D 8C", 30, "for three of a kind"),
        ("plus_three", "8S 9S 7S", 40, "for a straight flush"),
        ("plus_three", "8S 8S 8S", 100, "for suited three of a kind"),
        ("match_dealer", "8S 2D 8C", 4, "for a match."),
        ("match_dealer", "8S 8D 8C", 8, "for a match on both cards"),
        ("match_dealer", "8S 8C 8C", 13, "for a match and a suited match"),
        ("match_dealer", "KS JD QC", -1, "loses $7 on Match the Dealer."),
    ],
)
def test_each_tier_pays_its_odds_and_is_named(key, cards, odds, said):
    first, second, up = cards.split()
    state = start("strip", f"{first} 5H {second} {up}", match_dealer=(4, 9))
    state, text = told(state, Bet(15_00, side_bets={key: 7_00}))
    assert state.seats[0].side_bets[0].net == 7_00 * odds
    assert said in text


def test_an_offer_is_priced_from_the_cards_that_will_be_dealt():
    def price(**rules):
        state, _ = play(start("downtown", "QH KH QH KS", **rules), 10, "no", "stand")
        return side_bet_terms(view(state), "lucky_ladies")[1]

    assert price(penetration=0).startswith("True return on 2 decks: -25.6%")
    # Of the 4,950 pairs left, 339 pay 4:1, 90 pay 10:1 and 13 pay 25:1.
    assert price().startswith("True return on the 100 cards left: -38.9%")
