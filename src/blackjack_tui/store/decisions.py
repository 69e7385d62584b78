"""This module keeps decisions as they were made, and the grades that the coach gives them."""

import sqlite3
from collections.abc import Collection, Iterable
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.counting.bets import BetSituation, CountedBet, Stake
from blackjack_tui.counting.keys import move_key
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Action, Answer, Hand, Move, Phase, Rules, SeatRules, State, View
from blackjack_tui.engine.cards import DECK, TEN, by_points, parse_card, parse_cards, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.moves import legal_moves
from blackjack_tui.engine.seating import player_key
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import bets_in_secret
from blackjack_tui.odds.chart import ChartCell
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.codec import decode_own_rules, decode_view
from blackjack_tui.store.daily import UNDER_WAY
from blackjack_tui.store.database import Database
from blackjack_tui.store.keys import (
    IndexSide,
    cell_key,
    choice_key,
    mistake_key,
    read_mistake_key,
    read_move_key,
    read_stake_key,
)
from blackjack_tui.store.players import PLAYER
from blackjack_tui.store.progress import note_miss
from blackjack_tui.store.rows import load_game, named, reading_game
from blackjack_tui.store.skill_scores import BET, SCORE, Skill
from blackjack_tui.store.stored_value import StoredValue

Key = tuple[int, int, int, int]  # The game, the round, the action and the part of it.
Choice = Move | Answer | Stake

CERTAIN = 100_00  # A chance of 1, in hundredths of a point.

_AT_KEY = "(game, round, action, part) = (?, ?, ?, ?)"
_TALLY = """
    UPDATE tallies SET {0} = {0} + 1, {1} = {1} + ?, {2} = {2} + ?, {3} = {3} + ?
    WHERE game = ? AND seat = ?
"""
_TALLY_MOVE = _TALLY.format("graded", "mistakes", "cost", "chance_lost")
_TALLY_BET = _TALLY.format("bets", "bet_mistakes", "bet_cost", "bet_chance_lost")


class Goal(StrEnum):
    """What a seat plays for, which sets the price of a decision. Saves hold these values."""

    MONEY = "money"  # The cents won on average.
    BANKROLL = "bankroll"  # The certainty equivalent in cents, for a counter's bankroll.
    PLACE = "place"  # The chance to go on in a tournament, in hundredths of a point.


class HandDecision(NamedTuple):
    """A move or an answer to insurance, with all that the player could see at the time."""

    seat: int
    hands: int  # In its box.
    hand: Hand
    up: Card
    balance: int
    unseen: tuple[int, ...]
    move: Move | Answer
    unseen_cards: tuple[int, ...] | None = None  # Saved only where suits count: in Spanish 21.
    running: float | None = None  # A counter's running count. Others have none.
    view: View | None = None  # The whole table, where the seat plays for its place.
    own_rules: SeatRules | None = None  # What the seat had beyond the table's.

    @property
    def choice(self) -> Move | Answer:
        return self.move

    @classmethod
    def of(
        cls, before: View, action: Action | None, plan: Plan | None = None
    ) -> "HandDecision | None":
        move: Move | Answer
        if isinstance(action, Move):
            move = action
        elif before.phase is Phase.INSURANCE:
            move = Answer.YES if action is Answer.YES else Answer.NO
        else:
            return None
        seat, balance = before.asked, before.seat.balance
        held = (before.box_hands, before.hand, before.upcard)
        running = None
        if plan and not before.seat.computer:
            running = plan.system.running(before.rules, before.unseen_cards)
        made = cls(seat, *held, balance, before.unseen, move, before.unseen_cards, running)
        return made._replace(own_rules=before.asked_rules.own)

    def situation(self, rules: Rules) -> Situation:
        held = (self.hand, points(self.up), self.unseen, self.hands)
        rules = rules.for_seat(self.own_rules)
        return Situation.of_hand(rules, *held, self.balance, self.unseen_cards)


