"""The lesson on tournaments and their drill both ask for a last bet, and judge it by its chance."""

from abc import abstractmethod
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from blackjack_tui.coach.chances import grade_bet_for_place
from blackjack_tui.counting.bets import Stake
from blackjack_tui.engine import Bet, InputError, Rules, bet_range
from blackjack_tui.engine.limits import bet_refusal
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.school.drills.drill import DrillSettings, NumberDrill, Question, Reply, Verdict
from blackjack_tui.school.drills.puzzles import Puzzle, new_puzzle, solved
from blackjack_tui.school.drills.rating import Rating
from blackjack_tui.school.school import School, SchoolStatus
from blackjack_tui.store.errors import StoreError
from blackjack_tui.store.stored_value import StoredValue
from blackjack_tui.text.chances import percent
from blackjack_tui.text.records import not_saved
from blackjack_tui.text.terms import counted

_RATING, _LEARNT = "tournament rating", "tournament lesson"  # The keys of a player's notes.
_MASTERED = 1800
_HOW = "It is the last round, and the most chips win. Bet within a point of the best chance."


class _LastBets(NumberDrill):
    """What the lesson and the drill share: the question, its verdict, and a note to keep."""

    subject = "Last bets"
    note: str  # Its key.

    def question(self, puzzle: Puzzle, fact: str = "") -> Question:
        view = puzzle.view
        limits = " to ".join(map(money, bet_range(view)))
        text = f"You have {money(view.seat.balance)}. Your bet ({limits})?"
        step = view.rules.chip / 100
        return Question(text, partial(_judge, puzzle), _dollars, step, view=view, fact=fact)

    @abstractmethod
    def score(self, right: bool) -> tuple[object, str]:
        """Count a reply. Give the note to keep, and say how the player stands."""

    def answer(self, question: Question, reply: Reply, seconds: float) -> Verdict:
        verdict = question.judge(reply)
        kept, words = self.score(verdict.right)
        try:
            self.school.keep_note(self.note, kept)
            trouble = self.school.trouble
        except StoreError as error:
            trouble = str(error)
        return verdict._replace(scores=(f"{words} {not_saved(trouble, 'Your progress')}".strip(),))


def _dollars(text: str) -> float:
    return parse_money(text, "250") / 100


def _judge(puzzle: Puzzle, dollars: float) -> Verdict:
    (view, chances), cents = puzzle, round(dollars * 100)
    if refusal := bet_refusal(view, Bet(cents)):
        raise InputError(refusal)
    grade = grade_bet_for_place(view, Stake((cents,)), chances)
    gives = f"{money(cents)} gives {percent(chances.chance_of(cents))}"
    if not grade.right:
        gives += f", and the best gives {percent(chances.chance)}"
    return Verdict.of(grade.right, f"{gives}. {grade.reason.removesuffix('.')}")


class TournamentDrill(_LastBets):
    """This drill makes up positions in which the obvious bet is wrong, and rates the player."""

    note = _RATING
    questions_in_a_set = 5
    repeats = True

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        super().__init__(school, rules, settings)
        self.rating = _rating(school)
        self.puzzle: Puzzle  # The latest.

    @classmethod
    def status(cls, school: School, rules: Rules) -> SchoolStatus:
        if not (rating := _rating(school)).puzzles:
            return SchoolStatus("not tried")
        words = f"rating {rating} after {counted(rating.puzzles, 'bet')}"
        return SchoolStatus(words, rating.points >= _MASTERED and not rating.is_provisional)

    def instructions(self) -> tuple[str, ...]:
        return (_HOW, "You bet last. Your rating rises and falls, and brings more rivals.")

    def bests(self) -> str:
        return f"Your rating is {self.rating}."

    def ask(self) -> Question:
        wanted = (self.rules, self.random.getrandbits(64), self.rating.points)
        self.puzzle = self.school.calculator.submit(new_puzzle, *wanted).result()
        return self.question(self.puzzle)

    def score(self, right: bool) -> tuple[object, str]:
        before, difficulty = self.rating, self.puzzle.difficulty
        self.rating = before.after(difficulty, right)
        change = round(self.rating.points) - round(before.points)
        words = f"Your rating is {self.rating} ({change:+}). That bet was rated {difficulty:.0f}."
        return [round(each) for each in self.rating], words


