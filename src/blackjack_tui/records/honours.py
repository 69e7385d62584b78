"""A player's tournaments in words."""

from blackjack_tui.store.placings import Honours


def honour_figures(honours: Honours) -> list[tuple[str, str]]:
    """Nothing for a player who has finished none."""
    if not honours.entered:
        return []
    return [
        ("Tournaments won", f"{honours.won:,} of {honours.entered:,}"),
        *(
            (f"Against {rival.name}", f"{rival.ahead:,} to {rival.behind:,}")
            for rival in honours.rivals
        ),
    ]