class BetDecision(NamedTuple):
    """A bet or a side bet, or a round that was sat out or walked away from."""

    seat: int
    situation: BetSituation
    choice: Stake
    at_count: int | None = None  # A counter's. Others have none.
    side_bet: str = ""  # Its rule key.
    view: View | None = None  # The whole table, where the seat plays for its place.
    own_rules: SeatRules | None = None  # What the seat had beyond the table's.


Decision = HandDecision | BetDecision


class Mistake(NamedTuple):
    """A wrong move at one cell of the chart, with the cents that it cost on average."""

    cell: ChartCell | None  # None for insurance, whose moves are answers.
    move: Move | Answer
    better: Move | Answer
    cost: int
    side: IndexSide | None = None  # For a counter who missed an index play.


class StoredVerdict(NamedTuple):
    """What the store keeps of a grade."""

    goal: Goal | None  # None for a bet that is not judged, which counts in no figure.
    wanted: Choice  # The choice made, if that was right.
    cost: int = 0  # In the goal's unit.
    mistake: Mistake | None = None  # For a wrong move that the chart or an index has a place for.
    counted: CountedBet | None = None  # For a counter's bet, which the report card sums up.


class StoredDecision(NamedTuple):
    """A decision with its place in its game, and the verdict that was stored for it."""

    key: Key
    place: int  # Which of its seat's hands it was made on.
    decision: Decision
    verdict: StoredVerdict | None  # None until it is graded.

    @property
    def round(self) -> int:
        return self.key[1]


def ungraded(
    database: Database, game: int, most: int, old: bool = False, seats: Collection[int] = ()
) -> dict[Key, Decision]:
    """The newest first, of these seats or else of all.

    The `old` ones were counted before format 5, but have no wanted move.
    """
    if not (old or count_ungraded(database, game, seats)):
        return {}
    state = load_game(database, game).state
    waiting = "ungraded WHERE NOT graded"
    if old:
        waiting = "old_grades WHERE graded AND wanted IS NULL"
    which = (
        f"INDEXED BY {waiting} AND game = ? AND round <= ? {_of_seats(seats)} "
        "ORDER BY round DESC, action DESC LIMIT ?"
    )
    found = _select(database, game, state.rules, which, _last_round_to_grade(state), most)
    return {each.key: each.decision for each in found}


def _of_seats(seats: Collection[int]) -> str:
    return f"AND seat IN ({', '.join(f'{seat:d}' for seat in seats)})" if seats else ""


def all_decisions(database: Database, game: int, rules: Rules) -> list[tuple[int, Decision]]:
    """Each with its round, in the order made."""
    found = _select(database, game, rules, "WHERE game = ? ORDER BY round, action, part")
    return [(each.round, each.decision) for each in found]


def of_round(database: Database, game: int, rules: Rules, number: int) -> list[StoredDecision]:
    """Every seat's decisions in a round, in the order made."""
    which = "WHERE game = ? AND round = ? ORDER BY action, part"
    return _select(database, game, rules, which, number)


def last_move(database: Database, game: int, rules: Rules, number: int) -> HandDecision | None:
    """The last decision on a hand in a round, or else in the rounds before it."""
    which = "WHERE game = ? AND round <= ? AND NOT is_bet ORDER BY round DESC, action DESC LIMIT 1"
    found = (each.decision for each in _select(database, game, rules, which, number))
    return next((each for each in found if isinstance(each, HandDecision)), None)


def latest_moves(
    database: Database, game: int, rules: Rules, seat: int, most: int
) -> list[HandDecision]:
    """A seat's decisions on its hands, the latest first."""
    which = "WHERE game = ? AND seat = ? AND NOT is_bet ORDER BY round DESC, action DESC LIMIT ?"
    found = (each.decision for each in _select(database, game, rules, which, seat, most))
    return [each for each in found if isinstance(each, HandDecision)]


