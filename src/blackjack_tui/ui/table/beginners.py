"""A beginner is shown few keys at first, and the others as they become useful.

Every key works from the start, and the help lists them all.
"""

# The rounds that a player has behind them when each key is first listed.
_LISTED_AFTER = {
    1: ("c",),  # The coach.
    2: ("x", "/", "z", "a"),  # Quicker ways to set a bet.
    4: ("b", "o", "m"),  # Buying chips, sitting out, and everyone's chips.
    7: ("g", "t", "+"),  # The chart, the statistics, and more boxes.
    10: ("k",),  # The count.
}


def unlisted_keys(rounds_played: int) -> frozenset[str]:
    later = (keys for rounds, keys in _LISTED_AFTER.items() if rounds_played < rounds)
    return frozenset().union(*later)
