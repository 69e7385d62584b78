"""A hosted evening ends with each guest's summary, and with the honours."""

from blackjack_tui.engine import Bet, Move
from tests.hosting.test_hosted import hosted, join
from tests.table.support import answer, drain


def test_each_guest_hears_how_they_played_and_who_stood_out():
    ann, bo = join(hosted(cards="KS 6H 6C QD 5H KC KH"), "Ann", "Bo")
    for guest, action in ((ann, Bet(10_00)), (bo, Bet(50_00)), (ann, Move.STAND), (bo, Move.STAND)):
        answer(guest, action)
    drain(bo)
    lines = bo.leave()
    assert lines[0].startswith("Bo: 0% of 1 decision right, and 1 mistake cost $")
    assert lines[2] == "Best player: Ann, with 100% right."
    assert lines[3].startswith("Luckiest: Bo, luckier than")
    assert lines[4] == "Biggest win: Bo, $50 in one round."
    assert lines[-1].startswith("2. Ann")


def test_those_who_tie_share_an_honour():
    guests = join(hosted(cards="KS KD 6C QS QD KC KH"), "Ann", "Bo")
    for action in (Bet(10_00), Move.STAND):
        for guest in guests:
            answer(guest, action)
    best, luckiest, biggest = guests[0].leave()[2:5]
    assert best == "Best player: Ann and Bo, with 100% right."
    assert luckiest.startswith("Luckiest: Ann and Bo, luckier than")
    assert biggest == "Biggest win: Ann and Bo, $10 in one round."
