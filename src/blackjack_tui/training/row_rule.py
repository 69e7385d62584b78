"""A hand's move as a rule for its row of the chart."""

from itertools import groupby

from blackjack_tui.coach.wording import Wording
from blackjack_tui.engine import Rules
from blackjack_tui.narration.terms import listed
from blackjack_tui.odds.chart import UPCARDS, Chart, rank_label, spot_of
from blackjack_tui.odds.situation import Situation


def rule_of_thumb(rules: Rules, chart: Chart, situation: Situation) -> str:
    """`Stand on hard 12 against 4 to 6.`"""
    move, spot, spans = chart.move(situation), spot_of(situation), []

    def plays_alike(up: int) -> bool:
        moves = Situation.of_hand(rules, situation.hand, up, (), situation.hands).moves
        return chart.move(situation._replace(up=up, moves=moves)) is move

    for alike, ups in groupby(UPCARDS, plays_alike):
        labels = list(map(rank_label, ups))
        if alike:
            spans += [f"{labels[0]} to {labels[-1]}"] if len(labels) > 2 else labels
    unsaid = len(situation.cards) > spot.cards == 2 and not spot.is_rescue
    hand = f"{spot.hand} of three cards or more" if unsaid else spot.hand
    return f"{Wording.of(situation).name(move).capitalize()} on {hand} against {listed(spans)}."
