"""Drawing on a grid of cells: cards, hands, chips."""
