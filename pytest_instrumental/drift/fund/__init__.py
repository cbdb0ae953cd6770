"""A fund, run for the most profit or for the least emissions."""
