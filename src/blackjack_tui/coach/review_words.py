"""These are the sentences of a summary and of a review, which both front ends show."""

from collections.abc import Callable, Sequence

from blackjack_tui.coach.advice import Worth
from blackjack_tui.coach.grades import Grade
from blackjack_tui.coach.luck import Luck
from blackjack_tui.coach.review import GradedDecision, ReviewedRound
from blackjack_tui.coach.summary import LEAST_FOR_A_RANK, SeatSummary
from blackjack_tui.counting.bets import Stake
from blackjack_tui.counting.systems import count_words
from blackjack_tui.engine import Answer, Move, Rules, View
from blackjack_tui.engine.cards import ACE
from blackjack_tui.engine.legal import offers_even_money
from blackjack_tui.engine.money import money, signed
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.store.decisions import BetDecision, Choice, Goal
from blackjack_tui.store.stats import Tally
from blackjack_tui.text.chances import aim_of, percent
from blackjack_tui.text.coaching import boxes_words, cost_words, points, review
from blackjack_tui.text.moves import Wording
from blackjack_tui.text.plots import StripPlot
from blackjack_tui.text.records import play_lines, right_decisions, right_share, whole_percentile
from blackjack_tui.text.terms import NetText, capitalised, counted, listed
from blackjack_tui.text.tournament import ordinal

NO_RANK = f"no rank under {LEAST_FOR_A_RANK} decisions"
NOT_FINISHED = "This round is not finished."

# Each word, with the percentile below which it is used.
_LUCK_WORDS = {"very unlucky": 10, "unlucky": 35, "average luck": 65, "lucky": 90}


def luck_word(percentile: float) -> str:
    return next((word for word, end in _LUCK_WORDS.items() if percentile < end), "very lucky")


def luck_odds(percentile: float) -> str:
    """Spell a percentile like `luckier than 9 games in 10`."""
    share = max(percentile, 100 - percentile)
    games = f"{round(share / 10)} games in 10"
    if share >= 95:
        games = f"{whole_percentile(share)} games in 100"
    return f"{'luckier' if percentile >= 50 else 'unluckier'} than {games}"


def luck_in_brief(luck: Luck) -> NetText:
    """Spell luck like `+$120, 91st percentile`."""
    return NetText(luck.cents, f", {ordinal(whole_percentile(luck.percentile))} percentile")


def skill_and_luck(tally: Tally, luck: Luck | None, by_count: bool) -> list[tuple[str, str]]:
    """List the statistics' figures. The last three add up to the net, and wait for `luck`.

    A mistake in a round that is still open has no result yet, and so says nothing of luck.
    """
    waiting = "..." if tally.rounds else NetText(0)
    return [
        right_decisions(tally),
        ("Wrong moves" if tally.bet_cost else "Mistakes", NetText(-tally.cost)),
        (
            "Edge by the count" if by_count else "House edge",
            NetText(luck.expected) if luck else waiting,
        ),
        ("Luck", luck_in_brief(luck) if luck else waiting),
    ]


def mistakes_words(tally: Tally) -> str:
    """Say what the wrong moves and the wrong bets cost, in money and in points of chance."""
    parts = []
    if tally.mistakes:
        costs = [money(tally.cost)] if tally.cost or not tally.chance_lost else []
        costs += [points(tally.chance_lost)] if tally.chance_lost else []
        parts.append(f"{counted(tally.mistakes, 'mistake')} cost {' and '.join(costs)}")
    if tally.bet_chance_lost:
        cost = points(tally.bet_chance_lost) + ("" if tally.chance_lost else " of chance")
        return "; ".join([*parts, f"{counted(tally.bet_mistakes, 'bet')} cost {cost}"])
    if tally.bet_mistakes:
        parts.append(f"{counted(tally.bet_mistakes, 'wrong bet')} cost {money(tally.bet_cost)}")
    return " and ".join(parts) or "no mistakes"


