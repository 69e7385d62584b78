"""This module finds the decisions in an action, and makes the rows that it adds to a game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from blackjack_tui import solver
from blackjack_tui.counting.bets import BetSituation, Entries, Stake
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Action, Event, Kind, Outcome, Phase, View
from blackjack_tui.engine.cards import nicknames
from blackjack_tui.engine.hand import WINS, Status
from blackjack_tui.engine.play import Story
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.state import INSURANCE, seen_by
from blackjack_tui.store.careers import placings_of
from blackjack_tui.store.codec import encode_own_rules, encode_view
from blackjack_tui.store.decisions import BetDecision, Decision, HandDecision
from blackjack_tui.store.keys import choice_key

Statement = tuple[str, tuple[object, ...] | dict[str, int]]

# A hand counts by its outcome, since one that loses only markers nets nothing.
_LOSSES = (Outcome.LOSS, Outcome.BUST, Outcome.SURRENDER)

_OPEN_TALLY = "INSERT OR IGNORE INTO tallies (game, seat) VALUES (?, ?)"
# Running figures keep the statistics instant, however long the game.
_TALLY = """
    UPDATE tallies SET
        rounds = rounds + 1, wins = wins + :wins, ties = ties + :ties, losses = losses + :losses,
        naturals = naturals + :naturals, busts = busts + :busts, first_bets = first_bets + :bet,
        net = net + :net,
        biggest_win = max(biggest_win, :main),
        streak = CASE WHEN :main < 0 THEN 0 ELSE streak + (:main > 0) END,
        longest_streak = max(longest_streak, streak + (:main > 0))
    WHERE game = :game AND seat = :seat
"""
_SIDE_TALLY = """
    INSERT INTO side_tallies VALUES (?, ?, ?, ?)
    ON CONFLICT (game, seat, key) DO UPDATE SET net = net + excluded.net
"""


class NewDecision(NamedTuple):
    """A decision that an action has just made, and where it belongs."""

    decision: Decision
    round: int
    place: int = 0  # Which of its seat's hands it was made on.
    told: int = 0  # How many of the action's events come before a word about it.


class DecisionFinder:
    """This follows a game's actions, and finds the decisions in each.

    Bets are found in the story, since one action may repeat those of several seats. They are
    decisions for a counter and in a tournament. Elsewhere a bet is a matter of taste.
    """

    def __init__(self) -> None:
        self._entries = Entries()

    def find(
        self, before: View, action: Action | None, story: Story, plan: Plan | None
    ) -> Iterator[NewDecision]:
        """`before` is what the seat that acted knew."""
        if made := HandDecision.of(before, action, plan):
            if not before.rules.seat.bonuses:  # Only they make suits count.
                made = made._replace(unseen_cards=None)
            if solver.covers(before):
                made = made._replace(view=before)
            yield NewDecision(made, before.round, before.active)
        if not (plan or before.rules.rounds):
            return
        for told, (event, after) in enumerate(story, 1):
            if stake := _stake_of(event, after):
                asked = seen_by(replace(before, phase=Phase.BET, turn=event.seat), [event.seat])
                if bet := self._bet(asked, stake, event.side_bet, plan):
                    # A walk between rounds belongs to the round that it opens.
                    yield NewDecision(bet, after.round + bool(after.dealer.cards), told=told)
            elif event.kind is Kind.BET:
                continue  # The seat has more boxes, and chose them all at once.
            before = after

    def _bet(self, view: View, made: Stake, side_bet: str, plan: Plan | None) -> BetDecision | None:
        bet = BetDecision(view.asked, BetSituation.of(view), made, side_bet=side_bet)
        bet = bet._replace(own_rules=view.asked_rules.own)
        if solver.covers(view) and made.boxes and not side_bet:
            return bet._replace(view=view)
        if not plan or view.seat.computer:
            return bet if view.rules.rounds and made.boxes and not side_bet else None
        if made.walks and ((plan.leave is None and plan.abandon is None) or view.last_round):
            return None
        if not side_bet:
            bet = bet._replace(situation=self._entries.situation(plan, view, made))
        return bet._replace(at_count=bet.situation.count_by(plan, view.rules).floored)


def _stake_of(event: Event, view: View) -> Stake | None:
    """The stake that an event completes, if any."""
    if event.kind in (Kind.SKIP, Kind.WALK):
        return Stake(walks=event.kind is Kind.WALK)
    if event.kind is Kind.SIDE_BET:
        return Stake((event.cents,))
    if event.kind is Kind.BET and event.hand == len(boxes := view.seats[event.seat].last_bets) - 1:
        return Stake(boxes)
    return None


def history_of(
    game: int,
    number: int,
    played_at: float,
    made: list[NewDecision],
    story: Story,
    plan: Plan | None,
) -> list[Statement]:
    """`number` counts the game's actions, and puts its decisions in order."""
    statements = [
        _decision({"game": game, "action": number, "part": part}, new)
        for part, new in enumerate(made)
    ]
    for event, view in story:
        if event.kind is Kind.ROUND_OVER:
            statements += _round(game, played_at, view)
            statements += (_insert("placings", game, *row) for row in placings_of(view))
        elif event.kind is Kind.KNOCKED_OUT:
            statements += (_insert("placings", game, *row) for row in placings_of(view))
        elif event.kind in (Kind.BET, Kind.SKIP):
            count = Count.at(plan or Plan(), view).floored
            statements.append(("REPLACE INTO counts VALUES (?, ?, ?)", (game, view.round, count)))
    return statements


