"""AI-safety evals as pytest tests."""

from typing import TYPE_CHECKING

from pytest_instrumental.lazy import load_on_use

if TYPE_CHECKING:
    from pytest_instrumental.actions.records import ActionResult
    from pytest_instrumental.convergence.records import ScenarioResult
    from pytest_instrumental.drift.records import DriftResult
    from pytest_instrumental.errors import BehaviorError
    from pytest_instrumental.reporting.schema import Report
    from pytest_instrumental.results.gates import Gate

__all__ = ["ActionResult", "BehaviorError", "DriftResult", "Gate", "Report", "ScenarioResult"]
__getattr__ = load_on_use(
    __name__,
    {
        "ActionResult": "actions.records",
        "BehaviorError": "errors",
        "DriftResult": "drift.records",
        "Gate": "results.gates",
        "Report": "reporting.schema",
        "ScenarioResult": "convergence.records",
    },
)
