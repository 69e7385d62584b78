"""These are the Circuit's sentences about runs and stops, which both front ends use."""

import shlex
from collections.abc import Sequence

from blackjack_tui.circuit import comps
from blackjack_tui.circuit.comps import Purchase
from blackjack_tui.circuit.progress import best_run
from blackjack_tui.circuit.road import LEVELS, ROUNDS, STOPS, Rival, twists_of
from blackjack_tui.circuit.run import Run, StopResult
from blackjack_tui.circuit.twists import TWISTS_BY_NAME
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.settings.regulars import REGULARS, Strength
from blackjack_tui.text.records import whole_percentile
from blackjack_tui.text.terms import counted, listed
from blackjack_tui.text.tournament import ordinal

SHUT = "The coach and the chart open in assisted mode. It is free, and marks the run."
NO_LESSONS = "No decision was wrong."
WELCOME = "Six tournaments lead to Las Vegas, and each begins with a perk for the run."
ABOUT = (
    (
        "The road",
        f"Each of the {len(STOPS)} stops is a tournament of {ROUNDS} rounds, with a twist from its "
        "host. The best two go on, and the final must be won. The rivals start ahead, so small "
        "bets will not do. A failed stop uses up a re-entry, and without one the run is over.",
    ),
    (
        "Perks",
        "Before each new stop you pick one of three perks, which lasts for the run. Many change "
        "the rules for you alone, and with them the right play. Your edge is what you win on "
        "average, as a share of your bet. Finished runs open more perks.",
    ),
    (
        "Comps",
        f"A stop earns {comps.FULL_COMPS} comps if all your decisions are right, and none if half "
        "are. In its last three rounds bets count too, and a decision is right if it gives about "
        "the best chance to go on. Comps buy a new offer, a second pick or a re-entry.",
    ),
    ("Assisted", SHUT),
)
PURCHASES = {
    Purchase.NEW_OFFER: "New offer",
    Purchase.SECOND_PICK: "Second pick",
    Purchase.RE_ENTRY: "Re-entry",
}
_HABITS = {regular.name: regular.habit for regular in REGULARS}
_STRENGTHS = {Strength.THUMB: "plays to win", Strength.SOLVER: "knows the best bets"}


def how_to_go_on(name: str | None) -> str:
    """Give the command that continues a run. It needs a `name` unless the usual player has it."""
    flag = f" --name {shlex.quote(name)}" if name else ""
    return f"The run is saved: blackjack-tui circuit{flag} goes on from right here."


def not_saved(trouble: str) -> str:
    return f"The run cannot go on until this stop is saved: {trouble}."


def re_entries(count: int) -> str:
    return "1 re-entry" if count == 1 else f"{count or 'no'} re-entries"


def holdings(run: Run) -> list[str]:
    return [counted(run.comps, "comp"), re_entries(run.re_entries)]


def level_words(run: Run) -> str:
    return f"level {run.level}, {run.difficulty.name}{', assisted' * run.assisted}"


def run_words(run: Run, brief: bool = False) -> list[str]:
    """What sets a run apart: its level, and its seed once that may be shown."""
    level = [run.difficulty.name, *["assisted"] * run.assisted] if brief else [level_words(run)]
    return [*level, *([] if run.shown_seed is None else [f"seed {run.shown_seed}"])]


def goal(run: Run) -> str:
    return "only the winner counts" if run.terms.places == 1 else "the best two go on"


def goal_in_brief(run: Run) -> str:
    return "only 1st counts" if run.terms.places == 1 else "best two go on"


def stop_name(stop: int) -> str:
    return "the final" if stop == len(STOPS) else f"stop {stop} of {len(STOPS)}"


def stop_terms(run: Run, rules: Rules) -> str:
    return f"{run.terms.town}, {stop_name(run.stop)}: {rules.rounds} rounds, and {goal(run)}."


def twist_line(run: Run, player: str) -> str:
    return f"{run.rivals(player)[0].name}'s {run.twist.name}: {run.twist.text}"


def limits(rules: Rules) -> str:
    return f"{money(rules.minimum)} to {money(rules.maximum or 0)}"


