"""The drills in which cards go by: the running count, and a whole deck."""

from random import Random

from blackjack_tui.counting.systems import count_words, decks_unseen, true_words
from blackjack_tui.engine.shoe import Shoe
from blackjack_tui.school.count_drill import (
    AT_A_TIME,
    CountPlan,
    CountQuestion,
    CountVerdict,
    Run,
    in_flashes,
    read_number,
    read_whole,
)
from blackjack_tui.school.count_drills.books import GOOD_SECONDS
from blackjack_tui.school.count_drills.method import CountingMethod
from blackjack_tui.school.count_drills.words import tags_words
from blackjack_tui.text.counting import has_whole_tags

_FEWEST, _MOST = 12, 104  # Cards in a run.
_DEEPEST = 0.75  # Of the shoe.
_HELD_BACK = 3  # Or the count of a whole deck would be known beforehand.


def how_to_run(method: CountingMethod) -> tuple[str, ...]:
    start = count_words(method.system.start(method.rules))
    lines = tags_words(method.system), f"Start at {start}, and keep the count until the cards stop."
    if method.balanced:
        return (*lines, "The true count is the running count over the decks left.")
    return lines


def deal_running(method: CountingMethod, plan: CountPlan, random: Random) -> Run:
    """It stops without warning."""
    rules, size = method.rules, AT_A_TIME[plan.cards]
    cards = Shoe((), random.getrandbits(256), 0).shuffled(rules).cards
    most = min(_MOST, int(len(cards) * _DEEPEST))
    seen = cards[: size * random.randint(-(-_FEWEST // size), most // size)]
    running = method.system.start(rules) + sum(map(method.system.tag, seen))
    questions = [_ask_running(method, running)]
    if method.balanced:
        questions.append(_ask_true(running, decks_unseen(rules, len(cards) - len(seen))))
    return Run(tuple(questions), in_flashes(seen, plan))


def how_to_race(method: CountingMethod) -> tuple[str, ...]:
    return (
        tags_words(method.system),
        f"Start at 0, and turn the cards yourself. The last {_HELD_BACK} stay face down.",
        f"Aim for {GOOD_SECONDS} seconds.",
    )


def deal_deck(method: CountingMethod, plan: CountPlan, random: Random) -> Run:
    pack = method.rules.pack
    seen = tuple(random.sample(pack, len(pack) - _HELD_BACK))
    return Run((_ask_running(method, sum(map(method.system.tag, seen))),), in_flashes(seen, plan))


def _ask_running(method: CountingMethod, running: float) -> CountQuestion:
    def judge(answer: float) -> CountVerdict:
        fact = f"the running count is {count_words(running)}"
        right = answer == running
        return CountVerdict.of(right, fact if right else f"{fact}, not {count_words(answer)}")

    if not has_whole_tags(method.system):
        return CountQuestion("What is the running count?", read_number, judge, step=0.5)
    return CountQuestion("What is the running count?", read_whole, judge)


def _ask_true(running: float, decks: float) -> CountQuestion:
    shown = f"{decks:.{1 if decks >= 1 else 2}f}"

    def judge(answer: float) -> CountVerdict:
        # Counters divide roughly, then round or drop the fraction. All of that passes.
        right = any(
            abs(answer - true) <= 0.5 or answer in (int(true), true // 1)
            for true in (running / decks, running / float(shown))
        )
        fact = f"{count_words(running)} over {shown} decks left is {true_words(running / decks)}"
        return CountVerdict.of(right, fact)

    return CountQuestion(f"With {shown} decks left, what is the true count?", read_number, judge)
