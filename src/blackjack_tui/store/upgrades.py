"""The versions of a saved state. A step works on plain JSON, and once released it never changes."""

from collections.abc import Callable
from typing import Any

from blackjack_tui.store.stored_value import StoredValue

Json = dict[str, Any]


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


UPGRADES: tuple[Callable[[StoredValue], Json], ...] = (_to_wagers, _to_boxes)
VERSION = len(UPGRADES) + 1


def upgraded(state: StoredValue) -> StoredValue:
    version = state["version"].number(1) if "version" in state.members() else 1
    if version > VERSION:
        raise ValueError(f"it is from a newer release, with version {version} after {VERSION}")
    for step in UPGRADES[version - 1 :]:
        state = StoredValue(step(state), state.path)
    return state
