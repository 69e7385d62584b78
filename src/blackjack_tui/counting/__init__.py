"""This package has the counting systems, bet ramps and index plays, and touches no file.

docs/counting.md defines them, and docs/index-plays.md says how the indices are found.
"""
