import pytest

from blackjack_tui.engine import InputError
from blackjack_tui.settings.names import seat_names


def test_names_stay_as_typed_and_blanks_get_a_number():
    assert seat_names(["[/]", " ", "王" * 10], 4) == ("[/]", "Player 2", "王" * 10, "Player 4")


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["a\x1b[2J"], "control character"),
        (["a\nb"], "control character"),
        (["\u202eevil"], "control character"),
        (["王" * 11], "too long"),
        (["e" + "\u0301" * 500], "too long"),
        (["Ann", "ann"], "Two seats"),
        (["Player 2"], "Two seats"),
        (["a", "b", "c"], "too many"),
    ],
)
def test_a_bad_name_is_refused(names, message):
    with pytest.raises(InputError, match=message) as refusal:
        seat_names(names, 2)
    assert "\x1b" not in str(refusal.value)
