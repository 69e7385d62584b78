import pytest

import blackjack_tui.plain.game
import blackjack_tui.plain.hosted
import blackjack_tui.ui.table.kinds  # noqa: F401
from blackjack_tui.plain.table import PlainTable
from blackjack_tui.table.table import Table
from blackjack_tui.table.viewer import Viewer
from blackjack_tui.ui.table.screen import TableScreen


def subclasses(base):
    for each in base.__subclasses__():
        if each.__module__.startswith("blackjack_tui"):
            yield each
            yield from subclasses(each)


def private_methods(of):
    own = (name for name, value in vars(of).items() if hasattr(value, "__code__"))
    return {name for name in own if name.startswith("_") and not name.startswith("__")}


@pytest.mark.parametrize("base", [Table, Viewer, TableScreen, PlainTable])
def test_no_way_to_play_overrides_a_private_method(base):
    ways = list(subclasses(base))
    assert len(ways) >= 3
    for way in ways:
        for parent in (each for each in way.__mro__[1:] if issubclass(each, base)):
            assert not private_methods(way) & private_methods(parent), way
