"""This module keeps decisions as they were made, and the grades that the coach gives them."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.cards import Card
from blackjack_tui.counting.keys import move_key
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Action, Answer, Hand, Move, Phase, Rules, State, View
from blackjack_tui.engine.cards import DECK, TEN, by_points, parse_card, parse_cards, points
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.moves import legal_moves
from blackjack_tui.engine.seating import player_key
from blackjack_tui.odds.chart import ChartCell
from blackjack_tui.odds.situation import Situation
from blackjack_tui.store.daily import UNDER_WAY
from blackjack_tui.store.database import Database
from blackjack_tui.store.keys import (
    IndexSide,
    cell_key,
    mistake_key,
    read_mistake_key,
    read_move_key,
)
from blackjack_tui.store.players import PLAYER
from blackjack_tui.store.progress import note_miss
from blackjack_tui.store.rows import load_game, named, reading_game
from blackjack_tui.store.skill_scores import SCORE, Skill
from blackjack_tui.store.stored_value import StoredValue

Key = tuple[int, int, int]  # The game, the round and the action.

_AT_KEY = "(game, round, action) = (?, ?, ?)"


class Decision(NamedTuple):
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

    @classmethod
    def of(cls, before: View, action: Action | None, plan: Plan | None = None) -> "Decision | None":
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
        return cls(seat, *held, balance, before.unseen, move, before.unseen_cards, running)

    def situation(self, rules: Rules) -> Situation:
        held = (self.hand, points(self.up), self.unseen, self.hands)
        return Situation.of_hand(rules, *held, self.balance, self.unseen_cards)


class Mistake(NamedTuple):
    """A wrong move at one cell of the chart, with the cents that it cost on average."""

    cell: ChartCell | None  # None for insurance, whose moves are answers.
    move: Move | Answer
    better: Move | Answer
    cost: int
    side: IndexSide | None = None  # For a counter who missed an index play.


class StoredDecision(NamedTuple):
    """A decision with its place in its game, and the verdict that was stored for it."""

    round: int
    action: int
    place: int  # Which of its seat's hands it was made on.
    decision: Decision
    wanted: Move | Answer | None  # The move made, if that was right. None until it is graded.
    cost: int


def ungraded(database: Database, game: int, most: int, old: bool = False) -> dict[Key, Decision]:
    """The newest first. The `old` ones were counted before format 5, but have no wanted move."""
    if not (old or count_ungraded(database, game)):
        return {}
    state = load_game(database, game).state
    waiting = "ungraded WHERE NOT graded"
    if old:
        waiting = "old_grades WHERE graded AND wanted IS NULL"
    with reading_game(database, game) as connection:
        cursor = connection.execute(
            f"SELECT * FROM decisions INDEXED BY {waiting} AND game = ? AND round <= ? "
            "ORDER BY round DESC, action DESC LIMIT ?",
            (game, _last_round_to_grade(state), most),
        )
        return {
            (game, row["round"].number(), row["action"].number()): _decision(state.rules, row)
            for row in named("decisions", cursor)
        }


def all_decisions(database: Database, game: int, rules: Rules) -> list[tuple[int, Decision]]:
    """Each with its round, in the order made."""
    with reading_game(database, game) as connection:
        query = "SELECT * FROM decisions WHERE game = ? ORDER BY round, action"
        rows = named("decisions", connection.execute(query, (game,)))
        return [(row["round"].number(), _decision(rules, row)) for row in rows]


def of_round(database: Database, game: int, rules: Rules, number: int) -> list[StoredDecision]:
    """Every seat's decisions in a round, in the order made."""
    return _select(database, game, rules, "WHERE game = ? AND round = ? ORDER BY action", number)


def last_by(database: Database, game: int, rules: Rules, number: int) -> Decision | None:
    """The last decision of a round, or else of the rounds before it."""
    which = "WHERE game = ? AND round <= ? ORDER BY round DESC, action DESC LIMIT 1"
    return next((each.decision for each in _select(database, game, rules, which, number)), None)


def mistakes(
    database: Database, game: int, rules: Rules, seat: int, most: int
) -> list[StoredDecision]:
    """A seat's wrong decisions, the costliest first."""
    which = (
        "INDEXED BY mistakes WHERE game = ? AND seat = ? AND wanted != move "
        "ORDER BY cost DESC, round, action LIMIT ?"
    )
    return _select(database, game, rules, which, seat, most)