_MISTAKES = "INDEXED BY mistakes WHERE game = ? AND seat = ? AND wanted != move"


def mistakes(
    database: Database, game: int, rules: Rules, seat: int, most: int
) -> list[StoredDecision]:
    """A seat's wrong decisions, the costliest first. Any that cost chance come before the rest."""
    which = f"{_MISTAKES} ORDER BY chance_lost DESC, cost DESC, round, action, part LIMIT ?"
    return _select(database, game, rules, which, seat, most)


def count_mistakes(database: Database, game: int, seat: int) -> int:
    with database.reading() as connection:
        query = f"SELECT count(*) FROM decisions {_MISTAKES}"
        count: int = connection.execute(query, (game, seat)).fetchone()[0]
    return count


def _select(
    database: Database, game: int, rules: Rules, which: str, *values: int
) -> list[StoredDecision]:
    with reading_game(database, game) as connection:
        cursor = connection.execute(f"SELECT * FROM decisions {which}", (game, *values))
        return [
            StoredDecision(
                (game, row["round"].number(), row["action"].number(), row["part"].number()),
                row["hand"].number(),
                _bet_decision(row) if row["is_bet"].number() else _hand_decision(rules, row),
                _verdict(row),
            )
            for row in named("decisions", cursor)
        ]


def _verdict(row: StoredValue) -> StoredVerdict | None:
    if row["wanted"].value is None:
        return None
    goal = row["goal"].or_none(lambda goal: goal.parsed(Goal))
    cost = row["chance_lost" if goal is Goal.PLACE else "cost"].number()
    if row["is_bet"].number():
        return StoredVerdict(goal, row["wanted"].parsed(read_stake_key), cost)
    return StoredVerdict(goal, row["wanted"].parsed(read_move_key), cost)


def _bet_decision(row: StoredValue) -> BetDecision:
    situation = BetSituation(row["balance"].number(), ())
    if row["unseen_cards"].value is not None:
        situation = situation._replace(
            unseen_cards=row["unseen_cards"].parsed(_card_counts),
            room=row["room"].number(1),
            alone=bool(row["alone"].number(0, 1)),
            entered=row["entered"].or_none(lambda entered: bool(entered.number(0, 1))),
        )
    return BetDecision(
        seat=row["seat"].number(),
        situation=situation,
        choice=row["move"].parsed(read_stake_key),
        at_count=row["count"].or_none(StoredValue.net),
        side_bet=row["side_bet"].or_none(lambda key: key.parsed(SIDE_BETS.__getitem__).key) or "",
        view=row["view"].or_none(lambda view: view.parsed(decode_view)),
        own_rules=row["own_rules"].or_none(lambda own: own.parsed(decode_own_rules)),
    )


def _hand_decision(rules: Rules, row: StoredValue) -> HandDecision:
    hands = row["hands"].number(1)
    made = HandDecision(
        seat=row["seat"].number(),
        hands=hands,
        hand=Hand(
            cards=row["cards"].parsed(_open_cards),
            bet=row["bet"].number(),
            split=hands > 1,
            doubled=bool(row["doubled"].number(0, 1)),
            box=row["box"].number(),
            markers=row["markers"].number(),
        ),
        up=row["up"].parsed(parse_card),
        balance=row["balance"].number(),
        unseen=row["unseen"].parsed(_counts),
        move=row["move"].parsed(read_move_key),
        unseen_cards=row["unseen_cards"].or_none(lambda counts: counts.parsed(_card_counts)),
        running=row["half_points"].or_none(lambda halves: halves.net() / 2),
        view=row["view"].or_none(lambda view: view.parsed(decode_view)),
        own_rules=row["own_rules"].or_none(lambda own: own.parsed(decode_own_rules)),
    )
    rules = rules.for_seat(made.own_rules)
    if rules.naturals and made.hand.is_dealt_21:
        made = made._replace(hand=made.hand.ended(Status.NATURAL))
    if made.unseen_cards and by_points(made.unseen_cards) != made.unseen:
        raise ValueError("decisions.unseen_cards does not add up to decisions.unseen")
    if made.hand.doubled and not rules.seat.rescue:
        raise ValueError("decisions.doubled does not fit its table")
    moves = legal_moves(rules, made.hand, points(made.up), hands, made.balance)
    if isinstance(made.move, Move) and made.move not in moves:
        raise ValueError(f"decisions.move cannot be {move_key(made.move)!r} with that hand")
    return made


