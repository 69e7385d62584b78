import pytest

from blackjack_tui.engine import InputError
from blackjack_tui.engine.money import decimal, money, parse_money, signed

GOOD = {"25": 2500, " $25 ": 2500, "25.50": 2550, "25,50": 2550, "25.5": 2550, "1,000": 100000}


@pytest.mark.parametrize(("text", "cents"), [*GOOD.items(), ("$1,250.05", 125005)])
def test_amounts_are_read_to_the_cent(text, cents):
    assert parse_money(text) == cents


@pytest.mark.parametrize(
    "text", ["", "-5", "5.555", "nan", "1e3", "ten", "1.000", "0,500", "1,00,0", "²", "9" * 999]
)
def test_anything_else_is_refused(text):
    with pytest.raises(InputError, match="not an amount"):
        parse_money(text)


def test_amounts_are_written_as_the_rules_say():
    assert [money(c) for c in (10000, 10750, 125000)] == ["$100", "$107.50", "$1,250"]
    assert [signed(c) for c in (0, -1250)] == ["+$0", "-$12.50"]
    assert [decimal(c) for c in (5, -50, 125000)] == ["0.05", "-0.50", "1250.00"]
