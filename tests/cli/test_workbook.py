"""The export of a game's hands as a workbook."""

from contextlib import closing
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from blackjack_tui.cli import workbook
from blackjack_tui.cli.export import FIELDS
from blackjack_tui.engine import TABLES, Bet, InputError, Move, new_game
from blackjack_tui.store.database import Database
from tests.store.playing import SavedGame
from tests.support import run

EMPTY = dict.fromkeys(FIELDS)


def first_hand(path):
    """Each heading with its cell's type and text. A cell without a type holds a number."""
    with ZipFile(path) as book:
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    assert sheet.find(".//{*}f") is None
    assert sheet.find(".//{*}hyperlink") is None
    head, row = sheet.find("{*}sheetData")
    headings = {cell.get("r")[:-1]: "".join(cell.itertext()) for cell in head}
    assert tuple(headings.values()) == FIELDS
    return {headings[cell.get("r")[:-1]]: (cell.get("t"), "".join(cell.itertext())) for cell in row}


def test_a_game_is_exported_with_money_as_numbers(tmp_path):
    path = tmp_path / "hands.xlsx"
    state = new_game(TABLES["classic"], ["Ann"], seed=1, stack="KS 9H QD 9C")
    with closing(Database.open()) as database:
        game = SavedGame.start(database, state)
        with closing(game.save):
            game.act(Bet(12_50))
            game.act(Move.STAND)
    assert run("history", "--excel", path).returncode == 0
    cells = first_hand(path)
    assert (cells["net"], cells["total"]) == ((None, "12.5"), (None, "20"))
    assert cells["cards"] == ("inlineStr", "KS QD")
    assert "insurance_net" not in cells
    assert "--force" in run("history", "--excel", path).stderr


@pytest.mark.parametrize("name", ["=Ł<;=1+1;", "{=1+1}", "mailto:ann", "007", "<r>&</r>"])
def test_a_name_stays_text(tmp_path, name):
    workbook.write_workbook(tmp_path / "book", [EMPTY | {"name": name}])
    assert first_hand(tmp_path / "book") == {"name": ("inlineStr", name)}


def test_a_time_is_a_date(tmp_path):
    workbook.write_workbook(tmp_path / "book", [EMPTY | {"time": "2000-01-01T18:00:00+00:00"}])
    assert first_hand(tmp_path / "book") == {"time": (None, "36526.75")}
    with ZipFile(tmp_path / "book") as book:
        assert b"yyyy-mm-dd hh:mm:ss" in book.read("xl/styles.xml")


def test_more_hands_than_a_sheet_has_rows_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 3)
    workbook.write_workbook(tmp_path / "book", [EMPTY] * 2)
    with pytest.raises(InputError, match="use --csv"):
        workbook.write_workbook(tmp_path / "book", [EMPTY] * 3)


def test_a_file_that_cannot_be_written_raises_the_systems_error(tmp_path):
    (tmp_path / "book").mkdir()
    with pytest.raises(OSError, match="book"):
        workbook.write_workbook(tmp_path / "book", [])
