"""A user's own function or program in the place of a model."""