def _open_cards(text: str) -> tuple[Card, ...]:
    cards = parse_cards(text)
    if len(cards) < 2 or Hand(cards).total > 21:
        raise ValueError(text)
    return cards


def _card_counts(text: str) -> tuple[int, ...]:
    return _counts(text, len(DECK))


def _counts(text: str, length: int = TEN) -> tuple[int, ...]:
    counts = tuple(map(int, text.split()))
    if len(counts) != length or min(counts) < 0 or not any(counts):
        raise ValueError(text)
    return counts


def count_ungraded(database: Database, game: int, seats: Collection[int] = ()) -> int:
    """A daily shoe has none before its end, so that no grade gives an answer away."""
    with database.reading() as connection:
        sealed = f"SELECT 1 FROM games WHERE id = ? AND {UNDER_WAY}"
        if connection.execute(sealed, (game,)).fetchone():
            return 0
        waiting = "FROM decisions INDEXED BY ungraded WHERE game = ? AND NOT graded "
        waiting += _of_seats(seats)
        if not connection.execute(f"SELECT 1 {waiting}", (game,)).fetchone():
            return 0
    last = _last_round_to_grade(load_game(database, game).state)
    with database.reading() as connection:
        query = f"SELECT count(*) {waiting} AND round <= ?"
        count: int = connection.execute(query, (game, last)).fetchone()[0]
    return count


def _last_round_to_grade(state: State) -> int:
    """Every seat can read the grades, and a mistake would tell of a hidden card or a secret bet."""
    rules = map(state.rules_of, range(len(state.seats)))
    is_secret = state.phase is Phase.BET and any(bets_in_secret(it, state.round) for it in rules)
    return state.round - (is_secret or any(hand.face_down for held in state.hands for hand in held))


def record_grades(
    database: Database, rules: Rules, grades: Iterable[tuple[Key, Decision, StoredVerdict]]
) -> None:
    """Keep each decision's verdict under its key, and add it to the running figures."""
    with database.writing() as connection:
        for key, decision, verdict in grades:
            costs = (0, verdict.cost) if verdict.goal is Goal.PLACE else (verdict.cost, 0)
            connection.execute(
                "UPDATE decisions SET goal = ?, wanted = ?, cost = ?, chance_lost = ? "
                f"WHERE {_AT_KEY} AND wanted IS NULL",
                (verdict.goal, choice_key(verdict.wanted), *costs, *key),
            )
            marked = connection.execute(
                f"UPDATE decisions SET graded = 1 WHERE {_AT_KEY} AND NOT graded", key
            )
            if marked.rowcount:  # Otherwise another terminal or an earlier release has counted it.
                _tally(connection, key[0], rules, decision, verdict, costs)


