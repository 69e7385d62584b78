from blackjack_tui.cli.export import FIELDS
from blackjack_tui.engine.side_bets import SIDE_BETS


def test_every_column_keeps_its_place_and_a_new_one_goes_last():
    assert ",".join(FIELDS) == (
        "game,round,time,seat,name,hand,cards,total,moves,dealer_cards,dealer_total,bet,outcome,"
        "net,lucky_ladies_net,insurance_net,balance,box,perfect_pairs_net,plus_three_net,"
        "match_dealer_net,count,best_moves,mistake_cost,buster_net"
    )
    assert {f"{key}_net" for key in SIDE_BETS} <= set(FIELDS)
