"""A game's hands are exported here as JSON or CSV, one at a time as they are read."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from blackjack_tui.counting.keys import move_key
from blackjack_tui.engine.money import decimal
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.state import INSURANCE
from blackjack_tui.store.games import ListedGame
from blackjack_tui.store.history import PastRound

Row = dict[str, Any]

_RELEASED = (
    "game", "round", "time", "seat", "name", "hand", "cards", "total", "moves",
    "dealer_cards", "dealer_total", "bet", "outcome", "net", "lucky_ladies_net",
    "insurance_net", "balance", "box", "perfect_pairs_net", "plus_three_net",
    "match_dealer_net", "count",
)  # fmt: skip
# Programs may read the columns by their places, so new ones go last.
_SIDE_NETS = (f"{key}_net" for key in SIDE_BETS)
FIELDS = tuple(dict.fromkeys((*_RELEASED, "best_moves", "mistake_cost", *_SIDE_NETS)))


def rows(game: ListedGame, plays: Iterable[PastRound]) -> Iterator[Row]:
    for play in plays:
        nets = {key: play.side_nets.get(key) for key in SIDE_BETS}
        nets[INSURANCE] = play.insurance_net
        for place, (hand, moves, wanted, cost) in enumerate(play.hands):
            row = {
                "game": game.id,
                "round": play.round,
                "time": datetime.fromtimestamp(play.played_at, UTC).isoformat(),
                "seat": play.seat + 1,
                "name": game.view.seats[play.seat].name,
                "hand": place + 1,
                "box": hand.box + 1,
                "cards": [card.getNickName() for card in hand.cards],
                "total": hand.total,
                "moves": list(map(move_key, moves)),
                "dealer_cards": [card.getNickName() for card in play.dealer.cards],
                "dealer_total": play.dealer.total,
                "bet": decimal(hand.bet),
                "outcome": str(hand.outcome),
                "net": decimal(hand.net),
                "balance": decimal(play.balance),
                "count": play.count_at_bet,
                "best_moves": None if wanted is None else list(map(move_key, wanted)),
                "mistake_cost": None if wanted is None else decimal(cost),
            }
            # Wagers go with the first hand alone, so that their columns add up.
            for key, net in nets.items():
                row[f"{key}_net"] = None if net is None or place else decimal(net)
            yield {field: row[field] for field in FIELDS}


def write_json(hands: Iterable[Row]) -> None:
    sys.stdout.write("[")
    for count, row in enumerate(hands):
        sys.stdout.write(f"{',' if count else ''}\n{json.dumps(row)}")
    sys.stdout.write("\n]\n")


def write_csv(hands: Iterable[Row]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="")
    writer = csv.DictWriter(sys.stdout, FIELDS)
    writer.writeheader()
    for row in hands:
        lists = {key: " ".join(value) for key, value in row.items() if isinstance(value, list)}
        writer.writerow(row | lists | {"name": _as_text(row["name"])})


def _as_text(name: str) -> str:
    """A spreadsheet takes what starts with anything but a letter for a formula or a number."""
    return name if name[:1].isalpha() else f"'{name}"