def _tally(
    connection: sqlite3.Connection,
    game: int,
    rules: Rules,
    decision: Decision,
    verdict: StoredVerdict,
    costs: tuple[int, int],
) -> None:
    seat, wrong = decision.seat, verdict.wanted != decision.choice
    if bet := verdict.counted:
        wanted = bet.cents if bet.wanted is None else bet.wanted
        connection.execute(BET, (game, seat, bet.at, bet.cents, wanted, bet.richness))
    if not verdict.goal:
        return
    connection.execute("INSERT OR IGNORE INTO tallies (game, seat) VALUES (?, ?)", (game, seat))
    tally = _TALLY_BET if isinstance(decision, BetDecision) else _TALLY_MOVE
    connection.execute(tally, (wrong, *costs, game, seat))
    if verdict.goal is not Goal.PLACE and (skill := _skill_in(decision, verdict)):
        connection.execute(SCORE, (game, seat, skill, wrong, verdict.cost))
    if mistake := verdict.mistake:
        if not mistake.side:
            note_miss(connection, game, seat, rules, cell_key(mistake.cell))
        connection.execute(
            "INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, 1) "
            "ON CONFLICT (game, seat, situation, move, better) "
            "DO UPDATE SET cost = cost + excluded.cost, times = times + 1",
            (game, seat, *_mistake_columns(mistake)),
        )


def _skill_in(decision: Decision, verdict: StoredVerdict) -> Skill | None:
    """The part of counting that a decision tests, if it is a counter's."""
    if isinstance(decision, BetDecision):
        if decision.at_count is None:
            return None
        return Skill.RAISES if verdict.counted and verdict.counted.is_raise else Skill.BETS
    if decision.running is None:
        return None
    return Skill.INSURANCE if isinstance(decision.move, Answer) else Skill.PLAYS


def costliest(database: Database, game: int, seat: int, most: int) -> list[tuple[Mistake, int]]:
    """Each kind of mistake with its whole cost, and how many times it was made."""
    with reading_game(database, game) as connection:
        cursor = connection.execute(
            "SELECT situation, move, better, cost, times FROM slips WHERE game = ? AND seat = ? "
            "ORDER BY cost DESC, situation LIMIT ?",
            (game, seat, most),
        )
        return [(_mistake(row), row["times"].number()) for row in named("slips", cursor)]


def costliest_of_player(database: Database, name: str, most: int) -> list[tuple[Mistake, int]]:
    """Like `costliest`, over all of a player's games. A row that cannot be read is left out."""
    with database.reading() as connection:
        cursor = connection.execute(
            "SELECT situation, move, better, sum(cost) AS cost, sum(times) AS times "
            f"FROM slips JOIN seats USING (game, seat) WHERE player = {PLAYER} "
            "GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1 LIMIT ?",
            (player_key(name), most),
        )
        found = []
        for row in named("slips", cursor):
            with suppress(ValueError):
                found.append((_mistake(row), row["times"].number()))
    return found


def wrong_or_not(database: Database, name: str) -> list[bool]:
    """For each of a player's graded moves, the earliest first, whether it was wrong."""
    with database.reading() as connection:
        cursor = connection.execute(
            "SELECT cost > 0 OR wanted != move FROM seats JOIN decisions USING (game, seat) "
            f"JOIN rounds USING (game, round) WHERE player = {PLAYER} AND graded "
            "AND NOT is_bet ORDER BY played_at, game, round, action",
            (player_key(name),),
        )
        return [bool(wrong) for (wrong,) in cursor]


def games_to_grade(database: Database) -> list[int]:
    """The games that have ungraded decisions, the newest first."""
    with database.reading() as connection:
        query = "SELECT DISTINCT game FROM decisions WHERE NOT graded ORDER BY game DESC"
        return [game for (game,) in connection.execute(query)]


def _mistake_columns(mistake: Mistake) -> tuple[str, str, str, int]:
    key = mistake_key(mistake.cell, mistake.side)
    return key, move_key(mistake.move), move_key(mistake.better), mistake.cost


def _mistake(row: StoredValue) -> Mistake:
    cell, side = row["situation"].parsed(read_mistake_key)
    move, better = row["move"].parsed(read_move_key), row["better"].parsed(read_move_key)
    if any(isinstance(each, Move) == (cell is None) for each in (move, better)):
        raise ValueError("slips.move and slips.better do not fit slips.situation")
    return Mistake(cell, move, better, row["cost"].number(), side)
