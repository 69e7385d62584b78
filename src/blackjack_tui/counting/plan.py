"""How a player means to count at a table."""

from typing import Any, NamedTuple

from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.systems import SYSTEMS, System, check_deck_step, read_system
from blackjack_tui.engine import InputError

NAMED_PLAYS = ("none", "top", "all")


class Plan(NamedTuple):
    system: System = SYSTEMS["hi-lo"]
    ramp: Ramp | None = None
    plays: str = "top"  # One of NAMED_PLAYS, or a file's path.
    deck_step: float = 0.0

    def to_json(self) -> dict[str, Any]:
        """For `json.dumps`. A ramp is pairs of a count and cents."""
        return {
            "system": self.system.name,
            "ramp": None if self.ramp is None else [list(step) for step in self.ramp.steps],
            "plays": self.plays,
            "deck_step": self.deck_step,
        }

    @classmethod
    def from_json(cls, data: object) -> "Plan":
        """The ramp is not held to any table's limits: `Ramp.check` does that."""
        match data:
            case {
                "system": str(system),
                "ramp": None | list() as steps,
                "plays": str(plays),
                "deck_step": int() | float() as deck_step,
            }:
                ramp = None if steps is None else Ramp(tuple(sorted(map(_step, steps))))
                return cls(read_system(system), ramp, plays, float(check_deck_step(deck_step)))
        raise _damaged()


def _step(data: object) -> tuple[int, int]:
    match data:
        case [int(count), int(cents)] if cents >= 0:
            return count, cents
    raise _damaged()


def _damaged() -> InputError:
    return InputError("The counting plan that was kept is damaged: keep a new one.")
