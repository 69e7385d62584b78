"""Before a game: who plays, and at which table."""
