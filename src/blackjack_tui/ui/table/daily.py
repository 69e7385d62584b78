"""These are the screens of the daily shoe: the table at which it is played, and its score."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Region

from blackjack_tui.coach.review import GameReview
from blackjack_tui.daily.deals import ROUNDS
from blackjack_tui.daily.score import NO_MISSES, DailyScore
from blackjack_tui.daily.table import ABOUT, NO_HELP, DailyViewer
from blackjack_tui.engine import InputError, Phase
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.table.updates import End, Update
from blackjack_tui.ui.art import letters, moments
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas
from blackjack_tui.ui.art.cards import SIZES, draw_fan
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.dialogs import TextDialog
from blackjack_tui.ui.help import HAND_KEYS, keys_and_rules
from blackjack_tui.ui.place import Bindings, Place, button, key
from blackjack_tui.ui.table.header import Heading
from blackjack_tui.ui.table.review import ReviewScreen
from blackjack_tui.ui.table.screen import TableScreen
from blackjack_tui.ui.table.standings import StandingsScreen
from blackjack_tui.ui.widgets.banner import Banner
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.labels import Title
from blackjack_tui.ui.widgets.lists import Row, Rows
from blackjack_tui.ui.widgets.painted import Painted
from blackjack_tui.ui.widgets.prompt import Asking

_HELP = (
    ("Daily shoe", f"{ABOUT} A round is right if all its decisions are."),
    HAND_KEYS,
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

    def help_page(self, now: Keys) -> TextDialog:
        return keys_and_rules(_HELP, self._viewer.title, self._viewer.view.rules, now)

    def show_update(self, update: Update) -> None:
        if isinstance(update, End):
            self.post_message(TableScreen.Ended())
        else:
            super().show_update(update)

    def heading(self) -> Heading:
        return super().heading()._replace(round=self._viewer.progress)

    def question_and_keys(self) -> tuple[Asking, Keys]:
        view = self._viewer.view
        if view.phase is Phase.AGAIN:
            return Asking(""), [("enter", "Next deal" if view.round < ROUNDS else "Your score")]
        asking, keys = super().question_and_keys()
        if view.round == 1:
            asking = asking._replace(small_print=tuple(self._viewer.greeting))
        return asking, keys


_COPIED = "Copied, if your terminal allows it. It is also printed when you quit."


_TROPHY = (
    "...lgggggggggd...",
    "ggglgggggggggdggg",
    "g..lggggwggggd..g",
    "g..lggwwwwwggd..g",
    ".g.lgggwwwgggd.g.",
    "..gglggwgwggdgg..",
    ".....lgggggd.....",
    ".......lgd.......",
    ".......lgd.......",
    ".....lgggggd.....",
    "....bbbbbbbbb....",
    "....bbbbbbbbb....",
)
_TROPHY_COLOURS = {
    ".": colours.FELT,
    "l": colours.GLINT,
    "g": colours.GOLD,
    "d": colours.BRONZE,
    "w": colours.PAPER,
    "b": colours.WOOD_DARK,
}


def _draw_squares(canvas: Canvas, y: int, score: DailyScore, ground: str) -> None:
    hit = (" ✓ ", plaque(colours.BLACK, colours.WIN))
    miss, gap = (" × ", ink(colours.LOSS, colours.SLATE, bold=True)), (" ", ink(ground, ground))
    squares = [span for right in score.rounds for span in (hit if right else miss, gap)]
    canvas.centre(canvas.area, y, *squares[:-1])


class ScoreSquares(Painted[tuple[DailyScore, str]]):
    """This widget shows the score, a square for each round, and a line of news."""

    def paint(self, canvas: Canvas, model: tuple[DailyScore, str]) -> None:
        score, news = model
        canvas.centre(canvas.area, 0, (score.verdict, ink(colours.GOLD, bold=True)))
        _draw_squares(canvas, 1, score, self.ground)
        canvas.centre(canvas.area, 2, (news, ink(colours.SKY)))


class PerfectShoe(Painted[tuple[DailyScore, str]]):
    """This widget shows a shoe without a miss: a cup on a felt that fills the screen."""

    ground = colours.FELT

    def on_mount(self) -> None:
        is_practice = self.model and self.model[0].practice
        self.celebrate(moments.NEW_BEST if is_practice else moments.TRIUMPH)

    def paint(self, canvas: Canvas, model: tuple[DailyScore, str]) -> None:
        score, news = model
        area, scale = canvas.area, 2 if canvas.height >= 30 else 1
        gold, cream = (ink(each, self.ground, bold=True) for each in (colours.GOLD, colours.CREAM))
        canvas.fill(Region(0, area.bottom - 1, area.width, 1), ink(colours.WOOD), "▀")
        cup = [[_TROPHY_COLOURS[dot] for dot in row for _ in range(scale)] for row in _TROPHY]
        cup = [row for row in cup for _ in range(scale)]
        width, height, gap = len(cup[0]), len(cup) // 2, scale
        top = max(0, area.height - height - 3 * gap - 9) // 2
        for y, row in enumerate(letters.large("Perfect shoe"), top):
            canvas.centre(area, y, (row, ink(colours.GOLD, self.ground)))
        y = top + letters.ROWS + gap
        canvas.dots((area.width - width) // 2, y, cup)
        size, side = SIZES[0 if scale > 1 else 3], min(40, (area.width - width) // 2)
        for x, names in ((-side - width // 2, "JH AS"), (width - width // 2, "AD KC")):
            hand = Region(area.width // 2 + x, y + height - size.height, side, size.height)
            draw_fan(canvas, hand, parse_cards(names), size)
        y += height + gap
        _draw_squares(canvas, y, score, self.ground)
        canvas.centre(area, y + gap + 1, (score.verdict, gold))
        canvas.centre(area, y + gap + 2, (f"{NO_MISSES} That is the shoe of {score.day}.", cream))
        canvas.centre(area, y + gap + 3, (news, ink(colours.SKY, self.ground)))


class ScoreScreen(Place[None]):
    """This screen shows a daily shoe's score and misses, and copies the score for a friend.

    Enter does nothing here, since it may be left over from the last round.
    """

    BINDINGS: ClassVar[Bindings] = [
        button("c", "copy", "Copy for a friend"),
        button("v", "review", "Review"),
        button("escape", "go_home", "Home"),
        button("q", "app.quit", "Quit"),
        key("l", "go_home"),
    ]

    def __init__(self, score: DailyScore, review: GameReview | None) -> None:
        super().__init__()
        self._review = review
        self._score = score
        self._squares = (ScoreSquares if score.misses else PerfectShoe)((score, ""))
        self._misses = Rows(NO_MISSES)

    def compose(self) -> ComposeResult:
        score = self._score
        if score.misses:
            yield Banner(f"The daily shoe of {score.day}", f"{score.right} of {ROUNDS}")
            yield from (self._squares, Title(("The review", "each miss, and its average cost")))
        yield from (self._misses if score.misses else self._squares, self.buttons, self.footer)

    def on_mount(self) -> None:
        if misses := self._score.misses:
            self._misses.show(Row(miss.lesson, miss.cost, colours.LOSS) for miss in misses)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or self._review is not None

    def action_review(self) -> None:
        """Open the round of the miss that is picked."""
        misses = self._score.misses
        number = misses[self._misses.highlighted or 0].round if misses else 1
        if self._review:
            self.app.push_screen(ReviewScreen(self._review, number=number))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard("\n".join(self._score.to_paste))
        self._squares.show((self._score, _COPIED))

    def action_go_home(self) -> None:
        self.post_message(StandingsScreen.Closed())
