"""Runs cases and accounts for their calls. It names no kind of eval and does not import pytest."""
