"""This module has the screen on which the daily shoe is played."""

from typing import ClassVar

from blackjack_tui.daily.deals import ROUNDS
from blackjack_tui.daily.table import ABOUT, NO_HELP, DailyViewer
from blackjack_tui.engine import InputError, Phase
from blackjack_tui.table.updates import End, Update
from blackjack_tui.ui.help import keys_and_rules
from blackjack_tui.ui.table.header import Heading
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.prompt import Asking

_HELP = (
    ("Daily shoe", f"{ABOUT} A round is right if all its decisions are."),
    ("A hand", "h hit, s or Space stand, and the other moves on their buttons."),
    ("Results", "The next deal comes by itself, and Enter brings it sooner."),
    ("Any time", "m chips, q leave. The coach, the chart and the statistics stay shut."),
)


class DailyScreen(TableScreen):
    """This table screen plays the daily shoe, which allows no coach, chart or statistics."""

    FOOTER: ClassVar[Keys] = (("m", "Chips"), ("?", "Help"), ("q", "Leave the table"))

    _viewer: DailyViewer

    async def press(self, key: str) -> None:
        if key in dict(self.FOOTER):
            await super().press(key)
        elif key in dict(TableScreen.FOOTER):
            raise InputError(NO_HELP)
        elif key == "b":
            raise InputError("The daily shoe's chips cannot run out.")
        elif self._viewer.view.phase is Phase.AGAIN and key != "enter":
            # A move that comes too late must not sweep the result away.
            raise InputError("The round is over: Enter goes on at once.")
        else:
            await super().press(key)

    async def _open(self, key: str) -> None:
        if key == "?":
            self.app.push_screen(keys_and_rules(_HELP, self._viewer.title, self._viewer.view.rules))
        else:
            await super()._open(key)

    def _show(self, update: Update) -> None:
        if isinstance(update, End):
            self.post_message(TableScreen.Ended())
        else:
            super()._show(update)

    def _heading(self) -> Heading:
        return super()._heading()._replace(round=self._viewer.progress)

    def _question(self) -> tuple[Asking, Keys]:
        view = self._viewer.view
        if view.phase is Phase.AGAIN:
            return Asking(""), [("enter", "Next deal" if view.round < ROUNDS else "Your score")]
        asking, keys = super()._question()
        if view.round == 1:
            asking = asking._replace(small_print=tuple(self._viewer.greeting))
        return asking, keys
