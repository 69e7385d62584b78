"""What the chart's codes mean, and their colours."""

from blackjack_tui.engine import Move, Rules
from blackjack_tui.narration.terms import move_word
from blackjack_tui.odds.chart import LETTERS, Chart

COLOURS = {"H": "#7fc8f8", "S": "#f5d76e", "D": "#6fdc8c", "P": "#d98cff", "R": "#ff8577"}


def legend(rules: Rules, chart: Chart) -> list[tuple[str, str]]:
    """A letter and a meaning for each move that the chart uses."""
    codes = {cell.code for cell in chart.cells.values()}
    words = {LETTERS[move]: move_word(rules, move) for move in Move}
    rows = []
    for letter, word in words.items():
        fallbacks = sorted(code[1] for code in codes if code[0] == letter and code[1:])
        if fallbacks:
            rows.append((letter, f"{word}, else the small letter"))
        elif letter in codes:
            rows.append((letter, word))
    return rows
