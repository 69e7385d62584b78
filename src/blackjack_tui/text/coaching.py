"""These are the sentences about mistakes, skill and luck."""

from blackjack_tui.counting.bets import CountedBet, Stake, box_share
from blackjack_tui.counting.index_play import cell_words
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, Rules
from blackjack_tui.engine.money import money
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.store.decisions import Goal, Mistake
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.terms import NetText


def review(rules: Rules, name: str, mistake: Mistake, count: int | None = None) -> str:
    """What the coach says after a mistake. `count` is given for a counter."""
    wording = Wording.at(rules, mistake.cell)
    made = wording.doing(mistake.move).capitalize()
    trifle = "under a cent" if count is None else "nothing with these cards"
    cost = f"{money(mistake.cost)} on average" if mistake.cost else trifle
    if mistake.cell:
        better = f"{wording.name(mistake.better)} on {mistake.cell}"
    elif count is None:
        return f"Coach: {name} should have declined. {made} cost {cost}."
    else:
        better = f"{_insurance_verb(mistake)} insurance"
    if count is not None:
        why = "your plan has no index for it"
        if mistake.side:
            why = f"the index is {count_words(mistake.side.index_count)}"
        better += f" at a count of {count_words(count)}: {why}"
    return f"Coach: {name}, {better}. {made} cost {cost}."


def _insurance_verb(mistake: Mistake) -> str:
    return "take" if mistake.better is Answer.YES else "decline"


def mistake_place(mistake: Mistake) -> str:
    """Name the cell, with the side of a missed index: `hard 16 against 10 from 0`."""
    where = cell_words(mistake.cell)
    if side := mistake.side:
        return f"{where} {'from' if side.reached else 'below'} {count_words(side.index_count)}"
    return where


def correction(rules: Rules, mistake: Mistake) -> str:
    """Name the better move and the one made: `hit, not stand`."""
    name = Wording.at(rules, mistake.cell).name
    return f"{name(mistake.better)}, not {name(mistake.move)}"


def why_bet(bet: CountedBet, edge: float, bankroll: int, cost: float) -> str:
    """Say what a counter's plan wants at the count of a bet, and what departing from it cost."""
    made, planned = bet.made, bet.planned
    wanted = f"ramp bets {boxes_words(planned)}" if planned.boxes else "plan sits out"
    if planned.walks:
        wanted = "plan walks to a new shoe"
    words = f"Your {wanted} at a count of {count_words(bet.at)}"
    words += f", and you {staked_words(made)}." if bet.is_wrong else "."
    if len(made.boxes) == len(planned.boxes) > 1 and sum(made.boxes) > sum(planned.boxes):
        share = box_share(len(made.boxes))
        words += f" {share:.0%} of a one-box bet on each box carries the same risk."
    whose = f"{'Your' if edge >= 0 else 'The house'} edge is about {abs(edge):.1%}"
    if not round(cost):
        return f"{words} {whose}."
    if sum(made.boxes) > sum(planned.boxes):
        risk = f"with the risk to a bankroll of {money(bankroll)}"
        return f"{words} {whose}, and {risk} that cost {money(round(cost))}."
    return f"{words} {whose}, so that cost {money(round(cost))}."


def why_side_bet(key: str, made: Stake, edge: float) -> str:
    """Say what a counter's side bet was worth with the cards that were left."""
    verb, cents = "wins" if edge >= 0 else "loses", money(round(abs(edge) * sum(made.boxes)))
    bet = f"Your {boxes_words(made)} on {SIDE_BETS[key].name}"
    return f"{bet} {verb} {abs(edge):.1%} with these cards, or {cents} on average."


def boxes_words(stake: Stake) -> str:
    """Spell a stake like `$25+$10`."""
    return "+".join(map(money, stake.boxes)) or ("walk" if stake.walks else "no bet")


def staked_words(stake: Stake) -> str:
    if stake.boxes:
        return f"bet {boxes_words(stake)}"
    return "walked away" if stake.walks else "sat out"


def points(hundredths: float) -> str:
    """Spell a difference of chances like `8.4 points`."""
    return f"{hundredths / 100:.1f} points"


def cost_words(goal: Goal | None, cost: float) -> str:
    """Spell a cost in the unit of its goal."""
    if goal is Goal.PLACE:
        return f"{points(cost)} of chance"
    return money(round(cost)) + (" on average" if goal is Goal.MONEY else "")


def costly_lines(rules: Rules, mistakes: list[tuple[Mistake, int]]) -> list[tuple[str, str]]:
    def what(mistake: Mistake) -> str:
        better = correction(rules, mistake) if mistake.cell else f"{_insurance_verb(mistake)} it"
        return f"{mistake_place(mistake)}: {better}"

    return [
        (f"{what(mistake)} ×{times}" if times > 1 else what(mistake), NetText(-mistake.cost))
        for mistake, times in mistakes
    ]


def edge_words(house_edge: float) -> str:
    return f"house edge {house_edge:.2%}" if house_edge >= 0 else f"your edge {-house_edge:.2%}"
