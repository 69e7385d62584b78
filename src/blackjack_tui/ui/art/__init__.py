"""This package has the canvas, the colours, and the pictures of cards and chips."""
