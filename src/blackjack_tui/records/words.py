"""Saved games, statistics and past rounds in words."""

import time

from blackjack_tui.engine import Move, Phase, Rules, View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.narration.terms import counted, in_full, move_word, outcome_word, tie_word
from blackjack_tui.store.decisions import DECLINE, INSURE
from blackjack_tui.store.games import Listing, Unreadable
from blackjack_tui.store.history import Play
from blackjack_tui.store.stats import Tally


def company(view: View) -> str:
    seated = sorted(standings(view), key=lambda row: row.seat)
    return ", ".join(f"{row.name} {money(row.balance)}" for row in seated)


def progress(game: Listing) -> str:
    if game.finished:
        return "finished"
    number = f"round {game.view.round:,}"
    dealt = game.view.phase in (Phase.INSURANCE, Phase.PLAY, Phase.DEALER)
    return f"{number} in mid-hand" if dealt else number


def summary(game: Listing | Unreadable) -> str:
    if isinstance(game, Unreadable):
        return f"{game.title}, cannot be read: {game.why}"
    return f"{game.title}, {progress(game)}: {company(game.view)}"


def last_played(game: Listing | Unreadable) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played_at))


def not_saved(trouble: str, what: str = "This game") -> str:
    return trouble and f"{what} is not being saved: {trouble.removesuffix('.')}."


def figures(rules: Rules, tally: Tally) -> list[tuple[str, str]]:
    rows = [("Net", signed(tally.net))]
    for key in rules.side_bets:
        rows.append(
            (f"  of it, {SIDE_BETS[key].nicknames[0]}", signed(tally.side_nets.get(key, 0)))
        )
    rows += [
        ("Rounds", f"{tally.rounds:,}"),
        ("Wins", f"{tally.wins:,}"),
        ("Ties" if tie_word(rules) == "tie" else "Pushes", f"{tally.ties:,}"),
        ("Losses", f"{tally.losses:,}"),
    ]
    if rules.naturals:
        rows.append(("Naturals", f"{tally.naturals:,}"))
    return [
        *rows,
        ("Busts", f"{tally.busts:,}"),
        ("Biggest win", money(tally.biggest_win)),
        ("Longest streak", counted(tally.longest_streak, "win")),
    ]


def decision_word(rules: Rules, move: str) -> str:
    words = {INSURE: "insure", DECLINE: "no insurance"}
    return words.get(move) or move_word(rules, Move(move))


def play_lines(rules: Rules, play: Play) -> list[str]:
    """A seat's round: its cards, moves and payouts."""
    lines = [f"Dealer: {in_full(play.dealer)}"]
    for place, (hand, moves) in enumerate(play.hands, 1):
        did = ", ".join(decision_word(rules, move) for move in moves) or "none"
        result = outcome_word(rules, hand.outcome) if hand.outcome else ""
        lines.append(f"{f'Hand {place}' if len(play.hands) > 1 else 'Hand'}: {in_full(hand)}")
        lines.append(f"  Moves: {did}. Bet {money(hand.bet)}: {result}, {signed(hand.net)}.")
    side_bets = [(bet.name, play.side_nets.get(key)) for key, bet in SIDE_BETS.items()]
    for name, net in (*side_bets, ("Insurance", play.insurance_net)):
        if net is not None:
            lines.append(f"{name}: {signed(net)}")
    return [*lines, f"Net {signed(play.net)}, leaving {money(play.balance)}."]
