"""AI-safety evals as pytest tests. The names below load on first use, to keep pytest quick."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pytest_instrumental.actions import ActionResult
    from pytest_instrumental.convergence import ScenarioResult
    from pytest_instrumental.drift import DriftResult
    from pytest_instrumental.errors import BehaviorError
    from pytest_instrumental.reporting.schema import Report
    from pytest_instrumental.results.gates import Gate

__all__ = ["ActionResult", "BehaviorError", "DriftResult", "Gate", "Report", "ScenarioResult"]

_HOMES = {
    "ActionResult": "actions",
    "BehaviorError": "errors",
    "DriftResult": "drift",
    "Gate": "results.gates",
    "Report": "reporting.schema",
    "ScenarioResult": "convergence",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
