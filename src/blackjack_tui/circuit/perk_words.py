"""These are the sentences about perks: what one does to the game, and how it is opened."""

from collections.abc import Sequence

from blackjack_tui.circuit.differences import Difference, RuleEffect
from blackjack_tui.circuit.goals import Feats
from blackjack_tui.circuit.perks import PERKS, Family, Perk, partners
from blackjack_tui.circuit.progress import RunGains
from blackjack_tui.text.terms import counted, listed, move_word


def edge(share: float) -> str:
    return f"{share:+.1%}"


def edge_change(effect: RuleEffect, arrow: str = "→") -> str:
    before, after = edge(effect.edge_before), edge(effect.edge)
    return f"edge stays {after}" if before == after else f"edge {before} {arrow} {after}"


def plays_heading(effect: RuleEffect) -> str:
    """Count the cells of the chart that change."""
    cells = sum(len(each.upcards) for each in effect.differences)
    return (
        f"{counted(cells, 'play')} {'changes' if cells == 1 else 'change'}"
        if cells
        else ("no play changes")
    )


def new_move(effect: RuleEffect, difference: Difference) -> str:
    return move_word(effect.rules, difference.move)


def change_line(effect: RuleEffect, difference: Difference) -> str:
    before = move_word(effect.rules, difference.before)
    return f"{difference}: {new_move(effect, difference)}, not {before}"


def held_partners(perk: Perk, build: Sequence[Perk]) -> list[str]:
    return [each.name for each in partners(perk) if each in build]


def better_with(perk: Perk) -> str:
    names = [each.name for each in partners(perk)]
    return f"Better with {listed(names, 'or')}." if names else ""


def how_to_open(perk: Perk, feats: Feats) -> str:
    """Give a perk's goal with the player's progress, or nothing once it is open."""
    if not perk.goal or perk.goal.is_met(feats):
        return ""
    progress = perk.goal.progress(feats)
    return f"To open it: {perk.goal.text}{f' ({progress})' * bool(progress)}."


def gains_lines(gains: RunGains) -> list[str]:
    """Say what a run has left behind, and which goal is the nearest."""
    lines = ["That is your best run so far."] * gains.is_best
    if gains.opened:
        lines.append(f"Now open: {listed([perk.name for perk in gains.opened], 'and')}.")
    if perk := gains.nearest:
        lines.append(f"Next is {perk.name}. {how_to_open(perk, gains.feats)}")
    return lines


def has_paid(perks: Sequence[Perk]) -> str:
    names = listed([perk.name for perk in perks], "and")
    return f"★ {names} {'has' if len(perks) == 1 else 'have'} paid."


def catalogue(feats: Feats) -> list[str]:
    """List every perk under its family."""
    lines = []
    for family in Family:
        lines.append(f"{family}:")
        for perk in (each for each in PERKS if each.family is family):
            parts = (perk.text, better_with(perk), how_to_open(perk, feats))
            lines.append(f"  {perk.name}: {' '.join(filter(None, parts))}")
    return lines
