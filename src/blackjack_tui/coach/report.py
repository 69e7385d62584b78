"""Mistakes, skill and luck in words."""

from typing import TYPE_CHECKING

from blackjack_tui.counting.bets import CountedBet
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Move, Rules
from blackjack_tui.engine.money import money, signed
from blackjack_tui.store.decisions import DECLINE, INSURE, Mistake
from blackjack_tui.store.stats import Tally
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.records import right_decisions

if TYPE_CHECKING:
    from blackjack_tui.coach.counter import Departure


def review(rules: Rules, name: str, slip: Mistake) -> str:
    cost = f"{money(slip.cost)} on average" if slip.cost else "under a cent"
    if slip.move == INSURE:
        return f"Coach: {name} should have declined. Insuring cost {cost}."
    wording = Wording.at(rules, slip.situation)
    better, move = wording.name(Move(slip.better)), wording.doing(Move(slip.move)).capitalize()
    return f"Coach: {name}, {better} on {slip.situation}. {move} cost {cost}."


def counter_review(rules: Rules, name: str, found: "Departure") -> str:
    slip, count, index = found
    where = slip.situation.rsplit(maxsplit=2)[0] if slip.by_count else slip.situation
    if slip.move in (INSURE, DECLINE):
        better = "take insurance" if slip.better == INSURE else "decline insurance"
        move = "Declining" if slip.better == INSURE else "Insuring"
    else:
        wording = Wording.at(rules, where)
        better = f"{wording.name(Move(slip.better))} on {where}"
        move = wording.doing(Move(slip.move)).capitalize()
    why = "your plan has no index for it" if index is None else f"the index is {count_words(index)}"
    cost = f"{money(slip.cost)} on average" if slip.cost else "nothing with these cards"
    return f"Coach: {name}, {better} at a count of {count_words(count)}: {why}. {move} cost {cost}."


def bet_review(name: str, bet: CountedBet) -> str:
    wanted = f"bets {money(bet.wanted)}" if bet.wanted else "sits out"
    made = f"bet {money(bet.cents)}" if bet.cents else "sat out"
    count = count_words(bet.at)
    return f"Coach: {name}, your ramp {wanted} at a count of {count}, and you {made}."


def skill_and_luck(
    tally: Tally, house_edge: float | None, from_count: int | None = None
) -> list[tuple[str, str]]:
    """The last three add up to the net without side bets; they wait for `house_edge`.

    A mistake in a round that is still open has no result yet, and so says nothing of luck.
    `from_count` is what a counter's bets could expect over a fresh shoe's edge.
    """
    edge = luck = "..."
    if house_edge is not None:
        expected = round(-house_edge * tally.first_bets) + (from_count or 0)
        net = tally.net - sum(tally.side_nets.values())
        edge, luck = signed(expected), signed(net - expected + tally.cost - tally.open_cost)
    return [
        right_decisions(tally),
        ("Mistakes", signed(-tally.cost)),
        ("House edge" if from_count is None else "Edge by the count", edge),
        ("Luck", luck),
    ]


def costly_lines(rules: Rules, slips: list[tuple[Mistake, int]]) -> list[tuple[str, str]]:
    def what(slip: Mistake) -> str:
        if slip.move in (INSURE, DECLINE):
            return f"{slip.situation}: {'decline' if slip.move == INSURE else 'take'} it"
        wording = Wording.at(rules, slip.situation)
        better, move = wording.name(Move(slip.better)), wording.name(Move(slip.move))
        return f"{slip.situation}: {better}, not {move}"

    return [
        (f"{what(slip)} ×{times}" if times > 1 else what(slip), signed(-slip.cost))
        for slip, times in slips
    ]


def edge_words(house_edge: float) -> str:
    return f"house edge {house_edge:.2%}" if house_edge >= 0 else f"your edge {-house_edge:.2%}"