def _select(
    database: Database, game: int, rules: Rules, which: str, *values: int
) -> list[StoredDecision]:
    with reading_game(database, game) as connection:
        cursor = connection.execute(f"SELECT * FROM decisions {which}", (game, *values))
        return [
            StoredDecision(
                row["round"].number(),
                row["action"].number(),
                row["hand"].number(),
                _decision(rules, row),
                row["wanted"].or_none(lambda key: key.parsed(read_move_key)),
                row["cost"].number(),
            )
            for row in named("decisions", cursor)
        ]


def _decision(rules: Rules, row: StoredValue) -> Decision:
    hands = row["hands"].number(1)
    made = Decision(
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
    )
    if rules.naturals and made.hand.is_dealt_21:
        made = made._replace(hand=made.hand.ended(Status.NATURAL))
    if made.unseen_cards and by_points(made.unseen_cards) != made.unseen:
        raise ValueError("decisions.unseen_cards does not add up to decisions.unseen")
    if made.hand.doubled and not rules.variant_rules.rescue:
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


def count_ungraded(database: Database, game: int) -> int:
    """A daily shoe has none before its end, so that no grade gives an answer away."""
    with database.reading() as connection:
        sealed = f"SELECT 1 FROM games WHERE id = ? AND {UNDER_WAY}"
        if connection.execute(sealed, (game,)).fetchone():
            return 0
        waiting = "FROM decisions INDEXED BY ungraded WHERE game = ? AND NOT graded"
        if not connection.execute(f"SELECT 1 {waiting}", (game,)).fetchone():
            return 0
    last = _last_round_to_grade(load_game(database, game).state)
    with database.reading() as connection:
        query = f"SELECT count(*) {waiting} AND round <= ?"
        count: int = connection.execute(query, (game, last)).fetchone()[0]
    return count


def _last_round_to_grade(state: State) -> int:
    """Every seat can read the grades, and a mistake would tell of cards that are face down."""
    return state.round - any(hand.face_down for hands in state.hands for hand in hands)


def record_grades(
    database: Database, rules: Rules, grades: Iterable[tuple[Key, Decision, Mistake | None]]
) -> None:
    """Each grade is a decision's key, the decision, and its mistake if it was one."""
    with database.writing() as connection:
        for key, decision, mistake in grades:
            seat = decision.seat
            wanted, cost = (mistake.better, mistake.cost) if mistake else (decision.move, 0)
            connection.execute(
                f"UPDATE decisions SET wanted = ?, cost = ? WHERE {_AT_KEY} AND wanted IS NULL",
                (move_key(wanted), cost, *key),
            )
            marked = connection.execute(
                f"UPDATE decisions SET graded = 1 WHERE {_AT_KEY} AND NOT graded", key
            )
            if not marked.rowcount:  # Another terminal or an earlier release has counted it.
                continue
            connection.execute(
                "INSERT INTO tallies (game, seat, graded, mistakes, cost) VALUES (?, ?, 1, ?, ?) "
                "ON CONFLICT (game, seat) DO UPDATE SET graded = graded + 1, "
                "mistakes = mistakes + excluded.mistakes, cost = cost + excluded.cost",
                (key[0], seat, bool(mistake), cost),
            )
            if decision.running is not None:
                skill = Skill.INSURANCE if isinstance(decision.move, Answer) else Skill.PLAYS
                connection.execute(SCORE, (key[0], seat, skill, bool(mistake), cost))
            if mistake and not mistake.side:
                note_miss(connection, key[0], seat, rules, cell_key(mistake.cell))
            if mistake:
                connection.execute(
                    "INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, 1) "
                    "ON CONFLICT (game, seat, situation, move, better) "
                    "DO UPDATE SET cost = cost + excluded.cost, times = times + 1",
                    (key[0], seat, *_mistake_columns(mistake)),
                )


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
    """For each of a player's graded decisions, the earliest first, whether it was wrong."""
    with database.reading() as connection:
        cursor = connection.execute(
            "SELECT cost > 0 OR wanted != move FROM seats JOIN decisions USING (game, seat) "
            f"JOIN rounds USING (game, round) WHERE player = {PLAYER} AND graded "
            "ORDER BY played_at, game, round, action",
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
