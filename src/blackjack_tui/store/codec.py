"""The codec writes a game's state as JSON, and reads every version that was ever written.

Saves outlive the engine's classes, so every field is named here.
"""

import json
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from blackjack_tui.cards import Card
from blackjack_tui.engine import Hand, Outcome, Phase, Rules, Seat, State, View
from blackjack_tui.engine.cards import DECK, nicknames, parse_cards
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.engine.seat_rules import NO_MORE, SeatRules
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.engine.state import Position, Wager, with_rules_of
from blackjack_tui.store import soundness
from blackjack_tui.store.stored_value import StoredValue

Json = dict[str, Any]


def encode(state: State) -> str:
    return _text(_encode_position(state) | {"shoe": _encode_shoe(state.shoe)})


def decode(text: str) -> State:
    """Raises ValueError, with the reason, for anything that no release could have written."""
    saved = _read(text)
    state = State(**_decode_position(saved), shoe=_decode_shoe(saved["shoe"]), stack=())
    soundness.check(state)
    return state


def encode_view(view: View) -> str:
    """Write what a seat saw, for a decision whose price depends on the whole table."""
    unseen = {"unseen_cards": view.unseen_cards, "cards_left": view.cards_left}
    return _text(_encode_position(view) | unseen | {"last_round": view.last_round})


def decode_view(text: str) -> View:
    """Read what `encode_view` wrote, or raise ValueError."""
    saved = _read(text)
    view = View(
        **_decode_position(saved),
        unseen_cards=tuple(count.number() for count in saved["unseen_cards"].each()),
        cards_left=saved["cards_left"].number(),
        last_round=saved["last_round"].flag(),
    )
    is_whole = len(view.hands) == len(view.seats) + 1 and len(view.unseen_cards) == len(DECK)
    if not is_whole or view.turn not in range(len(view.seats)):
        raise ValueError("its view does not fit its seats")
    return with_rules_of(view, [view.asked])


def _text(saved: Json) -> str:
    return json.dumps(saved, separators=(",", ":"))


def _read(text: str) -> StoredValue:
    try:
        plain = json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError("its state is not JSON") from None
    return _upgraded(StoredValue(plain, "state"))


def _encode_position(state: Position) -> Json:
    return {
        "version": VERSION,
        "rules": encode_rules(state.rules),
        "seats": [_encode_seat(seat) for seat in state.seats],
        "hands": [[_encode_hand(hand) for hand in hands] for hands in state.hands],
        "phase": state.phase,
        "turn": state.turn,
        "active": state.active,
        "round": state.round,
        "button": state.button,
        "hole_hidden": state.hole_hidden,
        "offer": state.offer,
    }


def _decode_position(saved: StoredValue) -> dict[str, Any]:
    return {
        "rules": decode_rules(saved["rules"]),
        "seats": tuple(map(_decode_seat, saved["seats"].each())),
        "hands": tuple(tuple(map(_decode_hand, hands.each())) for hands in saved["hands"].each()),
        "phase": saved["phase"].parsed(Phase),
        "turn": saved["turn"].or_none(StoredValue.number),
        "active": saved["active"].number(),
        "round": saved["round"].number(1),
        "button": saved["button"].number(),
        "hole_hidden": saved["hole_hidden"].flag(),
        "offer": saved["offer"].text(),
    }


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
        "ran_out_in": seat.ran_out_in,
        "wagers": [_encode_wager(wager) for wager in seat.wagers],
        **({"own_rules": _encode_seat_rules(seat.own_rules)} if seat.own_rules else {}),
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
        # Older saves do not say, so their seats without chips share the last place.
        ran_out_in=saved["ran_out_in"].number() if "ran_out_in" in saved.members() else 0,
        wagers=tuple(map(_decode_wager, saved["wagers"].each())),
        own_rules=_decode_seat_rules(saved["own_rules"])
        if "own_rules" in saved.members()
        else None,
    )


def encode_own_rules(own: SeatRules) -> str:
    return _text(_encode_seat_rules(own))


def decode_own_rules(text: str) -> SeatRules:
    """Read what `encode_own_rules` wrote, or raise ValueError."""
    return _decode_seat_rules(StoredValue(json.loads(text), "own_rules"))


def _encode_seat_rules(own: SeatRules) -> Json:
    def plain(value: object) -> object:
        if isinstance(value, frozenset):
            return sorted(value)
        return str(value) if isinstance(value, Fraction) else value

    values = {name: getattr(own, name) for name in _SEAT_RULES}
    return {name: plain(value) for name, value in values.items() if value != getattr(NO_MORE, name)}


def _decode_seat_rules(saved: StoredValue) -> SeatRules:
    if unknown := saved.members().keys() - _SEAT_RULES.keys():
        raise ValueError(f"its seat's rule {min(unknown)!r:.30} is unknown to this release")
    return SeatRules(**{name: _SEAT_RULES[name](saved[name]) for name in saved.members()})


def _ratio(text: str) -> Fraction:
    if not re.fullmatch(r"\d{1,3}(/[1-9]\d?)?", text):
        raise ValueError(text)
    return Fraction(text)


# The names under which a seat's rules are saved, and how each is read.
_SEAT_RULES: dict[str, Callable[[StoredValue], Any]] = {
    **dict.fromkeys(("surrender", "late_doubles", "rescue", "bets_last"), StoredValue.flag),
    **dict.fromkeys(("resplit_aces", "hit_split_aces", "split_naturals"), StoredValue.flag),
    **dict.fromkeys(("wins_on_21", "bonuses", "near_miss"), StoredValue.flag),
    **dict.fromkeys(("max_bet", "secret_rounds", "knockout"), StoredValue.number),
    **dict.fromkeys(
        (
            *("natural_pays", "twenty_one_pays", "charlie_pays", "trio_pays", "double_pays"),
            *("stiff_pays", "dealer_bust_pays", "surrender_refund", "bust_refund"),
        ),
        lambda saved: saved.parsed(_ratio),
    ),
    **dict.fromkeys(
        ("free_doubles", "free_splits", "ties_won"),
        lambda saved: frozenset(each.number(1, 21) for each in saved.each()),
    ),
    "charlie": lambda saved: saved.number(3, 21),
    "minimums": lambda saved: tuple(each.number(1) for each in saved.each()),
}


