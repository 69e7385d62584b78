"""The daily shoe is played line by line here."""

from blackjack_tui.daily.score import NO_MISSES
from blackjack_tui.daily.table import ABOUT, NO_HELP, DailyViewer
from blackjack_tui.engine import Kind, Phase
from blackjack_tui.plain.help import move_line
from blackjack_tui.plain.lines import Lines
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.table.updates import EventUpdate, Update
from blackjack_tui.text.rules import in_brief
from blackjack_tui.text.story import recap


class PlainDaily(PlainTable):
    """This table shows the day's progress, gives no help, and ends with a review."""

    _viewer: DailyViewer

    def __init__(self, lines: Lines, viewer: DailyViewer) -> None:
        super().__init__(lines, viewer)
        moves = move_line(viewer.view.rules)
        self.commands["help"] = lambda: [
            ABOUT,
            moves,
            "At any question: chips, rules, help, quit.",
        ]
        self.commands |= dict.fromkeys(("count", "chart", "last", "stats"), lambda: [NO_HELP])

    def play(self) -> None:
        super().play()
        if score := self._viewer.score:
            self._lines.say("", "The review:", *(score.review or [NO_MISSES]))

    def greet(self) -> None:
        viewer, say = self._viewer, self._lines.say
        say(f"{viewer.title}: {', '.join(in_brief(viewer.view.rules))}. Type help at any question.")
        if viewer.view.phase is not Phase.OVER:
            say(*viewer.greeting, "", viewer.progress, *recap(viewer.view))

    def tell(self, update: Update) -> None:
        if isinstance(update, EventUpdate) and update.event.kind is Kind.NEW_ROUND:
            self._lines.say("", self._viewer.progress)
        else:
            super().tell(update)
