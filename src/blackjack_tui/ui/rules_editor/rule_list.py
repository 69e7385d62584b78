"""The editor's list shows every rule in its group, and scrolls."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from blackjack_tui.text.coaching import edge_words
from blackjack_tui.text.rule_labels import GROUPS, RULE_WORDS
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Target, shortened
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.rules_editor.form import RuleForm
from blackjack_tui.ui.widgets.painted import Painted, TargetClicked

_INDENT = 27
# A heading, its keys, and a gap before the next.
_LINES = [line for heading, keys in GROUPS.items() for line in ("", heading, *keys)][1:]


class RuleListModel(NamedTuple):
    """What the list shows: the form, the rules at fault, and each side bet's edge."""

    form: RuleForm
    at_fault: frozenset[str]
    side_edges: Mapping[str, float]


@dataclass(frozen=True)
class RuleTarget(Target):
    """This is a rule's row, or one of the values in it."""

    key: str
    spelt: str = ""


@dataclass(frozen=True)
class _ScrollTarget(Target):
    """This is a place on the scroll bar."""

    top: int


class RuleList(Painted[RuleListModel]):
    """The widget that lists the rules with their values."""

    def __init__(self) -> None:
        super().__init__()
        self._top = 0
        self._followed: tuple[RuleForm, int] | None = None

    def on_target_clicked(self, message: TargetClicked) -> None:
        if isinstance(message.target, _ScrollTarget):
            self._start_at(message.target.top)

    def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        self._start_at(self._top + 2)

    def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        self._start_at(self._top - 2)

    def _start_at(self, top: int) -> None:
        self._top = top
        self.repaint()

    def paint(self, canvas: Canvas, model: RuleListModel) -> None:
        # The wheel may leave the focus behind, until the next key.
        if self._followed != (model.form, canvas.height):
            self._followed = (model.form, canvas.height)
            line = _LINES.index(model.form.key)
            self._top = min(max(self._top, line + 2 - canvas.height), line - 1)
        self._top = max(0, min(self._top, len(_LINES) - canvas.height))
        self._paint_bar(canvas)
        for y, text in enumerate(_LINES[self._top :][: canvas.height]):
            if text in RULE_WORDS:
                _paint_rule(canvas, y, text, model)
            elif text:
                x = canvas.write(1, y, f"{text.upper()} ", ink(colours.FELT_PRINT, bold=True))
                canvas.write(x, y, "─" * (canvas.width - x - 2), ink(colours.SLATE))

    def _paint_bar(self, canvas: Canvas) -> None:
        height, hidden = canvas.height, len(_LINES) - canvas.height
        if hidden <= 0:
            return
        x, length = canvas.width - 1, height * height // len(_LINES)
        start = round((height - length) * self._top / hidden)
        canvas.fill(Region(x, 0, 1, height), ink(colours.SLATE), "│")
        canvas.fill(Region(x, start, 1, length), ink(colours.GOLD), "┃")
        for y in range(height):
            canvas.mark(Region(x, y, 1, 1), _ScrollTarget(hidden * y // max(1, height - 1)))


def _paint_rule(canvas: Canvas, y: int, key: str, model: RuleListModel) -> None:
    form, words, end = model.form, RULE_WORDS[key], canvas.width - 2
    focused = key == form.key
    ground = colours.SLATE if focused else colours.NIGHT
    colour, sign = (colours.GOLD if focused else colours.CREAM), ""
    if key in model.at_fault:
        colour, sign = colours.LOSS, "!"
    elif form.is_changed(key):
        sign = "•"
    canvas.fill(Region(1, y, end - 1, 1), ink(ground, ground))
    label = f"{'▸' if focused else ' '} {words.label} "
    x = canvas.write(1, y, label, ink(colour, ground, bold=focused))
    canvas.write(x, y, sign, ink(colours.LOSS if sign == "!" else colours.SKY, ground))
    if (edge := model.side_edges.get(key)) is not None:
        tone = colours.MUTED if edge >= 0 else colours.WIN
        end = canvas.right(end, y, (f" {edge_words(edge)} ", ink(tone, ground)))
    picked = plaque(colours.BLACK, colours.GOLD) if focused else plaque(colours.CREAM, colours.FELT)
    if key in form.typed:
        text = form.typed[key][-(end - _INDENT - 3) :]
        canvas.write(_INDENT, y, f" {text}{'▏' if focused else ''} ", picked)
    else:
        x, now = _INDENT, form.spelt(key)
        for spelt in _that_fit(form, key, end - _INDENT):
            text = f" {shortened(words.say(spelt), end - _INDENT - 2)} "
            style = picked if spelt == now else ink(colours.FAINT, ground)
            start, x = x, canvas.write(x, y, text, style)
            canvas.mark(Region(start, y, x - start, 1), RuleTarget(key, spelt))
    canvas.mark(Region(0, y, canvas.width - 1, 1), RuleTarget(key))


def _that_fit(form: RuleForm, key: str, width: int) -> list[str]:
    """Drops the values furthest from the chosen one."""
    offers, say = form.offers(key), RULE_WORDS[key].say
    while len(offers) > 1 and sum(len(say(spelt)) + 2 for spelt in offers) > width:
        offers.pop(0 if offers.index(form.spelt(key)) * 2 >= len(offers) else -1)
    return offers
