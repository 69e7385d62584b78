"""Frozen dataclasses that are quick to make."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """`dataclass(frozen=True)`, with an `__init__` that fills `__dict__` directly.

    The standard one calls `object.__setattr__` for each field, which slows every action.
    """
    frozen: Any = dataclass(frozen=True, init=False)(cls)
    given = [each for each in fields(frozen) if each.init]
    lines = [
        f"def __init__(self, {', '.join(each.name for each in given)}):",
        "own = self.__dict__",
    ]
    lines += [f"own[{each.name!r}] = {each.name}" for each in given]
    if hasattr(cls, "__post_init__"):
        lines.append("self.__post_init__()")
    scope: dict[str, Any] = {}
    exec("\n ".join(lines), scope)
    frozen.__init__ = scope["__init__"]
    frozen.__init__.__defaults__ = tuple(f.default for f in given if f.default is not MISSING)
    return cls
