"""What a front end may ask for: games, players and hosting. It never sees the database."""
