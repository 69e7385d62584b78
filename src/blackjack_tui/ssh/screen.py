"""A guest with a terminal gets the felt."""

from collections.abc import Callable

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.ssh import limits
from blackjack_tui.ui.guest import GuestApp
from blackjack_tui.ui.remote import Remote


class ScreenVisit:
    def __init__(self, write: Callable[[str], None], term: str, calculator: Calculator) -> None:
        self._remote = Remote(write, term)
        self._calculator = calculator
        self._app: GuestApp | None = None
        self._stopped = False
        self._too_large = False

    async def run(self, guest: Guest) -> None:
        if self._stopped:
            return
        app = self._app = GuestApp(guest, self._calculator, self._remote)
        if self._too_large:
            width, height = limits.LARGEST_WINDOW
            guest.tell(f"Your window is over {width}×{height}, so only that much is used.")
        await app.run_async()
        if app.failure:
            raise app.failure

    def feed(self, data: bytes) -> None:
        self._remote.feed(data)

    def resize(self, width: int, height: int) -> None:
        widest, tallest = limits.LARGEST_WINDOW
        self._too_large = width > widest or height > tallest
        # A client that does not know its size says 0.
        self._remote.resize(min(width, widest) or 80, min(height, tallest) or 24)

    def end_input(self) -> None:
        self.stop()

    def stop(self) -> None:
        self._stopped = True
        if self._app:
            self._app.exit()
