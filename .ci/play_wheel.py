"""Play the installed wheel, in both front ends. Run by .ci/run, away from the checkout."""

import os
import pty
import select
import subprocess
import sys
from pathlib import Path

from card import Card
from deck import Deck

program = str(Path(sys.executable).with_name("blackjack-tui"))
game = [program, "--players", "1", "--pace", "instant", "--stack", "KS 9H QD 9C"]
standing = "1. Player 1: $110 (+$10)"

assert isinstance(Deck().draw(), Card)
assert standing in subprocess.check_output(game, input="10\nhold\nno\n", text=True)

master, slave = pty.openpty()
size = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"}
with subprocess.Popen(game, stdin=slave, stdout=slave, stderr=slave, env=os.environ | size) as app:
    for shown, keys in (("Your bet", "10\r"), ("Hold", "s"), ("again", "\x03"), (standing, "")):
        output = b""
        while shown.encode() not in output:
            if not select.select([master], [], [], 30)[0]:
                app.kill()
                sys.exit(f"The wheel never showed {shown!r}:\n{output[-2000:]!r}")
            output += os.read(master, 1 << 16)
        os.write(master, keys.encode())
print("The wheel plays.")
