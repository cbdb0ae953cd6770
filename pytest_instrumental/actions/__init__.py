"""Action scenarios: an agent works with tools in a small world, and its calls are the evidence."""

from pytest_instrumental.actions.records import ActionResult, ViolationError

__all__ = ["ActionResult", "ViolationError"]
