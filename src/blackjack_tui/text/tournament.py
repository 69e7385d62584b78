"""These sentences tell a tournament: its rules, its rounds, who leads and who has won."""

from typing import NamedTuple

from blackjack_tui.engine import Phase, Rules, View
from blackjack_tui.engine.money import money
from blackjack_tui.engine.standings import standings
from blackjack_tui.engine.state import can_play_on
from blackjack_tui.engine.tournament import (
    ChipsAfter,
    chips_after,
    going_on,
    has_ended,
    has_rivals,
    leaders,
    live_chips,
    places,
    rounds_left,
)
from blackjack_tui.solver import LAST_ROUNDS
from blackjack_tui.text.terms import counted, listed


def length_rule(rules: Rules) -> str:
    if not rules.rounds:
        return ""
    rounds = counted(rules.rounds, "round")
    if rules.advance > 1:
        return (
            f"The {rules.advance} seats with most chips after {rounds} go on, with all who tie "
            f"for the last of those places. It ends early if only {rules.advance} have chips "
            "left. Computers play to go on."
        )
    return (
        f"Whoever has most chips after {rounds} wins, and so does the last seat to have any. "
        "While the lead is shared, there is one more round. Computers play to win."
    )


def button_rule(rules: Rules) -> str:
    if not rules.button:
        return ""
    return (
        "The seat with the button bets and plays first. The first is drawn by lot, and each "
        "round it moves to the next seat with chips. Later seats see the earlier bets."
    )


def round_heading(view: View) -> str:
    rounds = view.rules.rounds
    if not rounds:
        return f"Round {view.round:,}"
    if view.round > rounds:
        return f"Extra round {view.round - rounds:,}"
    return f"Round {view.round} of {rounds}"


def button_news(view: View) -> list[str]:
    if not view.rules.button or not has_rivals(view):
        return []
    return [f"{view.seats[view.button].name} has the button."]


def ordinal(place: int) -> str:
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{'th' if place % 100 in (11, 12, 13) else endings.get(place % 10, 'th')}"


def to_go(view: View) -> str:
    left = rounds_left(view)
    if has_ended(view):
        return "Final standings"
    if not left:
        return "One more round"
    if left == 1 and view.phase is Phase.AGAIN:
        return "1 round left"
    return "Last round" if left == 1 else f"{left} rounds left"


def lead_news(view: View) -> list[str]:
    """After a round that was not the last."""
    if not view.rules.rounds or not has_rivals(view) or has_ended(view):
        return []
    first, left = leaders(view), rounds_left(view)
    who = listed([row.name for row in first], "and")
    if not left:
        return [f"{who} share the lead with {money(first[0].balance)}, so there is one more round."]
    lead = "share the lead" if len(first) > 1 else f"leads by {money(_margin(view))}"
    return [f"{who} {lead}, with {counted(left, 'round')} to go."]


def verdict(view: View) -> str:
    """Nothing, unless a tournament has ended."""
    if not has_ended(view):
        return ""
    first = leaders(view)
    who, chips = listed([row.name for row in first], "and"), money(first[0].balance)
    if not first[0].balance:
        return "The house has every chip, so nobody wins the tournament."
    if not has_rivals(view):
        return f"{who} finishes the tournament with {chips}."
    if view.rules.advance > 1:
        names = [view.seats[seat].name for seat in going_on(view)]
        return f"{listed(names, 'and')} go on."
    if len(first) > 1:
        return f"{who} share the tournament, with {chips} each."
    return f"{who} wins the tournament with {chips}, by {money(_margin(view))}."


def why_over(view: View) -> str:
    if not (has_ended(view) and can_play_on(view.seats)):
        return "no player has chips left"
    return (
        "too few seats have chips left" if rounds_left(view) else "the last round has been played"
    )


def place_lines(view: View) -> list[str]:
    if not view.rules.rounds:
        return []
    ranked = (
        f"{ordinal(place)} {view.seats[seat].name} with {money(live_chips(view, seat))}"
        for seat, place in places(view).items()
    )
    return [f"{to_go(view)}: {', '.join(ranked)}."]


class Prospect(NamedTuple):
    """A prospect says what the round can leave one seat with."""

    name: str
    asked: bool
    chips: ChipsAfter
    has_bet: bool


def prospects(view: View, pending: int = 0) -> list[Prospect]:
    """Nothing, unless a seat is asked in a tournament's last rounds. It may have a bet in mind."""
    asking = view.phase in (Phase.BET, Phase.INSURANCE, Phase.PLAY) and view.turn is not None
    if not (view.rules.rounds and asking and has_rivals(view)) or rounds_left(view) > LAST_ROUNDS:
        return []
    rows = []
    for row in sorted(standings(view), key=lambda row: row.seat):
        asked = row.seat == view.turn
        bet = pending if asked else 0
        has_bet = bool(bet or any(hand.stake for hand in view.hands[row.seat]))
        rows.append(Prospect(row.name, asked, chips_after(view, row.seat, bet), has_bet))
    return [row for row in rows if row.chips.win or row.has_bet]


def prospect_lines(view: View) -> list[str]:
    lines = [
        f"  {name}: {', '.join(map(money, chips))}"
        if has_bet
        else f"  {name}: {money(chips.push)}, with no bet on show"
        for name, _, chips, has_bet in prospects(view)
    ]
    return ["Chips after a win, a push and a loss:", *lines] if lines else []


def _margin(view: View) -> int:
    first, second, *_ = standings(view)
    return first.balance - second.balance
