"""A game's history is its past rounds, which are read a page at a time."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from blackjack_tui.engine import Answer, Hand, Move, Outcome
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import Wager
from blackjack_tui.store.database import Database
from blackjack_tui.store.keys import read_move_key
from blackjack_tui.store.rows import count_seats, named, reading_game
from blackjack_tui.store.stored_value import StoredValue

_PAGE = 200
_MOVES = "(SELECT * FROM decisions WHERE NOT is_bet)"

_Place = tuple[int, int]  # The round and the seat.


class PastHand(NamedTuple):
    """A finished hand, with the decisions that were made on it."""

    hand: Hand
    moves: tuple[Move | Answer, ...]
    wanted: tuple[Move | Answer, ...] | None  # In place of each move. None until all are graded.
    cost: int  # Of its mistakes.


class PastRound(NamedTuple):
    """One seat's part in a finished round."""

    round: int
    seat: int
    played_at: int
    dealer: Hand
    hands: tuple[PastHand, ...]
    side_bets: tuple[Wager, ...]
    insurance_net: int | None
    net: int
    balance: int
    count_at_bet: int | None  # Format 3 kept none.
    button: int  # The seat that went first.

    @property
    def side_nets(self) -> Mapping[str, int]:
        """By key, of those that it placed."""
        return {wager.key: wager.net or 0 for wager in self.side_bets}


def plays_before(
    database: Database, game: int, seat: int, before: int, most: int
) -> list[PastRound]:
    """A seat's rounds, newest first."""
    with reading_game(database, game) as connection:
        rows = connection.execute(
            "SELECT round FROM plays WHERE game = ? AND seat = ? AND round < ? "
            "ORDER BY round DESC LIMIT ?",
            (game, seat, before, most),
        ).fetchall()
        return [
            play
            for (number,) in rows
            for play in _plays(connection, game, number, number)
            if play.seat == seat
        ]


def all_plays(database: Database, game: int, first: int = 1) -> Iterator[PastRound]:
    """Every seat's rounds in order, in level memory."""
    query = "SELECT min(round) FROM rounds WHERE game = ? AND round >= ?"
    while True:
        with reading_game(database, game) as connection:
            (start,) = connection.execute(query, (game, first)).fetchone()
            if start is None:
                return
            first = StoredValue(start, "rounds.round").number() + _PAGE
            page = _plays(connection, game, start, first - 1)
        yield from page


def plays_of_round(database: Database, game: int, number: int) -> list[PastRound]:
    """Every seat's part in a round, or nothing if the round is not finished."""
    with reading_game(database, game) as connection:
        return _plays(connection, game, number, number)


def round_beside(database: Database, game: int, seat: int, number: int, step: int) -> int | None:
    """The nearest later or earlier round that a seat has finished, or has made a decision in."""
    nearest, side = (min, ">") if step > 0 else (max, "<")
    where = f"WHERE game = :game AND seat = :seat AND round {side} :number"
    queries = (
        f"SELECT {nearest.__name__}(round) FROM plays {where}",
        f"SELECT {nearest.__name__}(round) FROM decisions {where}",
    )
    values = {"game": game, "seat": seat, "number": number}
    with reading_game(database, game) as connection:
        found = [connection.execute(query, values).fetchone()[0] for query in queries]
        numbers = [StoredValue(each, "plays.round").number() for each in found if each]
    return nearest(numbers, default=None)


def first_bets(
    database: Database, game: int, seat: int, first: int = 1, last: int = 2**62
) -> Counter[tuple[int, ...]]:
    """Count a seat's finished rounds by the bets on their boxes, before any double or split."""
    query = """
        SELECT round, coalesce((
            SELECT bet FROM decisions
            WHERE (game, round, seat, box) = (hands.game, hands.round, hands.seat, hands.box)
                AND NOT is_bet
            ORDER BY action LIMIT 1
        ), bet)
        FROM hands WHERE game = ? AND seat = ? AND round BETWEEN ? AND ? GROUP BY round, box
    """
    bets: dict[int, list[int]] = defaultdict(list)
    with reading_game(database, game) as connection:
        for number, bet in connection.execute(query, (game, seat, first, last)):
            bets[number].append(StoredValue(bet, "hands.bet").number(1))
    return Counter(map(tuple, bets.values()))


