"""A run of the Circuit is played line by line here: the road between stops, and each stop."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from blackjack_tui.app.circuit import Circuit
from blackjack_tui.app.games import Changes
from blackjack_tui.circuit import perk_words, words
from blackjack_tui.circuit.comps import Purchase
from blackjack_tui.circuit.differences import RuleEffect, in_chart_order
from blackjack_tui.circuit.run import Run
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.circuit.table import StopViewer
from blackjack_tui.engine import InputError, Phase
from blackjack_tui.engine.money import money
from blackjack_tui.plain.help import move_line
from blackjack_tui.plain.lines import Leave, Lines, not_an_answer, read_yes_or_no
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.text.story import THANKS, recap
from blackjack_tui.text.terms import capitalised, counted, listed
from blackjack_tui.text.tournament import round_heading

_MOST_DIFFERENCES = 4
_ABOUT = [text for _, text in words.ABOUT]
_SURE = "Give up this run? It ends here. (yes or no) [no]"
_SHUT = f"{words.SHUT} Type assist to turn it on."
_ASSISTED = "The run is assisted now: hint and chart work at the table."
_WORDS = {"new": Purchase.NEW_OFFER, "second": Purchase.SECOND_PICK, "re-entry": Purchase.RE_ENTRY}
_ROAD_HELP = (
    f"Type {listed(list(_WORDS), 'or')} to spend comps. Also: changes, perks, road, comps, "
    "assist, give up, quit."
)


class PlainStop(PlainTable):
    """This table plays one stop, where the coach and the chart open only in assisted mode."""

    _viewer: StopViewer

    def __init__(self, lines: Lines, viewer: StopViewer) -> None:
        super().__init__(lines, viewer)
        others = "At any question: perks, comps, assist, hint, chart, chips, rules, quit."
        self.commands["help"] = lambda: [*_ABOUT, move_line(viewer.view.rules), others]
        self.commands["perks"] = lambda: _build_lines(viewer.run)
        self.commands["comps"] = self._comps
        self.commands["assist"] = self._assist
        for word in ("hint", "chart"):
            self.commands[word] = partial(self._if_assisted, self.commands[word])

    def greet(self) -> None:
        viewer, say = self._viewer, self._lines.say
        if viewer.view.phase is not Phase.OVER:
            say("", *(line.text for line in viewer.greeting), "Type help at any question.")
            say("", round_heading(viewer.view), *recap(viewer.view))

    def _assist(self) -> list[str]:
        self._viewer.assist()
        return [_ASSISTED]

    def _if_assisted(self, command: Callable[[], Sequence[str]]) -> Sequence[str]:
        if not self._viewer.run.assisted:
            raise InputError(_SHUT)
        return command()

    def _comps(self) -> list[str]:
        run, marks = self._viewer.run, self._viewer.marks
        earns = counted(marks.comps(run.full_comps), "comp")
        return [_held(run), f"So far {marks.right} of {marks.made} are right, which earns {earns}."]


class PlainRoad:
    """The road between two stops: it asks for the picks and the purchases, and when to sit down."""

    def __init__(self, lines: Lines, circuit: Circuit, saved: SavedRun) -> None:
        self._lines = lines
        self._saved = saved
        self._commands = {
            "help": lambda: [*_ABOUT, _ROAD_HELP],
            "comps": lambda: [_held(saved.run), _prices(saved.run)],
            "perks": lambda: perk_words.catalogue(circuit.feats(saved.player)),
            "road": self._road,
            "changes": self._all_changes,
            "assist": self._assist,
        }

    def travel(self) -> None:
        """Return when the player is ready to sit down, or has given the run up."""
        run, say = self._saved.run, self._lines.say
        say("", words.news(run), *self._saved.lessons(run.results[-1:]))
        say(*([words.what_follows(run)] if run.results else self._road()))
        is_ready = False
        while not (is_ready or self._saved.run.over):
            is_ready = self._ask_for_a_pick() if self._saved.run.picks else self._ask_to_sit()

    def _ask_for_a_pick(self) -> bool:
        run, say = self._saved.run, self._lines.say
        say("", f"Next is {run.terms.town}, with {words.twist_line(run, self._saved.player)}")
        for number, perk in enumerate(run.offer, 1):
            say(f"{number}. {perk.name}: {perk.text} {perk_words.better_with(perk)}".rstrip())
            say(f"   {_effect_line(self._saved.effect_of(perk))}")
        numbers = {str(number): perk for number, perk in enumerate(run.offer, 1)}

        def pick(text: str) -> bool:
            if not (perk := numbers.get(text or "1")):
                raise not_an_answer(text, f"a number from 1 to {len(numbers)}")
            self._saved.change(partial(Run.pick, perk=perk))
            say(f"You take {perk.name}.")
            return False

        return self._ask(f"Pick a perk (1 to {len(numbers)}) [1]", pick)

    def _ask_to_sit(self) -> bool:
        run, say = self._saved.run, self._lines.say
        say("", words.stop_terms(run, run.rules), f"Your build: {words.build_words(run)}.")
        say(f"Beside the usual game: {_effect_line(self._saved.effect_of_build())}")
        say(f"You start with {money(run.chips)}, and bet {words.limits(run.rules)}.")
        for rival in run.rivals(self._saved.player):
            say(f"{rival.name} starts with {money(rival.chips)}, and {words.manner(rival)}.")

        def sit(text: str) -> bool:
            if text not in ("", "1") and meaning(text) != "yes":
                raise not_an_answer(text, "yes, or quit to go on later")
            return True

        return self._ask("Sit down? [yes]", sit)

    def _ask(self, prompt: str, read: Callable[[str], bool]) -> bool:
        """Ask a question, at which comps can be spent and the run given up instead."""

        def read_any(text: str) -> bool:
            if purchase := _WORDS.get(text):
                self._saved.change(partial(Run.buy, purchase=purchase))
                self._lines.say(f"Bought: a {purchase}.")
            elif text == "give up":
                self._give_up()
            else:
                return read(text)
            return False

        self._lines.say(f"{_held(self._saved.run)} {_prices(self._saved.run)}")
        return self._lines.ask(prompt, read_any, self._commands)

    def _give_up(self) -> None:
        self._saved.run.give_up()  # It refuses a run that has not begun.
        lines = self._lines
        if lines.at_keyboard and not lines.ask(_SURE, lambda it: read_yes_or_no(it or "no"), {}):
            raise InputError("The run goes on.")
        self._saved.change(Run.give_up)

    def _assist(self) -> list[str]:
        self._saved.change(Run.with_assistance)
        return [_ASSISTED]

    def _road(self) -> list[str]:
        return [f"  {town}: {twist}" for town, twist in words.twists_ahead(self._saved.run)]

    def _all_changes(self) -> list[str]:
        saved, lines = self._saved, []
        effects = {perk.name: saved.effect_of(perk) for perk in saved.run.offer if saved.run.picks}
        for name, effect in (effects or {"Your build": saved.effect_of_build()}).items():
            lines.append(f"{name}: {perk_words.plays_heading(effect)}.")
            found = in_chart_order(effect.differences)
            lines += [f"  {perk_words.change_line(effect, each)}" for each in found]
        return lines


def play(lines: Lines, circuit: Circuit, saved: SavedRun, changes: Changes) -> None:
    """Play a run until it ends, or the player leaves."""
    viewer = None
    lines.say(f"The Circuit: {saved.player}, {', '.join(words.run_words(saved.run))}.")
    with suppress(Leave, KeyboardInterrupt):
        while not saved.run.over:
            if not saved.run.table:
                PlainRoad(lines, circuit, saved).travel()
            if not saved.run.over:
                viewer = circuit.play_stop(saved, changes, animated=False)
                PlainStop(lines, viewer).play()
                while reason := viewer.held_up(retry=True):
                    lines.ask(f"{reason} Press Enter to try again, or type quit.", str, {})
                viewer.stand_up()
                viewer.enter_result()
                saved.catch_up()
        lines.say("", *_ending(circuit, saved))
        return
    if viewer and (not viewer.is_over or viewer.held_up()):
        lines.say("", *viewer.leave())
    else:
        lines.say("", *saved.parting(), THANKS)


def _held(run: Run) -> str:
    return f"You have {listed(words.holdings(run), 'and')}."


def _prices(run: Run) -> str:
    useful = (item for item in _WORDS.items() if run.picks or item[1] is not Purchase.NEW_OFFER)
    prices = [f"{word} ({run.price(purchase)})" for word, purchase in useful]
    return f"To spend them, type {listed(prices, 'or')}."


def _build_lines(run: Run) -> list[str]:
    return [f"{perk.name}: {perk.text}" for perk in run.perks] or ["You have no perks."]


def _effect_line(effect: RuleEffect) -> str:
    found = effect.differences
    hands = [perk_words.change_line(effect, each) for each in found[:_MOST_DIFFERENCES]]
    hands += ["type changes for the rest"] * (len(found) > len(hands))
    plays = capitalised(perk_words.plays_heading(effect))
    edge = capitalised(perk_words.edge_change(effect, "becomes"))
    return f"{edge}. {plays}{': ' * bool(hands)}{'; '.join(hands)}."


def _ending(circuit: Circuit, saved: SavedRun) -> list[str]:
    run, gains = saved.run, circuit.gains_of(saved)
    return [
        words.verdict(run),
        *perk_words.gains_lines(gains),
        "",
        "The review:",
        *(f"{words.result_line(result)}." for result in run.results),
        *(saved.lessons(run.results) or [words.NO_LESSONS]),
        "",
        *words.to_share(run),
    ]