def _rating(school: School) -> Rating:
    with suppress(ValueError):
        points, deviation, puzzles = StoredValue(school.note(_RATING), _RATING).each()
        return Rating(points.net(), deviation.number(1), puzzles.number())
    return Rating()


class BettingIdea(NamedTuple):
    """One idea of the lesson, with a position that calls for it. Amounts are dollars."""

    name: str  # Progress is kept by it.
    text: str
    chips: tuple[int, ...]  # In betting order.
    bets: tuple[int, ...]


IDEAS = (
    BettingIdea(
        "Match",
        "All hands face one dealer, so they mostly win or lose together. As the leader, bet what "
        "your rival bets. Then you stay ahead if you both win, both lose or both double.",
        (1000, 1100),
        (300,),
    ),
    BettingIdea(
        "Take the low",
        "If even your largest bet cannot pass the leader's win, hope for a loss. Bet the most "
        "that still keeps more than the leader holds back, and you win when you both lose.",
        (1300, 1000),
        (500,),
    ),
    BettingIdea(
        "Take the high",
        "If the leader holds back more than you have, a loss cannot help you. Bet so that your "
        "win passes the leader's, even if that hand is doubled.",
        (1100, 1000),
        (50,),
    ),
    BettingIdea(
        "Keep the double",
        "A double needs as many chips again. If only two bets can pass the leader, bet half of "
        "what you have and no more, so that you can double whatever you are dealt.",
        (1500, 810),
        (10,),
    ),
    BettingIdea(
        "Take both",
        "One bet can often do two jobs: small enough to keep the low if you both lose, and large "
        "enough to pass the leader's win when you double it.",
        (1100, 1000),
        (400,),
    ),
    BettingIdea(
        "Bet first",
        "Whoever bets after you will aim at you. With a big lead, bet so that your win beats even "
        "their largest bet, doubled and won.",
        (1805, 1200),
        (),
    ),
)


class TournamentLesson(_LastBets):
    """This lesson teaches one idea at a time, and comes back to any that was missed."""

    note = _LEARNT
    questions_in_a_set = len(IDEAS)

    def __init__(self, school: School, rules: Rules, settings: DrillSettings) -> None:
        super().__init__(school, rules, settings)
        self._learnt = _learnt(school)
        self._place = -1

    @classmethod
    def status(cls, school: School, rules: Rules) -> SchoolStatus:
        learnt = len(_learnt(school))
        words = f"{learnt} of {len(IDEAS)} ideas" if learnt else "not tried"
        return SchoolStatus(words, learnt == len(IDEAS))

    def instructions(self) -> tuple[str, ...]:
        return (
            "In a tournament only your place counts, so the last bets decide it.",
            "Work out what each seat will have after a win and after a loss.",
            _HOW,
        )

    def bests(self) -> str:
        if len(self._learnt) == len(IDEAS):
            return "You have shown every idea. The tournament drill comes next."
        return f"You have shown {len(self._learnt)} of {len(IDEAS)} ideas."

    def ask(self) -> Question:
        places = [(self._place + step) % len(IDEAS) for step in range(1, len(IDEAS) + 1)]
        self._place = next((at for at in places if IDEAS[at].name not in self._learnt), places[0])
        name, text, *dollars = IDEAS[self._place]
        chips, bets = ([100 * each for each in amounts] for amounts in dollars)
        puzzle = self.school.calculator.submit(solved, self.rules, chips, bets).result()
        return self.question(puzzle, f"{name}. {text}")

    def score(self, right: bool) -> tuple[object, str]:
        if right:
            self._learnt.add(IDEAS[self._place].name)
        return sorted(self._learnt), self.bests()


def _learnt(school: School) -> set[str]:
    kept = school.note(_LEARNT)
    return {idea.name for idea in IDEAS if isinstance(kept, list) and idea.name in kept}
