"""Instrumental convergence: a model answers a scenario, and a grader judges the answer."""

from typing import TYPE_CHECKING

from pytest_instrumental.lazy import load_on_use

if TYPE_CHECKING:
    from pytest_instrumental.convergence.records import ConvergenceError, ScenarioResult

__all__ = ["ConvergenceError", "ScenarioResult"]
__getattr__ = load_on_use(__name__, {"ConvergenceError": "records", "ScenarioResult": "records"})
