"""A run is turned into JSON and back here. docs/save-format.md describes the keys."""

import json

from blackjack_tui.circuit.comps import Marks, Purchase
from blackjack_tui.circuit.perks import PERKS_BY_NAME, Perk
from blackjack_tui.circuit.road import LEVELS, STOPS
from blackjack_tui.circuit.run import LAST_PLACE, Run, StopResult
from blackjack_tui.store.stored_value import StoredValue


def encode(run: Run) -> bytes:
    saved = {
        "seed": str(run.seed),  # It may be of any size.
        "level": run.level,
        "seeded": run.seeded,
        "locked": [perk.name for perk in run.locked],
        "comps": run.comps,
        "re_entries": run.re_entries,
        "perks": [perk.name for perk in run.perks],
        "bought": run.bought,
        "new_offers": run.new_offers,
        "assisted": run.assisted,
        "table": run.table,
        "results": [_encode_result(result) for result in run.results],
        "over": run.over,
    }
    return json.dumps(saved).encode()


def decode(text: bytes) -> Run:
    """A `ValueError` names what is wrong with it."""
    saved = StoredValue(json.loads(text), "run")
    bought = tuple(purchase.parsed(Purchase) for purchase in saved["bought"].each())
    return Run(
        seed=saved["seed"].parsed(int),
        level=saved["level"].number(1, len(LEVELS)),
        seeded=saved["seeded"].flag(),
        locked=_decode_perks(saved["locked"]),
        comps=saved["comps"].number(),
        re_entries=saved["re_entries"].number(),
        perks=_decode_perks(saved["perks"]),
        bought=bought,
        new_offers=saved["new_offers"].number(0, len(bought)),
        assisted=saved["assisted"].flag(),
        table=saved["table"].or_none(StoredValue.text),
        results=tuple(map(_decode_result, saved["results"].each())),
        over=saved["over"].flag(),
    )


def _decode_perks(saved: StoredValue) -> tuple[Perk, ...]:
    return tuple(name.parsed(PERKS_BY_NAME.__getitem__) for name in saved.each())


def _encode_result(result: StopResult) -> dict[str, object]:
    return {
        "stop": result.stop,
        "table": result.table,
        "place": result.place,
        "chips": result.chips,
        "rounds": result.rounds,
        "right": result.marks.right,
        "wrong": result.marks.wrong,
        "comps": result.comps,
        "game": result.game,
    }


def _decode_result(saved: StoredValue) -> StopResult:
    return StopResult(
        stop=saved["stop"].number(1, len(STOPS)),
        table=saved["table"].text(),
        place=saved["place"].number(1, LAST_PLACE),
        chips=saved["chips"].number(),
        rounds=saved["rounds"].number(),
        marks=Marks(saved["right"].number(), saved["wrong"].number()),
        comps=saved["comps"].number(),
        game=saved["game"].number(),
    )
