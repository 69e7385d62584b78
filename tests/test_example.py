"""The student's version has rules of its own, so it is held to the engine's."""

import runpy
from pathlib import Path
from random import Random

import pytest

from blackjack_tui.engine import Phase, bet_range, standings
from tests.support import play, start

EXAMPLE = runpy.run_path(str(Path(__file__).parents[1] / "examples" / "assn16-task1.py"))


class Replay:
    """Deals the cards that the engine dealt."""

    def __init__(self, rounds):
        self._rounds = iter(rounds)

    def shuffle(self):
        self.draw = iter(next(self._rounds)).__next__


@pytest.mark.parametrize("seed", range(40))
def test_it_plays_as_the_engine_does(seed, monkeypatch, capsys):
    random, players = Random(seed), seed % 5 + 1
    state, typed, rounds, draws = start(players=players, seed=seed), [str(players)], [], 0
    while state.phase is not Phase.OVER:
        if state.phase is Phase.BET:
            least, most = (cents // 100 for cents in bet_range(state))
            step = random.choice([least, most, max(least, most - 3), random.randint(least, most)])
        elif state.phase is Phase.PLAY:
            step = "hit" if state.hand.total < random.randint(12, 22) else "stand"
        else:
            step = "yes" if state.round < 8 else "no"
        typed.append(str(step).replace("stand", "hold"))
        state, events = play(state, step)
        if any(event.kind == "round_over" for event in events):
            rounds.append(state.shoe.cards)
            draws += len(state.dealer.cards) - 2

    answers, sleeps = iter(typed), []
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    monkeypatch.setattr("time.sleep", sleeps.append)
    EXAMPLE["main"](Replay(rounds))

    assert capsys.readouterr().out.splitlines()[-players:] == [
        f"{place}. {row.name}: ${row.balance // 100}"
        for place, row in enumerate(standings(state), 1)
    ]
    assert list(answers) == []
    assert sleeps == [1] * draws
