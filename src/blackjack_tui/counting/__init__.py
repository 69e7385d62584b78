"""Counting systems, bet ramps and index plays. Pure; docs/counting.md gives the method."""
