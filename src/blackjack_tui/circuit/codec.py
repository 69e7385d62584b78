"""A run is turned into JSON and back here. docs/save-format.md describes the keys."""

import json

from blackjack_tui.circuit.comps import Earnings, Perk
from blackjack_tui.circuit.road import LEVELS, STOPS, TABLES_BY_TITLE
from blackjack_tui.circuit.run import LAST_PLACE, Run, StopResult
from blackjack_tui.store.stored_value import StoredValue


def encode(run: Run) -> bytes:
    saved = {
        "seed": str(run.seed),  # It may be of any size.
        "level": run.level,
        "comps": run.comps,
        "re_entries": run.re_entries,
        "hints": run.hints,
        "perks": run.perks,
        "table": run.table,
        "hinted": run.hinted,
        "results": [_encode_result(result) for result in run.results],
        "over": run.over,
        "seeded": run.seeded,
    }
    return json.dumps(saved).encode()


def decode(text: bytes) -> Run:
    """A `ValueError` names what is wrong with it."""
    saved = StoredValue(json.loads(text), "run")
    return Run(
        seed=saved["seed"].parsed(int),
        level=saved["level"].number(1, len(LEVELS)),
        comps=saved["comps"].number(),
        re_entries=saved["re_entries"].number(),
        hints=saved["hints"].number(),
        perks=tuple(perk.parsed(Perk) for perk in saved["perks"].each()),
        table=saved["table"].or_none(_title),
        hinted=tuple(decision.number() for decision in saved["hinted"].each()),
        results=tuple(map(_decode_result, saved["results"].each())),
        over=saved["over"].flag(),
        seeded="seeded" in json.loads(text) and saved["seeded"].flag(),
    )


def _encode_result(result: StopResult) -> dict[str, object]:
    return {
        "stop": result.stop,
        "table": result.table,
        "place": result.place,
        "chips": result.chips,
        "rounds": result.rounds,
        "comps": result.earned.comps,
        "right": result.earned.right,
        "wrong": result.earned.wrong,
        "streak": result.earned.streak,
        "game": result.game,
    }


def _decode_result(saved: StoredValue) -> StopResult:
    return StopResult(
        stop=saved["stop"].number(1, len(STOPS)),
        table=_title(saved["table"]),
        place=saved["place"].number(1, LAST_PLACE),
        chips=saved["chips"].number(),
        rounds=saved["rounds"].number(),
        earned=Earnings(*(saved[key].number() for key in ("comps", "right", "wrong", "streak"))),
        game=saved["game"].number(),
    )


def _title(saved: StoredValue) -> str:
    return saved.parsed(lambda title: TABLES_BY_TITLE[title].title)
