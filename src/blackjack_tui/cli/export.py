"""A game's hands as JSON or CSV, written as they are read."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from blackjack_tui.engine.money import decimal
from blackjack_tui.store.games import Listing
from blackjack_tui.store.history import Play

Row = dict[str, Any]

FIELDS = (
    "game", "round", "time", "seat", "name", "hand", "cards", "total", "moves",
    "dealer_cards", "dealer_total", "bet", "outcome", "net", "lucky_ladies_net",
    "insurance_net", "balance",
)  # fmt: skip


def rows(game: Listing, plays: Iterable[Play]) -> Iterator[Row]:
    for play in plays:
        time = datetime.fromtimestamp(play.played_at, UTC).isoformat()
        for place, (hand, moves) in enumerate(play.hands):
            # Side bets go with the first hand alone, so that their columns add up.
            side_bets = (play.ladies_net, play.insurance_net)
            values = (
                *(game.id, play.round, time, play.seat + 1, game.view.seats[play.seat].name),
                *(place + 1, [card.getNickName() for card in hand.cards], hand.total, list(moves)),
                *([card.getNickName() for card in play.dealer.cards], play.dealer.total),
                *(decimal(hand.bet), str(hand.outcome), decimal(hand.net)),
                *(None if net is None or place else decimal(net) for net in side_bets),
                decimal(play.balance),
            )
            yield dict(zip(FIELDS, values, strict=True))


def write_json(hands: Iterable[Row]) -> None:
    sys.stdout.write("[")
    for count, row in enumerate(hands):
        sys.stdout.write(f"{',' * bool(count)}\n{json.dumps(row)}")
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
    return name if name[0].isalpha() else f"'{name}"