def side_stakes(database: Database, game: int, seat: int, last: int) -> dict[tuple[str, int], int]:
    """Count a seat's side bets up to a round, by their key and their stake."""
    query = """
        SELECT key, stake, count(*) AS times FROM side_bets
        WHERE game = ? AND seat = ? AND round <= ? GROUP BY key, stake
    """
    with reading_game(database, game) as connection:
        return {
            (row["key"].parsed(SIDE_BETS.__getitem__).key, row["stake"].number(1)): row[
                "times"
            ].number()
            for row in named("side_bets", connection.execute(query, (game, seat, last)))
        }


def last_round(database: Database, game: int, before: int | None = None) -> int:
    with reading_game(database, game) as connection:
        query = "SELECT max(round) FROM rounds WHERE game = :game"
        if before is not None:
            query += " AND round < :before"
        (last,) = connection.execute(query, {"game": game, "before": before}).fetchone()
        return StoredValue(last or 0, "rounds.round").number()


def _plays(connection: sqlite3.Connection, game: int, first: int, last: int) -> list[PastRound]:
    last_seat = count_seats(connection, game) - 1

    def select(
        name: str, columns: str, then: str, tables: str = ""
    ) -> list[tuple[_Place, StoredValue]]:
        query = (
            f"SELECT round, seat, {columns} FROM {tables or name} "
            f"WHERE game = ? AND round BETWEEN ? AND ? ORDER BY round, {then}"
        )
        rows = named(name, connection.execute(query, (game, first, last)))
        return [((row["round"].number(), row["seat"].number(0, last_seat)), row) for row in rows]

    # Insurance goes by box: a later split in an earlier box moves this one's hand along.
    insurance: dict[tuple[_Place, int], list[StoredValue]] = defaultdict(list)
    moves: dict[tuple[_Place, int], list[StoredValue]] = defaultdict(list)
    for place, row in select("decisions", "box, hand, move, wanted, cost", "action", _MOVES):
        if isinstance(row["move"].parsed(read_move_key), Answer):
            insurance[place, row["box"].number()].append(row)
        else:
            moves[place, row["hand"].number()].append(row)
    hands: dict[_Place, list[PastHand]] = defaultdict(list)
    for place, row in select("hands", "hand, box, cards, bet, markers, outcome, net", "seat, hand"):
        made = insurance.pop((place, row["box"].number()), []) + moves[place, row["hand"].number()]
        hands[place].append(_past_hand(row, made))
    side_bets: dict[_Place, list[Wager]] = defaultdict(list)
    for place, row in select("side_bets", "key, stake, net", "seat"):
        side_bets[place].append(Wager(row["key"].text(), row["stake"].number(), row["net"].net()))
    # In this order every lookup follows a primary key.
    joined = "rounds CROSS JOIN tallies USING (game) CROSS JOIN plays USING (game, seat, round)"
    joined += " LEFT JOIN counts USING (game, round)"
    columns = "played_at, dealer, insurance_net, plays.net AS net, balance, count, button"
    return [
        PastRound(
            *place,
            played_at=int(row["played_at"].time()),
            dealer=Hand(row["dealer"].parsed(parse_cards)),
            hands=tuple(hands[place]),
            side_bets=tuple(side_bets[place]),
            insurance_net=row["insurance_net"].or_none(StoredValue.net),
            net=row["net"].net(),
            balance=row["balance"].number(),
            count_at_bet=row["count"].or_none(StoredValue.net),
            button=row["button"].number(0, last_seat),
        )
        for place, row in select("plays", columns, "seat", joined)
    ]


def _past_hand(row: StoredValue, decisions: list[StoredValue]) -> PastHand:
    moves = tuple(each["move"].parsed(read_move_key) for each in decisions)
    wanted = None
    if all(each["wanted"].value is not None for each in decisions):
        wanted = tuple(each["wanted"].parsed(read_move_key) for each in decisions)
    cost = sum(each["cost"].number() for each in decisions)
    return PastHand(_hand(row, doubled=Move.DOUBLE in moves), moves, wanted, cost)


def _hand(row: StoredValue, doubled: bool) -> Hand:
    return Hand(
        cards=row["cards"].parsed(parse_cards),
        bet=row["bet"].number(),
        doubled=doubled,
        outcome=row["outcome"].parsed(Outcome),
        net=row["net"].net(),
        box=row["box"].number(),
        markers=row["markers"].number(),
    )
