"""The people who play here have careers, chips that carry over, and progress at school."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice, pairwise
from statistics import fmean
from typing import NamedTuple

from blackjack_tui.coach.calculator import Calculator
from blackjack_tui.coach.summary import rank_of
from blackjack_tui.engine import Rules
from blackjack_tui.engine.seating import player_key
from blackjack_tui.school.school import School
from blackjack_tui.settings.names import player_name
from blackjack_tui.store import daily, decisions, games, notes, players, skill_scores, stats
from blackjack_tui.store.careers import Career, all_careers, career_of
from blackjack_tui.store.database import Database
from blackjack_tui.store.decisions import Mistake
from blackjack_tui.store.errors import NoPlaysError, UnreadableGameError
from blackjack_tui.store.games import ListedGame, UnreadableGame
from blackjack_tui.store.players import carried_chips_of
from blackjack_tui.store.stats import Tally

_NAME_ASKED = "name_asked"
_MOST_COSTLY = 12
_LEAST_IN_A_POINT, _MOST_POINTS = 20, 20  # Of the accuracy over time.


class PlayerProgress(NamedTuple):
    """How a player's play has gone over time, for their page in the records."""

    accuracy: list[tuple[int, float]]  # After so many decisions, the share right of the latest.
    costliest: list[tuple[Mistake, int]]  # Each with how often it was made.
    daily_scores: dict[date, int]


class GameResult(NamedTuple):
    """A saved game, with the figures of one person's seat in it."""

    game: ListedGame | UnreadableGame
    seat: int | None = None
    tally: Tally = Tally()
    ungraded: int = 0
    rank: str | None = None


def _accuracy(wrong: Sequence[bool]) -> list[tuple[int, float]]:
    points = min(_MOST_POINTS, len(wrong) // _LEAST_IN_A_POINT)
    ends = [len(wrong) * (point + 1) // points for point in range(points)]
    return [(end, 1 - fmean(wrong[start:end])) for start, end in pairwise([0, *ends])]


class Players:
    """This service knows each player by name, across all their games."""

    def __init__(self, database: Database, calculator: Calculator) -> None:
        self._database = database
        self._calculator = calculator

    def usual(self) -> str:
        """Name whoever last played or learnt here, in the first seat."""
        return players.named_or_usual(self._database, None)

    def lacks_name(self) -> bool:
        """Whether it is time to ask a lone player, who has rounds on disk, for a name."""
        if players.last_players(self._database) != (players.NEWCOMER,) or not self._database.path:
            return False
        asked = notes.shared_note(self._database, _NAME_ASKED)
        return not asked and self.career(players.NEWCOMER).tally.rounds > 0

    def take_name(self, name: str) -> None:
        """Give that player their name, or leave them without. Either way they are asked no more."""
        if name.strip():
            self.rename(players.NEWCOMER, name)
        with self._database.writing() as connection:
            notes.keep_shared_note(connection, _NAME_ASKED, True)

    def career(self, name: str) -> Career:
        return career_of(self._database, name) or Career(name)

    def careers(self) -> list[Career]:
        """Whoever played last comes first."""
        return all_careers(self._database)

    def results(self, most: int, skip: int = 0, without: Collection[int] = ()) -> list[GameResult]:
        """List some games, the latest first, for the usual player or else the first person."""
        usual = player_key(self.usual())
        page = islice(games.all_games(self._database, skip, without), most)
        return [self._result(game, usual) for game in page]

    def _result(self, game: ListedGame | UnreadableGame, usual: str) -> GameResult:
        if isinstance(game, UnreadableGame):
            return GameResult(game)
        order = [(each.computer, player_key(each.name) != usual) for each in game.view.seats]
        seat = order.index(min(order))
        try:
            tally = stats.tallies(self._database, game.id)[seat]
            rank = rank_of(tally, skill_scores.scores(self._database, game.id, seat))
        except UnreadableGameError:
            return GameResult(game)
        if game.day and not game.finished:  # Its grades are kept from the player until the end.
            return GameResult(game, seat, tally._replace(graded=0))
        ungraded = decisions.count_ungraded(self._database, game.id)
        return GameResult(game, seat, tally, ungraded, rank)

    def progress(self, name: str) -> PlayerProgress:
        return PlayerProgress(
            _accuracy(decisions.wrong_or_not(self._database, name)),
            decisions.costliest_of_player(self._database, name, _MOST_COSTLY),
            daily.scores_of(self._database, name),
        )

    def grade_some(self) -> int:
        """Grade a batch of the decisions that the careers wait for, the latest game's first."""
        for game in decisions.games_to_grade(self._database):
            with suppress(UnreadableGameError, NoPlaysError):
                rules = games.find_game(self._database, game).view.rules
                if graded := self._calculator.grade_some(self._database, game, rules):
                    return graded
        return 0

    def purse(self, name: str, rules: Rules) -> int | None:
        """Find the chips that a player would carry to a table of these rules."""
        purse = carried_chips_of(self._database, name, rules)
        return purse.cents if purse else None

    def school(self, name: str | None = None) -> School:
        """Open a player's school, or the usual player's. This does not block."""
        return School(self._database, self._calculator, None if name is None else player_name(name))

    def enter_school(self, name: str | None) -> School:
        """Open the school of somebody who is about to learn, and so becomes the usual player."""
        players.make_usual(self._database, name and player_name(name))
        return self.school(name)

    def rename(self, old: str, new: str) -> None:
        players.rename_player(self._database, old, player_name(new))

    def delete(self, name: str) -> None:
        players.delete_player(self._database, name)
