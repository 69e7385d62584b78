"""The table's questions are worded as prompts here, and typed answers are read as actions."""

import re
from collections.abc import Iterable

from blackjack_tui.engine import (
    Action,
    Answer,
    Bet,
    BuyIn,
    Hand,
    InputError,
    Move,
    Phase,
    Rules,
    View,
    bet_range,
    legal_actions,
)
from blackjack_tui.engine.errors import quoted
from blackjack_tui.engine.limits import example_bet, last_bet, likely_bet, open_boxes
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.engine.moves import is_free
from blackjack_tui.engine.tournament import likely_answer
from blackjack_tui.plain.lines import not_an_answer, read_yes_or_no
from blackjack_tui.plain.phrases import meaning
from blackjack_tui.text.questions import question
from blackjack_tui.text.terms import MOVE_KEYS, RESCUE, listed, move_word

_MOVE_WORDS = {word: move for move, key in MOVE_KEYS.items() for word in (move.value, key)}
_MOVE_WORDS[RESCUE] = Move.SURRENDER


def prompt(view: View) -> str:
    asked = question(view)
    match view.phase:
        case Phase.BET:
            more = " Or buy 100, or skip." if Answer.SKIP in legal_actions(view) else ""
            least = money(view.rules.minimum)
            if open_boxes(view) > 1 and view.seat.balance >= 2 * view.rules.minimum:
                asked += f" {least}+{least} bets two boxes."
            return f"{asked}{more} [{'+'.join(map(money, likely_bet(view).boxes))}]"
        case Phase.SIDE_BET if _takes_amounts(view):
            return f"{asked} (an amount, yes for {money(bet_range(view)[0])}, or no)"
        case Phase.PLAY:
            moves = offered(view.rules, legal_actions(view), view.hand).capitalize()
            return f"{asked} against the {view.upcard}. {moves}?"
        case Phase.BUY_IN:
            return f"{asked} (an amount, or no)"
        case Phase.AGAIN:
            broke = [seat for seat in _buyers(view) if not view.seats[seat].balance]
            back = f", or buy 100 for {broke[0] + 1}" if broke else ""
            return f"{asked} (yes, no, or same for the same bets{back})"
    return f"{asked} (yes or no)"


def typed_prompt(view: View) -> str:
    """A person, unlike a script, has a default at "Play again?"."""
    if view.phase is not Phase.AGAIN:
        return prompt(view)
    return f"{prompt(view)} [{'yes' if likely_answer(view) is Answer.YES else 'same'}]"


def read_action(view: View, text: str) -> Action:
    """What a line asks for. Whether that is legal is for the engine to say."""
    if text.partition(" ")[0] == "buy":
        return _read_buy_in(view, text.removeprefix("buy").strip())
    said = meaning(text)
    match view.phase:
        case Phase.BET:
            return _read_bet(view, text)
        case Phase.PLAY:
            return read_move(view.rules, legal_actions(view), text, view.hand)
        case Phase.SIDE_BET if _takes_amounts(view) and said not in ("yes", "no"):
            return _read_side_bet(view, text)
        case Phase.BUY_IN:
            if said == "no":
                return Answer.NO
            if said in ("", "yes"):
                raise not_an_answer(text, "an amount like 100, or no")
            return _read_buy_in(view, text)
        case Phase.AGAIN if said == "same":
            return Answer.SAME_BETS
        case Phase.AGAIN if said == "again":
            return Answer.YES
        case Phase.AGAIN if said not in ("yes", "no"):
            raise not_an_answer(text, "yes, no or same")
    return Answer.YES if read_yes_or_no(text) else Answer.NO


def read_typed_action(view: View, text: str) -> Action:
    """A person may also give Enter or a bet at "Play again?", and `same` at a bet.

    A script may not: those that cycle through their answers count on having these refused.
    """
    if view.phase is Phase.AGAIN and not text:
        return likely_answer(view)
    if opens_with_a_bet(view, text):
        return Answer.YES
    if view.phase is Phase.BET and _less_bet(text) == "same" and view.seat.last_bets:
        return last_bet(view)
    return read_action(view, text)


def opens_with_a_bet(view: View, text: str) -> bool:
    """Whether this answers "Play again?" with the first of the new bets."""
    if view.phase is not Phase.AGAIN:
        return False
    if (said := _less_bet(text)) in ("min", "max"):
        return True
    try:
        return all(parse_money(box) > 0 for box in said.split("+"))
    except InputError:
        return False


def offered(rules: Rules, actions: Iterable[Action], hand: Hand | None = None) -> str:
    def name(move: Move) -> str:
        free = " (free)" if hand and is_free(rules, hand, move) else ""
        return move_word(rules, move, hand) + free

    return listed(name(move) for move in actions if isinstance(move, Move))


def read_move(rules: Rules, legal: Iterable[Action], text: str, hand: Hand | None = None) -> Move:
    if meaning(text) not in _MOVE_WORDS:
        raise not_an_answer(text, offered(rules, legal, hand))
    return _MOVE_WORDS[meaning(text)]


def _takes_amounts(view: View) -> bool:
    return any(isinstance(action, Bet) for action in legal_actions(view))


def _buyers(view: View) -> list[int]:
    return [action.seat for action in legal_actions(view) if isinstance(action, BuyIn)]


def _less_bet(text: str) -> str:
    return meaning(meaning(text).removeprefix("bet "))


def _read_bet(view: View, text: str) -> Action:
    said = _less_bet(text)
    if said == "skip":
        return Answer.SKIP
    if not said:
        return likely_bet(view)
    boxes = said.split("+")
    if view.rules.boxes > 1 and re.fullmatch(r"\d+( \d+)+", said):
        raise not_an_answer(text, "an amount for each box, like 25+10")
    if len(boxes) == 1:
        return Bet(_read_amount(view, said))
    try:
        return Bet.on([parse_money(box) for box in boxes])
    except InputError:
        if view.rules.boxes == 1:  # Refused as any other slip of the keys.
            return Bet(parse_money(said, example_bet(view.rules)))
        raise not_an_answer(text, "an amount for each box, like 25+10") from None


def _read_side_bet(view: View, text: str) -> Bet:
    try:
        return Bet(_read_amount(view, _less_bet(text)))
    except InputError:
        raise not_an_answer(text, "an amount, yes or no") from None


def _read_amount(view: View, said: str) -> int:
    least, most = bet_range(view)
    named = {"min": least, "max": most}
    return named[said] if said in named else parse_money(said, example_bet(view.rules))


def _read_buy_in(view: View, text: str) -> BuyIn:
    if not view.rules.rebuy:
        return BuyIn(0, 0)  # The engine words the refusal.
    amount, _, buyer = text.partition(" for ")
    amount = meaning(amount)
    if amount in ("", "min", "max"):
        raise InputError("A buy-in is a number: type one like buy 100.")
    return BuyIn(parse_money(amount), _find_buyer(view, buyer.strip()))


def _find_buyer(view: View, text: str) -> int:
    seats = range(len(view.seats))
    if text:
        by_name = {view.seats[seat].name.lower(): seat for seat in seats}
        known = by_name | {str(seat + 1): seat for seat in seats}
        if text not in known:
            raise InputError(f"No seat is called {quoted(text)}: use its number or its name.")
        return known[text]
    if view.turn is not None:
        return view.turn
    buyers = _buyers(view)
    likely = [seat for seat in buyers if not view.seats[seat].balance] or buyers
    if len(likely) != 1:
        raise InputError("Say which seat buys: type it like buy 100 for 2.")
    return likely[0]
