"""This package holds what players choose before a game: names, a table and options."""
