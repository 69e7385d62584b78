"""The history that one action adds."""

import time
from collections.abc import Iterator

from blackjack_tui.engine import Action, Kind, Outcome, View
from blackjack_tui.engine.cards import nicknames
from blackjack_tui.engine.hand import Status
from blackjack_tui.engine.play import Story
from blackjack_tui.engine.standings import standing
from blackjack_tui.store.decisions import Decision

Statement = tuple[str, tuple[object, ...]]


# Running figures keep the statistics instant, however long the game.
_TALLY = """
    UPDATE tallies SET
        rounds = rounds + 1, wins = wins + ?3, ties = ties + ?4, losses = losses + ?5,
        naturals = naturals + ?6, busts = busts + ?7, first_bets = first_bets + ?8,
        net = net + ?9 + ?10, ladies_net = ladies_net + ?10,
        biggest_win = max(biggest_win, ?9),
        streak = CASE WHEN ?9 < 0 THEN 0 ELSE streak + (?9 > 0) END,
        longest_streak = max(longest_streak, streak + (?9 > 0))
    WHERE game = ?1 AND seat = ?2
"""


def history_of(
    game: int, number: int, before: View, action: Action, story: Story
) -> list[Statement]:
    """`number` counts the game's actions, and puts its decisions in order."""
    statements = []
    if made := Decision.of(before, action):
        place = (game, before.round, number, made.seat, before.active, made.hands)
        cards = (nicknames(made.hand.cards), made.up.getNickName())
        rest = (made.hand.bet, made.balance, " ".join(map(str, made.unseen)), made.move)
        columns = "game, round, action, seat, hand, hands, cards, up, bet, balance, unseen, move"
        statements.append(_insert(f"decisions ({columns})", *place, *cards, *rest))
    for event, view in story:
        if event.kind is Kind.ROUND_OVER:
            statements += _round(game, view)
    return statements


def _round(game: int, view: View) -> Iterator[Statement]:
    yield _insert("rounds", game, view.round, int(time.time()), nicknames(view.dealer.cards))
    for index, (seat, hands) in enumerate(zip(view.seats, view.hands, strict=False)):
        if not hands:
            continue
        for place, hand in enumerate(hands):
            result = (nicknames(hand.cards), hand.bet, str(hand.outcome), hand.net)
            yield _insert("hands", game, view.round, index, place, *result)
        ladies, insurance = (bet.net if bet else None for bet in (seat.ladies, seat.insurance))
        net = view.round_net(index)
        nets = (ladies, insurance, net, standing(view, index).net)
        yield _insert("plays", game, index, view.round, *nets, seat.balance)
        counts = (
            sum(hand.net > 0 for hand in hands),
            sum(hand.net == 0 for hand in hands),
            sum(hand.net < 0 for hand in hands),
            hands[0].status in (Status.NATURAL, Status.EVEN_MONEY),
            sum(hand.outcome is Outcome.BUST for hand in hands),
        )
        yield _TALLY, (game, index, *counts, seat.last_bet, net - (ladies or 0), ladies or 0)


def _insert(table: str, *values: object) -> Statement:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values
