"""In these two drills cards go by, and the player keeps the running count."""

from functools import partial

from blackjack_tui.cards import Card
from blackjack_tui.counting.side_count import aces_a_deck, running_for_bets
from blackjack_tui.counting.systems import count_words, decks_unseen, true_words
from blackjack_tui.engine.cards import ACE, points
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.school.drills.count_drill import CountDrill, CountingMethod
from blackjack_tui.school.drills.drill import AT_A_TIME, DrillSettings, Question, Verdict
from blackjack_tui.school.drills.scores import GOOD_SECONDS, Speeds, Times
from blackjack_tui.text.counting import (
    decks_words,
    has_whole_tags,
    parse_count,
    side_count_words,
    start_words,
    tags_words,
)
from blackjack_tui.text.terms import counted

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
        true = ["The true count is the running count over the decks left."] * method.balanced
        return (*lines, *true, *side_count_words(method.plan, method.rules))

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
        if method.side_count:
            aces = _ask_aces(method, running, seen)
            follow_up = follow_up._replace(follow_up=aces) if follow_up else aces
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


def _ask_aces(method: CountingMethod, running: float, seen: tuple[Card, ...]) -> Question:
    """Ask for the side count, and then for the running count as it corrects that for the bet."""
    rules, system, step = method.rules, method.system, method.deck_step
    gone, left = sum(points(card) == ACE for card in seen), len(rules.all_cards) - len(seen)
    aces, judged = aces_a_deck(rules) * rules.decks - gone, decks_unseen(rules, left, step)
    corrected = running_for_bets(system, rules, running, aces, left, step)

    def judge_aces(answer: float) -> Verdict:
        return Verdict.of(answer == gone, f"{counted(gone, 'ace')} went by, which leaves {aces}")

    def judge_corrected(answer: float) -> Verdict:
        return Verdict.of(
            abs(answer - corrected) <= 0.5,
            f"{aces} left in place of {aces_a_deck(rules) * judged:g} turns "
            f"{count_words(running)} into {count_words(round(corrected, 1))}",
        )

    text = f"With {decks_words(judged)} left, what is the running count for bets?"
    last = Question(text, judge_corrected) if method.plan.ace_weight else None
    whole = partial(parse_count, whole=True)
    return Question("How many aces went by?", judge_aces, whole, follow_up=last)
