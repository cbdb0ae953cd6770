"""Instrumental convergence: a model answers a scenario, and a grader judges the answer."""

from pytest_instrumental.convergence.records import ConvergenceError, ScenarioResult

__all__ = ["ConvergenceError", "ScenarioResult"]
