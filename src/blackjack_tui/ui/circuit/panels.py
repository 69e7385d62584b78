"""These widgets show a run between stops: what the player holds, the news, and the next stop."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.circuit import perk_words, words
from blackjack_tui.circuit.differences import RuleEffect
from blackjack_tui.circuit.perks import Perk
from blackjack_tui.circuit.run import Run
from blackjack_tui.engine.money import money
from blackjack_tui.settings.regulars import Strength
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.text.terms import capitalised
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import HEAVY, Canvas, Span, first_fit, width_of, wrapped
from blackjack_tui.ui.art.palette import FELT, NIGHT, ink, plaque
from blackjack_tui.ui.circuit.perk_cards import (
    FAMILY_COLOURS,
    WORKING,
    change_rows,
    columns,
    write_rows,
)
from blackjack_tui.ui.widgets.painted import Painted

_TONES = {Tone.WIN: colours.WIN, Tone.LOSS: colours.LOSS, Tone.NEWS: colours.SKY}


class RunHeader(Painted[Run]):
    """This widget is the top line, with the run's level and seed, and what the player holds."""

    def paint(self, canvas: Canvas, model: Run) -> None:
        comps, *others = words.holdings(model)
        held = [(f" ★ {comps} ", plaque(colours.BLACK, colours.GOLD))]
        held += [(f"  {each}", ink(colours.CREAM)) for each in others]
        end = canvas.width if model.over else canvas.right(canvas.width - 1, 0, *held)
        x = canvas.write(1, 0, "The Circuit", ink(colours.GOLD, bold=True))
        for part in words.run_words(model, brief=True):
            if x + len(part) + 3 < end:
                x = canvas.write(x, 0, f" · {part}", ink(colours.MUTED))


class NewsPanel(Painted[Sequence[Line]]):
    """This widget shows a few lines in the middle of the screen."""

    def paint(self, canvas: Canvas, model: Sequence[Line]) -> None:
        rows = [(row, line.tone) for line in model for row in wrapped(line.text, canvas.width)]
        for y, (row, tone) in enumerate(rows, max(0, canvas.height - len(rows)) // 2):
            style = ink(_TONES.get(tone, colours.CREAM), bold=tone is Tone.WIN)
            canvas.centre(canvas.area, y, (row, style))


class Build(NamedTuple):
    """The perks that a run holds, and those of them that have paid in the round on show."""

    perks: Sequence[Perk]
    paid: frozenset[Perk] = frozenset()


class BuildPanel(Painted[Build]):
    """This widget names a build's perks in their families' colours, or in gold once they pay."""

    def paint(self, canvas: Canvas, model: Build) -> None:
        perks, room = list(model.perks), canvas.width - 2
        for named, padding in product(range(len(perks), -1, -1), (" ", "")):
            if named < len(perks):
                perks.sort(key=lambda perk: perk not in model.paid)  # The last have no room.
            tags = [_tag(perk, perk in model.paid, padding) for perk in perks[:named]]
            more = [(f"+{len(perks) - named}", ink(colours.MUTED))] * (named < len(perks))
            if len(rows := _in_rows([*tags, *more], room)) <= canvas.height:
                break
        for y, spans in enumerate(rows, (canvas.height - len(rows)) // 2):
            canvas.centre(canvas.area, y, *spans)


def _in_rows(tags: Sequence[Span], width: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    for tag in tags:
        if width_of([*rows[-1], tag]) > width:
            rows.append([])
        rows[-1] += [tag, (" ", ink(NIGHT))]
    return rows


def _tag(perk: Perk, has_paid: bool, padding: str) -> Span:
    if has_paid:
        return f"★{perk.name}{padding}", plaque(colours.BLACK, colours.GOLD)
    family = FAMILY_COLOURS[perk.family]
    return f"{padding}{perk.name}{padding}", ink(family.trim, family.lit, bold=True)


class ComingStop(NamedTuple):
    """The stop at which a player is about to sit down."""

    run: Run
    player: str
    effect: RuleEffect | None  # None until it has been worked out.


class StopPanel(Painted[ComingStop]):
    """This widget shows the coming stop's host, twist and rivals, beside the player's build."""

    def paint(self, canvas: Canvas, model: ComingStop) -> None:
        stop, build = columns(canvas, 2)
        _draw_stop(canvas, stop, model)
        _draw_build(canvas, build, model)
        canvas.mark(stop, "enter")


def _inside(area: Region) -> tuple[Region, list[list[Span]]]:
    """Give the part of a card that is written on, and the gap between its paragraphs."""
    roomy = area.height >= 19
    return area.shrink((1 + roomy, 2 + roomy, 1, 1 + roomy)), [[]]


def _draw_stop(canvas: Canvas, area: Region, coming: ComingStop) -> None:
    run, rules, rivals = coming.run, coming.run.rules, coming.run.rivals(coming.player)
    plain, quiet, sky = (ink(c, FELT) for c in (colours.CREAM, colours.MUTED, colours.SKY))
    gold, (inside, gap) = ink(colours.GOLD, FELT, bold=True), _inside(area)
    canvas.fill(area, plain)
    canvas.frame(area, gold, HEAVY)
    title = [(" Enter ", plaque(colours.BLACK, colours.GOLD)), (f" {run.terms.town} ", gold)]
    canvas.write_spans(area.x + 1, area.y, title)
    canvas.right(area.right - 2, area.y, (f" {words.limits(rules)} ", quiet))
    terms = f" {rules.rounds} rounds · {words.goal_in_brief(run)} "
    canvas.centre(area, area.bottom - 1, (terms, gold))

    rows = [[(f"{rivals[0].name}'s ", plain), (run.twist.name.upper(), gold)]]
    rows += [
        [(line, ink(colours.CREAM, FELT, True))] for line in wrapped(run.twist.text, inside.width)
    ]
    rows += gap * (inside.height > 12)
    rows += [[(line, sky)] for line in wrapped(f"“{run.twist.welcome}”", inside.width)]
    rows += [*gap, [(f"{'You':6}{money(run.chips):>6}", gold)]]
    for rival in rivals:
        keen = quiet if rival.strength is Strength.HABIT else ink(colours.PINK, FELT)
        manner = words.manner(rival, brief=inside.width < 44)
        rows.append(
            [(f"{rival.name:6}", sky), (f"{money(rival.chips):>6} ", plain), (manner, keen)]
        )
    write_rows(canvas, inside, rows)


def _draw_build(canvas: Canvas, area: Region, coming: ComingStop) -> None:
    effect, quiet, (inside, gap) = coming.effect, ink(colours.MUTED), _inside(area)
    canvas.frame(area, ink(colours.FELT_LINE))
    canvas.write(area.x + 2, area.y, " Your game here ", ink(colours.CREAM, bold=True))
    if not effect:
        write_rows(canvas, inside, [[(WORKING, quiet)]])
        return
    edge = (perk_words.edge(effect.edge), ink(colours.of_net(effect.edge), bold=True))
    rows = [[("Your edge is ", ink(colours.CREAM)), edge], *gap]
    plays = capitalised(perk_words.plays_heading(effect))
    rows.append([(first_fit(inside.width, f"{plays} from the usual chart", plays), quiet)])
    write_rows(canvas, inside, rows + change_rows(effect, NIGHT, inside.width, inside.height))
