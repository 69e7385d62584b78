"""What the table asks, and what each key answers."""

from blackjack_tui.engine import (
    Action,
    Answer,
    Bet,
    BuyIn,
    InputError,
    Phase,
    View,
    bet_range,
    legal_actions,
)
from blackjack_tui.engine.legal import refusal
from blackjack_tui.engine.limits import likely_bet
from blackjack_tui.engine.money import MAX_BUY_IN, money, parse_money
from blackjack_tui.narration.questions import question, side_bet_terms
from blackjack_tui.ui.place import NOWHERE_TO_PASTE, no_such_key
from blackjack_tui.ui.widgets.key_bar import Keys
from blackjack_tui.ui.widgets.move_keys import KEY_MOVES, move_keys
from blackjack_tui.ui.widgets.prompt import Asking

ANSWER_KEYS: dict[str, Action] = {
    **KEY_MOVES,
    "y": Answer.YES,
    "n": Answer.NO,
    "o": Answer.SKIP,
    "enter": Answer.SAME_BETS,
}
_COMMAND_KEYS = {*ANSWER_KEYS, "a", "b"}
_STEP_KEYS = [("up", "More"), ("down", "Less")]


def is_amount(typed: str) -> bool:
    """Whether it begins like one."""
    return typed.startswith(tuple("0123456789$"))


def _answer_for(key: str) -> Action:
    if key not in ANSWER_KEYS:
        raise no_such_key(key)
    return ANSWER_KEYS[key]


class AmountField:
    """An amount that the first key typed replaces."""

    def __init__(self, cents: int, least: int, most: int, step: int) -> None:
        self._least, self._most, self._step = least, most, step
        self.text, self.selected = "", True
        self._set(cents)

    @property
    def cents(self) -> int:
        if not self.text:
            raise InputError("Type an amount first, like 25 or 25.50.")
        return parse_money(self.text)

    def press(self, key: str) -> bool:
        """Whether the key was one of the field's."""
        if key in ("up", "down"):
            try:
                cents = self.cents
            except InputError:
                cents = 0
            steps = cents // self._step + 1 if key == "up" else (cents - 1) // self._step
            self._set(steps * self._step)
        elif key == "backspace":
            self.text, self.selected = "" if self.selected else self.text[:-1], False
        elif key in tuple("0123456789.,-$") or (len(key) == 1 and not self.selected):
            # Slips are kept, so that "-5" and "1e2" are refused and not taken for 5 and 12.
            self.type(key)
        else:
            return False
        return True

    def type(self, text: str) -> None:
        typed = ("" if self.selected else self.text) + text.removeprefix("$")
        self.text, self.selected = typed[:24], False

    def fill(self) -> None:
        self._set(self._most)

    def _set(self, cents: int) -> None:
        self.text = money(max(self._least, min(cents, self._most))).removeprefix("$")
        self.selected = True


class Controls:
    """They serve one question, and are made anew for the next."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._legal = legal_actions(view)
        self._buyers = [action.seat for action in self._legal if isinstance(action, BuyIn)]
        self._buyer: int | None = None
        self._field: AmountField | None = None
        self._reset()

    @property
    def asking(self) -> Asking:
        view, text = self._view, question(self._view)
        if self._buyer is not None and view.phase is not Phase.BUY_IN:
            seat = view.seats[self._buyer]
            text = f"{seat.name}, you have {money(seat.balance)}. Buy how much more?"
        if self._field:
            return Asking(text, field=f"${self._field.text}", selected=self._field.selected)
        return Asking(text, tuple(side_bet_terms(view, view.offer)) if view.offer else ())

    @property
    def keys(self) -> Keys:
        view, buy = self._view, [("b", "Buy chips")] if self._buyers else []
        if view.phase is Phase.BUY_IN:
            return [("enter", "Buy in"), *_STEP_KEYS, ("n", "No")]
        if self._buyer is not None:
            others = [("right", "Another seat")] if len(self._buyers) > 1 else []
            return [("enter", "Buy"), *_STEP_KEYS, *others, ("escape", "Cancel")]
        if view.phase is Phase.BET:
            skip = [("o", "Sit out")] if Answer.SKIP in self._legal else []
            return [("enter", "Bet"), *_STEP_KEYS, ("a", "All in"), *buy, *skip]
        if view.phase is Phase.AGAIN:
            return [("enter", "Same bets"), ("y", "New bets"), *buy, ("n", "End game")]
        if view.phase is Phase.OVER:
            return [("enter", "Standings")]
        if view.phase is Phase.PLAY:
            return move_keys(view.rules, self._legal)
        return [("y", "Yes"), ("n", "No")]

    def press(self, key: str) -> Action | None:
        """The action that a key asks for, if any. The engine will say whether it is legal."""
        if self._field and key not in _COMMAND_KEYS and self._field.press(key):
            return None
        if self._field and key == "enter":
            cents = self._field.cents
            return Bet(cents) if self._buyer is None else BuyIn(cents, self._buyer)
        if self._buyer is not None:
            return self._press_while_buying(key, self._buyer)
        if key == "b":
            self._start_buying()
        elif key == "a" and self._field:
            self._field.fill()
        else:
            return _answer_for(key)
        return None

    def starts_new_bets(self, typed: str) -> bool:
        """An amount typed at "Play again?" is the first of the new bets."""
        return self._view.phase is Phase.AGAIN and not self._field and is_amount(typed)

    def paste(self, text: str) -> None:
        if not self._field:
            raise InputError(NOWHERE_TO_PASTE)
        self._field.type(text)

    def refused(self) -> None:
        """The next key typed replaces a refused amount."""
        if self._field:
            self._field.selected = True

    def _press_while_buying(self, key: str, buyer: int) -> Action | None:
        if self._view.phase is Phase.BUY_IN:
            return self.press("enter") if key == "y" else _answer_for(key)
        if key in ("left", "right"):
            place = self._buyers.index(buyer) + (1 if key == "right" else -1)
            self._buyer = self._buyers[place % len(self._buyers)]
        elif key in ("escape", "n", "b"):
            self._reset()
        else:
            raise no_such_key(key)
        return None

    def _start_buying(self) -> None:
        view, rules = self._view, self._view.rules
        if not self._buyers:
            raise InputError(refusal(view, BuyIn(rules.min_bet, 0)))
        poorest = min(self._buyers, key=lambda seat: view.seats[seat].balance)
        self._buyer = poorest if view.turn is None else view.turn
        self._field = AmountField(rules.bankroll, rules.min_bet, MAX_BUY_IN, 10 * rules.min_bet)

    def _reset(self) -> None:
        view = self._view
        self._buyer = self._field = None
        if view.phase is Phase.BET:
            self._field = AmountField(likely_bet(view).cents, *bet_range(view), view.rules.min_bet)
        elif view.phase is Phase.BUY_IN:
            self._start_buying()