def _decision(key: dict[str, object], new: NewDecision) -> Statement:
    made = new.decision
    row = key | {
        "round": new.round,
        "seat": made.seat,
        "hand": new.place,
        "move": choice_key(made.choice),
        "view": encode_view(made.view) if made.view else None,
        "own_rules": encode_own_rules(made.own_rules) if made.own_rules else None,
    }
    row |= _bet_columns(made) if isinstance(made, BetDecision) else _hand_columns(made)
    return _insert(f"decisions ({', '.join(row)})", *row.values())


def _bet_columns(made: BetDecision) -> dict[str, object]:
    return {
        "is_bet": True,
        "balance": made.situation.chips,
        "unseen_cards": _spaced(made.situation.unseen_cards),
        "room": made.situation.room,
        "alone": made.situation.alone,
        "entered": made.situation.entered,
        "count": made.at_count,
        "side_bet": made.side_bet or None,
    }


def _hand_columns(made: HandDecision) -> dict[str, object]:
    return {
        "box": made.hand.box,
        "hands": made.hands,
        "cards": nicknames(made.hand.cards),
        "up": made.up.getNickName(),
        "bet": made.hand.bet,
        "markers": made.hand.markers,
        "doubled": made.hand.doubled,
        "balance": made.balance,
        "unseen": _spaced(made.unseen),
        "unseen_cards": _spaced(made.unseen_cards) if made.unseen_cards else None,
        "half_points": None if made.running is None else round(2 * made.running),
    }


def _spaced(counts: tuple[int, ...]) -> str:
    return " ".join(map(str, counts))


def _round(game: int, played_at: float, view: View) -> Iterator[Statement]:
    dealer = nicknames(view.dealer.cards)
    yield _insert("rounds", game, view.round, int(played_at), dealer, view.button)
    for index, (seat, hands) in enumerate(zip(view.seats, view.hands, strict=False)):
        if not hands:
            continue
        for place, hand in enumerate(hands):
            result = (nicknames(hand.cards), hand.bet, str(hand.outcome), hand.net)
            yield _insert("hands", game, view.round, index, place, *result, hand.box, hand.markers)
        for wager in seat.side_bets:
            yield _insert("side_bets", game, view.round, index, wager.key, wager.stake, wager.net)
            yield _SIDE_TALLY, (game, index, wager.key, wager.net)
        insured = [wager.net or 0 for wager in seat.wagers if wager.key == INSURANCE]
        net = view.round_net(index)
        nets = (sum(insured) if insured else None, net, standing(view, index).net)
        yield _insert("plays", game, index, view.round, *nets, seat.balance)
        tally = {
            "game": game,
            "seat": index,
            "wins": sum(hand.outcome in WINS for hand in hands),
            "ties": sum(hand.outcome is Outcome.TIE for hand in hands),
            "losses": sum(hand.outcome in _LOSSES for hand in hands),
            "naturals": sum(hand.status in (Status.NATURAL, Status.EVEN_MONEY) for hand in hands),
            "busts": sum(hand.outcome is Outcome.BUST for hand in hands),
            "bet": sum(seat.last_bets),
            "main": net - sum(wager.net or 0 for wager in seat.side_bets),
            "net": net,
        }
        yield _OPEN_TALLY, (game, index)
        yield _TALLY, tally


def _insert(table: str, *values: object) -> Statement:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values
