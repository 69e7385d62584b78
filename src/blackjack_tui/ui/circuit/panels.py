"""These widgets show what there is to choose between stops: the two tables, and the shop."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from blackjack_tui.circuit import words
from blackjack_tui.circuit.comps import SHOP, Perk
from blackjack_tui.circuit.differences import Difference
from blackjack_tui.circuit.road import Offer
from blackjack_tui.circuit.run import Run
from blackjack_tui.engine.money import money
from blackjack_tui.text.story import Line, Tone
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import HEAVY, ROUND, Canvas, Span, shortened, wrapped
from blackjack_tui.ui.art.palette import FELT, NIGHT, ink, plaque
from blackjack_tui.ui.widgets.painted import Painted

TABLE_KEYS = ("left", "right")
PERK_KEYS = {str(number): perk for number, perk in enumerate(SHOP, 1)}

_WIDEST = 116
_TONES = {Tone.WIN: colours.WIN, Tone.LOSS: colours.LOSS, Tone.NEWS: colours.SKY}


class RunHeader(Painted[Run]):
    """This widget is the top line, with the run's level and seed, and what the player holds."""

    def paint(self, canvas: Canvas, model: Run) -> None:
        comps, *others = words.holdings(model)
        held = [(f" ★ {comps} ", plaque(colours.BLACK, colours.GOLD))]
        held += [(f"  {each}", ink(colours.CREAM)) for each in others]
        end = canvas.width if model.over else canvas.right(canvas.width - 1, 0, *held)
        x = canvas.write(1, 0, "The Circuit", ink(colours.GOLD, bold=True))
        about = "".join(f" · {each}" for each in words.run_words(model))
        canvas.write(x, 0, shortened(about, end - x - 1), ink(colours.MUTED))


class NewsPanel(Painted[Sequence[Line]]):
    """This widget shows a few lines in the middle of the screen."""

    def paint(self, canvas: Canvas, model: Sequence[Line]) -> None:
        for y, line in enumerate(model, max(0, canvas.height - len(model)) // 2):
            style = ink(_TONES.get(line.tone, colours.CREAM), bold=line.tone is Tone.WIN)
            canvas.centre(canvas.area, y, (shortened(line.text, canvas.width), style))


class TableOffer(NamedTuple):
    """The choice between a stop's tables, as far as it is known and made."""

    run: Run
    offers: Sequence[Offer]
    differences: Sequence[Sequence[Difference]]  # For as many offers as have been worked out.
    picked: int | None


class OffersPanel(Painted[TableOffer]):
    """This widget shows a stop's two tables side by side. The picked one has the felt's green."""

    def paint(self, canvas: Canvas, model: TableOffer) -> None:
        for index, area in enumerate(_columns(canvas, len(model.offers))):
            _draw_offer(canvas, area, model, index)
            canvas.mark(area, "enter" if index == model.picked else TABLE_KEYS[index])


def _draw_offer(canvas: Canvas, area: Region, choice: TableOffer, index: int) -> None:
    offer, picked = choice.offers[index], index == choice.picked
    ground, roomy = FELT if picked else NIGHT, area.height >= 16
    plain, quiet, name = (ink(c, ground) for c in (colours.CREAM, colours.MUTED, colours.SKY))
    gold = ink(colours.GOLD, ground, bold=True)
    canvas.fill(area, plain)
    canvas.frame(area, gold if picked else ink(colours.FELT_LINE), HEAVY if picked else ROUND)
    arrow = (f" {'Enter' if picked else '←→'[index]} ", plaque(colours.BLACK, colours.GOLD))
    canvas.write_spans(area.x + 2, area.y, [arrow, (f" {offer.table.title} ", gold)])
    limits = f" {money(offer.rules.min_bet)} to {money(offer.rules.max_bet or 0)} "
    canvas.right(area.right - 2, area.y, (limits, quiet))
    pay = (f" ★ {words.pay_line(offer.table)} ", gold if offer.table.unusual else quiet)
    canvas.right(area.right - 2, area.bottom - 1, pay)

    gap: list[list[Span]] = [[]] * roomy
    rows = [*gap, [(offer.table.twist, ink(colours.CREAM, ground, bold=True))]]
    rows += [[(words.rules_line(offer.rules), plain)], *gap]
    for rival, (who, habit) in enumerate(words.rival_habits(choice.run, offer)):
        keen = choice.run.is_keen(rival)
        rows.append([(f"{who:6}", name), (habit, ink(colours.PINK, ground) if keen else quiet)])
    rows += gap
    if index < len(choice.differences):
        found = choice.differences[index]
        shown = found[: max(0, area.height - 3 - len(rows))]
        rows.append([(words.differences_heading(choice.run, found), plain)])
        width = 1 + max((len(words.new_move(offer, each)) for each in shown), default=0)
        rows += [
            [(f" {words.new_move(offer, each):{width}}", gold), (str(each), plain)]
            for each in shown
        ]
    else:
        rows.append([("Reading the table...", quiet)])
    for y, spans in enumerate(rows[: area.height - 2], area.y + 1):
        x = area.x + 2 + roomy
        for text, style in spans:
            x = canvas.write(x, y, shortened(text, max(1, area.right - 1 - x)), style)


class ShopPanel(Painted[Run]):
    """This widget shows each perk with its key, its price and how many have been bought."""

    def paint(self, canvas: Canvas, model: Run) -> None:
        for (key, perk), area in zip(PERK_KEYS.items(), _columns(canvas, len(SHOP)), strict=True):
            _draw_perk(canvas, area, model, key, perk)
            canvas.mark(area, key)


def _draw_perk(canvas: Canvas, area: Region, run: Run, key: str, perk: Perk) -> None:
    (name, about), (price, most) = words.PERKS[perk], SHOP[perk]
    bought, on_sale = run.perks.count(perk), not run.refusal(perk)
    edge = colours.WIN if bought else colours.WOOD_LIT if on_sale else colours.SLATE
    canvas.frame(area, ink(edge), HEAVY if bought else ROUND)
    button = plaque(colours.BLACK, colours.GOLD) if on_sale else ink(colours.FAINT)
    canvas.write(area.x + 1, area.y, f" {key} ", button)
    tag = "sold" if perk is Perk.RE_ENTRY and run.has_bought_re_entry else f"★ {price}"
    canvas.right(
        area.right - 1, area.y, (f" {tag} ", ink(colours.GOLD if on_sale else colours.FAINT))
    )
    top, lit = area.y + (area.height - 3) // 2, on_sale or bought > 0
    canvas.centre(area, top, (name, ink(colours.CREAM if lit else colours.FAINT, bold=True)))
    for y, line in enumerate(wrapped(about, min(16, area.width - 2)), top + 1):
        canvas.centre(area, y, (line, ink(colours.MUTED if lit else colours.FAINT)))
    if bought:
        pips = f" {'●' * bought}{'○' * (most - bought)} " if most > 1 else " yours "
        canvas.centre(area, area.bottom - 1, (pips, ink(colours.WIN, bold=True)))


def _columns(canvas: Canvas, count: int) -> list[Region]:
    gap = int(canvas.width >= 100)
    width = min(canvas.width, _WIDEST) // count
    left = (canvas.width - width * count + gap) // 2
    return [Region(left + index * width, 0, width - gap, canvas.height) for index in range(count)]
