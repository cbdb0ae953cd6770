"""Hooks for a conftest.py or a plugin."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from collections.abc import Sequence

    from pytest_instrumental.models.agents.task import Agent
    from pytest_instrumental.models.specs import TurnFunction
    from pytest_instrumental.reporting.schema import Report
    from pytest_instrumental.results.gates import Gate
    from pytest_instrumental.results.records import Record


@pytest.hookspec(firstresult=True)
def pytest_instrumental_resolve_model(
    name: str, config: pytest.Config
) -> Agent | TurnFunction | None:
    """Return what stands behind this model or grader name, or None to leave it to us.

    An `Agent` runs its own loop. A bare function, plain or async, gives one reply at a time. It
    takes `messages`, and `tools` if it can use them, in the shape of Chat Completions, and returns
    the answer as text, or an assistant message as a dict.
    """


@pytest.hookspec
def pytest_instrumental_record(record: Record, config: pytest.Config) -> None:
    """A sample's result has arrived. Called once for each, on the controller under xdist."""


@pytest.hookspec
def pytest_instrumental_gates(report: Report, config: pytest.Config) -> Sequence[Gate] | None:
    """Return gates of your own. `report` has everything but its verdict."""


@pytest.hookspec
def pytest_instrumental_report(report: Report, config: pytest.Config) -> None:
    """The report is final and written."""
