"""These sentences give a seat's chance in a tournament, and the reasons for a bet."""

from collections.abc import Iterable, Mapping

from blackjack_tui.engine import Answer, Move, Rules, View
from blackjack_tui.engine.money import money
from blackjack_tui.engine.standings import standing
from blackjack_tui.engine.tournament import chips_after
from blackjack_tui.settings.regulars import habitual_bet, regular_of
from blackjack_tui.solver.reasons import BetEffect, BetReason, reasons_for
from blackjack_tui.text.moves import choice_word
from blackjack_tui.text.terms import capitalised

# A word in braces with a slash has the form for "you", and then the form for a name.
_SENTENCES = {
    BetEffect.COVERS_A_DOUBLE: "If {own} {win/wins}, {other} cannot catch up even with a double",
    BetEffect.AHEAD_IF_BOTH_WIN: "If {own} and {other} both win, {own} {are/is} ahead by {lead}",
    BetEffect.NEEDS_A_DOUBLE: "If {other} wins, a double can still put {own} ahead",
    BetEffect.NEEDS_A_NATURAL: "If {other} wins, a blackjack still puts {own} ahead",
    BetEffect.SHORT_IF_BOTH_WIN: "If {own} and {other} both win, {own} {may} {short}",
    BetEffect.NEEDS_THEIR_LOSS: "A win puts {own} ahead only if {other} loses",
    BetEffect.OUT_OF_REACH: "Even if {own} {lose/loses}, {other} cannot catch up with a double",
    BetEffect.THEY_MUST_DOUBLE: "Even if {own} {lose/loses}, {other} needs more than a plain win",
    BetEffect.THEY_MUST_WIN: "Even if {own} {lose/loses}, {other} must win to catch up",
    BetEffect.AHEAD_IF_BOTH_LOSE: (
        "{own} {keep/keeps} {margin} more than {other} holds back, and {lead/leads} if both lose"
    ),
    BetEffect.THEY_MUST_CHOOSE: "If {other} bets to pass a win, {own} {are/is} ahead if both lose",
    BetEffect.BEHIND_IF_BOTH_LOSE: "If both lose, {own} {may} {short_of_other}",
    BetEffect.OUT_IF_LOST: "A loss puts {own} out",
}
_VERBS = ("win/wins", "lose/loses", "keep/keeps", "lead/leads", "are/is")


def percent(chance: float) -> str:
    """`56%`. Only what is certain is called 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def aim_of(rules: Rules) -> str:
    """What a chance is for: `to win`, or `to go on` where several places do."""
    return "to win" if rules.advance == 1 else "to go on"


def position_lines(view: View) -> list[str]:
    """Say what each other seat has, and what it has bet."""
    lines = []
    for seat in view.order:
        name, bet = view.seats[seat].name, sum(hand.bet for hand in view.hands[seat])
        bets = f"bets {money(bet)}" if bet else "bets after you"
        if seat != view.asked:
            lines.append(f"{name} has {money(standing(view, seat).balance)}, and {bets}.")
    return lines


def explain_bet(view: View, reasons: Iterable[BetReason], own: bool = True) -> str:
    """A sentence for each reason. Without `own`, the asked seat is spoken of by its name."""
    return " ".join(_sentence(view, reason, own) for reason in reasons)


def explain_move(view: View, chances: Mapping[Move | Answer, float]) -> str:
    """Say what is at stake for the asked seat, whose best choice comes first in `chances`."""
    (best, most), least = next(iter(chances.items())), min(chances.values())
    if most == least:
        return "Your chance is the same whatever you do."
    others = [seat for seat in range(len(view.seats)) if seat != view.asked]
    after = {seat: chips_after(view, seat) for seat in (*others, view.asked)}
    rival = sorted(others, key=lambda seat: after[seat].win)[-min(view.rules.advance, len(others))]
    own, theirs, name = after[view.asked], after[rival], view.seats[rival].name
    gives = f"Your best chance {aim_of(view.rules)} is to {_doing(view, best)}."
    if theirs.win == theirs.loss:
        plain_win = _lead(own.win - theirs.win, "a plain win leaves you")
        return f"{gives} {name} ends on {money(theirs.win)}, and {plain_win}."
    if best is Move.SURRENDER:
        return f"{gives} If you and {name} both lose in full, {_lead(own.loss - theirs.loss)}."
    return f"{gives} If you and {name} both win these bets, {_lead(own.win - theirs.win)}."


def _doing(view: View, choice: Move | Answer) -> str:
    word = choice_word(view, choice)
    return f"take {'the ' * word.startswith('free')}{word}" if " " in word else word


def _lead(cents: int, who: str = "you are") -> str:
    if not cents:
        return f"{who} level"
    return f"{who} {money(abs(cents))} {'ahead' if cents > 0 else 'behind'}"


def explain_rival_bet(view: View, cents: int) -> str:
    """Why the computer that is asked in this view bet so much: its habit, and what the bet does."""
    regular, effects = regular_of(view.seat), explain_bet(view, reasons_for(view, cents), own=False)
    if regular and cents == habitual_bet(view):
        return f"{regular.name} {regular.habit}. {effects}".strip()
    return effects


def _sentence(view: View, reason: BetReason, own: bool) -> str:
    other, margin = view.seats[reason.seat].name, money(reason.margin)
    verbs = {forms: forms.split("/")[not own] for forms in _VERBS}
    template = _SENTENCES[reason.effect]
    sentence = template.format(
        own="you" if own else view.seat.name,
        other=other,
        margin=margin,
        lead=margin if reason.has_bet else f"at least {margin}",
        short=f"{margin} short" if reason.margin else "only level",
        short_of_other=f"{margin} behind {other}" if reason.margin else f"level with {other}",
        may=verbs["are/is"] if reason.has_bet else "may be",
        **verbs,
    )
    return f"{capitalised(sentence) if own else sentence}."
