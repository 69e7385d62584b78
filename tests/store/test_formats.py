"""Every format that was ever written must open whole. Never regenerate these files."""

import json
import shutil
from pathlib import Path

from tests.support import run

FIXTURES = Path(__file__).with_name("fixtures")


def test_format_1_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "format-1.db", home / "blackjack.db")
    wanted = json.loads((FIXTURES / "format-1.json").read_text(encoding="utf-8"))
    for game, expected in wanted.items():
        hands = json.loads(run("history", "--game", game, "--json").stdout)
        assert [
            {key: hand[key] for key in old}
            for hand, old in zip(hands, expected["hands"], strict=True)
        ] == expected["hands"]
        played = run("--game", game, "--pace", "instant", answers=expected["answers"]).stdout
        assert played.split("Thank you for playing.\n")[1].splitlines() == expected["standings"]
