"""The editor in which a player changes a table's rules and saves it."""
