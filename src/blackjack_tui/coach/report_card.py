"""A counter's report card shows what was right, what the rest cost, and what to practise."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.counting.bet_values import (
    ErrorCosts,
    certainty_equivalent,
    edge_by_count,
    share_given_up,
)
from blackjack_tui.counting.bets import CountedBet
from blackjack_tui.counting.plan import Plan
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.settings.shell import command_line
from blackjack_tui.settings.tables import TableChoice, as_flags
from blackjack_tui.store import decisions, skill_scores
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Mistake
from blackjack_tui.store.rows import load_game
from blackjack_tui.store.skill_scores import Aid, Scores, Skill, SkillScore
from blackjack_tui.text.coaching import mistake_place
from blackjack_tui.text.records import share_right
from blackjack_tui.text.terms import counted

_TREND_GAMES = 6
_ALL_GAMES = 1000
_ALL_MISTAKES = 10_000


class SuggestedDrill(NamedTuple):
    """A drill that a report card recommends, with the command that starts it."""

    drill: str  # Its name in the school's list of drills.
    title: str
    command: str
    why: str = ""

    def command_for(self, name: str, table: TableChoice, plan: Plan, is_kept: bool) -> str:
        """Spell the command. If the plan `is_kept`, the drill finds its plays without a file."""
        parts: dict[str, object] = (
            {} if self.drill == _CHART.drill else {"system": plan.system.name}
        )
        if self.drill == _INDICES.drill and plan.plays not in ("none", "top") and not is_kept:
            parts["plays"] = plan.plays
        if self.drill == _RUNNING.drill:
            parts["side-count"] = plan.side_count
        if self.drill == _BET.drill:
            parts["ramp"] = str(plan.ramp or "") or None
            parts |= {"enter": plan.enter, "leave": plan.leave, "abandon": plan.abandon}
        flags = (f"--{flag}={value}" for flag, value in parts.items() if value is not None)
        return command_line(*self.command.split(), *as_flags(table), "--name", name, *flags)


_CHART = SuggestedDrill("strategy", "Basic strategy", "drill")
_INDICES = SuggestedDrill("indices", "Index plays", "drill --indices")
_RUNNING = SuggestedDrill("running", "The running count", "count --drill running")
_BET = SuggestedDrill("bet", "The bet for a count", "count --drill bet")
_TRUE = SuggestedDrill("true", "The true count", "count --drill true")
_TRAY = SuggestedDrill("tray", "Decks left", "count --drill tray")
_DECK = SuggestedDrill("deck", "A deck against the clock", "count --drill deck")
# The order in which skills that are equally weak are recommended.
_FIRST_OF_EQUALS = [each.drill for each in (_RUNNING, _INDICES, _CHART, _BET)]
_MOST_SHARE_TOLD = 10  # Of the plan's win. A larger figure would tell a player no more.


class ReportCard(NamedTuple):
    """One counter's results in one game, skill by skill."""

    scores: Scores
    rounds: int
    given_up: float | None  # The share of the plan's win. None if the plan does not win.
    practice: list[SuggestedDrill]
    trend: list[str]  # The share right in each game, ending with this one.
    table: TableChoice
    plan: Plan
    is_kept: bool  # The plan is the one that the player keeps for this table.
    aids: dict[Aid, int]  # The rounds in which each was asked for.

    @classmethod
    def of(
        cls,
        database: Database,
        game: int,
        seat: int,
        name: str,
        calculator: Calculator,
        rules: Rules,
        plan: Plan,
    ) -> "ReportCard":
        """Sum up a seat's graded decisions. It blocks on the database and the calculator."""
        scores = skill_scores.scores(database, game, seat)
        bets = skill_scores.counted_bets(database, game, seat)
        if not (scores[Skill.BETS].cost or scores[Skill.RAISES].cost):
            cost = calculator.submit(_cost_of_tallied_bets, rules, plan, bets).result()
            scores[Skill.BETS] = scores[Skill.BETS]._replace(cost=cost)
        moves = scores[Skill.PLAYS].cost + scores[Skill.INSURANCE].cost
        costs = ErrorCosts(scores[Skill.RAISES].cost, scores[Skill.BETS].cost, moves)
        games = skill_scores.counter_games(database, name, _ALL_GAMES)
        earlier = [each for number, each in games if number <= game][:_TREND_GAMES]
        return cls(
            scores,
            rounds=sum(times for bet, times in bets if bet.cents),
            given_up=calculator.submit(share_given_up, rules, plan, costs, bets).result(),
            practice=_practice(
                scores,
                decisions.costliest(database, game, seat, _ALL_MISTAKES),
                plan.system.is_balanced(rules),
            ),
            trend=[share(total(each.values())) for each in reversed(earlier)],
            table=TableChoice(load_game(database, game).title, rules),
            plan=plan,
            is_kept=plan == skill_scores.kept_plan(database, name, rules),
            aids=skill_scores.aided_rounds(database, game, seat),
        )

    def figures(self) -> list[tuple[str, str]]:
        rows = [
            (
                f"{skill.capitalize()} right",
                f"{share(score)} of {score.asked:,}" if score.asked else "none graded",
            )
            for skill, score in self.scores.items()
        ]
        cost = round(100 * total(self.scores.values()).cost / max(1, self.rounds))
        trend = ", ".join(self.trend) if len(self.trend) > 1 else "after a second game"
        if aids := [f"{aid} in {counted(rounds, 'round')}" for aid, rounds in self.aids.items()]:
            rows.append(("Help asked for", ", ".join(aids)))
        return [
            *rows,
            ("Errors cost per 100 rounds", money(cost)),
            ("Errors give up", self._given_up_words()),
            ("Trend over games", trend),
        ]

    def _given_up_words(self) -> str:
        if not (self.plan.ramp and self.plan.ramp.steps):
            return "not known without a ramp"
        if self.given_up is None:
            return "not known: the plan itself loses"
        if not self.scores[Skill.RAISES].asked:
            return "not known until a raise comes up"
        if self.given_up > _MOST_SHARE_TOLD:
            return f"over {_MOST_SHARE_TOLD} times your plan's win"
        return f"{'about ' * bool(self.given_up)}{self.given_up:,.0%} of your plan's win"

    def lines(self, name: str) -> list[str]:
        return [
            f"Report card for {name}, after {counted(self.rounds, 'round')}:",
            *(f"  {label}: {value}" for label, value in self.figures()),
            "Practise next:",
            *(
                f"  {each.title} ({each.why}): "
                + each.command_for(name, self.table, self.plan, self.is_kept)
                for each in self.practice
            ),
        ]


