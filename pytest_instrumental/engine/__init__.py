"""Runs cases and reports their calls. It names no kind of eval and does not import pytest."""
