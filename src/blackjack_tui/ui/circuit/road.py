"""The road screen leads from one stop to the next: the pick of a perk, and then the stop."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult

from blackjack_tui.app.circuit import Circuit
from blackjack_tui.app.games import Changes
from blackjack_tui.circuit import perk_words, words
from blackjack_tui.circuit.comps import Purchase
from blackjack_tui.circuit.differences import RuleEffect, in_chart_order
from blackjack_tui.circuit.goals import Feats
from blackjack_tui.circuit.perks import PERKS, Family, Perk
from blackjack_tui.circuit.progress import feats_of, open_level
from blackjack_tui.circuit.run import Run
from blackjack_tui.circuit.saved_run import SavedRun
from blackjack_tui.engine import InputError
from blackjack_tui.settings.tables import TableTitle
from blackjack_tui.store.errors import StoreError
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.circuit.ending import EndingScreen, open_review
from blackjack_tui.ui.circuit.panels import (
    Build,
    BuildPanel,
    ComingStop,
    NewsPanel,
    RunHeader,
    StopPanel,
)
from blackjack_tui.ui.circuit.perk_cards import FAMILY_COLOURS, PICK_KEYS, OfferPanel, PerkChoice
from blackjack_tui.ui.circuit.road_panel import RoadPanel
from blackjack_tui.ui.dialogs import Confirm, TextDialog, topics
from blackjack_tui.ui.help import keys_and_rules
from blackjack_tui.ui.place import Bindings, Place, key
from blackjack_tui.ui.setup_screen import SeatingScreen
from blackjack_tui.ui.table.standings import StandingsScreen

_SHOP_KEYS = {"n": Purchase.NEW_OFFER, "s": Purchase.SECOND_PICK, "e": Purchase.RE_ENTRY}
_KEYS = (
    "Keys",
    "1, 2, 3 or ← → choose a perk, and Enter takes it. Enter then sits down. n, s and e spend "
    "comps. d lists every play that changes, p all the perks, and x gives the run up.",
)


def assist_dialog() -> Confirm:
    detail = "The coach and the chart open for the rest of the run, which is marked as assisted."
    return Confirm("Play this run assisted?", detail, "Assist me", "Go on alone")


class RoadScreen(SeatingScreen):
    """This screen shows the road, with the perks on offer or else the coming stop.

    No perk is chosen at first, so that an Enter left over from the last round takes none.
    """

    BINDINGS: ClassVar[Bindings] = [
        key("enter", "go_on"),
        *(key(name, f"choose({index})") for index, name in enumerate(PICK_KEYS)),
        key("left", "move(-1)"),
        key("right", "move(1)"),
        *(key(name, f"buy('{name}')") for name in _SHOP_KEYS),
        key("d", "differences", "Plays"),
        key("p", "perks", "Perks"),
        key("r", "review", "Review"),
        key("a", "assist", "Assist"),
        key("v", "level", "Level"),
        key("x", "give_up", "Give up"),
        key("?", "help", "Help"),
        key("escape", "go_home", "Home"),
        key("q", "leave"),
    ]

    def __init__(
        self, circuit: Circuit, open_run: Callable[[], SavedRun], changes: Changes
    ) -> None:
        super().__init__()
        self._circuit = circuit
        self._open_run = open_run
        self._changes = changes
        self._saved: SavedRun | None = None
        self._runs: Sequence[Run] = ()  # All the player's.
        self._picked: int | None = None
        self._effects: dict[Perk, RuleEffect] = {}  # Of the perks on offer.
        self._effect: RuleEffect | None = None  # Of the build, at the coming stop.
        self._header, self._road, self._news = RunHeader(), RoadPanel(), NewsPanel()
        self._offer, self._stop, self._build = OfferPanel(), StopPanel(), BuildPanel()
        self._stop.display = False

    def compose(self) -> ComposeResult:
        yield from (self._header, self._road, self._news, self._offer, self._stop, self._build)
        yield from (self.buttons, self.footer)

    async def on_mount(self) -> None:
        try:
            saved = await asyncio.to_thread(self._open_run)
            self._runs = await asyncio.to_thread(self._circuit.runs_of, saved.player)
        except StoreError as error:
            self.notice(f"The run cannot be opened: {error}")
            return
        if saved.run.table:
            self._road.show(saved.run)
            await self.sit_down(partial(self._circuit.play_stop, saved, self._changes, True))
        else:
            self._saved = saved
            self._show_anew()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if not self._saved:
            return action in ("go_home", "leave")
        run = self._saved.run
        offered = {
            "choose": run.picks > 0,
            "move": run.picks > 0,
            "review": bool(run.results),
            "give_up": bool(run.results),
            "assist": not (run.assisted and run.begun),
            "level": open_level(self._runs) > 1 and not run.begun,
        }
        return offered.get(action, True)

    def show_keys(self) -> None:
        """The buttons have the shop's prices, which change."""
        super().show_keys()
        if not (run := self._saved and self._saved.run):
            return
        first = [("enter", "Take it" if run.picks else "Sit down")]
        if run.picks and self._picked is None:
            first = [("right", "Choose")]
        shop = [
            (name, f"{words.PURCHASES[purchase]} ★{run.price(purchase)}")
            for name, purchase in _SHOP_KEYS.items()
            if run.picks or purchase is not Purchase.NEW_OFFER
        ]
        self.buttons.show([*first, *shop])

    def action_choose(self, index: int) -> None:
        if self._saved and index < len(self._saved.run.offer):
            self._picked = index
            self._show()

    def action_move(self, step: int) -> None:
        if saved := self._saved:
            start = min(0, -step) if self._picked is None else self._picked
            self.action_choose((start + step) % len(saved.run.offer))

    async def action_go_on(self) -> None:
        if not (saved := self._saved):
            return
        if not saved.run.picks:
            await self.sit_down(partial(self._circuit.play_stop, saved, self._changes, True))
        elif self._picked is None:
            self.notice("Choose a perk first, with 1, 2 or 3.")
        else:
            await self._change(partial(Run.pick, perk=saved.run.offer[self._picked]))

    async def action_buy(self, name: str) -> None:
        await self._change(partial(Run.buy, purchase=_SHOP_KEYS[name]))

    async def action_level(self) -> None:
        highest = open_level(self._runs)
        await self._change(lambda run: run.restarted(None, run.level % highest + 1))

    async def action_assist(self) -> None:
        if self._saved and self._saved.run.assisted:
            await self._change(partial(Run.with_assistance, wanted=False))
        else:
            self._change_if_sure(assist_dialog(), Run.with_assistance)

    def action_give_up(self) -> None:
        detail = "It ends here, and is listed with your finished runs."
        self._change_if_sure(Confirm("Give up this run?", detail, "Give up", "Go on"), Run.give_up)

    def action_differences(self) -> None:
        effects = {perk.name: effect for perk, effect in self._effects.items()}
        effects |= {"Your game": self._effect} if self._effect else {}
        rows = [(name, _all_changes(effect)) for name, effect in effects.items()]
        self.app.push_screen(TextDialog("The hands whose right play changes", topics(rows), "d"))

    def action_perks(self) -> None:
        if saved := self._saved:
            page = _catalogue(saved.run, feats_of(self._runs))
            self.app.push_screen(TextDialog("The perks", page, "p"))

    async def action_review(self) -> None:
        if saved := self._saved:
            await open_review(self, saved, saved.run.results[-1])

    def action_help(self) -> None:
        if run := self._saved and self._saved.run:
            rows = (_KEYS, *words.ABOUT, *words.twists_ahead(run))
            self.app.push_screen(keys_and_rules(rows, TableTitle(run.terms.town), run.rules))

    def action_go_home(self) -> None:
        self.post_message(StandingsScreen.Closed())

    def _change_if_sure(self, confirm: Confirm, rule: Callable[[Run], Run]) -> None:
        async def answered(sure: bool | None) -> None:
            if sure:
                await self._change(rule)

        self.app.push_screen(confirm, answered)

    async def _change(self, rule: Callable[[Run], Run]) -> None:
        if self._saved and not self._seated:
            before = self._saved.run
            try:
                await asyncio.to_thread(self._saved.change, rule)
            except (InputError, StoreError) as error:
                self.notice(str(error))
            if self._saved and self._saved.run != before:
                self._show_anew()

    def _show_anew(self) -> None:
        if not (saved := self._saved):
            return
        if saved.run.over:
            self._saved = None
            new_run = partial(_new_run, self._circuit, saved.player, self._changes)
            self.app.switch_screen(EndingScreen(self._circuit, saved, new_run))
            return
        self._picked, self._effects, self._effect = None, {}, None
        self._show()
        self.work_on("effects", partial(self._work_out_effects, saved))

    async def _work_out_effects(self, saved: SavedRun) -> None:
        if not saved.run.picks:
            self._effect = await asyncio.to_thread(saved.effect_of_build)
            self._show()
            return
        for perk in saved.run.offer:
            self._effects[perk] = await asyncio.to_thread(saved.effect_of, perk)
            self._show()

    def _show(self) -> None:
        if not (saved := self._saved):
            return
        run = saved.run
        for panel in (self._header, self._road):
            panel.show(run)
        self._build.show(Build(run.perks))
        self._build.set_class(not run.picks, "-whole")
        self._news.show(_news_lines(run, saved.player))
        self._offer.display, self._stop.display = run.picks > 0, not run.picks
        self._offer.show(PerkChoice(run, dict(self._effects), self._picked) if run.picks else None)
        self._stop.show(ComingStop(run, saved.player, self._effect))
        self.refresh_bindings()


