"""The coach and the count, line by line."""

from blackjack_tui.coach.advice import NOTHING_TO_ADVISE, Advice, advise, advise_on_insurance
from blackjack_tui.coach.grading import judge
from blackjack_tui.coach.report import review
from blackjack_tui.engine import Action, Phase, View
from blackjack_tui.odds import chart_for, decide, edge_of_shoe
from blackjack_tui.odds.situation import Situation
from blackjack_tui.plain.lines import Commands, ask, say
from blackjack_tui.store.decisions import Decision
from blackjack_tui.training import counting
from blackjack_tui.training.counting import SHUFFLE_NEXT, Count, is_between_rounds, shoe_edge_words


def hint_lines(view: View) -> list[str]:
    if view.phase is Phase.INSURANCE:
        return advice_lines(advise_on_insurance(view))
    if view.phase is not Phase.PLAY:
        return [NOTHING_TO_ADVISE]
    situation = Situation.of(view)
    return advice_lines(advise(situation, decide(situation), view.hand.bet, chart_for(view.rules)))


def count_lines(view: View) -> list[str]:
    count = Count.of(view.unseen)
    about = count.decks_words
    if is_between_rounds(view):
        edge = (
            SHUFFLE_NEXT
            if view.last_round
            else shoe_edge_words(edge_of_shoe(view.rules, view.unseen))
        )
        about += f". {edge}"
    return [str(count), f"{about}."]


def quiz(view: View, commands: Commands) -> None:
    count = Count.of(view.unseen)

    def verdict(text: str) -> str:
        if text in ("pass", "skip"):
            return f"{count}."
        return counting.running_verdict(count, counting.parse_count(text, whole=True))

    own = {"count": lambda: [counting.NO_PEEKING], "help": lambda: [counting.HOW_TO_COUNT]}
    say(ask(f"{counting.QUIZ} (a number, or pass)", verdict, {**commands, **own}))


def advice_lines(advice: Advice) -> list[str]:
    best, *others = (f"{worth.move} {worth.amount}" for worth in advice.worths)
    return [f"Coach: {', '.join([f'{best} (best)', *others])}.", advice.reason]


def review_lines(before: View, action: Action) -> list[str]:
    decision = Decision.of(before, action)
    slip = judge(before.rules, decision) if decision else None
    return [review(before.rules, before.seat.name, slip)] if slip else []
