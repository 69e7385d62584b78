"""Ways to set a game up and play it."""

import io
import os
import subprocess
import sys
from contextlib import chdir
from dataclasses import replace
from fractions import Fraction
from unittest.mock import patch

import pytest
from hypothesis import strategies as st

from blackjack_tui.cli import main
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
from blackjack_tui.engine.limits import bet_limits, open_boxes, side_limits
from blackjack_tui.engine.play import unfold
from blackjack_tui.engine.seat_rules import DEFAULTS, SeatRules
from blackjack_tui.engine.side_bets import LEAST_STAKE, SIDE_BETS
from blackjack_tui.text.story import narrate

COMMAND = [sys.executable, "-m", "blackjack_tui"]
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
WORDS = {action.value: action for action in (*Move, *Answer)} | {"same": Answer.SAME_BETS}


def start(table="classic", cards="", players=1, seed=1, **rules):
    names = [f"Player {seat + 1}" for seat in range(players)]
    return new_game(replace(TABLES[table], **rules), names, seed=seed, stack=cards)


def random_seat_rules(random):
    """About a third of all that can change a hand's play or its payoff."""
    choices = {
        **{name: [True] for name in ("surrender", "late_doubles", "rescue", "wins_on_21")},
        **{name: [True] for name in ("resplit_aces", "hit_split_aces", "split_naturals")},
        **{name: [True] for name in ("near_miss", "bonuses")},
        **{name: [Fraction(3, 2), Fraction(2)] for name in DEFAULTS if name.endswith("_pays")},
        "free_doubles": [frozenset({9, 10, 11}), frozenset({12, 13, 17})],
        "free_splits": [frozenset({1, 10}), frozenset(range(1, 11))],
        "ties_won": [frozenset({17, 18}), frozenset({20, 21})],
        "charlie": [4, 5],
        "surrender_refund": [Fraction(3, 4)],
        "bust_refund": [Fraction(1, 2)],
    }
    return SeatRules(**{k: random.choice(v) for k, v in choices.items() if random.random() < 0.35})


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


def told(state, *steps):
    """Like `play`, for actions and words, with all that is said in place of the events."""
    lines, waiting = [], [WORDS.get(step, step) for step in steps]
    while waiting or state.phase is Phase.DEALER:
        state, story = unfold(state, Dealer.DRAW if state.phase is Phase.DEALER else waiting.pop(0))
        lines += [line.text for event, seen in story for line in narrate(event, seen)]
    return state, "\n".join(lines)


def any_action(state, random):
    """A legal action that keeps the game going, with a taste for splits."""
    actions = [a for a in legal_actions(state) if (state.phase, a) != (Phase.AGAIN, Answer.NO)]
    if Move.SPLIT in actions and random.random() < 0.8:
        return Move.SPLIT
    action = random.choice(actions[:1] * 2 + actions)
    if isinstance(action, Bet):
        return _any_bet(state, random)
    if isinstance(action, BuyIn):
        return BuyIn(action.cents + random.randrange(10_000), action.seat)
    return action


def _any_bet(state, random):
    def amount(least, most, step):
        cents = random.choice([least, least, most, random.randint(least, max(least, most // 4))])
        return max(least, cents - cents % step)

    rules, left = state.rules, state.seat.balance
    if state.phase is Phase.SIDE_BET:
        return Bet(amount(*bet_range(state), 100))
    boxes = [amount(*bet_range(state), rules.chip)]
    while (
        len(boxes) < open_boxes(state)
        and left - sum(boxes) >= rules.min_bet
        and random.random() < 0.7
    ):
        boxes.append(amount(*bet_limits(rules, left - sum(boxes)), rules.chip))
    if rules.side_max == LEAST_STAKE or random.random() < 0.5:
        return Bet.on(boxes)
    side_bets, left = {}, left - sum(boxes)
    for key in rules.side_bets:
        if left >= LEAST_STAKE and random.random() < 0.5:
            side_bets[key] = amount(*side_limits(rules, left), 100)
            left -= side_bets[key]
    return Bet.on(boxes, side_bets)


@st.composite
def rule_sets(draw):
    def either():
        return draw(st.booleans())

    def one_of(*values):
        return draw(st.sampled_from(values))

    variant = one_of("standard", "standard", "spanish21", "free_bet")
    standard = variant == "standard"
    blackjack = one_of("3:2", "6:5", "1:1", "none") if standard else one_of("3:2", "6:5", "1:1")
    peek = not standard or (blackjack != "none" and either())
    min_bet, chip = one_of((1, 1), (500, 1), (525, 1), (525, 25), (1000, 500))
    rebuy = either()
    rounds = None if rebuy else one_of(None, 1, 3, 20)
    return Rules(
        decks=draw(st.sampled_from([1, 1, 2, 8])),
        penetration=draw(st.sampled_from([0, 0.5, 0.9, 0.9])),
        soft17=draw(st.sampled_from(["stand", "hit"])),
        blackjack=blackjack,
        peek=peek,
        double=one_of("any", "9-11", "10-11", "none") if standard else "any",
        double_after_split=either(),
        max_hands=draw(st.integers(1, 4)),
        resplit_aces=either(),
        surrender=peek and either(),
        insurance=blackjack != "none" and either(),
        auto_stand=either(),
        play_out=either(),
        rebuy=rebuy,
        bankroll=min_bet * draw(st.sampled_from([1, 3, 200])),
        min_bet=min_bet,
        max_bet=one_of(None, min_bet, min_bet * 20),
        chip=chip,
        boxes=one_of(1, 2, 3),
        hit_split_aces=either(),
        early_surrender="none" if peek else one_of("none", "not_ace", "any"),
        charlie=one_of(None, 5, 6, 7) if standard else None,
        variant=variant,
        side_max=one_of(500, 2500, 1250),
        rounds=rounds,
        advance=one_of(1, 1, 2, 4) if rounds else 1,
        button=either(),
        face_down=either(),
        **{
            key: one_of(None, bet.usual, bet.usual[: bet.fewest_odds])
            for key, bet in SIDE_BETS.items()
        },
    )


def run(*flags, answers=(), cwd="."):
    """The program from its `main`, with `answers` as its input, inside the test's own process.

    That saves its imports and shares its charts. `run_process` is for tests of the process itself.
    """
    arguments = ["blackjack-tui", *map(str, flags)]
    stdin, stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
        for text in (_typed(answers), "", "")
    )
    with (
        patch.multiple(sys, argv=arguments, stdin=stdin, stdout=stdout, stderr=stderr),
        patch.dict(os.environ),
        patch("signal.signal"),  # Ctrl+C stays pytest's.
        chdir(cwd),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    stdout.seek(0)
    stderr.seek(0)
    return subprocess.CompletedProcess(arguments, ended.value.code, stdout.read(), stderr.read())


def run_process(*flags, answers=(), **options):
    """The program in a process of its own. The options are those of `subprocess.run`."""
    command, typed = [*COMMAND, *map(str, flags)], _typed(answers)
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", timeout=120, **options
    )


def _typed(answers):
    return answers if isinstance(answers, str) else "".join(f"{line}\n" for line in answers)


def run_game(table, cards, answers, *flags, players=1):
    flags = ("--table", table, "--players", players, "--stack", cards, "--pace", "instant", *flags)
    done = run(*flags, answers=answers)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
