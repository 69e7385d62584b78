"""These panes of the lab hold what a first look can do without: its options, and a comparison."""

import re
from collections.abc import Sequence

from textual.containers import Horizontal, Vertical

from blackjack_tui.app import lab
from blackjack_tui.app.lab import Trial
from blackjack_tui.counting.plan import ROUNDS_AN_HOUR, Plan
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.simulator.job import MAX_OTHERS, MOST_WALK
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues, Field, FieldRow
from blackjack_tui.ui.widgets.painted import Painted

INDENT = 11
_FARTHEST_COUNT = 999
_RIGHT_EDGES = (37, 52, 63, 78)  # Of the comparison's columns after the label.
_LABEL_WIDTH = 16
# By label: what an empty field means, and what to type there.
_FIELDS = {
    "Risk": ("any", "Type the most risk of ruin that you accept, like 5%, or kelly 0.5."),
    "Steps": ("any number", "Type the most steps that the best ramp may have, like 4."),
    "Enter at": ("once", "Type the count at which you stop watching a shoe and play it."),
    "Leave at": ("no count", "Type the count at which you walk to a new shoe, like -2."),
    "Walk": (f"{lab.WALK} rounds", "Type how many rounds it takes to reach a new shoe."),
    "Speed": (f"{ROUNDS_AN_HOUR} an hour", "Type rounds an hour, or table for the usual speed."),
}


class LabOptions(Horizontal):
    """These are two columns of settings: for the bets, and for the time at the table."""

    def __init__(self) -> None:
        self._fields = {label: Field(placeholder=empty) for label, (empty, _) in _FIELDS.items()}
        self._boxes = Choice(ChoiceValues("Boxes", ("one", "one or two")), INDENT)
        self._tens = Choice(ChoiceValues("Tens", ("may split", "keep")), INDENT)
        self._others = Choice(ChoiceValues("Others", [*map(str, range(MAX_OTHERS + 1))]), INDENT)
        risk, steps, *timing = (FieldRow(*each) for each in self._fields.items())
        super().__init__(
            Vertical(risk, steps, self._boxes, self._tens), Vertical(*timing, self._others)
        )

    @property
    def hint(self) -> str:
        """What to type in the field that has the focus, if it is one of these."""
        return next((_FIELDS[name][1] for name, it in self._fields.items() if it.has_focus), "")

    @property
    def summary(self) -> str:
        """The options that have been set, for when they are out of sight."""
        typed = [(label, field.value.strip()) for label, field in self._fields.items()]
        rows = (self._boxes, self._tens, self._others)
        typed += [(row.offer.label, row.value) for row in rows if row.offer.chosen]
        return ", ".join(f"{label.lower()} {value}" for label, value in typed if value)

    def show_plan(self, plan: Plan) -> None:
        for label, count in (("Enter at", plan.enter), ("Leave at", plan.leave)):
            self._fields[label].value = "" if count is None else str(count)
        self._tens.choose(plan.keep_tens)

    def applied_to(self, trial: Trial) -> Trial:
        """Give the trial with these options, or refuse one that cannot be read."""
        others, walk = self._others.offer.chosen, self._number("Walk", 0, MOST_WALK)
        plan = trial.plan._replace(
            enter=self._number("Enter at", -_FARTHEST_COUNT, _FARTHEST_COUNT),
            leave=self._number("Leave at", -_FARTHEST_COUNT, _FARTHEST_COUNT),
            keep_tens=bool(self._tens.offer.chosen),
        )
        trip = trial.trip._replace(
            speed=lab.read_speed(self._text("Speed") or str(ROUNDS_AN_HOUR), others),
            risk=self._risk(),
            steps=self._number("Steps", 1, lab.MOST_STEPS),
            boxes=1 + self._boxes.offer.chosen,
        )
        walk = lab.WALK if walk is None else walk
        return trial._replace(plan=plan, trip=trip, others=others, walk=walk)

    def _text(self, label: str) -> str:
        return self._fields[label].value.strip().lower().replace("\N{MINUS SIGN}", "-")

    def _risk(self) -> float | None:
        if "kelly" in (text := self._text("Risk")):
            return lab.read_kelly(text.replace("kelly", "").strip())
        return lab.read_risk(text) if text else None

    def _number(self, label: str, least: int, most: int) -> int | None:
        if not (text := self._text(label)):
            return None
        if not re.fullmatch("[+-]?[0-9]{1,4}", text) or not least <= int(text) <= most:
            raise InputError(f"{label}: {quoted(text)} is not a whole number, {least} to {most}.")
        return int(text)


class ComparisonPanel(Painted[Sequence[tuple[str, ...]]]):
    """This panel compares forecasts: a row of headings, and then a row of figures for each."""

    def paint(self, canvas: Canvas, model: Sequence[tuple[str, ...]]) -> None:
        for y, (label, *values) in enumerate(model):
            canvas.write(2, y, shortened(label, _LABEL_WIDTH), ink(colours.MUTED))
            style = ink(colours.CREAM if y else colours.SKY, bold=True)
            for edge, value in zip(_RIGHT_EDGES, values, strict=True):
                canvas.right(edge, y, (value, style))
