"""This is the base of the counting drills."""

from contextlib import suppress
from typing import NamedTuple

from blackjack_tui.counting.plan import Plan, usual_ramp
from blackjack_tui.counting.ramps import Ramp
from blackjack_tui.counting.side_count import SideCount
from blackjack_tui.counting.systems import SYSTEMS, System, read_system, usual_deck_step
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.school.drills.drill import DrillSettings, NumberDrill, Question, Reply, Verdict
from blackjack_tui.school.drills.scores import Attempt, Scoreboard
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.counting import system_title
from blackjack_tui.text.records import not_saved

_LAST_SYSTEM = "count system"


class CountingMethod(NamedTuple):
    """A method is how the player counts: by the settings, or else their plan, or else as usual."""

    rules: Rules
    system: System
    ramp: Ramp
    deck_step: float
    enter: int | None = None
    leave: int | None = None
    abandon: int | None = None
    side_count: SideCount | None = None

    @classmethod
    def of(cls, rules: Rules, asked: DrillSettings, kept: Plan | None = None) -> "CountingMethod":
        plan = kept or Plan()
        system = asked.system or plan.system
        # A plan's counts mean nothing in another system.
        own = plan if system == plan.system else Plan()
        return cls(
            rules,
            system,
            asked.ramp or own.ramp or usual_ramp(rules, system),
            asked.deck_step or plan.deck_step or usual_deck_step(rules),
            own.enter if asked.enter is None else asked.enter,
            own.leave if asked.leave is None else asked.leave,
            own.abandon if asked.abandon is None else asked.abandon,
            asked.side_count or own.side_count,
        )

    @property
    def plan(self) -> Plan:
        return Plan(**{part: value for part, value in self._asdict().items() if part != "rules"})

    @property
    def balanced(self) -> bool:
        return self.system.is_balanced(self.rules)


class CountDrill(NumberDrill):
    """A counting drill asks for numbers, and keeps its scores for each counting system."""

    subject = "Counting drill"
    scoreboard: Scoreboard
    questions_in_a_set = 10
    repeats = True
    needs_a_true_count = False  # Someone who counts in an unbalanced system may skip it.

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        super().__init__(school, rules, settings)
        self._kept_plan = school.plan(rules)
        self._attempt: Attempt | None = None  # So far, while a follow-up is being asked.

    @classmethod
    def status(cls, school: School, rules: Rules) -> SchoolStatus:
        """It is that of the system which the player drilled last."""
        system = _last_system(school)
        if cls.needs_a_true_count and not system.is_balanced(rules):
            return SchoolStatus(f"not needed in {system_title(system)}", mastered=True)
        if not (status := cls.scoreboard.status(school, system)):
            return SchoolStatus("not tried")
        if system.name == "hi-lo":
            return status
        return status._replace(words=f"{status.words}, {system_title(system)}")

    @property
    def method(self) -> CountingMethod:
        return CountingMethod.of(self.rules, self.settings, self._kept_plan)

    def bests(self) -> str:
        return self.scoreboard.bests(self.school, self.method.system, self.settings)

    def answer(self, question: Question, reply: Reply, seconds: float) -> Verdict:
        """A question and its follow-ups are kept as one attempt, which is right if all are."""
        verdict = question.judge(reply)
        before = self._attempt or Attempt(True, seconds if question.flashes else 0)
        attempt = before._replace(right=before.right and verdict.right)
        self._attempt = attempt if question.follow_up else None
        return verdict if question.follow_up else self.keep(attempt, verdict)

    def keep(self, attempt: Attempt, verdict: Verdict) -> Verdict:
        """Add an attempt to the scores, and to its verdict how they stand."""
        school, system = self.school, self.method.system
        try:
            words, is_best = self.scoreboard.add(school, system, self.settings, attempt)
            if system != _last_system(school):
                school.keep_note(_LAST_SYSTEM, system.name)
        except StoreError as error:
            return verdict._replace(scores=(not_saved(str(error), "Your progress"),))
        trouble = [not_saved(school.trouble, "Your progress")] if school.trouble else []
        return verdict._replace(scores=(words, *trouble), is_best=is_best)


def _last_system(school: School) -> System:
    with suppress(InputError):
        return read_system(str(school.note(_LAST_SYSTEM)))
    return SYSTEMS["hi-lo"]