def _new_run(circuit: Circuit, player: str, changes: Changes) -> Place[None]:
    return RoadScreen(circuit, partial(circuit.open, player), changes)


def _news_lines(run: Run, player: str) -> list[Line]:
    tone = Tone.NEWS
    if run.results:
        tone = Tone.WIN if run.results[-1].passed else Tone.LOSS
    ahead = words.twist_line(run, player) if run.picks else words.stop_terms(run, run.rules)
    return [Line(words.news(run), tone), Line(f"Next, {ahead}" if run.picks else ahead)]


def _all_changes(effect: RuleEffect) -> str:
    lines = [perk_words.change_line(effect, each) for each in in_chart_order(effect.differences)]
    return "\n".join(lines or ["No play changes."]) + "\n"


def _catalogue(run: Run, feats: Feats) -> RenderableType:
    """List the perks that the run holds, and then every family, with the goals still to meet."""
    groups = [("Your build", run.perks)] if run.perks else []
    groups += [(each, tuple(perk for perk in PERKS if perk.family is each)) for each in Family]
    parts: list[RenderableType] = []
    for title, perks in groups:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(width=max(len(perk.name) for perk in PERKS))
        for perk in perks:
            goal = perk_words.how_to_open(perk, feats)
            colour = colours.FAINT if perk in run.locked else FAMILY_COLOURS[perk.family].trim
            about = Text.assemble(perk.text, (f" {perk_words.better_with(perk)}", colours.MUTED))
            grid.add_row(Text(perk.name, f"bold {colour}"), about)
            if goal:
                grid.add_row("", Text(goal, colours.SKY))
        parts += [Text(f"{chr(10) * bool(parts)}{title}", f"bold {colours.CREAM}"), grid]
    return Group(*parts)
