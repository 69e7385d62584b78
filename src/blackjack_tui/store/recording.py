"""This module makes the rows of history that one action adds to a game."""

from collections.abc import Iterator

from blackjack_tui.counting.bets import CountedBet
from blackjack_tui.counting.count import Count
from blackjack_tui.counting.keys import move_key
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Action, Kind, Outcome, View
from blackjack_tui.engine.cards import nicknames
from blackjack_tui.engine.hand import WINS, Status
from blackjack_tui.engine.play import Story
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.state import INSURANCE
from blackjack_tui.store import skill_scores
from blackjack_tui.store.careers import placings_of
from blackjack_tui.store.decisions import Decision

Statement = tuple[str, tuple[object, ...] | dict[str, int]]
GradedBets = list[tuple[int, CountedBet]]  # Each with its seat.

# A hand counts by its outcome, since one that loses only markers nets nothing.
_LOSSES = (Outcome.LOSS, Outcome.BUST, Outcome.SURRENDER)

_OPEN_TALLY = "INSERT OR IGNORE INTO tallies (game, seat) VALUES (?, ?)"
# Running figures keep the statistics instant, however long the game.
_TALLY = """
    UPDATE tallies SET
        rounds = rounds + 1, wins = wins + :wins, ties = ties + :ties, losses = losses + :losses,
        naturals = naturals + :naturals, busts = busts + :busts, first_bets = first_bets + :bet,
        net = net + :net,
        biggest_win = max(biggest_win, :main),
        streak = CASE WHEN :main < 0 THEN 0 ELSE streak + (:main > 0) END,
        longest_streak = max(longest_streak, streak + (:main > 0))
    WHERE game = :game AND seat = :seat
"""
_SIDE_TALLY = """
    INSERT INTO side_tallies VALUES (?, ?, ?, ?)
    ON CONFLICT (game, seat, key) DO UPDATE SET net = net + excluded.net
"""


def history_of(
    game: int,
    number: int,
    played_at: float,
    before: View,
    action: Action | None,
    story: Story,
    plan: Plan | None,
) -> list[Statement]:
    """`number` counts the game's actions, and puts its decisions in order."""
    statements = []
    if made := Decision.of(before, action, plan):
        statements.append(_decision(game, number, before, made))
    for event, view in story:
        if event.kind is Kind.ROUND_OVER:
            statements += _round(game, played_at, view)
            statements += (_insert("placings", game, *row) for row in placings_of(view))
        elif event.kind in (Kind.BET, Kind.SKIP):
            count = Count.at(plan or Plan(), view).floored
            statements.append(("REPLACE INTO counts VALUES (?, ?, ?)", (game, view.round, count)))
    return statements


def graded_bets(game: int, bets: GradedBets) -> Iterator[Statement]:
    for seat, bet in bets:
        wanted = bet.cents if bet.wanted is None else bet.wanted
        yield skill_scores.BET, (game, seat, bet.at, bet.cents, wanted, bet.richness)
        if bet.wanted is not None:
            yield skill_scores.SCORE, (game, seat, skill_scores.Skill.BETS, bet.is_wrong, 0)


def _decision(game: int, number: int, before: View, made: Decision) -> Statement:
    suits_count = before.rules.variant_rules.bonuses
    row = {
        "game": game,
        "round": before.round,
        "action": number,
        "seat": made.seat,
        "box": made.hand.box,
        "hand": before.active,
        "hands": made.hands,
        "cards": nicknames(made.hand.cards),
        "up": made.up.getNickName(),
        "bet": made.hand.bet,
        "markers": made.hand.markers,
        "doubled": made.hand.doubled,
        "balance": made.balance,
        "unseen": _spaced(made.unseen),
        "unseen_cards": _spaced(before.unseen_cards) if suits_count else None,
        "move": move_key(made.move),
        "half_points": None if made.running is None else round(2 * made.running),
    }
    return _insert(f"decisions ({', '.join(row)})", *row.values())


def _spaced(counts: tuple[int, ...]) -> str:
    return " ".join(map(str, counts))


def _round(game: int, played_at: float, view: View) -> Iterator[Statement]:
    yield _insert("rounds", game, view.round, int(played_at), nicknames(view.dealer.cards))
    for index, (seat, hands) in enumerate(zip(view.seats, view.hands, strict=False)):
        if not hands:
            continue
        for place, hand in enumerate(hands):
            result = (nicknames(hand.cards), hand.bet, str(hand.outcome), hand.net)
            yield _insert("hands", game, view.round, index, place, *result, hand.box, hand.markers)
        for wager in seat.side_bets:
            yield _insert("side_bets", game, view.round, index, wager.key, wager.stake, wager.net)
            yield _SIDE_TALLY, (game, index, wager.key, wager.net)
        insured = [wager.net or 0 for wager in seat.wagers if wager.key == INSURANCE]
        net = view.round_net(index)
        nets = (sum(insured) if insured else None, net, standing(view, index).net)
        yield _insert("plays", game, index, view.round, *nets, seat.balance)
        tally = {
            "game": game,
            "seat": index,
            "wins": sum(hand.outcome in WINS for hand in hands),
            "ties": sum(hand.outcome is Outcome.TIE for hand in hands),
            "losses": sum(hand.outcome in _LOSSES for hand in hands),
            "naturals": sum(hand.status in (Status.NATURAL, Status.EVEN_MONEY) for hand in hands),
            "busts": sum(hand.outcome is Outcome.BUST for hand in hands),
            "bet": sum(seat.last_bets),
            "main": net - sum(wager.net or 0 for wager in seat.side_bets),
            "net": net,
        }
        yield _OPEN_TALLY, (game, index)
        yield _TALLY, tally


def _insert(table: str, *values: object) -> Statement:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values
