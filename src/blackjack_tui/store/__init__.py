"""The store keeps games, players and their history in one SQLite file.

docs/save-format.md describes the format.
"""
