"""Saved games and their history, in one SQLite file. docs/saving.md gives the format."""
