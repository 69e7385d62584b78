"""This package holds the one game loop, the viewers that follow it and the computer seats."""
