"""This module finds the rows of a player's file of plays that are probably mistakes."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from blackjack_tui.counting.index_play import NEVER, WORDS
from blackjack_tui.counting.plan import NAMED_PLAYS
from blackjack_tui.counting.playbook import Playbook
from blackjack_tui.counting.plays_file import read_system_key
from blackjack_tui.counting.systems import System
from blackjack_tui.counting.written_plays import follows_the_count
from blackjack_tui.engine import InputError, Rules
from blackjack_tui.school.drills.index_plays import decides_a_hand
from blackjack_tui.store.index_cache import calculated_playbook, read_plays_file

_MOST = 8


def warnings_about(rules: Rules, system: System, choice: str, folder: Path | None) -> list[str]:
    """Warn of what is doubtful, if `choice` is a file. One that cannot be read is refused."""
    if choice.strip().lower() in NAMED_PLAYS:
        return []
    rows, plays = read_plays_file(rules, system, choice, folder)
    found = []
    for key in dict.fromkeys(row.system for row in rows):
        with suppress(InputError):  # The column is empty, or is somebody's own.
            if (other := read_system_key(key)).tags != system.tags:
                found.append(f"it was calculated for {other.name}, and you count {system.name}.")
    calculated = calculated_playbook(rules, system, folder)
    sound = {replace(play, gain=0) for play in calculated.plays}
    own = Playbook(calculated.chart, plays.values())
    for line, play in plays.items():
        if replace(play, gain=0) in sound or play.index == NEVER:
            continue
        if not decides_a_hand(rules, own, play):
            found.append(f"line {line}: the play for {play.where} decides no hand at this table.")
        elif follows_the_count(play, calculated.plays) is False:
            found.append(
                f"line {line} runs against the count: for {play.where}, "
                f"it is {WORDS[play.below]} that gains as the count rises."
            )
    if len(found) > _MOST + 1:
        found[_MOST:] = [f"{len(found) - _MOST} more rows are doubtful."]
    return [f"The plays file {choice!r}: {each}" for each in found]
