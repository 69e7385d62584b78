"""Turns the calculator's numbers into advice, and judges the decisions that were made."""
