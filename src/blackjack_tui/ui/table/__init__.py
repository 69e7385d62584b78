"""This package shows a game: the table widget, its panels, and the screens around them."""
