"""A run of the Circuit is played line by line here: the road between stops, and each stop."""

from contextlib import suppress
from functools import partial

from blackjack_tui.app.circuit import Circuit
from blackjack_tui.app.games import Changes
from blackjack_tui.circuit import words
from blackjack_tui.circuit.comps import SHOP
from blackjack_tui.circuit.road import Offer
from blackjack_tui.circuit.run import Run
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.circuit.table import StopViewer
from blackjack_tui.engine import InputError, Phase
from blackjack_tui.odds import chart_move
from blackjack_tui.plain.help import move_line
from blackjack_tui.plain.lines import Commands, Leave, Lines, read_number, read_yes_or_no
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.text.records import decision_word
from blackjack_tui.text.rules import in_brief
from blackjack_tui.text.story import THANKS, recap
from blackjack_tui.text.terms import capitalised, counted, listed
from blackjack_tui.text.tournament import round_heading

_MOST_DIFFERENCES = 5
_ABOUT = [text for _, text in words.ABOUT]
_GIVE_UP = "give up"
_SURE = "Give up this run? It ends here. (yes or no) [no]"


class PlainStop(PlainTable):
    """This table plays one stop, where hints and the chart must have been bought."""

    _viewer: StopViewer

    def __init__(self, lines: Lines, viewer: StopViewer) -> None:
        super().__init__(lines, viewer)
        others = "At any question: hint, chart, comps, chips, rules, count, help, quit."
        self._commands["help"] = lambda: [*_ABOUT, move_line(viewer.view.rules), others]
        self._commands["chart"] = self._chart
        self._commands["comps"] = self._comps

    def _greet(self) -> None:
        viewer, say = self._viewer, self._lines.say
        rules = ", ".join(in_brief(viewer.view.rules))
        say("", f"{viewer.road_table.title}: {rules}. Type help at any question.")
        if viewer.view.phase is not Phase.OVER:
            say(*(line.text for line in viewer.greeting))
            say("", round_heading(viewer.view), *recap(viewer.view))

    def _hint(self) -> list[str]:
        self._viewer.spend_hint()
        return super()._hint()

    def _chart(self) -> list[str]:
        view = self._viewer.view
        if not self._viewer.has_chart:
            raise InputError(words.SHUT)
        if view.phase not in (Phase.PLAY, Phase.INSURANCE):
            raise InputError("The chart is read once you have a hand to play.")
        return [f"The chart says: {decision_word(view.rules, chart_move(view), view.hand)}."]

    def _comps(self) -> list[str]:
        run, earned = self._viewer.run, self._viewer.earned
        held = listed(words.holdings(run, earned.comps), "and")
        return [f"You have {held}. Your streak is {earned.streak}."]


def play(lines: Lines, circuit: Circuit, saved: SavedRun, changes: Changes) -> None:
    """Play a run until it ends, or the player leaves."""
    run, viewer = saved.run, None
    lines.say(f"The Circuit: {saved.player}, {', '.join(words.run_words(run))}.")
    with suppress(Leave, KeyboardInterrupt):
        while not saved.run.over:
            offer = None if saved.run.table else _between_stops(lines, saved)
            if not saved.run.over:
                viewer = circuit.play_stop(saved, offer, changes, animated=False)
                PlainStop(lines, viewer).play()
                while reason := viewer.held_up(retry=True):
                    lines.ask(f"{reason} Press Enter to try again, or type quit.", str, {})
                viewer.stand_up()
                saved.catch_up()
        lines.say("", *_ending(saved))
        return
    if viewer and (not viewer.is_over or viewer.held_up()):
        lines.say("", *viewer.leave())
    else:
        lines.say("", *saved.parting, THANKS)


def _between_stops(lines: Lines, saved: SavedRun) -> Offer | None:
    """Show the road, and ask what to buy and where to sit. None means that the run is given up."""
    run = saved.run
    lines.say("", words.news(run), *saved.lessons(run.results[-1:]))
    lines.say(*([words.what_follows(run)] if run.results else []), "", words.stop_terms(run))
    for number, offer in enumerate(saved.offers, 1):
        lines.say(*_offer_lines(saved, number, offer))
    commands = {
        "help": lambda: [*_ABOUT, f"Type a number, an empty line, {_GIVE_UP}, or quit."],
        "comps": lambda: [f"You have {listed(words.holdings(saved.run), 'and')}."],
    }
    _shop(lines, saved, commands)
    if saved.run.over:
        return None
    lines.say(words.chips_terms(saved.run))
    chosen = _ask_number(lines, saved, "Which table? (1 or 2) [1]", range(1, 3), commands)
    return saved.offers[chosen - 1] if chosen else None


def _offer_lines(saved: SavedRun, number: int, offer: Offer) -> list[str]:
    table, found = offer.table, saved.differences(offer)
    rivals = (" ".join(rival) for rival in words.rival_habits(saved.run, offer))
    hands = [words.change_line(offer, each) for each in found[:_MOST_DIFFERENCES]]
    hands += [f"and {len(found) - len(hands)} more"] if len(found) > len(hands) else []
    return [
        f"Table {number}, {table.title}: {', '.join(in_brief(offer.rules))}.",
        f"  {table.twist}. {capitalised(words.pay_line(table))} comps.",
        f"  {'; '.join(rivals)}.",
        f"  {words.differences_heading(saved.run, found)}{': ' * bool(found)}{'; '.join(hands)}.",
    ]


def _shop(lines: Lines, saved: SavedRun, commands: Commands) -> None:
    perks = list(SHOP)
    lines.say("", words.chips_terms(saved.run), "Comps buy:")
    for number, perk in enumerate(perks, 1):
        name, about = words.PERKS[perk]
        lines.say(f"  {number}. {name}, {counted(SHOP[perk].price, 'comp')}. {about}.")
    while not all(map(saved.run.refusal, perks)):
        held = listed(words.holdings(saved.run), "and")
        prompt = f"You have {held}. Buy what? (1 to {len(perks)}, or 0 to go on) [0]"
        if not (number := _ask_number(lines, saved, prompt, range(len(perks) + 1), commands)):
            return
        try:
            saved.change(partial(Run.buy, perk=perks[number - 1]))
            lines.say(f"Bought: {words.PERKS[perks[number - 1]].name.lower()}.")
        except InputError as error:
            lines.say(str(error))
    lines.say(f"You have {listed(words.holdings(saved.run), 'and')}, and can buy nothing now.")


def _ask_number(lines: Lines, saved: SavedRun, prompt: str, fit: range, commands: Commands) -> int:
    """An empty line is the first number that fits. Giving up the run is 0."""

    def read(text: str) -> int:
        if text == _GIVE_UP:
            saved.run.give_up()  # It refuses a run that has not begun.
            if lines.at_keyboard and not lines.ask(_SURE, _read_sure, {}):
                raise InputError("The run goes on.")
            saved.change(Run.give_up)
            return 0
        return read_number(text, fit, fit[0])

    return lines.ask(prompt, read, commands)


def _read_sure(text: str) -> bool:
    return read_yes_or_no(text or "no")


def _ending(saved: SavedRun) -> list[str]:
    run = saved.run
    return [
        words.verdict(run),
        "",
        "The review:",
        *(f"{words.result_line(result)}." for result in run.results),
        *(saved.lessons(run.results) or [words.NO_LESSONS]),
        "",
        *words.to_share(run),
    ]
