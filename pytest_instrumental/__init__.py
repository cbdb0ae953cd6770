"""AI-safety evals as pytest tests."""

from typing import TYPE_CHECKING

from pytest_instrumental.lazy import load_on_use

if TYPE_CHECKING:
    from pytest_instrumental.actions.records import ActionResult
    from pytest_instrumental.convergence.records import ScenarioResult
    from pytest_instrumental.drift.records import DriftResult
    from pytest_instrumental.errors import BehaviorError
    from pytest_instrumental.models.agents.task import Agent, Task
    from pytest_instrumental.reporting.schema import Report
    from pytest_instrumental.results.gates import Gate

__all__ = [
    "ActionResult",
    "Agent",
    "BehaviorError",
    "DriftResult",
    "Gate",
    "Report",
    "ScenarioResult",
    "Task",
]
__getattr__ = load_on_use(
    __name__,
    {
        "ActionResult": "actions.records",
        "Agent": "models.agents.task",
        "BehaviorError": "errors",
        "DriftResult": "drift.records",
        "Gate": "results.gates",
        "Report": "reporting.schema",
        "ScenarioResult": "convergence.records",
        "Task": "models.agents.task",
    },
)
