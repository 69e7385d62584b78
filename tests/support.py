"""Ways to set a game up and play it."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import strategies as st

from blackjack_tui.engine import (
    TABLES,
    Answer,
    Bet,
    BuyIn,
    Dealer,
    Move,
    Phase,
    Rules,
    apply,
    bet_range,
    legal_actions,
    new_game,
)

COMMAND = [sys.executable, "-m", "blackjack_tui"]
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
WORDS = {action.value: action for action in (*Move, *Answer)} | {"same": Answer.SAME_BETS}


def start(table="classic", cards="", players=1, seed=1, **rules):
    names = [f"Player {seat + 1}" for seat in range(players)]
    return new_game(replace(TABLES[table], **rules), names, seed=seed, stack=cards)


def play(state, *steps):
    """Take each step (dollars to bet, a word or an action), and let the dealer draw."""
    events = []
    for step in steps:
        action = Bet(round(step * 100)) if isinstance(step, int | float) else WORDS.get(step, step)
        state, more = apply(state, action)
        events += more
        while state.phase is Phase.DEALER:
            state, more = apply(state, Dealer.DRAW)
            events += more
    return state, events


def any_action(state, random):
    """A legal action that keeps the game going, with a taste for splits."""
    actions = [a for a in legal_actions(state) if (state.phase, a) != (Phase.AGAIN, Answer.NO)]
    if Move.SPLIT in actions and random.random() < 0.8:
        return Move.SPLIT
    action = random.choice(actions[:1] * 2 + actions)
    if isinstance(action, Bet):
        least, most = bet_range(state)
        return Bet(
            random.choice([least, least, most, random.randint(least, max(least, most // 4))])
        )
    if isinstance(action, BuyIn):
        return BuyIn(action.cents + random.randrange(10_000), action.seat)
    return action


@st.composite
def rule_sets(draw):
    def either():
        return draw(st.booleans())

    blackjack = draw(st.sampled_from(["3:2", "6:5", "1:1", "none"]))
    peek = blackjack != "none" and either()
    min_bet = draw(st.sampled_from([1, 500, 525]))
    return Rules(
        decks=draw(st.sampled_from([1, 1, 2, 8])),
        penetration=draw(st.sampled_from([0, 0.5, 0.9, 0.9])),
        soft17=draw(st.sampled_from(["stand", "hit"])),
        blackjack=blackjack,
        peek=peek,
        double=draw(st.sampled_from(["any", "9-11", "10-11", "none"])),
        double_after_split=either(),
        max_hands=draw(st.integers(1, 4)),
        resplit_aces=either(),
        surrender=peek and either(),
        insurance=blackjack != "none" and either(),
        lucky_ladies=draw(st.sampled_from([None, (4, 9, 19, 125)])),
        auto_stand=either(),
        play_out=either(),
        rebuy=either(),
        bankroll=min_bet * draw(st.sampled_from([1, 3, 200])),
        min_bet=min_bet,
    )


def run(*flags, answers=(), **options):
    """The real program, with `answers` as its input."""
    typed = answers if isinstance(answers, str) else "".join(f"{line}\n" for line in answers)
    command = [*COMMAND, *map(str, flags)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def run_game(table, cards, answers, *flags, players=1):
    flags = ("--table", table, "--players", players, "--stack", cards, "--pace", "instant", *flags)
    done = run(*flags, answers=answers)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
