"""Questions about a hand: `words`, `sentences` and `hands` read one, and `answers` answers it."""
