"""Where a player stands as a counter."""

from blackjack_tui.coach.report_card import in_brief
from blackjack_tui.engine import Rules
from blackjack_tui.school.school import School
from blackjack_tui.store.counters import Skill

_LEAST_PLAYS = 50
_MOST_WRONG = 0.1


def standing(school: School, rules: Rules) -> tuple[str, bool]:
    """A phrase on the last game at this table, and whether it passes. Waits for the disk."""
    if not (scores := school.last_counter_game(rules)):
        return "no game yet", False
    sound = all(score.wrong <= _MOST_WRONG * score.asked for score in scores.values())
    return f"last game: {in_brief(scores)}", sound and scores[Skill.PLAYS].asked >= _LEAST_PLAYS
