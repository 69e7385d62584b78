"""What a user can see of a release, through its documented interface alone."""

import hashlib
import json
from dataclasses import replace
from enum import Enum

from blackjack_tui import engine, odds
from blackjack_tui.engine import TABLES, Answer, Bet, BuyIn, Dealer, Move, Phase
from tests.support import run

NAMED = {action.value: action for action in (*Move, *Answer, *Dealer)}
SEAT = ("name", "balance", "bought_in", "computer")
HAND = (
    *("cards", "total", "soft", "bet", "split", "doubled", "outcome", "net", "markers", "box"),
    *("face_down", "hidden"),
)
EVENT = ("kind", "seat", "hand", "card", "cents", "side_bet")
STANDING = ("seat", "name", "balance", "net")


def spelt(action):
    if isinstance(action, Bet):
        words = ["bet", action.cents, *action.more]
        if action.side_bets is not None:
            words += ["and", *(f"{key}={cents}" for key, cents in dict(action.side_bets).items())]
        return " ".join(map(str, words))
    return f"buy {action.cents} {action.seat}" if isinstance(action, BuyIn) else action.value


def unspelt(text):
    if text in NAMED:
        return NAMED[text]
    main, has_side_bets, stakes = text.partition(" and")
    word, cents, *more = main.split()
    if word == "buy":
        return BuyIn(int(cents), *map(int, more))
    side_bets = {key: int(stake) for key, stake in (each.split("=") for each in stakes.split())}
    return Bet(int(cents), tuple(map(int, more)), side_bets if has_side_bets else None)


def opened(game):
    changes = {k: tuple(v) if isinstance(v, list) else v for k, v in game["rules"].items()}
    rules, options = replace(TABLES[game["table"]], **changes), game["options"]
    return engine.new_game(rules, list("ABCDE"[: game["seats"]]), **options)


def members(thing, names):
    found = [getattr(thing, name) for name in names]
    return [each.name if isinstance(each, Enum) else each for each in found]


def digest(state, events):
    """A short hash of every member that the release documents, after one action."""
    seen = engine.view(state)
    facts = [[members(event, EVENT) for event in events]]
    facts += members(seen, ("unseen", "unseen_cards", "cards_left"))
    for position in (state, seen):
        facts += [
            members(position, ("round", "phase", "turn", "offer", "order")),
            [members(seat, SEAT) for seat in position.seats],
            [[members(hand, HAND) for hand in hands] for hands in position.hands],
            [members(row, STANDING) for row in engine.standings(position)],
            [spelt(action) for action in engine.legal_actions(position)],
        ]
        if position.phase in (Phase.BET, Phase.SIDE_BET):
            facts.append(engine.bet_range(position))
        if position.phase is Phase.PLAY:
            facts += [position.upcard, position.seat.name, members(position.hand, HAND)]
    return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()[:4]


def calculated(game):
    """What the calculator's public functions say after a game's actions."""
    state = opened(game)
    for action in game["actions"].split(","):
        state, _ = engine.apply(state, unspelt(action))
    seen = engine.view(state)
    return {
        "chart_move": odds.chart_move(seen).value,
        "move_values": {move.value: value for move, value in odds.move_values(seen).items()},
        "side_bet_value": {key: odds.side_bet_value(seen, key) for key in game["side_bets"]},
    }


def daily_cards(day):
    """The cards of a day's twenty rounds, for someone who stands on everything."""
    run("daily", "--date", day, "--pace", "instant", answers=["stand", "no"] * 40)
    hands = json.loads(run("history", "--json").stdout)
    return [" ".join([*hand["cards"], "/", *hand["dealer_cards"]]) for hand in hands]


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
