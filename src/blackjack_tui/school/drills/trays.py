"""These two drills show a discard tray, and ask for the decks left or the true count."""

import math
from random import Random

from blackjack_tui.counting.systems import count_words, decks_unseen, the_count, true_words
from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.school.drills.count_drill import CountDrill, CountingMethod
from blackjack_tui.school.drills.drill import Question, Tray, Verdict, read_number
from blackjack_tui.school.drills.scores import Accuracy
from blackjack_tui.text.counting import decks_words, system_title

_SHALLOWEST, _DEEPEST = 0.05, 0.85  # Of the shoe, unless the cut card lies deeper.
_FINEST = 1 / 48  # Of the shoe: the least that shows in the picture of a tray.
_SHUFFLES = 3  # The one with the largest count is asked, as most counts are near 0.


class TrayDrill(CountDrill):
    """This drill shows a tray, and asks how many decks are left."""

    scoreboard = Accuracy("tray")
    needs_a_true_count = True

    def instructions(self) -> tuple[str, ...]:
        method = self.method
        return (
            f"The whole shoe, {decks_words(method.rules.decks)}, fills the tray to the brim.",
            f"Say how many decks are not in it yet, to the nearest {method.deck_step:g}.",
        )

    def ask(self) -> Question:
        method = self.method
        rules, (tray, left) = method.rules, _some_depth(method, self.random)
        fair = [round(decks_unseen(rules, *guess), 2) for guess in _fair_guesses(method, left)]
        nearest = decks_words(decks_unseen(rules, left, method.deck_step))

        def judge(answer: float) -> Verdict:
            fact = f"{left} cards are left, or about {nearest}"
            return Verdict.of(min(fair) <= answer <= max(fair), fact)

        return Question("How many decks are left?", judge, _read_decks, method.deck_step, tray=tray)


class TrueCountDrill(CountDrill):
    """This drill shows a tray and a running count, and asks for the true count."""

    scoreboard = Accuracy("true")
    needs_a_true_count = True

    def instructions(self) -> tuple[str, ...]:
        method = self.method
        if not method.balanced:
            return (
                f"{system_title(method.system)}, being unbalanced here, needs no true count.",
                "However full the tray is, go by the running count, rounded down.",
            )
        return (
            f"Judge the decks left from the tray, to the nearest {method.deck_step:g}.",
            "Divide the running count by them, and round down: +2.8 is +2, and -0.2 is -1.",
        )

    def ask(self) -> Question:
        method = self.method
        rules, system, (tray, left) = method.rules, method.system, _some_depth(method, self.random)
        cards = rules.all_cards
        shuffles = (self.random.sample(cards, len(cards) - left) for _ in range(_SHUFFLES))
        counts = (sum(map(system.tag, seen)) for seen in shuffles)
        running = system.start(rules) + max(counts, key=abs)
        fair = [the_count(system, rules, running, *guess) for guess in _fair_guesses(method, left)]
        count = the_count(system, rules, running, left, method.deck_step)
        if method.balanced:
            decks = decks_unseen(rules, left, method.deck_step)
            text = "What is the true count?"
            fact = f"{count_words(running)} over {decks_words(decks)} is "
            fact += f"{true_words(running / decks)}, so the true count is {count_words(count)}"
        else:
            text = "What count do you go by?"
            fact = f"it is {count_words(count)}, with nothing to divide"

        def judge(answer: float) -> Verdict:
            right = min(fair) <= math.floor(answer) <= max(fair)
            near = right and math.floor(answer) != count
            return Verdict(True, f"Near enough: {fact}.") if near else Verdict.of(right, fact)

        told = f"The running count is {count_words(running)}."
        return Question(text, judge, tray=tray, fact=told)


def _some_depth(method: CountingMethod, random: Random) -> tuple[Tray, int]:
    """A tray, and the cards that are left."""
    rules, cards = method.rules, len(method.rules.all_cards)
    deepest = max(_DEEPEST, rules.penetration)
    dealt = random.randint(math.ceil(cards * _SHALLOWEST), int(cards * deepest))
    return Tray(rules.decks, dealt / cards), cards - dealt


def _fair_guesses(method: CountingMethod, left: int) -> list[tuple[int, float]]:
    """The cards that a good eye may see as left, each with a deck step to round them by."""
    rules = method.rules
    slack = round(len(rules.pack) * max(method.deck_step / 4, rules.decks * _FINEST))
    return [(left, 0), (left - slack, method.deck_step), (left + slack, method.deck_step)]


def _read_decks(text: str) -> float:
    try:
        if (decks := read_number(text)) >= 0:
            return decks
    except InputError:
        if not text.strip():
            raise InputError("Type a number of decks, like 2 or 0.5.") from None
    raise InputError(f"{quoted(text.strip())} is not a number of decks: type one like 2 or 0.5.")
