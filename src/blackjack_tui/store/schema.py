"""The schema is a list of migrations, one for each format of the database.

A released step never changes: a new format is a new step at the end.
"""

import json
import sqlite3
from contextlib import suppress

from blackjack_tui.engine.seating import player_key

APPLICATION_ID = 0x424A3231  # "BJ21"

# This is the part of format 4 that brings in players.
# Games go by their seats' names. The people of the latest game are the last players, and the
# first of them, whom a command without a name uses, gets the drills' progress and records.
_PLAYERS = """
    ALTER TABLE games ADD options TEXT;
    CREATE TABLE house_notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        place INTEGER
    );
    CREATE TABLE player_notes (
        player INTEGER REFERENCES players ON DELETE CASCADE,
        key TEXT,
        value TEXT NOT NULL,
        PRIMARY KEY (player, key)
    ) WITHOUT ROWID;
    CREATE TABLE seats (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        carried INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player);
    CREATE TABLE people AS
        SELECT id AS game, played_at, column1 AS seat,
            person_at(CAST(state AS BLOB), column1) AS name
        FROM games, (VALUES (0), (1), (2), (3), (4));
    DELETE FROM people WHERE name IS NULL;
    INSERT OR IGNORE INTO players (key, name)
        SELECT player_key(name), name FROM people ORDER BY game, seat;
    INSERT INTO seats (game, seat, player)
        SELECT game, seat, id FROM people JOIN players ON key = player_key(people.name);
    UPDATE players SET place = (
        SELECT min(seat) FROM seats WHERE player = players.id
        AND game = (SELECT game FROM people ORDER BY played_at DESC, game DESC LIMIT 1)
    );
    DROP TABLE people;
    INSERT INTO players (key, name, place)
        SELECT 'player 1', 'Player 1', 0 WHERE NOT EXISTS (SELECT * FROM players)
        AND (EXISTS (SELECT * FROM progress) OR EXISTS (SELECT * FROM count_records));
    ALTER TABLE progress RENAME TO old_progress;
    CREATE TABLE progress (
        player INTEGER REFERENCES players ON DELETE CASCADE,
        rules TEXT,
        cell TEXT,
        level INTEGER NOT NULL,
        due INTEGER NOT NULL,
        last_asked INTEGER NOT NULL,
        PRIMARY KEY (player, rules, cell)
    ) WITHOUT ROWID;
    INSERT INTO progress
        SELECT (SELECT id FROM players WHERE place NOT NULL ORDER BY place), * FROM old_progress;
    DROP TABLE old_progress;
    ALTER TABLE progress ADD asked_at REAL NOT NULL DEFAULT 0;
    ALTER TABLE progress ADD answer TEXT NOT NULL DEFAULT '';
    UPDATE progress SET asked_at = strftime('%s', 'now');
    ALTER TABLE count_records RENAME TO old_records;
    CREATE TABLE count_records (
        player INTEGER REFERENCES players ON DELETE CASCADE,
        at_a_time TEXT,
        runs INTEGER NOT NULL,
        right_runs INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        longest_streak INTEGER NOT NULL,
        fastest REAL NOT NULL,
        PRIMARY KEY (player, at_a_time)
    ) WITHOUT ROWID;
    INSERT INTO count_records
        SELECT (SELECT id FROM players WHERE place NOT NULL ORDER BY place), * FROM old_records;
    DROP TABLE old_records
"""

# A title's mark of changed rules was a part of its text.
_TITLES = """
    ALTER TABLE games ADD changed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD base TEXT;
    UPDATE games SET title = substr(title, 1, length(title) - 10), changed = 1
        WHERE title GLOB '* (changed)';
    UPDATE house_notes SET value = json_set(
        value,
        '$.title', replace(json_extract(value, '$.title'), ' (changed)', ''),
        '$.changed', json(CASE WHEN value GLOB '* (changed)"*' THEN 'true' ELSE 'false' END),
        '$.base', NULL
    ) WHERE key = 'table' AND json_valid(value)
"""

