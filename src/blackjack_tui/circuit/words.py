"""These are the Circuit's sentences, which both front ends use."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_tui.circuit import comps
from blackjack_tui.circuit.comps import Earnings, Mark, Perk
from blackjack_tui.circuit.differences import Difference
from blackjack_tui.circuit.road import LEVELS, ROUNDS, STOPS, Offer, RoadTable
from blackjack_tui.circuit.run import Run, StopResult
from blackjack_tui.engine import Rules
from blackjack_tui.engine.money import money
from blackjack_tui.settings.regulars import REGULARS
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import counted, move_word
from blackjack_tui.text.tournament import ordinal
from blackjack_tui.text.variants import VARIANT_WORDS

SHUT = "On the Circuit, comps buy hints and the chart between stops."
NO_LESSONS = "No hand was misplayed."
WELCOME = "Six tournaments lead to Las Vegas. Right decisions earn comps to spend here."
ABOUT = (
    (
        "The road",
        f"Each of the {len(STOPS)} stops is a tournament of {ROUNDS} rounds. The best two go on, "
        "and the final must be won. A failed stop uses up a re-entry, and without one the run "
        "is over.",
    ),
    (
        "Comps",
        f"A right decision earns {comps.EASY_COMPS}. One that copying the dealer would get wrong "
        f"is hard, and earns {comps.HARD_COMPS}, or {comps.UNUSUAL_COMPS} at an unusual table. "
        f"Your streak counts the hard ones since a mistake, and every {comps.STREAK} earn "
        f"{comps.STREAK_BONUS} more. Bets earn nothing.",
    ),
    (
        "No comp",
        "A decision with a hint earns nothing, and keeps your streak. So does a move off the "
        "chart in the last round, where it may be the only way to win.",
    ),
)


class PerkWords(NamedTuple):
    """The name of a perk, and what it does."""

    name: str
    about: str


PERKS = {
    Perk.HEAD_START: PerkWords("Head start", f"{money(comps.HEAD_START)} more at this stop"),
    Perk.LAST_BET: PerkWords("Last bet", "Bet last in the last round"),
    Perk.RE_ENTRY: PerkWords("Re-entry", "One more try, once a run"),
    Perk.HINTS: PerkWords(f"{comps.HINTS} hints", "Ask the coach at any stop"),
    Perk.CHART: PerkWords("The chart", "Open for all of this stop"),
}
_HABITS = {regular.name: regular.habit for regular in REGULARS}


def how_to_go_on(name: str | None) -> str:
    """Give the command that continues a run. It needs a `name` unless the usual player has it."""
    flag = f" --name {shlex.quote(name)}" if name else ""
    return f"The run is saved: blackjack-tui circuit{flag} goes on from right here."


def re_entries(count: int) -> str:
    return "1 re-entry" if count == 1 else f"{count or 'no'} re-entries"


def holdings(run: Run, just_earned: int = 0) -> list[str]:
    hints = [counted(run.hints, "hint")] if run.hints else []
    return [counted(run.comps + just_earned, "comp"), re_entries(run.re_entries), *hints]


def level_words(run: Run) -> str:
    return f"level {run.level}, {run.difficulty.name}"


def run_words(run: Run) -> list[str]:
    """What sets a run apart: its level, and its seed once that may be shown."""
    return [level_words(run), *([] if run.shown_seed is None else [f"seed {run.shown_seed}"])]


def not_saved(trouble: str) -> str:
    return f"The run cannot go on until this stop is saved: {trouble}."


def goal(run: Run) -> str:
    return "only the winner counts" if run.terms.places == 1 else "the best two go on"


def goal_in_brief(run: Run) -> str:
    return "only 1st counts" if run.terms.places == 1 else "best two go on"


def stop_name(stop: int) -> str:
    return "the final" if stop == len(STOPS) else f"stop {stop} of {len(STOPS)}"


def stop_terms(run: Run) -> str:
    return f"{run.terms.town}, {stop_name(run.stop)}: {ROUNDS} rounds, and {goal(run)}."


def chips_terms(run: Run) -> str:
    return f"You start with {money(run.chips)}, and each rival with {money(run.rivals_chips)}."


def rules_line(rules: Rules) -> str:
    decks = counted(rules.decks, VARIANT_WORDS[rules.variant].deck)
    return f"{decks}, {rules.blackjack}, {'hits' if rules.soft17 == 'hit' else 'stands on'} soft 17"


def pay_line(table: RoadTable) -> str:
    return f"hard decisions earn {comps.comps_for(Mark.HARD, table.unusual)}"


def rival_habits(run: Run, offer: Offer) -> list[tuple[str, str]]:
    return [
        (name, "plays to win" if run.is_keen(rival) else _HABITS[name])
        for rival, name in enumerate(offer.rivals)
    ]


def differences_heading(run: Run, found: Sequence[Difference]) -> str:
    last = run.last_table.title if run.results else "the usual chart"
    return f"{counted(len(found), 'change') if found else 'No change'} from {last}"


def new_move(offer: Offer, difference: Difference) -> str:
    return move_word(offer.rules, difference.move)


def change_line(offer: Offer, difference: Difference) -> str:
    before = move_word(offer.rules, difference.before)
    return f"{difference}: {new_move(offer, difference)}, not {before}"


def earned_line(marked: Mark, before: Earnings, after: Earnings) -> Line:
    if marked is Mark.WRONG:
        return Line("No comp: that was not the right play.", Tone.LOSS)
    if marked is Mark.UNMARKED:
        return Line("No comp for that one, and your streak stands.")
    why = "a hard one, played right" if marked is Mark.HARD else "right"
    if marked is Mark.HARD and after.streak % comps.STREAK == 0:
        why += f", and a streak of {after.streak}"
    return Line(f"+{counted(after.comps - before.comps, 'comp')}: {why}.", Tone.WIN)


def finish(result: StopResult) -> str:
    if not result.rounds:
        return "forfeited, since its game is gone"
    return f"{ordinal(result.place)} with {money(result.chips)}" if result.chips else "out of chips"


def right_words(results: Sequence[StopResult]) -> str:
    right = sum(result.earned.right for result in results)
    return f"{right} of {right + sum(result.earned.wrong for result in results)} decisions right"


def result_line(result: StopResult) -> str:
    town = STOPS[result.stop - 1].town
    return f"{town}, at {result.table}: {finish(result)}, {right_words([result])}"


def luck_words(percentile: float) -> str:
    return f"luck {percentile:.0f}%"


def next_stop(run: Run) -> str:
    chips = f"You have {money(run.chips)}, each rival {money(run.rivals_chips)}"
    return f"{run.terms.town}: {ROUNDS} rounds, {goal_in_brief(run)}. {chips}."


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
    earned = f"{right_words([last])}, +{counted(last.earned.comps, 'comp')}"
    return f"{STOPS[last.stop - 1].town}: {finish(last)}, {earned}."


def verdict(run: Run) -> str:
    if not run.won:
        return f"The run ends in {run.terms.town}, at {stop_name(run.stop)}."
    if run.level == len(LEVELS):
        return "You have won the Circuit at its hardest level!"
    return f"You have won the Circuit! Level {run.level + 1}, {LEVELS[run.level].name}, is open."


def reach(run: Run) -> str:
    return "won" if run.won else f"out at {stop_name(run.stop)}"


def to_share(run: Run) -> list[str]:
    """Three lines for a friend, which name no card. The marks differ in more than hue."""
    marks = ["🟩" if result.passed else "❌" for result in run.results]
    tried = {result.stop for result in run.results}
    marks += ["🏆"] if run.won else ["⬛"] * (len(STOPS) - len(tried))
    level = f" --level {run.level}" if run.level > 1 else ""
    return [
        f"Blackjack Circuit, {level_words(run)}: {reach(run)}",
        f"{''.join(marks)} {right_words(run.results)}",
        f"blackjack-tui circuit --seed {run.seed}{level}",
    ]


def circuit_line(runs: Sequence[Run]) -> str:
    """The words that home shows about a player's runs."""
    parts = [stop_name(run.stop) for run in runs[-1:] if run.begun and not run.over]
    if finished := [run for run in runs if run.over]:
        best = max(finished, key=lambda run: (run.won, run.level if run.won else run.stop))
        parts.append(
            f"your best: {f'won level {best.level}' if best.won else stop_name(best.stop)}"
        )
    return " · ".join(parts) or "six tournaments on the road to Las Vegas"
