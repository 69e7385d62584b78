"""The controls say what the table is asking, and which answer each key gives."""

from collections.abc import Callable, Mapping

from blackjack_tui.coach.advice import Price
from blackjack_tui.engine import Action, Answer, BuyIn, InputError, Phase, View, legal_actions
from blackjack_tui.engine.legal import refusal
from blackjack_tui.engine.money import MAX_BUY_IN, money
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.engine.tournament import likely_answer
from blackjack_tui.text.questions import pay_table_line, question
from blackjack_tui.ui.art.canvas import Target
from blackjack_tui.ui.place import NOWHERE_TO_PASTE, no_such_key
from blackjack_tui.ui.table.betting import AmountField, BetSlip, is_amount
from blackjack_tui.ui.table.scene import PendingBet
from blackjack_tui.ui.widgets.key_bar import KEY_MOVES, Keys, move_keys
from blackjack_tui.ui.widgets.prompt import Asking

_ANSWER_KEYS: dict[str, Action] = {
    **KEY_MOVES,
    "y": Answer.YES,
    "n": Answer.NO,
    "o": Answer.SKIP,
    "enter": Answer.SAME_BETS,
}
_STEP_KEYS = [("up", "More"), ("down", "Less")]
_BUY_IN_STEP = 10  # Minimum bets.


def _answer_for(key: str) -> Action:
    if key not in _ANSWER_KEYS:
        raise no_such_key(key)
    return _ANSWER_KEYS[key]


class Controls:
    """These are the prompt, the buttons and any field for one question of the game."""

    def __init__(self, view: View, words: Callable[[View], str] = question) -> None:
        self._question = words(view)
        self.prices: Mapping[str, Price] = {}  # Of the side bets, once known. A counter has none.
        self.coached = False  # Whether every price is shown, and not only the good ones.
        self.taken: int | None = None  # The last bet that was taken from the coach.
        self._view = view
        self._legal = legal_actions(view)
        self._buyers = [action.seat for action in self._legal if isinstance(action, BuyIn)]
        self._slip = BetSlip(view) if view.phase is Phase.BET else None
        self._buying: tuple[int, AmountField] | None = None  # A seat, and how much.
        if view.phase is Phase.BUY_IN:
            self._start_buying()

    @property
    def pending_bet(self) -> PendingBet | None:
        return self._slip.shown if self._slip and not self._buying else None

    @property
    def asking(self) -> Asking:
        view, text, field = self._view, self._question, self._field
        if self._buying and view.phase is not Phase.BUY_IN:
            seat = view.seats[self._buying[0]]
            text = f"{seat.name}, you have {money(seat.balance)}. Buy how much more?"
        elif self._slip:
            text = f"{text} {self._slip.label}".strip()
        if field:
            return Asking(text, self._small_print(), f"${field.text}", field.selected)
        return Asking(text, self._small_print())

    @property
    def keys(self) -> Keys:
        view, buy = self._view, [("b", "Buy chips")] if self._buyers else []
        if view.phase is Phase.BUY_IN:
            return [("enter", "Buy in"), *_STEP_KEYS, ("n", "No")]
        if self._buying:
            others = [("right", "Another seat")] if len(self._buyers) > 1 else []
            return [("enter", "Buy"), *_STEP_KEYS, *others, ("escape", "Cancel")]
        if self._slip:
            skip = [("o", "Sit out")] if Answer.SKIP in self._legal else []
            return [("enter", "Bet"), *self._slip.keys, *buy, *skip]
        if view.phase is Phase.AGAIN and likely_answer(view) is Answer.YES:
            return [("enter", "New bets"), ("n", "End game")]
        if view.phase is Phase.AGAIN:
            return [("enter", "Same bets"), ("y", "New bets"), *buy, ("n", "End game")]
        if view.phase is Phase.OVER:
            return [("enter", "Standings")]
        if view.phase is Phase.PLAY:
            return move_keys(view.rules, self._legal, view.hand)
        return [("y", "Yes"), ("n", "No")]

    def press(self, key: str) -> Action | None:
        """Return the action that a key asks for, if any. The engine says whether it is legal."""
        if self._buying:
            return self._press_while_buying(key, *self._buying)
        if key == "b":
            self._start_buying()
        elif self._slip and key == "enter":
            return self._slip.bet
        elif self._view.phase is Phase.AGAIN and key == "enter":
            return likely_answer(self._view)
        elif not self._slip or key in _ANSWER_KEYS:
            return _answer_for(key)
        elif not (self._slip.press(key) or self._slip.field.press(key)):
            raise no_such_key(key)
        return None

    def click(self, target: Target, takes_off: bool) -> None:
        if self._slip and not self._buying:
            self._slip.click(target, takes_off)

    def starts_new_bets(self, typed: str) -> bool:
        """An amount typed at "Play again?" is the first of the new bets."""
        return self._view.phase is Phase.AGAIN and not self._buying and is_amount(typed)

    def paste(self, text: str) -> None:
        if self._buying:
            self._buying[1].paste(text)
        elif self._slip:
            self._slip.paste(text)
        else:
            raise InputError(NOWHERE_TO_PASTE)

    def refused(self) -> None:
        """The next key typed replaces a refused amount."""
        if self._field:
            self._field.selected = True

    @property
    def _field(self) -> AmountField | None:
        if self._buying:
            return self._buying[1]
        return self._slip.field if self._slip else None

    def _small_print(self) -> tuple[str, ...]:
        view = self._view
        if self._buying or view.phase not in (Phase.BET, Phase.SIDE_BET):
            return ()
        told = {key: price for key, price in self.prices.items() if price.is_told(self.coached)}
        if key := view.offer or (self._slip and self._slip.side_bet):
            return told[key].terms if key in told else (pay_table_line(view.rules, key),)
        each = ", ".join(f"{SIDE_BETS[key].name} {price.value:+.1%}" for key, price in told.items())
        return (f"True return on the cards left: {each}.",) if told else ()

    def _press_while_buying(self, key: str, buyer: int, field: AmountField) -> Action | None:
        asked = self._view.phase is Phase.BUY_IN
        if key == "enter" or (asked and key == "y"):
            return BuyIn(field.cents, buyer)
        if asked and key in _ANSWER_KEYS:
            return _answer_for(key)
        if key in ("up", "down"):
            step = _BUY_IN_STEP * self._view.rules.min_bet
            field.set(field.so_far + (step if key == "up" else -step))
        elif key in ("left", "right"):
            place = self._buyers.index(buyer) + (1 if key == "right" else -1)
            self._buying = (self._buyers[place % len(self._buyers)], field)
        elif key in ("escape", "n", "b") and not asked:
            self._buying = None
        elif not field.press(key):
            raise no_such_key(key)
        return None

    def _start_buying(self) -> None:
        view, rules = self._view, self._view.rules
        if not self._buyers:
            raise InputError(refusal(view, BuyIn(rules.min_bet, 0)))
        poorest = min(self._buyers, key=lambda seat: view.seats[seat].balance)
        buyer = poorest if view.turn is None else view.turn
        self._buying = (buyer, AmountField(rules.bankroll, rules.min_bet, MAX_BUY_IN))