def summary_lines(summary: SeatSummary) -> list[str]:
    """Say how one seat played. There is nothing to say of one that has not."""
    tally, lines = summary.tally, []
    if tally.graded:
        right = f"{right_share(tally)} of {counted(tally.graded, 'decision')} right"
        rank = f" Rank: {summary.rank}." if summary.rank else ""
        lines.append(f"{right}, and {mistakes_words(tally)}.{rank}")
    elif tally.bet_mistakes:
        lines.append(f"{capitalised(mistakes_words(tally))}.")
    if luck := summary.luck:
        word, odds = capitalised(luck_word(luck.percentile)), luck_odds(luck.percentile)
        lines.append(f"{word}: {odds}. Luck came to {signed(luck.cents)}.")
    return [f"  {line}" if place else f"{summary.name}: {line}" for place, line in enumerate(lines)]


def honours(summaries: Sequence[SeatSummary]) -> list[str]:
    """Name the best player, the luckiest and the biggest win, where several people played."""
    played = [each for each in summaries if each.tally.rounds]
    if len(played) < 2:
        return []
    lines = []
    if decided := [each for each in played if each.tally.graded]:
        # Somebody with a rank has shown more than somebody without.
        names, best = _leaders(
            decided,
            lambda each: (
                bool(each.rank),
                -each.tally.all_chance_lost,
                -each.cost_share,
                -each.tally.mistakes / each.tally.graded,
            ),
        )
        lines.append(f"Best player: {names}, with {right_share(best.tally)} right.")
    names, luckiest = _leaders(played, lambda each: (each.luck.percentile if each.luck else 0,))
    if luckiest.luck:
        lines.append(f"Luckiest: {names}, {luck_odds(luckiest.luck.percentile)}.")
    names, winner = _leaders(played, lambda each: (each.tally.biggest_win,))
    if cents := winner.tally.biggest_win:
        lines.append(f"Biggest win: {names}, {money(cents)} in one round.")
    return lines


def _leaders(
    summaries: Sequence[SeatSummary], score: Callable[[SeatSummary], tuple[float, ...]]
) -> tuple[str, SeatSummary]:
    """Name all who share the highest score, and give one of them for the figures."""
    first = max(summaries, key=score)
    return listed((each.name for each in summaries if score(each) == score(first)), "and"), first


def situation_words(grade: Grade) -> str:
    """Name the decision, like `Hard 11 against a 6`."""
    if not grade.judgement:
        return SIDE_BETS[grade.side_bet].name if grade.side_bet else "The bet"
    situation = grade.judgement.situation
    if isinstance(grade.choice, Answer):
        return "Even money" if _is_even_money(grade) else "Insurance"
    hand = f"{'Soft' if situation.hand.soft else 'Hard'} {situation.total}"
    if Move.SPLIT in situation.moves:
        hand = f"A pair of {'ace' if situation.hand.soft else situation.cards[0]}s"
    up = {ACE: "an ace", 8: "an 8"}.get(situation.up, f"a {situation.up}")
    return f"{hand} against {up}"


def verdict(grade: Grade) -> str:
    """Say whether a choice was right, or else what it cost."""
    made = f"{situation_words(grade)}: {_doing(grade)}"
    if not grade.goal:
        return f"{made}."
    if grade.right:
        return f"{made} was right."
    if round(grade.cost):
        return f"{made} cost {cost_words(grade.goal, grade.cost)}."
    if not grade.judgement:
        return f"{made} was wrong, and {choice_name(grade, grade.wanted)} was right."
    return f"{made} was wrong, but cost nothing here."


def step_words(decision: GradedDecision) -> str:
    """Give the verdict on a seat's own decision, or else say what a rival bet."""
    if decision.rival:
        return f"{decision.rival} bets {choice_name(decision.grade, decision.grade.choice)}."
    return verdict(decision.grade)


