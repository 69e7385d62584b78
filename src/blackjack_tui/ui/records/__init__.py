"""These screens look back at saved games, players and statistics."""
