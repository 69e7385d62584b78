"""A bet as it is being put together: typed amounts, chips, boxes and side bets."""

from blackjack_tui.engine import Bet, InputError, View, bet_range
from blackjack_tui.engine.limits import (
    bet_refusal,
    example_bet,
    likely_bet,
    open_boxes,
    side_limits,
)
from blackjack_tui.engine.money import money, parse_money
from blackjack_tui.engine.side_bets import SIDE_BETS
from blackjack_tui.ui.art.canvas import Target
from blackjack_tui.ui.art.chips import CHIPS, top_chip
from blackjack_tui.ui.table.bet_coach import BetTarget
from blackjack_tui.ui.table.scene import BoxTarget, ChipTarget, PendingBet, SideBetSpot
from blackjack_tui.ui.widgets.prompt import ERASING_KEYS, TypedLine


def is_amount(typed: str) -> bool:
    """Say whether typed text begins like an amount of money."""
    return typed.startswith(tuple("0123456789$"))


class AmountField(TypedLine):
    """An amount of money that is typed or stepped. The first key typed replaces it."""

    def __init__(self, cents: int, least: int, most: int, like: str = "") -> None:
        """`like` is the example that an error gives. By default it is the least amount."""
        super().__init__(longest=24)
        self._least, self._most = least, most
        self._like = like or money(least).removeprefix("$")
        self.set(cents)

    @property
    def cents(self) -> int:
        if not self.text:
            raise InputError(f"Type an amount first, like {self._like}.")
        return parse_money(self.text, self._like)

    @property
    def so_far(self) -> int:
        """Return the cents typed so far, or 0 if the text is not an amount yet."""
        try:
            return parse_money(self.text.rstrip(".,"))
        except InputError:
            return 0

    def press(self, key: str) -> bool:
        # A wrong key after the first is kept, so that "1e2" is refused and not taken for 12.
        wanted = key in (*ERASING_KEYS, *"0123456789.,-$") or (len(key) == 1 and not self.selected)
        return wanted and super().press(key)

    def type(self, text: str) -> None:
        super().type(text.removeprefix("$"))

    def paste(self, text: str) -> None:
        parse_money(text, self._like)  # Refused now, and not only when Enter is pressed.
        self.type(text.strip())

    def set(self, cents: int, least: int | None = None) -> None:
        least = self._least if least is None else least
        self.text = money(max(least, min(cents, self._most))).removeprefix("$")
        self.selected = True

    def clear(self) -> None:
        self.text, self.selected = "", True


_SPOT_LETTERS = "weflij"  # For the table's side bets, in their order.
_SPOT_STAKES = (5_00, 10_00, 25_00, 50_00, 100_00)


def spot_letters(view: View) -> dict[str, str]:
    return dict(zip(_SPOT_LETTERS, view.rules.side_bets, strict=False))


