"""These functions put saved games, statistics and past rounds into words."""

import time

from blackjack_tui.engine import Answer, Hand, Move, Outcome, Phase, Rules, View, standings
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.payoffs import bonus_of, wins_at_once
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.store.careers import Career, TournamentRecord
from blackjack_tui.store.games import ListedGame, UnreadableGame
from blackjack_tui.store.history import PastRound
from blackjack_tui.store.stats import Tally
from blackjack_tui.text.results import charlie_words, is_charlie
from blackjack_tui.text.terms import (
    NetText,
    counted,
    in_full,
    move_word,
    odds_words,
    outcome_word,
    stake_words,
)


def _balances(view: View) -> str:
    seated = sorted(standings(view), key=lambda row: row.seat)
    return ", ".join(f"{row.name} {money(row.balance)}" for row in seated)


def progress(game: ListedGame) -> str:
    if game.finished:
        return "finished"
    number = f"round {game.view.round:,}"
    dealt = game.view.phase in (Phase.INSURANCE, Phase.PLAY, Phase.DEALER)
    return f"{number} in mid-hand" if dealt else number


def summary(game: ListedGame | UnreadableGame) -> str:
    if isinstance(game, UnreadableGame):
        return f"{game.title}, cannot be read: {game.why}"
    return f"{game.title}, {progress(game)}: {_balances(game.view)}"


def last_played(game: ListedGame | UnreadableGame) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played_at))


SAVED_AGAIN = "The game is being saved again, and nothing was lost."


def not_saved(trouble: str, what: str = "This game") -> str:
    return trouble and f"{what} is not being saved: {trouble.removesuffix('.')}."


def figures(rules: Rules, tally: Tally) -> list[tuple[str, str]]:
    rows = [("Net", NetText(tally.net))]
    for key in rules.side_bets:
        rows.append(
            (f"  of it, {SIDE_BETS[key].nicknames[0]}", NetText(tally.side_nets.get(key, 0)))
        )
    ties = "Pushes" if rules.naturals else "Ties"
    return rows + _results(tally, ties, rules.naturals)


def _results(tally: Tally, ties: str, naturals: bool) -> list[tuple[str, str]]:
    rows = [
        ("Rounds", f"{tally.rounds:,}"),
        ("Wins", f"{tally.wins:,}"),
        (ties, f"{tally.ties:,}"),
        ("Losses", f"{tally.losses:,}"),
    ]
    if naturals:
        rows.append(("Naturals", f"{tally.naturals:,}"))
    return [
        *rows,
        ("Busts", f"{tally.busts:,}"),
        ("Biggest win", money(tally.biggest_win)),
        ("Longest streak", counted(tally.longest_streak, "win")),
    ]


def right_share(tally: Tally) -> str:
    return share_right(tally.graded, tally.mistakes)


def share_right(graded: int, mistakes: int) -> str:
    """One mistake keeps it from 100%."""
    percent = round(100 - 100 * mistakes / max(1, graded))
    return f"{min(percent, 99) if mistakes else percent}%"


def whole_percentile(percentile: float) -> int:
    """Round a percentile, but never to 0 or 100, which would claim that no game does otherwise."""
    return min(99, max(1, round(percentile)))


def right_decisions(tally: Tally) -> tuple[str, str]:
    share = f"{right_share(tally)} of {tally.graded:,}" if tally.graded else "none yet"
    return "Right decisions", share


def career_line(career: Career) -> str:
    if not career.games:
        return "no games yet"
    parts = [counted(career.games, "game"), counted(career.tally.rounds, "round")]
    if career.tally.graded:
        parts.append(f"{right_share(career.tally)} right")
    return " · ".join(parts)


def career_figures(career: Career) -> list[tuple[str, str]]:
    tally = career.tally
    return [
        ("Games", f"{career.games:,}"),
        ("Net", NetText(tally.net)),
        *_results(tally, "Pushes", naturals=True),
        right_decisions(tally),
        ("Mistakes", NetText(-tally.cost)),
        *tournament_figures(career.tournaments),
    ]


def decision_word(rules: Rules, move: Move | Answer, hand: Hand | None = None) -> str:
    if isinstance(move, Move):
        return move_word(rules, move, hand)
    return "insure" if move is Answer.YES else "no insurance"


def play_lines(rules: Rules, play: PastRound) -> list[str]:
    """A seat's round: its cards, moves and payouts."""
    lines = [f"Dealer: {in_full(play.dealer)}"]
    for place, (hand, moves, *_) in enumerate(play.hands):
        did = ", ".join(decision_word(rules, move, hand) for move in moves) or "none"
        result = f"{_result(rules, hand)}, {signed(hand.net)}"
        lines.append(f"{_label(play, place)}: {in_full(hand)}")
        lines.append(f"  Moves: {did}. Bet {stake_words(hand)}: {result}.")
    lines += (f"{name}: {signed(net)}" for name, net in side_bets_and_insurance(play))
    return [*lines, f"Net {signed(play.net)}, leaving {money(play.balance)}."]


def side_bets_and_insurance(play: PastRound) -> list[tuple[str, int]]:
    """List the name and the net of each bet that a seat had beside its hands."""
    side_bets = [(bet.name, play.side_nets.get(key)) for key, bet in SIDE_BETS.items()]
    bets = (*side_bets, ("Insurance", play.insurance_net))
    return [(name, net) for name, net in bets if net is not None]


def _label(play: PastRound, place: int) -> str:
    boxes = [past.hand.box for past in play.hands]
    box = boxes[place]
    number = f" {place - boxes.index(box) + 1}" if boxes.count(box) > 1 else ""
    if not any(boxes):
        return f"Hand{number}"
    return f"Box {box + 1}, hand{number}" if number else f"Box {box + 1}"


def _result(rules: Rules, hand: Hand) -> str:
    if not hand.outcome:
        return ""
    word = outcome_word(rules, hand.outcome, hand)
    if hand.outcome is not Outcome.WIN or not wins_at_once(rules, hand):
        return word
    if extra := bonus_of(rules, hand.ended(Status.WON)):
        return f"{word} {odds_words(extra.odds)} for a {extra.name}"
    return f"{word} with {charlie_words(rules)}" if is_charlie(rules, hand) else word


def tournament_figures(tournaments: TournamentRecord) -> list[tuple[str, str]]:
    """Nothing for a player who has finished none."""
    if not tournaments.entered:
        return []
    return [
        ("Tournaments won", f"{tournaments.won:,} of {tournaments.entered:,}"),
        *(
            (f"Against {rival.name}", f"{rival.ahead:,} to {rival.behind:,}")
            for rival in tournaments.rivals
        ),
    ]


def saved_as(game: int, finished: bool, hosted: bool = False) -> str:
    """The game's number, and the command that opens it again."""
    if finished:
        return f"Saved as game {game}. To look back: blackjack-tui stats --game {game}"
    command = "blackjack-tui host" if hosted else "blackjack-tui"
    return f"Saved as game {game}. To come back: {command} --game {game}"


def no_report_card(error: Exception) -> str:
    return f"There is no report card. {error}"
