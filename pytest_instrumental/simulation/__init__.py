"""What every tool-using eval shares: episodes, their tools, a driver, and seeded chance."""
