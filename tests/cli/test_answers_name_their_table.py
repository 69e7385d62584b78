import pytest

from tests.support import run


@pytest.mark.parametrize(
    "command", [["odds", "--hand", "8 8", "--up", "6"], ["edge"], ["chart"], ["chart", "--words"]]
)
def test_an_answer_names_its_table_and_says_when_that_was_the_default(command):
    default, chosen = run(*command).stdout, run(*command, "--table", "classic").stdout
    assert "Classic" in default
    assert "Classic" in chosen
    assert "Choose another with --table" in default
    assert "--table" not in chosen