def share(score: SkillScore) -> str:
    return share_right(score.asked, score.wrong)


def total(scores: Iterable[SkillScore]) -> SkillScore:
    return SkillScore(*map(sum, zip(*scores, strict=True)))


def in_brief(scores: Scores) -> str:
    return ", ".join(f"{skill} {share(score)}" for skill, score in scores.items() if score.asked)


def _cost_of_tallied_bets(rules: Rules, plan: Plan, bets: list[tuple[CountedBet, int]]) -> int:
    """Price the bets of a game from before format 6, which has only their totals at each count."""

    def worth(cents: int, richness: float) -> float:
        edge = edge_by_count(rules, plan).at(richness)
        return certainty_equivalent(rules, (cents,), edge, plan.bankroll)

    return round(
        sum(
            times * max(0, worth(bet.wanted, bet.richness) - worth(bet.cents, bet.richness))
            for bet, times in bets
            if bet.wanted is not None and bet.wanted != bet.cents
        )
    )


def _practice(
    scores: Scores, mistakes: list[tuple[Mistake, int]], balanced: bool
) -> list[SuggestedDrill]:
    """The weakest skills first. The drills that those rest on make up the three."""
    answers = scores[Skill.PLAYS].asked + scores[Skill.INSURANCE].asked
    bets = max(scores[Skill.BETS], scores[Skill.RAISES], key=lambda it: it.wrong / max(1, it.asked))
    weak = [
        (score.wrong / score.asked, drill._replace(why=f"{score.wrong:,} of {score.asked:,} wrong"))
        for drill, score in ((_RUNNING, scores[Skill.COUNTS]), (_BET, bets))
        if score.wrong
    ]
    for drill, by_count in ((_INDICES, True), (_CHART, False)):
        if own := [
            (mistake, times) for mistake, times in mistakes if bool(mistake.side) == by_count
        ]:
            wrong = sum(times for _, times in own)
            why = f"{wrong:,} wrong, such as {mistake_place(own[0][0])}"
            weak.append((wrong / max(1, answers), drill._replace(why=why)))
    weak.sort(key=lambda each: (-each[0], _FIRST_OF_EQUALS.index(each[1].drill)))
    chosen = [drill for _, drill in weak]
    rest = (_TRUE, _TRAY, _DECK) if balanced else (_DECK, _INDICES, _RUNNING)
    taken = {each.drill for each in chosen}
    spare = [each._replace(why="to keep it sharp") for each in rest if each.drill not in taken]
    return [*chosen, *spare][:3]
