"""What players choose before a game: names, a table and its rules."""
