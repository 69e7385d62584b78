from tests.support import run


def test_a_script_of_moves_alone_declines_insurance_and_goes_on():
    said = run("drill", "--plain", "--table", "vegas", "--seed", 1, answers=["stand"] * 300).stdout
    assert "Insurance? (yes or no)" in said
    assert "type yes or no" not in said
