"""A guest's app: this one table, and no way to anything else."""

from typing import Any

from rich.console import Console

from blackjack_tui.app.preferences import KeptLooks
from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.hosting.guest import Guest
from blackjack_tui.ui.dialogs import Confirm
from blackjack_tui.ui.remote import Remote
from blackjack_tui.ui.table.hosted import HostedScreen, NextGame
from blackjack_tui.ui.window import Window


class GuestApp(Window):
    """The app that the host runs for one guest with a terminal."""

    def __init__(
        self, viewer: Guest, calculator: Calculator, remote: Remote, kept_looks: KeptLooks
    ) -> None:
        super().__init__(kept_looks)
        self.appearance.takes_a_frame = remote.takes_a_frame
        self.viewer = viewer
        self._calculator = calculator
        self.driver_class = remote.driver_class
        # The guest's terminal decides on colour, and not the host's environment.
        self.no_color = remote.no_colour
        colours: Any = remote.colour_system
        self.console = Console(
            color_system=colours, force_terminal=True, no_color=False, legacy_windows=False,
            markup=True, highlight=False, emoji=False, safe_box=False, soft_wrap=False,
            file=self.console.file, _environ={},
        )  # fmt: skip

    def on_mount(self) -> None:
        self.go_to(HostedScreen(self.viewer, self._calculator))

    def ask_to_leave(self) -> None:
        detail = "Come back under the same name, and your chips will be here."
        if self.viewer.is_in_the_round:
            detail = f"Your bet stays in this round, and your hand stands if others wait. {detail}"
        confirm = Confirm("Leave the table?", detail, "Leave", "Stay")
        self.push_screen(confirm, lambda leave: self.exit() if leave else None)

    def on_next_game(self, message: NextGame) -> None:
        self.viewer = message.guest
        self.go_to(message.screen)
