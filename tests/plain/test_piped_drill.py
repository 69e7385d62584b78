from tests.support import run


def test_a_move_is_no_answer_to_insurance_even_from_a_pipe():
    said = run("drill", "--plain", "--table", "vegas", "--seed", 1, answers=["stand"] * 300).stdout
    assert "Insurance? (yes or no)" in said
    assert "type yes or no" in said