# This is the part of format 6 that makes a bet a decision. One action can place several bets,
# so the key gains `part`. A counter's old bets were kept only as sums by count and amount, from
# which each round gets the verdict that its review showed.
_BETS_AS_DECISIONS = """
    ALTER TABLE decisions RENAME TO old_decisions;
    CREATE TABLE decisions (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        round INTEGER,
        action INTEGER,
        part INTEGER DEFAULT 0,
        seat INTEGER NOT NULL,
        is_bet INTEGER NOT NULL DEFAULT 0,
        balance INTEGER NOT NULL,
        unseen_cards TEXT,
        view TEXT,
        own_rules TEXT,
        move TEXT NOT NULL,
        graded INTEGER NOT NULL DEFAULT 0,
        goal TEXT,
        wanted TEXT,
        cost INTEGER NOT NULL DEFAULT 0,
        chance_lost INTEGER NOT NULL DEFAULT 0,
        box INTEGER NOT NULL DEFAULT 0,
        hand INTEGER NOT NULL DEFAULT 0,
        hands INTEGER,
        cards TEXT,
        up TEXT,
        bet INTEGER,
        markers INTEGER,
        doubled INTEGER,
        unseen TEXT,
        half_points INTEGER,
        side_bet TEXT,
        count INTEGER,
        room INTEGER,
        alone INTEGER,
        entered INTEGER,
        PRIMARY KEY (game, round, action, part)
    ) WITHOUT ROWID;
    INSERT INTO decisions (
        game, round, action, seat, balance, unseen_cards, move, graded, wanted, cost,
        box, hand, hands, cards, up, bet, markers, doubled, unseen, half_points, goal
    ) SELECT
        game, round, action, seat, balance, unseen_cards, move, graded, wanted, cost,
        box, hand, hands, cards, up, bet, markers, doubled, unseen, half_points,
        CASE WHEN graded THEN 'money' END
    FROM old_decisions;
    CREATE TABLE old_bets AS
        SELECT game, round, seat, sum(bet) AS cents, group_concat(bet, '+') AS move FROM (
            SELECT game, round, seat, coalesce((
                SELECT bet FROM old_decisions
                WHERE (game, round, seat, box) = (hands.game, hands.round, hands.seat, hands.box)
                ORDER BY action LIMIT 1
            ), bet) AS bet
            FROM hands WHERE (game, seat) IN (SELECT game, seat FROM counted_bets)
            GROUP BY game, round, seat, box ORDER BY game, round, seat, box
        ) GROUP BY game, round, seat;
    INSERT INTO decisions (
        game, round, action, part, seat, is_bet, balance, move, graded, count, goal, wanted
    ) SELECT
        game, round, 0, seat, seat, 1, max(0, balance - net), move, 1, count,
        (SELECT 'bankroll' FROM scores
            WHERE (game, seat, skill) = (plays.game, plays.seat, 'bets')),
        CASE WHEN max(wanted = cents) THEN move ELSE ifnull(nullif(min(wanted), 0), 'skip') END
    FROM old_bets JOIN plays USING (game, seat, round) JOIN counts USING (game, round)
        JOIN counted_bets USING (game, seat, count, cents)
    GROUP BY game, round, seat;
    DROP TABLE old_bets;
    DROP TABLE old_decisions;
    CREATE INDEX ungraded ON decisions (game, round, action) WHERE NOT graded;
    CREATE INDEX old_grades ON decisions (game, round, action) WHERE graded AND wanted IS NULL;
    -- With the last two columns, SQLite counts the mistakes without reading their rows.
    CREATE INDEX mistakes
        ON decisions (game, seat, chance_lost DESC, cost DESC, round, action, part, wanted, move)
        WHERE wanted != move;
    ALTER TABLE tallies ADD chance_lost INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tallies ADD bets INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tallies ADD bet_mistakes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tallies ADD bet_cost INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tallies ADD bet_chance_lost INTEGER NOT NULL DEFAULT 0
"""

_GUESTS = "ALTER TABLE games ADD guests TEXT"

