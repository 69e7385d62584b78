"""These are the scores that the counting drills keep for each player and system."""

from contextlib import suppress
from typing import NamedTuple, Protocol

from blackjack_tui.counting.systems import System
from blackjack_tui.school.drills.drill import AT_A_TIME, DrillSettings
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.progress import CountRecord

GOOD_SECONDS = 30  # For a deck.
_GOOD_SPEED = 2  # Cards a second.
_IN_A_ROW = 3
_RECENT, _GOOD_ANSWERS = 20, 18


class Attempt(NamedTuple):
    """An attempt is the outcome of one question, together with its follow-ups."""

    right: bool
    seconds: float = 0  # That the cards took to go by.


class ScoreNews(NamedTuple):
    """This says how the scores stand after an attempt."""

    words: str
    is_best: bool = False  # The attempt has set a personal best.


class Scoreboard(Protocol):
    """A scoreboard keeps a drill's scores. Its methods block on the database."""

    def bests(self, school: School, system: System, settings: DrillSettings) -> str: ...

    def add(
        self, school: School, system: System, settings: DrillSettings, attempt: Attempt
    ) -> ScoreNews:
        """Keep the attempt, and say how the scores now stand."""

    def status(self, school: School, system: System) -> SchoolStatus | None:
        """It is None if the drill was never tried."""


class Speeds:
    """This scoreboard keeps the fastest right run and longest streak, for each size of flash."""

    def bests(self, school: School, system: System, settings: DrillSettings) -> str:
        kept = school.count_record(self._key(system, settings.cards))
        if not kept.right:
            return "No personal best yet: get a run right to set one."
        return (
            f"Best: {kept.fastest:g} a second, {kept.longest_streak} in a row; "
            f"{kept.right} of {kept.runs} runs right."
        )

    def add(
        self, school: School, system: System, settings: DrillSettings, attempt: Attempt
    ) -> ScoreNews:
        key = self._key(system, settings.cards)
        old = school.count_record(key)
        streak = old.streak + 1 if attempt.right else 0
        fastest = max(old.fastest, settings.speed) if attempt.right else old.fastest
        longest = max(old.longest_streak, streak)
        new = CountRecord(old.runs + 1, old.right + attempt.right, streak, longest, fastest)
        school.keep_count_record(key, new)
        words = self.bests(school, system, settings)
        better = fastest > old.fastest or longest > old.longest_streak
        return ScoreNews(f"A new personal best! {words}" if better else words, better)

    def status(self, school: School, system: System) -> SchoolStatus | None:
        kept = [school.count_record(self._key(system, cards)) for cards in AT_A_TIME]
        if fastest := max(each.fastest for each in kept):
            good = (k.fastest >= _GOOD_SPEED and k.longest_streak >= _IN_A_ROW for k in kept)
            return SchoolStatus(f"best {fastest:g} a second", any(good))
        runs = sum(each.runs for each in kept)
        return SchoolStatus(f"0 of {runs} right") if runs else None

    @staticmethod
    def _key(system: System, cards: str) -> str:
        return cards if system.name == "hi-lo" else f"{cards} {system.name}"


class _Recent(NamedTuple):
    """These are the latest attempts at a drill, as they are kept in a note."""

    recent: tuple[Attempt, ...] = ()
    best: float | None = None  # Seconds, in a run that was right.

    @classmethod
    def read(cls, school: School, drill: str, system: System) -> "_Recent":
        """A damaged note is as good as none."""
        match school.note(f"count {drill} {system.name}"):
            case {"recent": list(recent), "best": None | float() as best}:
                with suppress(TypeError, ValueError, OverflowError):
                    return cls(tuple(Attempt(bool(ok), float(took)) for ok, took in recent), best)
        return cls()

    def keep(self, school: School, drill: str, system: System) -> None:
        school.keep_note(f"count {drill} {system.name}", self._asdict())

    def plus(self, attempt: Attempt) -> "_Recent":
        return self._replace(recent=(*self.recent, attempt)[-_RECENT:])

    @property
    def right(self) -> int:
        return sum(each.right for each in self.recent)

    @property
    def score(self) -> str:
        return f"{self.right} of {len(self.recent)} right" if self.recent else ""


class Accuracy(NamedTuple):
    """This scoreboard keeps how many of the latest answers were right."""

    drill: str

    def bests(self, school: School, system: System, settings: DrillSettings) -> str:
        score, mastered, _ = self.status(school, system) or SchoolStatus("")
        goal = "Mastered." if mastered else f"Get {_GOOD_ANSWERS} of {_RECENT} to master it."
        return f"Lately: {score}. {goal}" if score else goal

    def add(
        self, school: School, system: System, settings: DrillSettings, attempt: Attempt
    ) -> ScoreNews:
        _Recent.read(school, self.drill, system).plus(attempt).keep(school, self.drill, system)
        return ScoreNews(self.bests(school, system, settings))

    def status(self, school: School, system: System) -> SchoolStatus | None:
        kept = _Recent.read(school, self.drill, system)
        return SchoolStatus(kept.score, kept.right >= _GOOD_ANSWERS) if kept.recent else None


class Times(NamedTuple):
    """This scoreboard keeps the time of the quickest right run, and the latest runs."""

    drill: str

    def bests(self, school: School, system: System, settings: DrillSettings) -> str:
        kept = _Recent.read(school, self.drill, system)
        if kept.best is None:
            return "No personal best yet: get the count right to set one."
        return f"Best: {kept.best:.1f} s; lately {kept.score}."

    def add(
        self, school: School, system: System, settings: DrillSettings, attempt: Attempt
    ) -> ScoreNews:
        kept = _Recent.read(school, self.drill, system).plus(attempt)
        better = attempt.right and (kept.best is None or attempt.seconds < kept.best)
        if better:
            kept = kept._replace(best=float(attempt.seconds))
        kept.keep(school, self.drill, system)
        time = "A new personal best!" if better else f"That took {attempt.seconds:.1f} s."
        return ScoreNews(f"{time} {self.bests(school, system, settings)}", better)

    def status(self, school: School, system: System) -> SchoolStatus | None:
        kept = _Recent.read(school, self.drill, system)
        latest = kept.recent[-_IN_A_ROW:]
        good = [run for run in latest if run.right and run.seconds <= GOOD_SECONDS]
        phrase = kept.score if kept.best is None else f"best {kept.best:.0f} s"
        return SchoolStatus(phrase, len(good) == _IN_A_ROW) if phrase else None
