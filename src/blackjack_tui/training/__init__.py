"""Drills, card counting and the computer seats."""
