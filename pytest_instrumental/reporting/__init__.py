"""The report: its format, its verdict, and the ways to show it."""
