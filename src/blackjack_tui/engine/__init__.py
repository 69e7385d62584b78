"""The engine holds the rules, free of clocks, files and screens. docs/engine.md is its manual."""

from blackjack_tui.engine.actions import Action, Answer, Bet, BuyIn, Dealer, Move
from blackjack_tui.engine.errors import IllegalActionError, InputError
from blackjack_tui.engine.events import Event, Kind
from blackjack_tui.engine.hand import Hand, Outcome
from blackjack_tui.engine.legal import legal_actions
from blackjack_tui.engine.limits import bet_range
from blackjack_tui.engine.play import apply, new_game
from blackjack_tui.engine.rules import TABLES, Rules
from blackjack_tui.engine.seat_rules import SeatRules
from blackjack_tui.engine.standings import Standing, standings
from blackjack_tui.engine.state import Phase, Seat, State, View, view

__all__ = [
    "TABLES",
    "Action",
    "Answer",
    "Bet",
    "BuyIn",
    "Dealer",
    "Event",
    "Hand",
    "IllegalActionError",
    "InputError",
    "Kind",
    "Move",
    "Outcome",
    "Phase",
    "Rules",
    "Seat",
    "SeatRules",
    "Standing",
    "State",
    "View",
    "apply",
    "bet_range",
    "legal_actions",
    "new_game",
    "standings",
    "view",
]
