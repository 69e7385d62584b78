"""Mistakes, skill and luck in words."""

from blackjack_tui.coach.wording import Wording
from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.money import money, signed
from blackjack_tui.records.words import decision_word, right_decisions
from blackjack_tui.store.decisions import DECLINE, INSURE, Slip
from blackjack_tui.store.stats import Tally


def review(rules: Rules, name: str, slip: Slip) -> str:
    cost = f"{money(slip.cost)} on average" if slip.cost else "under a cent"
    if slip.move == INSURE:
        return f"Coach: {name} should have declined. Insuring cost {cost}."
    wording = Wording.at(rules, slip.situation)
    better, move = wording.name(Move(slip.better)), wording.doing(Move(slip.move)).capitalize()
    return f"Coach: {name}, {better} on {slip.situation}. {move} cost {cost}."


def skill_and_luck(tally: Tally, house_edge: float | None) -> list[tuple[str, str]]:
    """The last three add up to the net without side bets; they wait for `house_edge`.

    A mistake in a round that is still open has no result yet, and so says nothing of luck.
    """
    edge = luck = "..."
    if house_edge is not None:
        expected = round(-house_edge * tally.first_bets)
        net = tally.net - sum(tally.side_nets.values())
        edge, luck = signed(expected), signed(net - expected + tally.cost - tally.open_cost)
    return [
        right_decisions(tally),
        ("Mistakes", signed(-tally.cost)),
        ("House edge", edge),
        ("Luck", luck),
    ]


def costly_lines(rules: Rules, slips: list[tuple[Slip, int]]) -> list[tuple[str, str]]:
    def what(slip: Slip) -> str:
        if slip.move == INSURE:
            return "insurance: decline it"
        wording = Wording.at(rules, slip.situation)
        better, move = _name(wording, slip.better), _name(wording, slip.move)
        return f"{slip.situation}: {better}, not {move}"

    return [
        (f"{what(slip)} ×{times}" if times > 1 else what(slip), signed(-slip.cost))
        for slip, times in slips
    ]


def _name(wording: Wording, move: str) -> str:
    return (
        decision_word(wording.rules, move)
        if move in (INSURE, DECLINE)
        else wording.name(Move(move))
    )


def edge_words(house_edge: float) -> str:
    return f"house edge {house_edge:.2%}" if house_edge >= 0 else f"your edge {-house_edge:.2%}"
