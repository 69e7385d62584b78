"""Saved games, statistics and past rounds in words."""

import time

from blackjack_tui.engine import Move, Phase, Rules, View, standings
from blackjack_tui.engine.money import money, signed
from blackjack_tui.narration.terms import counted, in_full, move_word, outcome_word, tie_word
from blackjack_tui.store.decisions import DECLINE, INSURE
from blackjack_tui.store.games import Listing, Save, is_finished
from blackjack_tui.store.history import Play
from blackjack_tui.store.stats import Tally


def company(view: View) -> str:
    seated = sorted(standings(view), key=lambda row: row.seat)
    return ", ".join(f"{row.name} {money(row.balance)}" for row in seated)


def progress(game: Listing) -> str:
    if game.finished:
        return "finished"
    dealt = game.view.phase in (Phase.INSURANCE, Phase.PLAY, Phase.DEALER)
    return f"round {game.view.round:,}" + " in mid-hand" * dealt


def summary(game: Listing) -> str:
    return f"{game.title}, {progress(game)}: {company(game.view)}"


def last_played(game: Listing) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played_at))


def not_saved(trouble: str, what: str = "This game") -> str:
    return trouble and f"{what} is not being saved: {trouble.removesuffix('.')}."


def parting_note(save: Save, view: View) -> list[str]:
    if save.trouble:
        return [not_saved(save.trouble)]
    if not save.database.path:
        return []
    how = "look back: blackjack-tui stats" if is_finished(view) else "come back: blackjack-tui"
    return [f"Saved as game {save.id}. To {how} --game {save.id}"]


def figures(rules: Rules, tally: Tally) -> list[tuple[str, str]]:
    rows = [
        ("Net", signed(tally.net)),
        *[("  of it, Ladies", signed(tally.ladies_net))] * bool(rules.lucky_ladies),
        ("Rounds", f"{tally.rounds:,}"),
        ("Wins", f"{tally.wins:,}"),
        ("Ties" if tie_word(rules) == "tie" else "Pushes", f"{tally.ties:,}"),
        ("Losses", f"{tally.losses:,}"),
        *[("Naturals", f"{tally.naturals:,}")] * rules.naturals,
        ("Busts", f"{tally.busts:,}"),
        ("Biggest win", money(tally.biggest_win)),
    ]
    return [*rows, ("Longest streak", counted(tally.longest_streak, "win"))]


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
    for name, net in (("Lucky Ladies", play.ladies_net), ("Insurance", play.insurance_net)):
        if net is not None:
            lines.append(f"{name}: {signed(net)}")
    return [*lines, f"Net {signed(play.net)}, leaving {money(play.balance)}."]
