"""This package holds the sentences about rules, rounds and results, for both front ends."""
