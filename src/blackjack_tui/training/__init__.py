"""Drills and card counting."""
