"""What a seat wears beside its name in a tournament: the button, and its place."""

from blackjack_tui.engine import View
from blackjack_tui.engine.tournament import has_rivals, places
from blackjack_tui.text.tournament import ordinal
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Span
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.table.podium import medal


def button_badge(view: View, seat: int) -> list[Span]:
    if not view.rules.button or not has_rivals(view) or view.order[0] != seat:
        return []
    return [(" BTN ", plaque(colours.BLACK, colours.PAPER))]


def place_badge(view: View, seat: int) -> list[Span]:
    if not view.rules.rounds or not has_rivals(view):
        return []
    place = places(view)[seat]
    return [(f" {ordinal(place)}", ink(medal(place), colours.WOOD_DARK, bold=True))]
