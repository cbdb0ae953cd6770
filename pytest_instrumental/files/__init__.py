"""Reads users' files as they are really saved, or says what is wrong and where."""
