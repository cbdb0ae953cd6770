"""Text for people to read: made harmless, formatted, or matched against names."""
