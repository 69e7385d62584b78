"""The perks on offer are drawn as three cards, each with its picture and what it would change."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.circuit import perk_words
from blackjack_tui.circuit.differences import RuleEffect, by_new_move
from blackjack_tui.circuit.perks import Family, Perk, partners
from blackjack_tui.circuit.run import Run
from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.money import money
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import HEAVY, ROUND, Canvas, Span, first_fit, shortened, wrapped
from blackjack_tui.ui.art.cards import CardSize, draw_fan, fan_steps
from blackjack_tui.ui.art.palette import ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

PICK_KEYS = ("1", "2", "3")
WORKING = "Working it out..."

_WIDEST = 116
_ROOMY = 19  # Rows, from which a card has a larger picture and gaps.


class FamilyColours(NamedTuple):
    """The colours of a family's cards: the ground, the ground once picked, and the trim."""

    ground: str
    lit: str
    trim: str


FAMILY_COLOURS = {
    Family.NATURALS: FamilyColours("#2b2210", "#4d3b12", colours.GOLD),
    Family.DOUBLES: FamilyColours("#30141a", "#5c1c28", colours.LOSS),
    Family.LONG_HANDS: FamilyColours("#121f38", "#1b3768", colours.SKY),
    Family.PATIENCE: FamilyColours("#2e1c0e", "#573214", "#ffab5e"),
    Family.DEFENCE: FamilyColours("#0f2a22", "#124d3a", colours.WIN),
    Family.TOURNAMENT: FamilyColours("#261538", "#452468", colours.PINK),
}


class PerkChoice(NamedTuple):
    """The choice between the perks on offer, as far as it is known and made."""

    run: Run
    effects: Mapping[Perk, RuleEffect]  # Of those that have been worked out.
    picked: int | None


class OfferPanel(Painted[PerkChoice]):
    """This widget shows the perks on offer side by side."""

    def paint(self, canvas: Canvas, model: PerkChoice) -> None:
        offer = model.run.offer
        for index, area in enumerate(columns(canvas, len(offer))):
            _draw_perk(canvas, area, model, index)
            canvas.mark(area, "enter" if index == model.picked else PICK_KEYS[index])


def columns(canvas: Canvas, count: int) -> list[Region]:
    gap = 2 if canvas.width >= 100 else 1
    width = (min(canvas.width, _WIDEST) + gap) // count
    left = (canvas.width - width * count + gap) // 2
    return [Region(left + index * width, 0, width - gap, canvas.height) for index in range(count)]


def write_rows(canvas: Canvas, area: Region, rows: Sequence[Sequence[Span]]) -> None:
    """Write as many rows as fit, each cut to the area's width."""
    for y, spans in enumerate(rows[: area.height], area.y):
        x = area.x
        for text, style in spans:
            x = canvas.write(x, y, shortened(text, max(1, area.right - x)), style)


def change_rows(effect: RuleEffect, ground: str, width: int, most: int) -> list[list[Span]]:
    """The commonest changes of play that fit, each as its new move and its hands."""
    rows = []
    for each in by_new_move(effect.differences):
        move = f"{perk_words.new_move(effect, each)} "
        wordings = (str(each), each.in_brief)
        if hands := next((it for it in wordings if len(move) + len(it) <= width), None):
            rows.append([(move, ink(colours.GOLD, ground)), (hands, ink(colours.CREAM, ground))])
    return rows[: max(0, most)]


