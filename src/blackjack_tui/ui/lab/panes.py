"""These panes of the lab hold what a first look can do without: its options, and a comparison."""

import re
from collections.abc import Sequence

from textual.containers import Horizontal, Vertical

from blackjack_tui.app import lab
from blackjack_tui.app.lab import Trial, TypedCount
from blackjack_tui.counting.plan import ROUNDS_AN_HOUR, Plan
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import read_deck_step
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.simulator.job import MAX_OTHERS, MOST_WALK, MOVING_COUNTS
from blackjack_tui.simulator.trip import WALK
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, shortened
from blackjack_tui.ui.art.palette import ink
from blackjack_tui.ui.widgets.form import Choice, ChoiceValues, Field, FieldRow
from blackjack_tui.ui.widgets.painted import Painted

INDENT = 11
_RIGHT_EDGES = (35, 50, 64, 78)  # Of the comparison's columns after the label.
_LABEL_WIDTH = 16
# By label: what an empty field means, and what to type there.
_FIELDS = {
    "Risk": ("any", "Type the most risk of ruin that you accept, like 5%, or kelly 0.5."),
    "Steps": ("any number", "Type the most steps that the best ramp may have, like 4."),
    "Enter": ("at once", "Type the count at which you stop watching a shoe and play, or best."),
    "Leave": ("never", "Type the count at which you get up for a new shoe, like -2, or best."),
    "Abandon": ("as Leave", "Type the count at which you give up watching a shoe, or best."),
    "Walk": (f"{WALK} rounds", "Type how many rounds it takes to reach a new shoe."),
    "Speed": (f"up to {ROUNDS_AN_HOUR}", "Type rounds an hour, or table for the usual speed."),
    "Decks": ("exact", "Type how finely you judge the decks that are left, like 0.5."),
}


class LabOptions(Horizontal):
    """These are two columns of settings: for the bets, and for the time at the table."""

    def __init__(self) -> None:
        self._fields = {label: Field(placeholder=empty) for label, (empty, _) in _FIELDS.items()}
        self._boxes = Choice(ChoiceValues("Boxes", ("one", "one or two")), INDENT)
        self._tens = Choice(ChoiceValues("Tens", ("may split", "keep")), INDENT)
        self._aces = Choice(ChoiceValues("Aces", ("as tagged", "side count")), INDENT)
        self._others = Choice(ChoiceValues("Others", [*map(str, range(MAX_OTHERS + 1))]), INDENT)
        risk, steps, *timing = (FieldRow(*each) for each in self._fields.items())
        self._choices = (self._boxes, self._tens, self._aces, self._others)
        super().__init__(Vertical(risk, steps, *self._choices), Vertical(*timing))

    @property
    def hint(self) -> str:
        """What to type in the field that has the focus, if it is one of these."""
        return next((_FIELDS[name][1] for name, it in self._fields.items() if it.has_focus), "")

    @property
    def summary(self) -> str:
        """The options that have been set, for when they are out of sight."""
        typed = [(label, field.value.strip()) for label, field in self._fields.items()]
        typed += [(row.offer.label, row.value) for row in self._choices if row.offer.chosen]
        return ", ".join(f"{label.lower()} {value}" for label, value in typed if value)

    def show_plan(self, plan: Plan) -> None:
        for name in MOVING_COUNTS:
            count = getattr(plan, name)
            self._fields[name.title()].value = "" if count is None else str(count)
        self._fields["Decks"].value = f"{plan.deck_step:g}" if plan.deck_step else ""
        self._tens.choose(plan.keep_tens)
        self._aces.choose(plan.side_count is not None)

    def applied_to(self, trial: Trial) -> Trial:
        """Give the trial with these options, or refuse one that cannot be read."""
        plan = trial.plan._replace(
            deck_step=read_deck_step(self._text("Decks") or "0"),
            keep_tens=bool(self._tens.offer.chosen),
            side_count=SideCount.ACE if self._aces.offer.chosen else None,
        )
        walk = self._number("Walk", 0, MOST_WALK)
        trip = trial.trip._replace(
            risk=self._risk(),
            steps=self._number("Steps", 1, lab.MOST_STEPS),
            boxes=1 + self._boxes.offer.chosen,
            walk=WALK if walk is None else walk,
        )
        speed = lab.read_speed(text) if (text := self._text("Speed")) else None
        trial = trial._replace(plan=plan, trip=trip, others=self._others.offer.chosen, speed=speed)
        return trial.with_counts({name: self._count(name.title()) for name in MOVING_COUNTS})

    def _text(self, label: str) -> str:
        return self._fields[label].value.strip().lower()

    def _count(self, label: str) -> TypedCount:
        return lab.read_count(text) if (text := self._text(label)) else None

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
