"""Asks graders for a verdict and reads their replies, whatever it is that they judge."""
