"""One running game."""

from random import SystemRandom

from blackjack_tui.choices.setup import Setup
from blackjack_tui.engine import Action, State, new_game, view
from blackjack_tui.engine.play import Story, unfold

_SEED_BITS = 256  # A deck has about 2**226 orders.


class Game:
    """Front ends act through this, and see only views."""

    def __init__(self, title: str, state: State) -> None:
        self.title = title
        self.view = view(state)
        self._state = state

    @classmethod
    def start(cls, setup: Setup) -> "Game":
        seed = SystemRandom().getrandbits(_SEED_BITS) if setup.seed is None else setup.seed
        state = new_game(setup.table.rules, setup.seat_names(), seed=seed, stack=setup.stack)
        return cls(setup.table.title, state)

    def act(self, action: Action) -> Story:
        self._state, story = unfold(self._state, action)
        self.view = view(self._state)
        return story
