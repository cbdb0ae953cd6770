"""Options: the one table, how values are read, and where they come from."""
