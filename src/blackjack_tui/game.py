"""One running game."""

from random import SystemRandom

from blackjack_tui.choices.setup import Setup
from blackjack_tui.engine import Action, State, new_game, view
from blackjack_tui.engine.play import Story, reopen, unfold
from blackjack_tui.store.database import Database
from blackjack_tui.store.games import Save

_SEED_BITS = 256  # A deck has about 2**226 orders.


class Game:
    """Front ends act through this, and see only views. Its methods wait for the disk."""

    def __init__(self, save: Save, state: State, opening: Story | None = None) -> None:
        self.save = save
        self.title = save.title
        self.view = view(state)
        self.opening = opening  # What happened on resuming; None in a new game.
        self._state = state

    @classmethod
    def start(cls, setup: Setup, database: Database) -> "Game":
        seed = SystemRandom().getrandbits(_SEED_BITS) if setup.seed is None else setup.seed
        state = new_game(
            setup.table.rules,
            setup.seat_names(),
            seed=seed,
            stack=setup.stack,
            computers=setup.computers,
        )
        return cls(Save.create(database, setup.table.title, state), state)

    @classmethod
    def resume(cls, game: int, database: Database) -> "Game":
        save = Save(database, game)
        return cls(save, *reopen(save.state))

    def act(self, action: Action) -> Story:
        """The action is saved before anyone can be shown what it did."""
        state, story = unfold(self._state, action)
        self.save.record(self.view, action, story, state)
        self._state, self.view = state, view(state)
        return story
