"""In these two drills cards go by, and the player keeps the running count."""

from functools import partial

from blackjack_tui.cards import Card
from blackjack_tui.counting.systems import count_words, decks_unseen, true_words
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.school.drills.count_drill import CountDrill, CountingMethod
from blackjack_tui.school.drills.drill import AT_A_TIME, DrillSettings, Question, Verdict
from blackjack_tui.school.drills.scores import GOOD_SECONDS, Speeds, Times
from blackjack_tui.text.counting import has_whole_tags, parse_count, start_words, tags_words

_FEWEST, _MOST = 12, 104  # Cards in a run.
_DEEPEST = 0.75  # Of the shoe.
_HELD_BACK = 3  # Or the count of a whole deck would be known beforehand.


class RunningCountDrill(CountDrill):
    """This drill flashes cards from a shoe, and then asks for their count."""

    scoreboard = Speeds()
    questions_in_a_set = 1

    def instructions(self) -> tuple[str, ...]:
        method = self.method
        start = start_words(method.system, method.rules)
        lines = tags_words(method.system), f"{start}, and keep the count until the cards stop."
        if method.balanced:
            return (*lines, "The true count is the running count over the decks left.")
        return lines

    def ask(self) -> Question:
        """The cards stop without warning."""
        method = self.method
        rules, size = method.rules, AT_A_TIME[self.settings.cards]
        cards = Shoe((), self.random.getrandbits(256), 0).shuffled(rules).cards
        most = min(_MOST, int(len(cards) * _DEEPEST))
        seen = cards[: size * self.random.randint(-(-_FEWEST // size), most // size)]
        running = method.system.start(rules) + sum(map(method.system.tag, seen))
        decks = decks_unseen(rules, len(cards) - len(seen))
        follow_up = _ask_true(running, decks) if method.balanced else None
        question = _ask_running(method, running)
        return question._replace(flashes=_in_flashes(seen, self.settings), follow_up=follow_up)


class DeckDrill(CountDrill):
    """In this drill the player turns a whole deck against the clock."""

    scoreboard = Times("deck")
    questions_in_a_set = 1
    against_the_clock = True

    def instructions(self) -> tuple[str, ...]:
        method = self.method
        return (
            tags_words(method.system),
            f"Start at 0, and turn the cards yourself. The last {_HELD_BACK} stay face down.",
            f"Aim for {GOOD_SECONDS} seconds.",
        )

    def ask(self) -> Question:
        method = self.method
        pack = method.rules.pack
        seen = tuple(self.random.sample(pack, len(pack) - _HELD_BACK))
        question = _ask_running(method, sum(map(method.system.tag, seen)))
        return question._replace(flashes=_in_flashes(seen, self.settings))


def _in_flashes(cards: tuple[Card, ...], settings: DrillSettings) -> tuple[tuple[Card, ...], ...]:
    size = AT_A_TIME[settings.cards]
    return tuple(cards[start : start + size] for start in range(0, len(cards), size))


def _ask_running(method: CountingMethod, running: float) -> Question:
    def judge(answer: float) -> Verdict:
        fact = f"the running count is {count_words(running)}"
        right = answer == running
        return Verdict.of(right, fact if right else f"{fact}, not {count_words(answer)}")

    if not has_whole_tags(method.system):
        return Question("What is the running count?", judge, step=0.5)
    return Question("What is the running count?", judge, partial(parse_count, whole=True))


def _ask_true(running: float, decks: float) -> Question:
    digits = 1 if decks >= 1 else 2
    shown = f"{decks:.{digits}f}"

    def judge(answer: float) -> Verdict:
        # Counters divide roughly, then round or drop the fraction. All of that passes.
        right = any(
            abs(answer - true) <= 0.5 or answer in (int(true), true // 1)
            for true in (running / decks, running / round(decks, digits))
        )
        fact = f"{count_words(running)} over {shown} decks left is {true_words(running / decks)}"
        return Verdict.of(right, fact)

    return Question(f"With {shown} decks left, what is the true count?", judge)
