import pytest
from textual.css.stylesheet import Stylesheet

from tests.ui import waiting

waiting.install()


@pytest.fixture(autouse=True, scope="session")
def _parse_styles_once():
    """Every app would parse the same style sheets again. They differ only by theme."""
    parse, parsed = Stylesheet._parse_rules, {}

    def shared(sheet, *args, **named):
        key = (*sheet._variables.items(), *args, *named.items())
        if key not in parsed:
            parsed[key] = parse(sheet, *args, **named)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", shared)
        yield
