"""The editor's panels show the house edge, explain the rule in focus, and list the changes."""

from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.engine.rule_keys import RULE_KEYS
from blackjack_tui.text.rule_labels import RULE_WORDS
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened, wrapped
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.rules_editor.form import KEYS, RuleForm
from blackjack_tui.ui.widgets.painted import Painted

_SCALE = (-0.01, 0.03)  # Real tables lie well within it.
_SCALE_WIDTH = 21


class Edges(NamedTuple):
    """The house edge of the rules as they are now, and as they were at first."""

    now: float
    first: float


class EdgeReadout(NamedTuple):
    """What the meter shows. The last known edges stay up while the next are worked out."""

    edges: Edges | None
    possible: bool


class EdgeMeter(Painted[EdgeReadout]):
    """The widget that shows the house edge on a scale."""

    def paint(self, canvas: Canvas, model: EdgeReadout) -> None:
        felt, y = colours.FELT, canvas.height // 2
        canvas.fill(Region(1, y, canvas.width - 2, 1), ink(felt, felt))
        canvas.write(1, y - 1, "▄" * (canvas.width - 2), ink(felt))
        canvas.write(1, y + 1, "▀" * (canvas.width - 2), ink(felt))
        quiet = ink(colours.FELT_PRINT, felt)
        if not (model.edges and model.possible):
            why = "is being worked out" if model.possible else "waits for the rules marked !"
            canvas.write(3, y, f"The house edge {why}", quiet)
            return
        now, first = model.edges
        canvas.write(3, y, "House edge" if now >= 0 else " Your edge", ink(colours.CREAM, felt))
        x = canvas.write(14, y, f"{abs(now):.2%}  ", ink(colours.GOLD, felt, bold=True))
        # Of the figures as they are shown, so that they add up.
        if moved := round(now * 10_000) - round(first * 10_000):
            arrow, who, tone = (
                ("▲", "worse", colours.LOSS) if moved > 0 else ("▼", "better", colours.WIN)
            )
            canvas.write(
                x, y, f"{arrow} {abs(moved) / 100:.2f} {who} for you", ink(tone, felt, True)
            )
        else:
            cents = money(abs(round(now * 100_00)))
            canvas.write(x, y, f"{cents} of each $100 bet", quiet)
        left = canvas.right(canvas.width - 3, y, (" house", quiet)) - _SCALE_WIDTH
        canvas.right(left, y, ("you ", quiet))
        canvas.write(left, y, "─" * _SCALE_WIDTH, ink(colours.FELT_LINE, felt))
        canvas.write(left + _place(0), y, "┼", ink(colours.FELT_LINE, felt))
        canvas.write(left + _place(first), y, "○", ink(colours.CREAM, felt))
        canvas.write(left + _place(now), y, "●", ink(colours.GOLD, felt))


def _place(edge: float) -> int:
    least, most = _SCALE
    return round((min(max(edge, least), most) - least) / (most - least) * (_SCALE_WIDTH - 1))


class Remark(NamedTuple):
    """A heading and a few sentences about the rule in focus."""

    heading: str
    text: str
    colour: str = colours.MUTED


class Explanation(Painted[Remark]):
    """The framed widget that shows a remark."""

    def paint(self, canvas: Canvas, model: Remark) -> None:
        canvas.frame(Region(1, 0, canvas.width - 2, canvas.height), ink(colours.FELT_LINE))
        canvas.write(2, 0, f" {model.heading} ", ink(colours.GOLD))
        for y, line in enumerate(wrapped(model.text, canvas.width - 6)[: canvas.height - 2], 1):
            canvas.write(3, y, line, ink(model.colour))


class ChangesPanel(Painted[tuple[RuleForm, str]]):
    """The panel beside the list, which says who the table is for and what has been changed."""

    def paint(self, canvas: Canvas, model: tuple[RuleForm, str]) -> None:
        form, sentence = model
        width, heading = canvas.width - 4, ink(colours.FELT_PRINT, bold=True)
        lines = [("WHO IT IS FOR", heading)]
        lines += [(line, ink(colours.CREAM)) for line in wrapped(sentence, width)]
        lines += [("", heading), ("YOUR CHANGES", heading)]
        changed = [key for key in KEYS if form.is_changed(key)]
        for key in changed:
            words = RULE_WORDS[key]
            change = f"  {_was(form.first, key)} → {words.say(form.spelt(key))}"
            lines += [(words.label, ink(colours.CREAM)), (change, ink(colours.SKY))]
        if not changed:
            lines.append(("None yet.", ink(colours.FAINT)))
        if len(lines) > canvas.height:
            lines[canvas.height - 1 :] = [("…", ink(colours.FAINT))]
        for y, (text, style) in enumerate(lines):
            canvas.write(3, y, shortened(text, width), style)


def _was(rules: Rules, key: str) -> str:
    return RULE_WORDS[key].say(RULE_KEYS[key].spell(getattr(rules, key)))