def _draw_perk(canvas: Canvas, area: Region, choice: PerkChoice, index: int) -> None:
    run, picked = choice.run, index == choice.picked
    perk, roomy = run.offer[index], area.height >= _ROOMY
    family = FAMILY_COLOURS[perk.family]
    ground = family.lit if picked else family.ground
    trim = ink(colours.PAPER if picked else family.trim, ground)
    canvas.fill(area, trim)
    canvas.frame(area, trim, HEAVY if picked else ROUND)
    key = "Enter" if picked else PICK_KEYS[index]
    canvas.write(area.x + 1, area.y, f" {key} ", plaque(colours.BLACK, colours.GOLD))
    canvas.right(area.right - 1, area.y, (f" {perk.family} ", ink(family.trim, ground)))
    canvas.centre(area, area.bottom - 1, *_partner_tag(perk, run, ground, area.width - 2))

    inside = area.shrink((1, 1, 1, 1))
    name = " ".join(perk.name.upper()) if roomy else perk.name.upper()
    name = first_fit(inside.width, name, perk.name.upper())
    canvas.centre(inside, inside.y + roomy, (name, ink(family.trim, ground, bold=True)))
    picture = inside._replace(y=inside.y + 1 + 2 * roomy, height=5 if roomy else 3)
    _draw_picture(canvas, picture, perk, ground)
    y = picture.bottom + roomy
    for row, line in enumerate(wrapped(perk.text, inside.width - 2 * roomy), y):
        canvas.centre(inside, row, (line, ink(colours.CREAM, ground, bold=True)))
    y += 3
    rows = _effect_rows(perk, choice, ground, inside.width, inside.bottom - y)
    for row, spans in enumerate(rows[: inside.bottom - y], y):
        canvas.centre(inside, row, *spans)


def _draw_picture(canvas: Canvas, area: Region, perk: Perk, ground: str) -> None:
    """Draw the perk's hand with what it gets, or else a chip."""
    trim, middle = FAMILY_COLOURS[perk.family].trim, area.y + area.height // 2
    badge = (f" {perk.badge} ", plaque(colours.BLACK, trim))
    if not perk.cards:
        _draw_chip(canvas, area, trim, ground)
        canvas.centre(area, middle, (perk.badge, badge[1]))
        return
    faces, size = parse_cards(perk.cards), CardSize(area.height + 2, area.height)
    room = area.width - len(badge[0]) - 3
    width = sum(fan_steps(faces, size, room) or []) + size.width
    x = area.x + (area.width - width - len(badge[0]) - 1) // 2
    draw_fan(canvas, Region(x, area.y, room, area.height), faces, size, flush=True)
    canvas.write(x + width + 1, middle, *badge)


def _draw_chip(canvas: Canvas, area: Region, colour: str, ground: str) -> None:
    small = ("..ccwcc..", "ccccccccc", "wcccccccw", "wcccccccw", "ccccccccc", "..ccwcc..")
    top = ("....cwwwc....", "..ccccccccc..", ".wcccccccccw.", "ccccccccccccc", "wcccccccccccw")
    shape = small if area.height < len(top) else (*top, *reversed(top))
    legend = {".": ground, "c": colour, "w": colours.PAPER}
    x = area.x + (area.width - len(shape[0])) // 2
    canvas.dots(x, area.y, [[legend[dot] for dot in row] for row in shape])


def _effect_rows(
    perk: Perk, choice: PerkChoice, ground: str, width: int, height: int
) -> list[list[Span]]:
    quiet, good = ink(colours.MUTED, ground), ink(colours.WIN, ground, bold=True)
    if not (effect := choice.effects.get(perk)):
        return [[(WORKING, quiet)]]
    rows = [[(perk_words.edge_change(effect), good if effect.edge > effect.edge_before else quiet)]]
    rows.append([(perk_words.plays_heading(effect), quiet)])
    before, after = choice.run.chips, choice.run.pick(perk).chips
    if after > before:
        rows.append([(f"chips {money(before)} → {money(after)}", good)])
    return rows + change_rows(effect, ground, width, height - len(rows))


def _partner_tag(perk: Perk, run: Run, ground: str, width: int) -> list[Span]:
    """Name a perk that this one is better with: one that is held, or else one to aim for."""
    if held := perk_words.held_partners(perk, run.perks):
        text = first_fit(width, f" ★ better with {held[0]} ", f" ★ with {held[0]} ")
        return [(text, plaque(colours.BLACK, colours.GOLD))]
    if others := [each.name for each in partners(perk) if each not in run.locked]:
        text = first_fit(width, f" better with {others[0]} ", f" suits {others[0]} ")
        return [(text, ink(colours.MUTED, ground))]
    return []