def _encode_wager(wager: Wager) -> Json:
    return {
        "key": wager.key,
        "stake": wager.stake,
        "net": wager.net,
        "box": wager.box,
        "tiers": wager.tiers,
    }


def _decode_wager(saved: StoredValue) -> Wager:
    return Wager(
        key=saved["key"].text(),
        stake=saved["stake"].number(1),
        net=saved["net"].or_none(StoredValue.net),
        box=saved["box"].number(),
        tiers=tuple(tier.number() for tier in saved["tiers"].each()),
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
        "face_down": hand.face_down,
        **({"hidden": hand.hidden} if hand.hidden else {}),  # Only a view has such cards.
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
        face_down=saved["face_down"].flag(),
        hidden=saved["hidden"].number() if "hidden" in saved.members() else 0,
    )


def _encode_shoe(shoe: Shoe) -> Json:
    return {
        "cards": bytes(map(Card.getDeckValue, shoe.cards)).hex(),
        "seed": str(shoe.seed),
        "shuffles": shoe.shuffles,
        "dealt": shoe.dealt,
        "discarded": shoe.discarded,
        "spent": shoe.spent,
        **({"practice": True} if shoe.practice else {}),
    }


def _decode_shoe(saved: StoredValue) -> Shoe:
    return Shoe(
        cards=saved["cards"].parsed(lambda text: tuple(DECK[at] for at in bytes.fromhex(text))),
        seed=saved["seed"].parsed(int),
        shuffles=saved["shuffles"].number(),
        dealt=saved["dealt"].number(),
        discarded=saved["discarded"].number(),
        spent=saved["spent"].flag(),
        practice="practice" in saved.members() and saved["practice"].flag(),
    )


# Each upgrade takes plain JSON to the next version. Once released, it never changes.


def _to_wagers(state: StoredValue) -> Json:
    """Version 1 had a field for each of its two wagers, and only one side bet to offer."""
    seats = []
    for seat in state["seats"].each():
        # Its first saves came before there were computer seats.
        kept, wagers = {"computer": False} | seat.members(), []
        for field, key in (("ladies", "lucky_ladies"), ("insurance", "insurance")):
            if seat[field].value is not None:
                pair = (part.value for part in seat[field].each())
                wagers.append({"key": key, **dict(zip(("stake", "net"), pair, strict=False))})
            del kept[field]
        seats.append(kept | {"wagers": wagers})
    offer = "lucky_ladies" if state["phase"].text() == "ladies" else ""
    return state.members() | {"seats": seats, "offer": offer}


def _to_boxes(state: StoredValue) -> Json:
    """Version 2 had one box for each seat, no markers, no button, and nobody away."""
    seats = []
    for seat in state["seats"].each():
        kept, last = seat.members(), seat["last_bet"].number()
        del kept["last_bet"]
        wagers = [wager.members() | {"box": 0} for wager in seat["wagers"].each()]
        side_bets = [wager for wager in wagers if wager.get("key") != "insurance"]
        lasts = {"last_bets": [last] if last else [], "last_side_bets": side_bets}
        seats.append(kept | lasts | {"wagers": wagers, "away": False, "repeating": False})
    hands = [
        [hand.members() | {"box": 0, "markers": 0} for hand in seat.each()]
        for seat in state["hands"].each()
    ]
    return state.members() | {"seats": seats, "hands": hands}


def _to_pitch(state: StoredValue) -> Json:
    """Version 3 dealt every hand face up, and kept no tiers, since no side bet waited."""
    seats: list[Json] = [
        seat.members() | {"wagers": [w.members() | {"tiers": []} for w in seat["wagers"].each()]}
        for seat in state["seats"].each()
    ]
    hands = [
        [hand.members() | {"face_down": False} for hand in seat.each()]
        for seat in state["hands"].each()
    ]
    return state.members() | {"seats": seats, "hands": hands}


def _to_button(state: StoredValue) -> Json:
    """Version 4 found the button from the round, and dealt on to the last seat with chips."""
    rules, seats = state["rules"].members(), list(state["seats"].each())
    present = [index for index, seat in enumerate(seats) if not seat["away"].flag()]
    button = 0
    if rules.get("button") and present:
        button = present[(state["round"].number(1) - 1) % len(present)]
    phase = state["phase"].text()
    with_chips = sum(seats[index]["balance"].number() > 0 for index in present)
    is_settled = any(
        hand["outcome"].value for seat in state["hands"].each() for hand in seat.each()
    )
    if rules.get("rounds") and is_settled and with_chips == 1 < len(present):
        phase = "over"
    return state.members() | {"button": button, "phase": "side bet" if phase == "ladies" else phase}


_UPGRADES: tuple[Callable[[StoredValue], Json], ...] = (
    _to_wagers,
    _to_boxes,
    _to_pitch,
    _to_button,
)
VERSION = len(_UPGRADES) + 1


def _upgraded(state: StoredValue) -> StoredValue:
    version = state["version"].number(1) if "version" in state.members() else 1
    if version > VERSION:
        raise ValueError(f"it is from a newer release, with version {version} after {VERSION}")
    for step in _UPGRADES[version - 1 :]:
        state = StoredValue(step(state), state.path)
    return state
