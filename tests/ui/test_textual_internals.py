"""What is used of Textual's private interface is there, works, and is used in one module."""

import ast
import importlib
import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from textual import events
from textual.app import App

from blackjack_tui import ui
from blackjack_tui.ui.textual_internals import InputParser, QuietApp, UnsuspendedDriver

UI = Path(ui.__file__).parent
OTHERS = [path for path in UI.rglob("*.py") if path.name != "textual_internals.py"]


def keys(*chunks):
    parser = InputParser()
    return [each.key for chunk in chunks for each in parser.feed(chunk) if type(each) is events.Key]


@pytest.mark.parametrize(
    "chunks",
    [
        [b"hs"],
        [b"\xe9", b"hs"],
        [b"\x1b[M \xc5\x81hs"],
        [b"h\xffs"],
        [b"h", b"\xff", b"", b"s"],
        [b"h\x1b[M \xc8\xc8s"],
        [b"h\x1b[M ", b"\xc8\xc8s"],
    ],
)
def test_stray_bytes_do_no_harm_to_the_keys_around_them(chunks):
    assert keys(*chunks) == ["h", "s"]


def test_a_click_far_to_the_right_is_no_old_mouse_report():
    (click,) = InputParser().feed(b"\x1b[<0;120;5M")
    assert (type(click), click.x) == (events.MouseDown, 119)


def test_a_letter_may_arrive_in_two_halves():
    assert keys(b"\xc3", b"\xa9") == ["é"]


async def test_a_failure_is_kept_and_not_printed(capfd):
    class Failing(QuietApp):
        def on_mount(self):
            raise ZeroDivisionError

    app = Failing()
    await app.run_async(headless=True)
    assert isinstance(app.failure, ZeroDivisionError)
    assert "ZeroDivisionError" not in "".join(capfd.readouterr())


async def test_a_quiet_app_mounts_nothing_of_its_own():
    async with QuietApp().run_test(tooltips=not QuietApp()._disable_tooltips) as pilot:
        assert not pilot.app.screen.children
    assert {"_disable_tooltips", "_disable_notifications"} <= set(vars(App()))


def test_the_driver_still_has_the_handlers_that_are_replaced():
    pytest.importorskip("termios", reason="Windows has a driver of its own")
    from textual.drivers.linux_driver import LinuxDriver

    replaced = {name for name in vars(UnsuspendedDriver) if name.startswith("_sig")}
    assert len(replaced) == 2
    assert replaced <= set(vars(LinuxDriver))


def test_no_other_module_imports_a_private_part():
    private = re.compile(r"^\s*(from|import) textual[\w.]*(\._| import .*\b_)", re.MULTILINE)
    assert [path.name for path in OTHERS if private.search(path.read_text("utf-8"))] == []


def private_names(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node.name
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self":
            yield node.attr


def textual_names(kind):
    for base in kind.__mro__:
        if base.__module__.startswith("textual"):
            yield from vars(base)
            if code := getattr(vars(base).get("__init__"), "__code__", None):
                yield from code.co_names


def test_no_other_class_uses_or_replaces_a_private_member():
    pytest.importorskip("termios", reason="One module is for Unix alone")
    found = []
    for path in OTHERS:
        name = ".".join(path.relative_to(UI.parent.parent).with_suffix("").parts)
        module = importlib.import_module(name.removesuffix(".__init__"))
        for node in ast.parse(path.read_text("utf-8")).body:
            if isinstance(node, ast.ClassDef):
                shared = set(private_names(node)) & set(textual_names(getattr(module, node.name)))
                found += [f"{node.name}.{each}" for each in shared if re.match("_[a-z]", each)]
    assert found == []


def test_only_the_tested_version_can_be_installed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert f"textual=={version('textual')}" in project["project"]["dependencies"]
