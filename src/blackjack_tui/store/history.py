"""Past rounds, read a page at a time."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from blackjack_tui.engine import Hand, Outcome
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.store.database import Database

_PAGE = 200


class PastHand(NamedTuple):
    hand: Hand
    moves: tuple[str, ...]


class Play(NamedTuple):
    """One seat's round."""

    round: int
    seat: int
    played_at: int
    dealer: Hand
    hands: tuple[PastHand, ...]
    ladies_net: int | None
    insurance_net: int | None
    net: int
    balance: int


def plays_before(database: Database, game: int, seat: int, before: int, most: int) -> list[Play]:
    """A seat's rounds, newest first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT round FROM plays WHERE game = ? AND seat = ? AND round < ? "
            "ORDER BY round DESC LIMIT ?",
            (game, seat, before, most),
        ).fetchall()
        return [
            play
            for (number,) in rows
            for play in _plays(database, connection, game, number, number)
            if play.seat == seat
        ]


def all_plays(database: Database, game: int, first: int = 1) -> Iterator[Play]:
    """Every seat's rounds in order, in level memory."""
    for start in range(first, last_round(database, game) + 1, _PAGE):
        with database.reading() as connection:
            page = _plays(database, connection, game, start, start + _PAGE - 1)
        yield from page


def last_round(database: Database, game: int) -> int:
    with database.reading() as connection:
        row = connection.execute("SELECT max(round) FROM rounds WHERE game = ?", (game,))
        return row.fetchone()[0] or 0


def _plays(
    database: Database, connection: sqlite3.Connection, game: int, first: int, last: int
) -> list[Play]:
    def select(columns: str, tables: str, order: str) -> sqlite3.Cursor:
        query = f"SELECT {columns} FROM {tables} WHERE game = ? AND round BETWEEN ? AND ? {order}"
        return connection.execute(query, (game, first, last))

    moves: dict[tuple[int, int, int], list[str]] = defaultdict(list)
    for number, seat, place, move in select(
        "round, seat, hand, move", "decisions", "ORDER BY round, action"
    ):
        moves[number, seat, place].append(move)
    try:
        hands: dict[tuple[int, int], list[PastHand]] = defaultdict(list)
        for number, seat, place, cards, bet, outcome, net in select(
            "round, seat, hand, cards, bet, outcome, net", "hands", "ORDER BY round, seat, hand"
        ):
            hand = Hand(parse_cards(cards), bet, outcome=Outcome(outcome), net=net)
            hands[number, seat].append(PastHand(hand, tuple(moves[number, seat, place])))
        return [
            Play(number, seat, at, Hand(parse_cards(dealer)), tuple(hands[number, seat]), *money)
            for number, seat, at, dealer, *money in select(
                "round, seat, played_at, dealer, "
                "plays.ladies_net, insurance_net, plays.net, balance",
                # In this order every lookup follows a primary key.
                "rounds CROSS JOIN tallies USING (game) CROSS JOIN plays USING (game, seat, round)",
                "ORDER BY round, seat",
            )
        ]
    except ValueError:
        raise database.damaged(f"the history of game {game} cannot be read") from None
