"""Short files with few words, which a detector of encodings easily misreads."""

import pytest

from blackjack_tui.text_files import decoded

PLAYS = "hand\tup\tmove\tbelow\tindex\r\nhard 13\t2\tstand\thit\t\N{MINUS SIGN}1\r\n"
RULES = ["double = 9\N{EN DASH}11\n", "# £5 €\nbase = “vegas”\n", "decks\xa0=\xa02\n"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_its_mark(encoding):
    for text in (PLAYS, *RULES):
        assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("text", RULES)
def test_what_windows_saves_as_ansi_is_read(text):
    assert decoded(text.encode("cp1252")) == text
