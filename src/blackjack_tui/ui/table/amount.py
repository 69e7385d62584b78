"""An amount that is typed or stepped."""

from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import money, parse_money


def is_amount(typed: str) -> bool:
    """Whether it begins like one."""
    return typed.startswith(tuple("0123456789$"))


class AmountField:
    """The first key typed replaces it."""

    def __init__(self, cents: int, least: int, most: int) -> None:
        self._least, self._most = least, most
        self.text, self.selected = "", True
        self.set(cents)

    @property
    def cents(self) -> int:
        if not self.text:
            raise InputError("Type an amount first, like 25 or 25.50.")
        return parse_money(self.text)

    @property
    def so_far(self) -> int:
        """0 for what is not an amount yet."""
        try:
            return parse_money(self.text.rstrip(".,"))
        except InputError:
            return 0

    def press(self, key: str) -> bool:
        """Whether the key was one of the field's."""
        if key == "backspace":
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

    def paste(self, text: str) -> None:
        parse_money(text)  # Refused now, and not only when Enter is pressed.
        self.type(text.strip())

    def set(self, cents: int, least: int | None = None) -> None:
        least = self._least if least is None else least
        self.text = money(max(least, min(cents, self._most))).removeprefix("$")
        self.selected = True

    def clear(self) -> None:
        self.text, self.selected = "", True