class BetSlip:
    """The amounts that a seat has chosen for its boxes and side bets, before it places them."""

    def __init__(self, view: View) -> None:
        rules, seat, likely = view.rules, view.seat, likely_bet(view).boxes
        self._view = view
        self._limits = bet_range(view)
        self._boxes = [self._box(cents) for cents in likely]
        self._spots: dict[str, AmountField] = {}
        last, spare = dict(seat.last_side_bets), seat.balance - sum(likely)
        for key in rules.side_bets:
            cents = last.get(key, 0) if last.get(key, 0) <= spare else 0
            least, most = side_limits(rules, seat.balance)
            self._spots[key] = AmountField(cents, 0, most, money(least).removeprefix("$"))
            spare -= cents
        usable = (value for value in sorted(CHIPS) if value % rules.chip == 0)
        self._rack = tuple(value for value in usable if value <= self._limits[1]) or (rules.chip,)
        self._chip = max([self._rack[0], *(c for c in self._rack if c <= rules.minimum)])
        self.field = self._boxes[0]
        self.side_bet = ""  # The one that was last touched.

    @property
    def bet(self) -> Bet:
        staked = {key: field.cents for key, field in self._spots.items() if field.text}
        boxes = [field.cents for field in self._boxes]
        return Bet.on(boxes, {key: cents for key, cents in staked.items() if cents})

    @property
    def shown(self) -> PendingBet:
        spots = tuple(
            SideBetSpot(key, letter, self._spots[key].so_far, self._spots[key] is self.field)
            for letter, key in spot_letters(self._view).items()
        )
        focus = self._boxes.index(self.field) if self.field in self._boxes else None
        rack = tuple(value for value in self._rack if value in CHIPS)
        return PendingBet(tuple(box.so_far for box in self._boxes), focus, spots, rack, self._chip)

    @property
    def label(self) -> str:
        """Name the field that is being typed in, if there is more than one."""
        for key, field in self._spots.items():
            if field is self.field:
                return f"{SIDE_BETS[key].nicknames[0]}:"
        return f"Box {self._boxes.index(self.field) + 1}:" if len(self._boxes) > 1 else ""

    @property
    def keys(self) -> list[tuple[str, str]]:
        keys = [("a", "Max" if self._view.rules.maximum else "All in")]
        if (most := open_boxes(self._view)) > 1:
            keys.append(("+", "Add box" if len(self._boxes) < most else "One box"))
        return [*keys, ("tab", "Next")] if len(self._boxes) > 1 else keys

    def press(self, key: str) -> bool:
        """Take a key, and say whether it was one of the bet slip's."""
        field = self.field
        if key in ("left", "right"):
            place = self._rack.index(self._chip) + (1 if key == "right" else -1)
            self._chip = self._rack[place % len(self._rack)]
        elif key in ("up", "down"):
            self._add(-self._chip if key == "down" else self._chip)
        elif key in ("x", "*", "/"):
            self._set(field.so_far // 2 if key == "/" else field.so_far * 2)
        elif key in ("z", "delete"):
            field.clear()
        elif key == "a":
            others = sum(each.so_far for each in self._fields if each is not field)
            self._set(self._view.seat.balance - others)
        elif key in ("+", "="):
            self._next_box()
        elif key in ("tab", "shift+tab"):
            place = self._fields.index(field) + (1 if key == "tab" else -1)
            self._focus(self._fields[place % len(self._fields)])
        elif key in spot_letters(self._view):
            self._step_spot(spot_letters(self._view)[key])
        else:
            return False
        return True

    def click(self, target: Target, takes_off: bool) -> None:
        """Add a chip, or pick a box or a bet. Or else take off that chip, or a box's top one."""
        if isinstance(target, ChipTarget):
            self._chip = target.cents
            if takes_off:
                self._take_off(target.cents)
            else:
                self._add(target.cents)
        elif isinstance(target, BetTarget):
            self._boxes = [self._box(target.cents)]
            self._focus(self._boxes[0])
        elif isinstance(target, BoxTarget) and target.box < len(self._boxes):
            self._focus(self._boxes[target.box])
            if takes_off and self.field.so_far:
                self._take_off(top_chip(self.field.so_far))

    def paste(self, text: str) -> None:
        first, *others = text.split("+")
        self.field.paste(first)
        for amount in others[:3]:
            self._next_box()
            self.field.paste(amount)

    @property
    def _fields(self) -> list[AmountField]:
        return [*self._boxes, *self._spots.values()]

    def _box(self, cents: int) -> AmountField:
        return AmountField(cents, *self._limits, example_bet(self._view.rules))

    def _focus(self, field: AmountField) -> None:
        self.field, field.selected = field, True

    def _set(self, cents: int) -> None:
        step = self._view.rules.chip if self.field in self._boxes else 1_00
        self.field.set(cents - cents % step)

    def _add(self, cents: int) -> None:
        """Chips may be piled up from nothing, so the minimum waits for the bet to be placed."""
        total = self.field.so_far + cents
        if max(total, self.field.so_far) < self._limits[0] and self.field in self._boxes:
            self.field.set(total, least=0)
        else:
            self._set(total)

    def _take_off(self, cents: int) -> None:
        if cents > self.field.so_far:
            raise InputError(f"The bet has no {money(cents)} chip to take off.")
        self.field.set(self.field.so_far - cents, least=0)

    def _next_box(self) -> None:
        """Open one more box, or go from the most back to one. In `25+10` it only moves on."""
        boxes = self._boxes
        if self.field in boxes[:-1] and not self.field.selected:
            self._focus(boxes[boxes.index(self.field) + 1])
        elif len(boxes) < open_boxes(self._view):
            boxes.append(self._box(boxes[-1].so_far))
            self._focus(boxes[-1])
        elif len(boxes) > 1:
            del boxes[1:]
            self._focus(boxes[0])
        else:
            raise InputError(bet_refusal(self._view, Bet.on([self._limits[0]] * 2)))

    def _step_spot(self, key: str) -> None:
        """Raise a side bet to the next usual stake, or take it off after the highest."""
        field, rules = self._spots[key], self._view.rules
        spare = self._view.seat.balance - sum(f.so_far for f in self._fields if f is not field)
        least, most = side_limits(rules, max(0, spare))
        if most < least and not field.so_far:
            raise InputError(f"That leaves too little for {SIDE_BETS[key].name}: bet less first.")
        stakes = (cents for cents in (*_SPOT_STAKES, most) if field.so_far < cents <= most)
        field.set(next(stakes, 0))
        self.side_bet = key
