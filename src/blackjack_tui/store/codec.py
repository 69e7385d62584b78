"""A state as JSON. Saves outlive the engine's classes, so every field is named here."""

import json

from blackjack_tui.cards import Card
from blackjack_tui.engine import Hand, Outcome, Phase, Rules, Seat, State
from blackjack_tui.engine.cards import DECK, nicknames, parse_cards
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.state import Wager
from blackjack_tui.store import soundness
from blackjack_tui.store.stored_value import StoredValue
from blackjack_tui.store.upgrades import VERSION, Json, upgraded


def encode(state: State) -> str:
    saved = {
        "version": VERSION,
        "rules": encode_rules(state.rules),
        "seats": [_encode_seat(seat) for seat in state.seats],
        "hands": [[_encode_hand(hand) for hand in hands] for hands in state.hands],
        "phase": state.phase,
        "turn": state.turn,
        "active": state.active,
        "round": state.round,
        "hole_hidden": state.hole_hidden,
        "offer": state.offer,
        "shoe": _encode_shoe(state.shoe),
    }
    return json.dumps(saved, separators=(",", ":"))


def decode(text: str) -> State:
    """Raises ValueError, with the reason, for anything that no release could have written."""
    try:
        plain = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError("its state is not JSON") from None
    saved = upgraded(StoredValue(plain, "state"))
    state = State(
        rules=decode_rules(saved["rules"]),
        seats=tuple(map(_decode_seat, saved["seats"].each())),
        hands=tuple(tuple(map(_decode_hand, hands.each())) for hands in saved["hands"].each()),
        phase=saved["phase"].parsed(Phase),
        turn=saved["turn"].or_none(StoredValue.number),
        active=saved["active"].number(),
        round=saved["round"].number(1),
        hole_hidden=saved["hole_hidden"].flag(),
        offer=saved["offer"].text(),
        shoe=_decode_shoe(saved["shoe"]),
        stack=(),
    )
    soundness.check(state)
    return state


def encode_rules(rules: Rules) -> Json:
    return {key: getattr(rules, key) for key in RULE_KEYS}


def decode_rules(saved: StoredValue) -> Rules:
    """Rule keys are public names that never change. One that the save lacks has its default."""
    values = {}
    for key, value in saved.members().items():
        if key not in RULE_KEYS:
            raise ValueError(f"its rule {key!r:.30} is unknown to this release")
        values[key] = tuple(value) if isinstance(value, list) else value
    return Rules().changed(**values)


def _encode_seat(seat: Seat) -> Json:
    return {
        "name": seat.name,
        "balance": seat.balance,
        "bought_in": seat.bought_in,
        "computer": seat.computer,
        "last_bets": seat.last_bets,
        "last_side_bets": [{"key": key, "stake": cents} for key, cents in seat.last_side_bets],
        "sitting_out": seat.sitting_out,
        "away": seat.away,
        "repeating": seat.repeating,
        "wagers": [
            {"key": each.key, "stake": each.stake, "net": each.net, "box": each.box}
            for each in seat.wagers
        ],
    }


def _decode_seat(saved: StoredValue) -> Seat:
    return Seat(
        name=saved["name"].text(),
        balance=saved["balance"].number(),
        bought_in=saved["bought_in"].number(),
        computer=saved["computer"].flag(),
        last_bets=tuple(cents.number(1) for cents in saved["last_bets"].each()),
        last_side_bets=tuple(
            (bet["key"].text(), bet["stake"].number(1)) for bet in saved["last_side_bets"].each()
        ),
        sitting_out=saved["sitting_out"].flag(),
        away=saved["away"].flag(),
        repeating=saved["repeating"].flag(),
        wagers=tuple(map(_decode_wager, saved["wagers"].each())),
    )


def _decode_wager(saved: StoredValue) -> Wager:
    return Wager(
        key=saved["key"].text(),
        stake=saved["stake"].number(1),
        net=saved["net"].or_none(StoredValue.net),
        box=saved["box"].number(),
    )


def _encode_hand(hand: Hand) -> Json:
    return {
        "cards": nicknames(hand.cards),
        "bet": hand.bet,
        "status": hand.status,
        "split": hand.split,
        "doubled": hand.doubled,
        "outcome": hand.outcome,
        "net": hand.net,
        "box": hand.box,
        "markers": hand.markers,
    }


def _decode_hand(saved: StoredValue) -> Hand:
    return Hand(
        cards=saved["cards"].parsed(parse_cards),
        bet=saved["bet"].number(),
        status=saved["status"].parsed(Status),
        split=saved["split"].flag(),
        doubled=saved["doubled"].flag(),
        outcome=saved["outcome"].or_none(lambda outcome: outcome.parsed(Outcome)),
        net=saved["net"].net(),
        box=saved["box"].number(),
        markers=saved["markers"].number(),
    )


def _encode_shoe(shoe: Shoe) -> Json:
    return {
        "cards": bytes(map(Card.getDeckValue, shoe.cards)).hex(),
        "seed": str(shoe.seed),
        "shuffles": shoe.shuffles,
        "dealt": shoe.dealt,
        "discarded": shoe.discarded,
        "spent": shoe.spent,
    }


def _decode_shoe(saved: StoredValue) -> Shoe:
    return Shoe(
        cards=saved["cards"].parsed(lambda text: tuple(DECK[at] for at in bytes.fromhex(text))),
        seed=saved["seed"].parsed(int),
        shuffles=saved["shuffles"].number(),
        dealt=saved["dealt"].number(),
        discarded=saved["discarded"].number(),
        spent=saved["spent"].flag(),
    )
