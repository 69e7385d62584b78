"""The flags of a counter's game. They stay text until the table is known."""

import os
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import click

from blackjack_tui.counting.plan import NAMED_PLAYS, Plan
from blackjack_tui.counting.ramps import read_ramp
from blackjack_tui.counting.systems import read_deck_step, read_system
from blackjack_tui.engine import Rules

Command = TypeVar("Command", bound=Callable[..., None])

_OPTIONS = (
    click.option("--counter/--no-counter", help="Hide the totals, and be graded by the count."),
    click.option("--system", metavar="NAME|TAGS", help="The counter's system. Default: hi-lo."),
    click.option("--ramp", metavar="COUNT:BET,...", help="The counter's bets, like 1:20,2:40."),
    click.option("--plays", metavar="none|top|all|FILE", help="The index plays. Default: top."),
    click.option("--deck-step", metavar="DECKS", help="Round the decks unseen to this, like 0.5."),
)


def flags(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


class PlanFlags(NamedTuple):
    system: str | None
    ramp: str | None
    plays: str | None
    deck_step: str | None

    def over(self, plan: Plan, rules: Rules) -> Plan:
        """What no flag gives stays as it is in `plan`."""
        return Plan(
            plan.system if self.system is None else read_system(self.system),
            plan.ramp if self.ramp is None else read_ramp(self.ramp, rules),
            plan.plays if self.plays is None else _plays(self.plays),
            plan.deck_step if self.deck_step is None else read_deck_step(self.deck_step),
        )


def _plays(text: str) -> str:
    """A game may be resumed from another folder."""
    name = text.strip().lower()
    return name if name in NAMED_PLAYS else os.path.abspath(os.path.expanduser(text))
