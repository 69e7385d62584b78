"""One name means one class in the whole package, and every class says what it is."""

import ast
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "src" / "blackjack_tui"


def classes():
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py"))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]


def test_every_class_has_a_docstring_and_no_public_name_stands_twice():
    found = classes()
    assert found
    assert [each.name for each in found if not ast.get_docstring(each)] == []
    names = Counter(each.name for each in found if not each.name.startswith("_"))
    assert [name for name, times in names.items() if times > 1] == []
