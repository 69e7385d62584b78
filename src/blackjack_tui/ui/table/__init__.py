"""A game on the felt."""
