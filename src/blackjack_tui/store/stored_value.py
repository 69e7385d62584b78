"""This module reads stored data without trusting it.

Each refusal is a ValueError that names its field.
"""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_LARGEST = 2**63 - 1  # Of SQLite's integers.
_LAST_SECOND = 32_000_000_000  # Windows can put no later time into words.


class StoredValue:
    """A value from a game's JSON or its rows, and the path to it."""

    def __init__(self, value: Any, path: str) -> None:
        self.value = value
        self.path = path

    def __getitem__(self, key: str) -> "StoredValue":
        path = f"{self.path}.{key}"
        if key not in self.members():
            raise ValueError(f"{path} is missing")
        return StoredValue(self.value[key], path)

    def members(self) -> dict[str, Any]:
        return self._of_type(dict, "an object")

    def each(self) -> list["StoredValue"]:
        values = self._of_type(list, "a list")
        return [StoredValue(value, f"{self.path}[{place}]") for place, value in enumerate(values)]

    def text(self) -> str:
        return self._of_type(str, "text")

    def flag(self) -> bool:
        return self._of_type(bool, "true or false")

    def number(self, least: int = 0, most: int = _LARGEST) -> int:
        number = self._of_type(int, "a whole number")
        if not least <= number <= most:
            raise self._refusal("is out of range")
        return number

    def net(self) -> int:
        return self.number(-_LARGEST)

    def time(self) -> float:
        if type(self.value) not in (int, float) or not 0 <= self.value <= _LAST_SECOND:
            raise self._refusal("is not a time")
        return float(self.value)

    def parsed(self, parse: Callable[[str], T]) -> T:
        text = self.text()
        try:
            return parse(text)
        except (ValueError, LookupError):
            raise self._refusal(f"cannot be {text!r:.30}") from None

    def or_none(self, read: Callable[["StoredValue"], T]) -> T | None:
        return None if self.value is None else read(self)

    def _of_type(self, kind: type[T], name: str) -> T:
        value = self.value
        if type(value) is not kind:
            raise self._refusal(f"is not {name}")
        return value

    def _refusal(self, why: str) -> ValueError:
        return ValueError(f"{self.path} {why}")
