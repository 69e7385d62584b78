"""What a user can see of a release, through its documented interface alone."""

import hashlib
import json
from dataclasses import replace

from blackjack_tui import engine
from blackjack_tui.engine import TABLES, Answer, Bet, BuyIn, Dealer, Move, Phase
from tests.support import run

NAMED = {action.value: action for action in (*Move, *Answer, *Dealer)}
SEAT = ("name", "balance", "bought_in", "computer")
HAND = ("cards", "total", "soft", "bet", "split", "doubled", "outcome", "net")
EVENT = ("kind", "seat", "hand", "card", "cents")
STANDING = ("seat", "name", "balance", "net")


def spelt(action):
    if isinstance(action, Bet):
        return f"bet {action.cents}"
    return f"buy {action.cents} {action.seat}" if isinstance(action, BuyIn) else action.value


def unspelt(text):
    word, *numbers = text.split()
    return NAMED.get(text) or {"bet": Bet, "buy": BuyIn}[word](*map(int, numbers))


def opened(game):
    changes = {k: tuple(v) if isinstance(v, list) else v for k, v in game["rules"].items()}
    rules, options = replace(TABLES[game["table"]], **changes), game["options"]
    return engine.new_game(rules, list("ABCDE"[: game["seats"]]), **options)


def members(thing, names):
    return [getattr(thing, name) for name in names]


def digest(state, events):
    """Of every documented member, after one action."""
    seen = engine.view(state)
    facts = [[members(event, EVENT) for event in events], seen.unseen, seen.cards_left]
    for position in (state, seen):
        facts += [
            members(position, ("round", "phase", "turn")),
            [members(seat, SEAT) for seat in position.seats],
            [[members(hand, HAND) for hand in hands] for hands in position.hands],
            [members(row, STANDING) for row in engine.standings(position)],
            [spelt(action) for action in engine.legal_actions(position)],
        ]
        if position.phase is Phase.BET:
            facts.append(engine.bet_range(position))
        if position.phase is Phase.PLAY:
            facts += [position.upcard, position.seat.name, members(position.hand, HAND)]
    return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()[:4]


def exported(game, kind):
    return run("history", "--game", game, kind).stdout


def played_on(game, answers):
    """The standings and the history, less its times, after a saved game has gone on."""
    text = run("--game", game, "--pace", "instant", answers=answers).stdout
    hands = json.loads(exported(game, "--json"))
    return {
        "standings": text.split("Thank you for playing.\n")[1].splitlines(),
        "hands": [{key: hand[key] for key in hand if key != "time"} for hand in hands],
    }
