"""A player's bests and accuracy in each drill and system. All of it waits for the disk."""

from contextlib import suppress
from typing import NamedTuple, Protocol

from blackjack_tui.counting.systems import SYSTEMS, System, read_system
from blackjack_tui.engine import InputError
from blackjack_tui.school.count_drill import AT_A_TIME, CountPlan
from blackjack_tui.school.school import School
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.progress import CountRecord
from blackjack_tui.text.records import not_saved

GOOD_SECONDS = 30  # For a deck.
_GOOD_SPEED = 2  # Cards a second.
_IN_A_ROW = 3
_RECENT, _GOOD_ANSWERS = 20, 18
_LAST_SYSTEM = "count system"


class Result(NamedTuple):
    right: bool
    seconds: float = 0  # That the cards took to go by.


class Book(Protocol):
    def bests(self, school: School, system: System, plan: CountPlan) -> str: ...

    def add(self, school: School, system: System, plan: CountPlan, result: Result) -> str:
        """Say how the records now stand."""

    def standing(self, school: School, system: System) -> tuple[str, bool]:
        """The phrase is empty if the drill was never tried."""


def record(book: Book, school: School, system: System, plan: CountPlan, run: Result) -> list[str]:
    """Keep the result, and say how the records stand."""
    try:
        words = book.add(school, system, plan, run)
        if system != last_system(school):
            school.keep_note(_LAST_SYSTEM, system.name)
    except StoreError as error:
        return [not_saved(str(error), "Your progress")]
    return [words, not_saved(school.trouble, "Your progress")] if school.trouble else [words]


def last_system(school: School) -> System:
    with suppress(InputError):
        return read_system(str(school.note(_LAST_SYSTEM)))
    return SYSTEMS["hi-lo"]


class Speeds:
    """The fastest right run and the longest streak, for each way of flashing."""

    def bests(self, school: School, system: System, plan: CountPlan) -> str:
        kept = school.count_record(self._key(system, plan.cards))
        if not kept.right:
            return "No personal best yet: get a run right to set one."
        return (
            f"Best: {kept.fastest:g} a second, {kept.longest_streak} in a row; "
            f"{kept.right} of {kept.runs} runs right."
        )

    def add(self, school: School, system: System, plan: CountPlan, result: Result) -> str:
        key = self._key(system, plan.cards)
        old = school.count_record(key)
        streak = old.streak + 1 if result.right else 0
        fastest = max(old.fastest, plan.speed) if result.right else old.fastest
        longest = max(old.longest_streak, streak)
        new = CountRecord(old.runs + 1, old.right + result.right, streak, longest, fastest)
        school.keep_count_record(key, new)
        words = self.bests(school, system, plan)
        better = fastest > old.fastest or longest > old.longest_streak
        return f"A new personal best! {words}" if better else words

    def standing(self, school: School, system: System) -> tuple[str, bool]:
        kept = [school.count_record(self._key(system, cards)) for cards in AT_A_TIME]
        if fastest := max(each.fastest for each in kept):
            good = (k.fastest >= _GOOD_SPEED and k.longest_streak >= _IN_A_ROW for k in kept)
            return f"best {fastest:g} a second", any(good)
        runs = sum(each.runs for each in kept)
        return f"0 of {runs} right" if runs else "", False

    @staticmethod
    def _key(system: System, cards: str) -> str:
        return cards if system.name == "hi-lo" else f"{cards} {system.name}"


class _Page(NamedTuple):
    recent: tuple[Result, ...] = ()
    best: float | None = None  # Seconds, in a run that was right.

    @classmethod
    def read(cls, school: School, drill: str, system: System) -> "_Page":
        """A damaged note is as good as none."""
        match school.note(f"count {drill} {system.name}"):
            case {"recent": list(recent), "best": None | float() as best}:
                with suppress(TypeError, ValueError, OverflowError):
                    return cls(tuple(Result(bool(ok), float(took)) for ok, took in recent), best)
        return cls()

    def keep(self, school: School, drill: str, system: System) -> None:
        school.keep_note(f"count {drill} {system.name}", self._asdict())

    def plus(self, result: Result) -> "_Page":
        return self._replace(recent=(*self.recent, result)[-_RECENT:])

    @property
    def right(self) -> int:
        return sum(each.right for each in self.recent)

    @property
    def score(self) -> str:
        return f"{self.right} of {len(self.recent)} right" if self.recent else ""


class Accuracy(NamedTuple):
    """The latest answers."""

    drill: str

    def bests(self, school: School, system: System, plan: CountPlan) -> str:
        score, mastered = self.standing(school, system)
        goal = "Mastered." if mastered else f"Get {_GOOD_ANSWERS} of {_RECENT} to master it."
        return f"Lately: {score}. {goal}" if score else goal

    def add(self, school: School, system: System, plan: CountPlan, result: Result) -> str:
        _Page.read(school, self.drill, system).plus(result).keep(school, self.drill, system)
        return self.bests(school, system, plan)

    def standing(self, school: School, system: System) -> tuple[str, bool]:
        page = _Page.read(school, self.drill, system)
        return page.score, page.right >= _GOOD_ANSWERS


class Times(NamedTuple):
    """The shortest right run, and the latest ones."""

    drill: str

    def bests(self, school: School, system: System, plan: CountPlan) -> str:
        page = _Page.read(school, self.drill, system)
        if page.best is None:
            return "No personal best yet: get the count right to set one."
        return f"Best: {page.best:.1f} s; lately {page.score}."

    def add(self, school: School, system: System, plan: CountPlan, result: Result) -> str:
        page = _Page.read(school, self.drill, system).plus(result)
        better = result.right and (page.best is None or result.seconds < page.best)
        if better:
            page = page._replace(best=float(result.seconds))
        page.keep(school, self.drill, system)
        time = "A new personal best!" if better else f"That took {result.seconds:.1f} s."
        return f"{time} {self.bests(school, system, plan)}"

    def standing(self, school: School, system: System) -> tuple[str, bool]:
        page = _Page.read(school, self.drill, system)
        latest = page.recent[-_IN_A_ROW:]
        good = [run for run in latest if run.right and run.seconds <= GOOD_SECONDS]
        phrase = page.score if page.best is None else f"best {page.best:.0f} s"
        return phrase, len(good) == _IN_A_ROW
