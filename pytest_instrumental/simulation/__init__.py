"""What every tool-using eval shares: tools, the loop that plays them, and seeded chance."""
