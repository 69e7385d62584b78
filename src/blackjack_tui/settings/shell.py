"""Commands are printed here so that they can be pasted into the player's shell."""

import os
import re
import shlex
import sys

_SAFE_ON_WINDOWS = re.compile(r"[\w=:+./\\-]+")


def command_line(*words: str) -> str:
    """The command that runs this program with these arguments."""
    return " ".join(["blackjack-tui", *map(_quote, words)])


def _quote(word: str) -> str:
    if sys.platform != "win32" or "MSYSTEM" in os.environ:  # Git Bash sets it.
        return shlex.quote(word)
    if _SAFE_ON_WINDOWS.fullmatch(word):
        return word
    # Both of Windows' shells read double quotes, and differ only in what they expand there.
    word = word.replace('"', '""')
    if "PROMPT" in os.environ:  # cmd.exe sets it, and PowerShell does not.
        return '"' + word.replace("%", '"^%"') + '"'
    return '"' + re.sub(r"[$`]", r"`\g<0>", word) + '"'