def remark(rules: Rules, name: str, grade: Grade) -> str:
    """What the coach says at the table after a mistake."""
    if (mistake := grade.mistake) and grade.judgement:
        return review(rules, name, mistake, grade.judgement.at_count)
    if grade.goal is Goal.PLACE:
        cost = f"{capitalised(_doing(grade))} cost {cost_words(grade.goal, grade.cost)}"
        return f"Coach: {name}, {choice_name(grade, grade.wanted)} was best. {cost}."
    return f"Coach: {name}, {grade.reason[:1].lower()}{grade.reason[1:]}"


def _doing(grade: Grade) -> str:
    choice = grade.choice
    if isinstance(choice, Stake):
        return boxes_words(choice) if choice.boxes else "walking" if choice.walks else "sitting out"
    assert grade.judgement
    return (
        "taking it" if choice is Answer.YES else Wording.of(grade.judgement.situation).doing(choice)
    )


def choice_name(grade: Grade, choice: Choice) -> str:
    """Name one of the choices that a decision had."""
    if isinstance(choice, Stake):
        return boxes_words(choice)
    assert grade.judgement
    if choice is Answer.YES and _is_even_money(grade):
        return "even money"
    return Wording.of(grade.judgement.situation).name(choice)


def worths(grade: Grade) -> dict[Choice, Worth]:
    """Give what each choice is worth, with the best first."""
    values = grade.values.items()
    return {each: Worth(choice_name(grade, each), value, grade.goal) for each, value in values}


def marks(grade: Grade, choice: Choice) -> list[str]:
    """Give the words that stand beside a choice: whether it is best, wanted or the one made."""
    judged = grade.judgement
    has_plan = grade.goal is Goal.BANKROLL or (judged and judged.at_count is not None)
    is_planned = has_plan and choice == grade.wanted and not grade.right
    first = "plan" if is_planned else "best" if choice == grade.best else ""
    return [word for word in (first, "yours" if choice == grade.choice else "") if word]


def count_lines(decision: GradedDecision) -> list[str]:
    """Give the count that a counter had at a decision, part by part."""
    made = decision.stored.decision
    if decision.kept_count:
        return decision.kept_count.parts
    if isinstance(made, BetDecision) and made.at_count is not None:
        return [f"count {count_words(made.at_count)}"]
    return []


def result_words(reviewed: ReviewedRound) -> str:
    if not (play := reviewed.play):
        return NOT_FINISHED
    return f"The round's net was {signed(play.net)}, leaving {money(play.balance)}."


def decision_lines(decision: GradedDecision) -> list[str]:
    """Give a decision's verdict, the value of each choice and the reason, for `--plain`."""
    grade = decision.grade
    values = []
    for move, worth in worths(grade).items():
        marked = ", ".join(marks(grade, move))
        values.append(f"{worth.move} {worth.amount}" + (f" ({marked})" if marked else ""))
    heading = "Chances" if grade.goal is Goal.PLACE else "Values"
    details = (
        f"{capitalised(', '.join(count))}." if (count := count_lines(decision)) else "",
        f"{heading}: {', '.join(values)}." if values else "",
        grade.reason,
    )
    return [step_words(decision), *(f"  {line}" for line in details if line)]


def round_lines(reviewed: ReviewedRound) -> list[str]:
    """Tell a whole round with the verdict on each decision, for `--plain`."""
    play = reviewed.play
    return [
        *(play_lines(reviewed.end.rules, play) if play else [NOT_FINISHED]),
        *(line for decision in reviewed.decisions for line in decision_lines(decision)),
    ]


def _is_even_money(grade: Grade) -> bool:
    judged = grade.judgement
    return bool(judged and offers_even_money(judged.situation.rules, judged.situation.hand))


def chances_plot(view: View, moments: Sequence[tuple[str, Sequence[float]]]) -> StripPlot:
    """Plot what `GameReview.chances` found."""
    strips = {seat.name: [each[i] for _, each in moments] for i, seat in enumerate(view.seats)}
    heading = f"Each seat's chance {aim_of(view.rules)}, before each round"
    return StripPlot(heading, [moment for moment, _ in moments], strips, percent)
