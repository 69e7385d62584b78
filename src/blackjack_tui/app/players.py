"""The people who play here have careers, chips that carry over, and progress at school."""

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.engine import Rules
from blackjack_tui.school.school import School
from blackjack_tui.settings.names import player_name
from blackjack_tui.store import games, players
from blackjack_tui.store.careers import Career, all_careers, career_of
from blackjack_tui.store.database import Database
from blackjack_tui.store.players import carried_chips_of


class Players:
    """This service knows each player by name, across all their games."""

    def __init__(self, database: Database, calculator: Calculator) -> None:
        self._database = database
        self._calculator = calculator

    def usual(self) -> str:
        """Name whoever last took the first seat."""
        return players.named_or_usual(self._database, None)

    def career(self, name: str) -> Career:
        return career_of(self._database, name) or Career(name)

    def careers(self) -> list[Career]:
        """Whoever played last comes first."""
        return all_careers(self._database)

    def grade_some(self) -> int:
        """Grade a batch of the decisions that the careers wait for, the latest game's first."""
        for game in games.list_games(self._database):
            if graded := self._calculator.grade_some(self._database, game.id, game.view.rules):
                return graded
        return 0

    def purse(self, name: str, rules: Rules) -> int | None:
        """Find the chips that a player would carry to a table of these rules."""
        purse = carried_chips_of(self._database, name, rules)
        return purse.cents if purse else None

    def school(self, name: str | None = None) -> School:
        """Open a player's school, or the usual player's. This does not block."""
        return School(self._database, self._calculator, None if name is None else player_name(name))

    def rename(self, old: str, new: str) -> None:
        players.rename_player(self._database, old, player_name(new))

    def delete(self, name: str) -> None:
        players.delete_player(self._database, name)
