"""The daily shoe is twenty rounds that are the same for everyone, scored on decisions."""
