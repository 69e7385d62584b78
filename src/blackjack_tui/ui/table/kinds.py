"""Each kind of viewer has its own screen."""

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.table.screen import TableScreen


def screen_for(viewer: Viewer, calculator: Calculator) -> TableScreen:
    """An ordinary game opens without importing the other kinds."""
    if type(viewer) is not Viewer:
        from blackjack_tui.daily.table import DailyViewer
        from blackjack_tui.hosting.host import PlayingHost
        from blackjack_tui.ui.table.daily import DailyScreen
        from blackjack_tui.ui.table.hosted import OwnerScreen

        if isinstance(viewer, DailyViewer):
            return DailyScreen(viewer, calculator)
        if isinstance(viewer, PlayingHost):
            return OwnerScreen(viewer, calculator)
    return TableScreen(viewer, calculator)
