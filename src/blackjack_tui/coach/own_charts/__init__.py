"""This package reads a player's own chart, and says what it costs and how to mend it."""
