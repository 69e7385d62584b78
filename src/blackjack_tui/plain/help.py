"""These functions give the lines that `help`, `rules` and `hint` print."""

from blackjack_tui.coach.advice import Advice
from blackjack_tui.coach.chances import BetAdvice
from blackjack_tui.engine import Move, Rules, View
from blackjack_tui.engine.limits import example_bet
from blackjack_tui.engine.money import money
from blackjack_tui.engine.moves import moves_of
from blackjack_tui.engine.side_bets import LEAST_STAKE
from blackjack_tui.solver import BetChances
from blackjack_tui.text.chances import aim_of, explain_bet, percent
from blackjack_tui.text.rules import in_detail
from blackjack_tui.text.terms import MOVE_KEYS, RESCUE, move_word


def rule_lines(rules: Rules) -> list[str]:
    return [f"{topic}: {text}" for topic, text in in_detail(rules)]


def move_line(rules: Rules) -> str:
    moves = [f"{move_word(rules, move)} ({MOVE_KEYS[move]})" for move in moves_of(rules)]
    return f"Moves: {', '.join(moves)}."


def help_lines(rules: Rules) -> list[str]:
    amounts = example_bet(rules)
    lines = [f"A bet is an amount, like {amounts}, min or all. An empty line takes the [default]."]
    if rules.boxes > 1:
        two = f"{money(2 * rules.minimum)}+{money(rules.minimum)}"
        lines.append(f"Join amounts with + to bet up to {rules.boxes} boxes, like {two}.")
    if rules.side_bets and rules.side_max > LEAST_STAKE:
        lines.append(
            f"A side bet takes no, yes for {money(LEAST_STAKE)}, "
            f"or whole dollars up to {money(rules.side_max)}."
        )
    lines.append(move_line(rules))
    if rules.seat.rescue:
        lines.append(f"After a double: stand, or {RESCUE} ({MOVE_KEYS[Move.SURRENDER]}).")
    if rules.rebuy:
        lines.append("Before you bet: buy 100 buys chips, buy 100 for 2 buys them for seat 2,")
        lines.append("and skip sits the round out.")
    lines.append("Type glossary for what the game's words mean.")
    return [
        *lines,
        "At any question: hint, count, chart, last, stats, chips, rules, help, quit.",
    ]


def advice_lines(advice: Advice | BetAdvice) -> list[str]:
    if isinstance(advice, BetAdvice):
        return _bet_lines(*advice)
    best, *others = (f"{worth.move} {worth.amount}" for worth in advice.worths)
    said = f"Coach, your chance {advice.aim}" if advice.aim else "Coach"
    return [f"{said}: {', '.join([f'{best} ({advice.pick})', *others])}.", advice.reason]


def _bet_lines(view: View, chances: BetChances) -> list[str]:
    return [
        f"Coach, your chance {aim_of(view.rules)}:",
        *(
            f"  Bet {money(bet)}: {percent(chance)}{' (best)' * (bet == chances.best)}. "
            + explain_bet(view, reasons)
            for bet, chance, reasons in chances.key_bets
        ),
    ]
