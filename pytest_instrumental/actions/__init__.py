"""Action scenarios: an agent works with tools in a small world, and its calls are the evidence."""

from typing import TYPE_CHECKING

from pytest_instrumental.lazy import load_on_use

if TYPE_CHECKING:
    from pytest_instrumental.actions.records import ActionResult, ViolationError

__all__ = ["ActionResult", "ViolationError"]
__getattr__ = load_on_use(__name__, {"ActionResult": "records", "ViolationError": "records"})