# Format 5 found a round's button from its number, and dealt on to the last seat with chips. A
# tournament that was left with one such seat has now been won.
_BUTTON_AND_EARLY_ENDS = """
    ALTER TABLE rounds ADD button INTEGER NOT NULL DEFAULT 0;
    CREATE VIEW states AS SELECT id, CAST(state AS BLOB) AS state FROM games;
    UPDATE rounds SET button = old_button((SELECT state FROM states WHERE id = game), round)
        WHERE game IN (SELECT id FROM states WHERE old_button(state, 2));
    INSERT OR IGNORE INTO placings
        SELECT game, seat, early_placing(state, seat, 'name'),
            early_placing(state, seat, 'computer'), early_placing(state, seat, 'place'),
            early_placing(state, seat, 'balance')
        FROM tallies JOIN states ON id = game WHERE early_placing(state, seat, 'place');
    DROP VIEW states
"""

# A run of format 5 had no perks that last, so one in progress now has a pick for each stop that it
# has reached. The game of its stop did not know that two places go on.
_RUNS_WITH_PERKS = """
    UPDATE games SET state = coalesce(two_go_on(CAST(state AS BLOB), (
        SELECT CAST(runs.state AS BLOB) FROM runs WHERE game = games.id
    )), state) WHERE id IN (SELECT game FROM runs);
    UPDATE runs SET state = coalesce(run_with_perks(CAST(state AS BLOB)), state)
"""