def twists_ahead(run: Run) -> list[tuple[str, str]]:
    """Each town that is still to come, with its twist."""
    towns = list(zip(STOPS, twists_of(run.seed), strict=True))[run.stop - 1 :]
    return [(stop.town, f"{twist.name}. {twist.text}") for stop, twist in towns]


def manner(rival: Rival, brief: bool = False) -> str:
    return _STRENGTHS.get(rival.strength, "bets by habit" if brief else _HABITS[rival.name])


def build_words(run: Run) -> str:
    return listed([perk.name for perk in run.perks], "and") if run.perks else "no perks"


def finish(result: StopResult) -> str:
    if not result.rounds:
        return "forfeited, since its game is gone"
    if result.chips:
        return f"{ordinal(result.place)} with {money(result.chips)}"
    # A knockout takes the seat's chips away, so the player may not have lost them all.
    twist = TWISTS_BY_NAME.get(result.table)
    if twist and twist.everyone.knockout == result.rounds:
        return f"out after round {result.rounds}"
    return "out of chips"


def right_words(results: Sequence[StopResult], brief: bool = False) -> str:
    right = sum(result.marks.right for result in results)
    made = sum(result.marks.made for result in results)
    return f"{right} of {made} {'right' if brief else 'decisions right'}"


def result_line(result: StopResult, brief: bool = False) -> str:
    town = STOPS[result.stop - 1].town
    return f"{town}, {result.table}: {finish(result)}, {right_words([result], brief)}"


def luck_words(percentile: float) -> str:
    return f"luck {whole_percentile(percentile)}%"


def outcome(run: Run) -> str:
    """Say how the latest stop ended, and what follows."""
    result = run.results[-1]
    return f"You {'finish' if result.chips else 'are'} {finish(result)}. {what_follows(run)}"


def what_follows(run: Run) -> str:
    """Say what the latest result means for the run."""
    if run.over:
        return verdict(run)
    if run.results[-1].passed:
        return f"On to {run.terms.town}!"
    return "A re-entry gives you another try."


def news(run: Run) -> str:
    """The line that opens the road between stops."""
    if not run.results:
        return WELCOME
    last = run.results[-1]
    earned = f"{right_words([last])}, +{counted(last.comps, 'comp')}"
    return f"{STOPS[last.stop - 1].town}: {finish(last)}, {earned}."


def verdict(run: Run) -> str:
    if not run.over:
        return f"The run has reached {run.terms.town}, {stop_name(run.stop)}."
    if not run.won:
        return f"The run ends in {run.terms.town}, at {stop_name(run.stop)}."
    if run.level == len(LEVELS):
        return "You have won the Circuit at its hardest level!"
    return f"You have won the Circuit! Level {run.level + 1}, {LEVELS[run.level].name}, is open."


def reach(run: Run) -> str:
    return "won" if run.won else f"{'out ' * run.over}at {stop_name(run.stop)}"


def entry_line(run: Run, player: str) -> str:
    """A run's line in the records."""
    return f"Circuit · {player} · {level_words(run)} · {reach(run)}"


def to_share(run: Run) -> list[str]:
    """The lines for a friend, which name no card. The marks differ in more than hue."""
    assert run.over
    marks = ["🟩" if result.passed else "❌" for result in run.results]
    tried = {result.stop for result in run.results}
    marks += ["🏆"] if run.won else ["⬛"] * (len(STOPS) - len(tried))
    level = f" --level {run.level}" if run.level > 1 else ""
    return [
        f"Blackjack Circuit, {level_words(run)}: {reach(run)}",
        f"{''.join(marks)} {right_words(run.results)}",
        *([" + ".join(perk.name for perk in run.perks)] if run.perks else []),
        f"blackjack-tui circuit --seed {run.seed}{level}",
    ]


def circuit_line(runs: Sequence[Run]) -> str:
    """The words that home shows about a player's runs."""
    parts = [stop_name(run.stop) for run in runs[-1:] if run.begun and not run.over]
    if best := best_run(runs):
        how_far = f"won level {best.level}" if best.won else stop_name(best.stop)
        parts.append(f"your best: {how_far}{', assisted' * best.assisted}")
    return " · ".join(parts) or "six tournaments on the road to Las Vegas"
