"""A host who plays line by line, or has no seat, runs the evening with these typed commands."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine import InputError
from blackjack_tui.engine.errors import quoted
from blackjack_tui.hosting.host import Host

PREFIX = "host"  # It tells a command from an answer: "hold" is also a move.


class HostCommand(NamedTuple):
    """One thing that a host can type, with the line that explains it."""

    word: str
    takes: str  # What follows the word, if anything must.
    meaning: str
    run: Callable[[Host, str], str]


def _who(host: Host, _: str) -> str:
    rows = (f"{name}: {status}" for name, status in host.statuses().items())
    return "\n".join(rows) or "No guest is connected."


def _say(host: Host, words: str) -> str:
    host.say(words)
    return ""


COMMANDS = (
    HostCommand("who", "", "list the guests", _who),
    HostCommand("invite", "", "show the invitation", lambda h, _: "\n".join(h.invitation.lines())),
    HostCommand("say", "WORDS", "chat as the host", _say),
    HostCommand("mute", "NAME", "stop a guest's chat", lambda h, name: h.mute(name, True)),
    HostCommand("unmute", "NAME", "let them chat again", lambda h, name: h.mute(name, False)),
    HostCommand("kick", "NAME", "send a guest away for the evening", Host.send_away),
    HostCommand("admit", "NAME", "lift a bar, or hand over a name and its chips", Host.let_in),
    HostCommand("hold", "", "take no bets until you type deal", lambda h, _: h.hold(True)),
    HostCommand("deal", "", "open the bets", lambda h, _: h.hold(False)),
    HostCommand(
        "table",
        "NAME",
        "move everyone to a new game, such as vegas or tournament",
        lambda host, name: host.change_table(host.table_named(name)),
    ),
    HostCommand("rematch", "", "start this game again", lambda h, _: h.change_table(h.choice)),
)


def is_command(line: str) -> bool:
    return line.lower().split()[:1] == [PREFIX]


def run_command(host: Host, line: str) -> str:
    """Carry out a line, with or without its prefix, and give the reply. It may block."""
    word, *rest = line.split()[is_command(line) :] or ["help"]
    if word.lower() in ("help", "?"):
        usages = ((f"{PREFIX} {each.word} {each.takes}", each.meaning) for each in COMMANDS)
        return "\n".join(f"{usage:18}{meaning}" for usage, meaning in usages)
    command = next((each for each in COMMANDS if each.word == word.lower()), None)
    if not command:
        raise InputError(f"{quoted(word)} is not a command: type {PREFIX} help to list them.")
    if bool(rest) != bool(command.takes):
        raise InputError(f"Type it like this: {PREFIX} {command.word} {command.takes}".strip())
    return command.run(host, " ".join(rest))
