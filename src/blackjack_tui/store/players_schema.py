"""The part of format 4 that brings in players."""

import json

# Games go by their seats' names. The people of the latest game are the last company, and the
# first of them, whom a command without a name uses, gets the drills' progress and records.
PLAYERS = """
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


def person_at(state: bytes, seat: int) -> str | None:
    """For the migration, which must get past a game that cannot be read."""
    try:
        found = json.loads(state)["seats"][seat]
        name: str = found["name"].encode().decode()
        return None if found.get("computer") else name
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
