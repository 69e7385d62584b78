"""Decisions as they were made, and the grades that the coach gives them later."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.engine import Action, Answer, Hand, Move, Phase, Rules, View
from blackjack_tui.engine.cards import parse_card, parse_cards
from blackjack_tui.store.database import Database
from blackjack_tui.store.progress import note_miss
from card import Card

INSURE, DECLINE = "insure", "decline"

Key = tuple[int, int, int]  # The game, the round and the action.


class Decision(NamedTuple):
    seat: int
    hands: int
    hand: Hand
    up: Card
    balance: int
    unseen: tuple[int, ...]
    move: str

    @classmethod
    def of(cls, before: View, action: Action) -> "Decision | None":
        if isinstance(action, Move):
            move = action.value
        elif before.phase is Phase.INSURANCE:
            move = INSURE if action is Answer.YES else DECLINE
        else:
            return None
        seat, balance = before.asked, before.seat.balance
        hands = len(before.hands[seat])
        return cls(seat, hands, before.hand, before.upcard, balance, before.unseen, move)


class Slip(NamedTuple):
    """A mistake, and the cents that it cost on average."""

    situation: str
    move: str
    better: str
    cost: int


def ungraded(database: Database, game: int, most: int) -> dict[Key, Decision]:
    """The newest first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT round, action, seat, hands, cards, bet, up, balance, unseen, move "
            "FROM decisions INDEXED BY ungraded WHERE game = ? AND NOT graded "
            "ORDER BY round DESC, action DESC LIMIT ?",
            (game, most),
        ).fetchall()
    try:
        return {
            (game, number, action): Decision(
                seat,
                hands,
                Hand(parse_cards(cards), bet, split=hands > 1),
                parse_card(up),
                balance,
                tuple(map(int, unseen.split())),
                move,
            )
            for number, action, seat, hands, cards, bet, up, balance, unseen, move in rows
        }
    except ValueError:
        raise database.damaged(f"the decisions of game {game} cannot be read") from None


def count_ungraded(database: Database, game: int) -> int:
    with database.reading() as connection:
        query = "SELECT count(*) FROM decisions INDEXED BY ungraded WHERE game = ? AND NOT graded"
        count: int = connection.execute(query, (game,)).fetchone()[0]
    return count


def record_grades(
    database: Database, rules: Rules, grades: Iterable[tuple[Key, int, Slip | None]]
) -> None:
    """Each grade is a decision's key, its seat, and its mistake if it was one."""
    with database.writing() as connection:
        for key, seat, slip in grades:
            marked = connection.execute(
                "UPDATE decisions SET graded = 1 "
                "WHERE (game, round, action) = (?, ?, ?) AND NOT graded",
                key,
            )
            if not marked.rowcount:  # Another terminal got there first.
                continue
            connection.execute(
                "UPDATE tallies SET graded = graded + 1, mistakes = mistakes + ?, cost = cost + ? "
                "WHERE game = ? AND seat = ?",
                (bool(slip), slip.cost if slip else 0, key[0], seat),
            )
            if slip:
                note_miss(connection, rules, slip.situation)
                connection.execute(
                    "INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, 1) "
                    "ON CONFLICT (game, seat, situation, move, better) "
                    "DO UPDATE SET cost = cost + excluded.cost, times = times + 1",
                    (key[0], seat, *slip),
                )


def costliest(database: Database, game: int, seat: int, most: int) -> list[tuple[Slip, int]]:
    """Each kind of mistake with its whole cost, and how many times it was made."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT situation, move, better, cost, times FROM slips WHERE game = ? AND seat = ? "
            "ORDER BY cost DESC, situation LIMIT ?",
            (game, seat, most),
        )
        return [(Slip(*slip), times) for *slip, times in rows]
