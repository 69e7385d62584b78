"""What the chart's codes mean, and their colours."""

from blackjack_tui.coach.pages import Page
from blackjack_tui.engine import Hand, Move, Rules
from blackjack_tui.narration.terms import move_word
from blackjack_tui.odds.chart import LETTERS

COLOURS = {"H": "#7fc8f8", "S": "#f5d76e", "D": "#6fdc8c", "P": "#d98cff", "R": "#ff8577"}


def legend(rules: Rules, page: Page) -> list[tuple[str, str]]:
    """A code and a meaning for each move that the page uses."""
    codes = set(page.codes.values())
    hand = Hand(doubled=any(spot.is_rescue for spot in page.codes))
    rows = []
    for move in Move:
        letter, word = LETTERS[move], move_word(rules, move, hand)
        if any(code[0] == letter and code[1:2].islower() for code in codes):
            rows.append((letter, f"{word}, else the small letter"))
        elif any(code[0] == letter for code in codes):
            rows.append((letter, word))
    if changing := [code[0] + code[-1] for code in codes if code[-1].isdigit()]:
        example = max(changing)
        rows.append((example, f"changes at {example[1]} cards: see that page"))
    return rows
