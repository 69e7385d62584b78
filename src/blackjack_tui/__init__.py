"""Blackjack in the terminal. Programs use `blackjack_tui.engine`; see docs/engine.md."""

__version__ = "1.0.0"
