"""The coach's advice on a bet: a plot of chance against bet, and the bets that matter."""

from dataclasses import dataclass

from textual.geometry import Region

from blackjack_tui.coach.chances import BetAdvice
from blackjack_tui.engine import Bet, bet_range
from blackjack_tui.engine.limits import bet_refusal
from blackjack_tui.engine.money import money
from blackjack_tui.solver import BetChances, KeyBet
from blackjack_tui.solver.reasons import BetEffect, BetReason
from blackjack_tui.text.chances import aim_of, explain_bet, percent
from blackjack_tui.text.plots import upright_bars
from blackjack_tui.ui.art import palette as colours
from blackjack_tui.ui.art.canvas import Canvas, Target, first_fit
from blackjack_tui.ui.art.palette import ink

_MOST_COLUMNS = 50
_LEAST_SPAN = 0.08  # Of the plot's scale, so that a small difference looks small.
_DRAWBACKS = (BetEffect.SHORT_IF_BOTH_WIN, BetEffect.BEHIND_IF_BOTH_LOSE, BetEffect.OUT_IF_LOST)


@dataclass(frozen=True)
class BetTarget(Target):
    """This is a bet that the coach names."""

    cents: int


def next_key_bet(chances: BetChances, taken: int | None) -> int:
    """The bet that the coach's key takes: the best, or the next if one has just been taken."""
    bets = [each.bet for each in chances.key_bets]
    return bets[(bets.index(taken) + 1) % len(bets)] if taken in bets else bets[0]


def draw_bet_plot(canvas: Canvas, area: Region, advice: BetAdvice, boxes: tuple[int, ...]) -> None:
    """Draw the plot between the least and the most bet, with a mark at the bet that is typed."""
    view, chances = advice
    (least, most), chip = bet_range(view), view.rules.chip
    base, muted, gold = area.bottom - 1, ink(colours.MUTED), ink(colours.GOLD, bold=True)
    title, first = f"Chance {aim_of(view.rules)}", f"{money(least)} "
    canvas.write(area.x, area.y, title, muted)
    x = canvas.write(area.x + (len(title) + 2) * (area.height == 1), base, first, muted)
    width = max(2, min(_MOST_COLUMNS, area.right - x - 2 * len(money(most)) - 11))
    bets = [least + round((most - least) * i / (width - 1) / chip) * chip for i in range(width)]
    heights = [chances.chance_of(bet) for bet in bets]
    # The scale starts a little below the worst bet, so that the steps show.
    floor = max(0, min(min(heights) - _LEAST_SPAN / 4, chances.chance - _LEAST_SPAN))
    shares = [(each - floor) / max(chances.chance - floor, _LEAST_SPAN) for each in heights]
    lines = upright_bars(shares, max(1, area.height - 1))
    for y, line in enumerate(lines, area.bottom - len(lines)):
        canvas.write(x, y, line, ink(colours.WIN))
    end = canvas.write(x + width + 1, base, money(most), muted)
    if len(boxes) == 1 and not bet_refusal(view, Bet(boxes[0])):
        canvas.write(x + min(range(width), key=lambda i: abs(bets[i] - boxes[0])), base, "▲", gold)
        figures = f"{money(boxes[0])}: {percent(chances.chance_of(boxes[0]))}"
        canvas.write(end + 2, base, figures, gold)


def draw_key_bets(canvas: Canvas, advice: BetAdvice, boxes: tuple[int, ...]) -> None:
    """Draw the key bets in the last rows. Where two reasons do not fit, one of them shows."""
    view, chances = advice
    left = 4 + max(len(money(each.bet)) for each in chances.key_bets)
    room = canvas.width - left - 8
    for y, key in enumerate(chances.key_bets, canvas.height - len(chances.key_bets)):
        is_best = key.bet == chances.best
        style = ink(colours.GOLD if is_best else colours.CREAM, bold=is_best)
        canvas.write(1, y, "▸" if boxes == (key.bet,) else "", style)
        canvas.right(left - 1, y, (money(key.bet), style))
        canvas.right(left + 4, y, (percent(key.chance), style))
        alone = (explain_bet(view, [each]) for each in _most_telling_first(key, chances))
        reason = first_fit(room, explain_bet(view, key.reasons), *alone)
        canvas.write(left + 6, y, reason, ink(colours.SKY))
        canvas.mark(Region(0, y, canvas.width, 1), BetTarget(key.bet))


def _most_telling_first(key: KeyBet, chances: BetChances) -> list[BetReason]:
    """Put the rarer reason first, except that the best bet's drawback comes last."""

    def order(reason: BetReason) -> tuple[bool, int]:
        misleads = key.bet == chances.best and reason.effect in _DRAWBACKS
        return misleads, _times(reason.effect, chances.key_bets)

    return sorted(key.reasons, key=order)


def _times(effect: BetEffect, key_bets: tuple[KeyBet, ...]) -> int:
    return sum(reason.effect is effect for key in key_bets for reason in key.reasons)