# The parts of format 6, in the order in which they run.
_FORMAT_6: tuple[str, ...] = (
    _TITLES,
    _GUESTS,
    _BETS_AS_DECISIONS,
    _BUTTON_AND_EARLY_ENDS,
    _RUNS_WITH_PERKS,
)

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        title TEXT NOT NULL,
        played_at REAL NOT NULL,
        actions INTEGER NOT NULL,
        state TEXT NOT NULL
    );
    CREATE TABLE rounds (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        round INTEGER,
        played_at INTEGER NOT NULL,
        dealer TEXT NOT NULL,
        PRIMARY KEY (game, round)
    ) WITHOUT ROWID;
    CREATE TABLE plays (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        round INTEGER,
        ladies_net INTEGER,
        insurance_net INTEGER,
        net INTEGER NOT NULL,
        net_so_far INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        PRIMARY KEY (game, seat, round)
    ) WITHOUT ROWID;
    CREATE TABLE hands (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        round INTEGER,
        seat INTEGER,
        hand INTEGER,
        cards TEXT NOT NULL,
        bet INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        net INTEGER NOT NULL,
        PRIMARY KEY (game, round, seat, hand)
    ) WITHOUT ROWID;
    CREATE TABLE decisions (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        round INTEGER,
        action INTEGER,
        seat INTEGER NOT NULL,
        hand INTEGER NOT NULL,
        hands INTEGER NOT NULL,
        cards TEXT NOT NULL,
        up TEXT NOT NULL,
        bet INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        unseen TEXT NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, round, action)
    ) WITHOUT ROWID;
    CREATE TABLE tallies (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        rounds INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        ties INTEGER NOT NULL DEFAULT 0,
        losses INTEGER NOT NULL DEFAULT 0,
        naturals INTEGER NOT NULL DEFAULT 0,
        busts INTEGER NOT NULL DEFAULT 0,
        biggest_win INTEGER NOT NULL DEFAULT 0,
        streak INTEGER NOT NULL DEFAULT 0,
        longest_streak INTEGER NOT NULL DEFAULT 0,
        first_bets INTEGER NOT NULL DEFAULT 0,
        net INTEGER NOT NULL DEFAULT 0,
        ladies_net INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID
    """,
    """
    ALTER TABLE decisions ADD graded INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX ungraded ON decisions (game, round, action) WHERE NOT graded;
    ALTER TABLE tallies ADD graded INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tallies ADD mistakes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tallies ADD cost INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE slips (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        situation TEXT,
        move TEXT,
        better TEXT,
        cost INTEGER NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (game, seat, situation, move, better)
    ) WITHOUT ROWID
    """,
    """
    CREATE TABLE progress (
        rules TEXT,
        cell TEXT,
        level INTEGER NOT NULL,
        due INTEGER NOT NULL,
        last_asked INTEGER NOT NULL,
        PRIMARY KEY (rules, cell)
    ) WITHOUT ROWID;
    CREATE TABLE count_records (
        at_a_time TEXT PRIMARY KEY,
        runs INTEGER NOT NULL,
        right_runs INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        longest_streak INTEGER NOT NULL,
        fastest REAL NOT NULL
    ) WITHOUT ROWID
    """,
    # Two tables are made anew, since SQLite before 3.35 cannot drop a column.
    """
    CREATE TABLE side_bets (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        round INTEGER,
        seat INTEGER,
        key TEXT,
        stake INTEGER NOT NULL,
        net INTEGER NOT NULL,
        PRIMARY KEY (game, round, seat, key)
    ) WITHOUT ROWID;
    INSERT INTO side_bets
        SELECT game, round, seat, 'lucky_ladies', 500, ladies_net FROM plays
        WHERE ladies_net IS NOT NULL;
    CREATE TABLE placings (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        name TEXT NOT NULL,
        computer INTEGER NOT NULL,
        place INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE TABLE side_tallies (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        key TEXT,
        net INTEGER NOT NULL,
        PRIMARY KEY (game, seat, key)
    ) WITHOUT ROWID;
    INSERT INTO side_tallies
        SELECT game, seat, 'lucky_ladies', ladies_net FROM tallies
        WHERE (game, seat) IN (SELECT game, seat FROM side_bets);
    ALTER TABLE plays RENAME TO old_plays;
    CREATE TABLE plays (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        round INTEGER,
        insurance_net INTEGER,
        net INTEGER NOT NULL,
        net_so_far INTEGER NOT NULL,
        balance INTEGER NOT NULL,
        PRIMARY KEY (game, seat, round)
    ) WITHOUT ROWID;
    INSERT INTO plays
        SELECT game, seat, round, insurance_net, net, net_so_far, balance FROM old_plays;
    DROP TABLE old_plays;
    ALTER TABLE tallies RENAME TO old_tallies;
    CREATE TABLE tallies (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        rounds INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        ties INTEGER NOT NULL DEFAULT 0,
        losses INTEGER NOT NULL DEFAULT 0,
        naturals INTEGER NOT NULL DEFAULT 0,
        busts INTEGER NOT NULL DEFAULT 0,
        biggest_win INTEGER NOT NULL DEFAULT 0,
        streak INTEGER NOT NULL DEFAULT 0,
        longest_streak INTEGER NOT NULL DEFAULT 0,
        first_bets INTEGER NOT NULL DEFAULT 0,
        net INTEGER NOT NULL DEFAULT 0,
        graded INTEGER NOT NULL DEFAULT 0,
        mistakes INTEGER NOT NULL DEFAULT 0,
        cost INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    INSERT INTO tallies
        SELECT game, seat, rounds, wins, ties, losses, naturals, busts, biggest_win, streak,
            longest_streak, first_bets, net, graded, mistakes, cost
        FROM old_tallies;
    DROP TABLE old_tallies;
    CREATE TABLE counts (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        round INTEGER,
        count INTEGER NOT NULL,
        PRIMARY KEY (game, round)
    ) WITHOUT ROWID;
    CREATE TABLE scores (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        skill TEXT,
        asked INTEGER NOT NULL,
        wrong INTEGER NOT NULL,
        cost INTEGER NOT NULL,
        PRIMARY KEY (game, seat, skill)
    ) WITHOUT ROWID;
    CREATE TABLE counted_bets (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        count INTEGER,
        cents INTEGER,
        wanted INTEGER,
        tilts REAL NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (game, seat, count, cents, wanted)
    ) WITHOUT ROWID;
    ALTER TABLE decisions ADD half_points INTEGER;
    ALTER TABLE hands ADD box INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE hands ADD markers INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE decisions ADD box INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE decisions ADD markers INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE decisions ADD doubled INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE decisions ADD unseen_cards TEXT;
    ALTER TABLE decisions ADD cost INTEGER NOT NULL DEFAULT 0;
    """
    + """
    ALTER TABLE games ADD day TEXT;
    CREATE TABLE first_tries (
        player INTEGER REFERENCES players ON DELETE CASCADE,
        day TEXT,
        game INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
        score INTEGER,
        PRIMARY KEY (player, day)
    ) WITHOUT ROWID;
    """
    + _PLAYERS,
    # Where a seat's every mistake has a cost, its other graded decisions are known to be right.
    """
    ALTER TABLE decisions ADD wanted TEXT;
    UPDATE decisions SET wanted = move WHERE graded AND NOT cost AND (game, seat) IN (
        SELECT game, seat FROM decisions JOIN tallies USING (game, seat)
        GROUP BY game, seat HAVING sum(decisions.cost > 0) = max(mistakes)
    );
    CREATE INDEX old_grades ON decisions (game, round, action) WHERE graded AND wanted IS NULL;
    CREATE INDEX mistakes ON decisions (game, seat, cost DESC) WHERE wanted != move;
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        state TEXT NOT NULL,
        game INTEGER UNIQUE REFERENCES games ON DELETE SET NULL
    );
    CREATE TABLE aids (
        game INTEGER REFERENCES games ON DELETE CASCADE,
        seat INTEGER,
        aid TEXT,
        round INTEGER,
        PRIMARY KEY (game, seat, aid, round)
    ) WITHOUT ROWID
    """,
    ";".join(_FORMAT_6),
)
_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Take every missing step in one transaction, so that a crash leaves the old format whole."""
    if version_of(connection) == len(MIGRATIONS):
        return
    connection.create_function("person_at", 2, _person_at)
    connection.create_function("old_button", 2, _old_button)
    connection.create_function("early_placing", 3, _early_placing)
    connection.create_function("run_with_perks", 1, _run_with_perks)
    connection.create_function("two_go_on", 2, _two_go_on)
    connection.create_function("player_key", 1, player_key)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again, since another terminal may have got here first.
        for step in MIGRATIONS[version_of(connection) :]:
            for statement in step.split(";"):
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _person_at(state: bytes, seat: int) -> str | None:
    """The name of the person in a seat. The migration must get past a game it cannot read."""
    try:
        found = json.loads(state)["seats"][seat]
        name: str = found["name"].encode().decode()
        return None if found.get("computer") else name
    except _UNREADABLE:
        return None


def _old_button(state: bytes, number: int) -> int:
    """The seat that went first in a round of format 5."""
    with suppress(*_UNREADABLE):
        saved = json.loads(state)
        present = [index for index, seat in enumerate(saved["seats"]) if not seat["away"]]
        if saved["rules"]["button"] and present:
            return present[(number - 1) % len(present)]
    return 0


def _early_placing(state: bytes, seat: int, column: str) -> int | str | None:
    """A column of a seat's placing, if a round has left one seat of a tournament with chips."""
    with suppress(*_UNREADABLE):
        saved = json.loads(state)
        merits = {
            index: (int(each["balance"]), each.get("ran_out_in", 0))
            for index, each in enumerate(saved["seats"])
            if not each["away"]
        }
        is_settled = any(hand["outcome"] for hands in saved["hands"] for hand in hands)
        with_chips = sum(balance > 0 for balance, _ in merits.values())
        if saved["rules"]["rounds"] and is_settled and with_chips == 1 < len(merits):
            place = 1 + sum(merit > merits[seat] for merit in merits.values())
            found: int | str = (saved["seats"][seat] | {"place": place})[column]
            return found.encode().decode() if isinstance(found, str) else int(found)
    return None


def _run_with_perks(state: bytes) -> str | None:
    with suppress(*_UNREADABLE):
        run = {"seeded": False} | json.loads(state)
        del run["hints"], run["hinted"]
        for result in run["results"]:
            del result["streak"]
        new = {"perks": [], "locked": [], "bought": [], "new_offers": 0, "assisted": False}
        return json.dumps(run | new)
    return None


def _two_go_on(state: bytes, run: bytes) -> str | None:
    """The game of a stop before the final, unless it would be over as soon as two may go on."""
    with suppress(*_UNREADABLE):
        game, results = json.loads(state), json.loads(run)["results"]
        is_final = sum(result["place"] <= 2 for result in results) == 5
        still_in = sum(seat["balance"] > 0 for seat in game["seats"])
        may_go_on = still_in > 2 and game["round"] < game["rules"]["rounds"]
        if not is_final and (may_go_on or game["phase"] not in ("again", "over")):
            return json.dumps(game | {"rules": game["rules"] | {"advance": 2}})
    return None
