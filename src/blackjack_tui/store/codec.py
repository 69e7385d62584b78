"""A state as JSON. Saves outlive the engine's classes, so every field is named here."""

import json
from typing import Any

from blackjack_tui.engine import Hand, Outcome, Phase, Rules, Seat, State
from blackjack_tui.engine.cards import PACK, nicknames, parse_cards
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.state import SideBet
from card import Card

Json = dict[str, Any]


def encode(state: State) -> str:
    shoe = state.shoe
    saved = {
        "rules": {key: getattr(state.rules, key) for key in RULE_KEYS},
        "seats": [_encode_seat(seat) for seat in state.seats],
        "hands": [[_encode_hand(hand) for hand in hands] for hands in state.hands],
        "phase": state.phase,
        "turn": state.turn,
        "active": state.active,
        "round": state.round,
        "hole_hidden": state.hole_hidden,
        "shoe": {
            "cards": bytes(map(Card.getDeckValue, shoe.cards)).hex(),
            "seed": str(shoe.seed),
            "shuffles": shoe.shuffles,
            "dealt": shoe.dealt,
            "discarded": shoe.discarded,
            "spent": shoe.spent,
        },
    }
    return json.dumps(saved, separators=(",", ":"))


def decode(text: str) -> State:
    """Raises ValueError for anything that `encode` did not write."""
    try:
        saved = json.loads(text)
        rules, shoe = saved["rules"], saved["shoe"]
        odds = rules["lucky_ladies"]
        cards = tuple(PACK[value] for value in bytes.fromhex(shoe["cards"]))
        state = State(
            rules=Rules(**rules | {"lucky_ladies": odds and tuple(odds)}),
            seats=tuple(map(_decode_seat, saved["seats"])),
            hands=tuple(tuple(map(_decode_hand, hands)) for hands in saved["hands"]),
            phase=Phase(saved["phase"]),
            turn=saved["turn"],
            active=saved["active"],
            round=saved["round"],
            hole_hidden=saved["hole_hidden"],
            shoe=Shoe(**shoe | {"cards": cards, "seed": int(shoe["seed"])}),
            stack=(),
        )
        on_table = sum(len(hand.cards) for hands in state.hands for hand in hands)
        if len(cards) % len(PACK) or on_table != state.shoe.dealt - state.shoe.discarded:
            raise ValueError("cards are missing")
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError(repr(error)) from None
    return state


def _encode_seat(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "balance": seat.balance,
        "bought_in": seat.bought_in,
        "computer": seat.computer,
        "last_bet": seat.last_bet,
        "sitting_out": seat.sitting_out,
        "ladies": seat.ladies and [seat.ladies.stake, seat.ladies.net],
        "insurance": seat.insurance and [seat.insurance.stake, seat.insurance.net],
    }


def _decode_seat(saved: Json) -> Seat:
    bets: Json = {key: saved[key] and SideBet(*saved[key]) for key in ("ladies", "insurance")}
    return Seat(**saved | bets)


def _encode_hand(hand: Hand) -> Json:
    return {
        "cards": nicknames(hand.cards),
        "bet": hand.bet,
        "status": hand.status,
        "split": hand.split,
        "doubled": hand.doubled,
        "outcome": hand.outcome,
        "net": hand.net,
    }


def _decode_hand(saved: Json) -> Hand:
    read: Json = {
        "cards": parse_cards(saved["cards"]),
        "status": Status(saved["status"]),
        "outcome": saved["outcome"] and Outcome(saved["outcome"]),
    }
    return Hand(**saved | read)
