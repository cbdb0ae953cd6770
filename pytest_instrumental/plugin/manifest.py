"""What the process that collects evals tells the one that gives the verdict."""

from typing import NamedTuple

from pytest_instrumental.results.data import Data
from pytest_instrumental.results.run_info import Usage
from pytest_instrumental.run.plan import RunPlan


class Manifest(Data):
    """Sent once, after collection. Every worker's must be the same."""

    plan: RunPlan
    evals: dict[str, str]  # node id to record key
    pins: dict[str, str]  # record key to pin, for the cases to be run
    groups: dict[str, str]  # the other tests' node ids to their xdist groups
    tests: int
    expected: dict[str, Usage]  # by role
    hooks: list[str]
    notes: list[str]  # for the header


class Greeting(NamedTuple):
    """A worker's first message: its manifest as JSON, or why it has none."""

    manifest: str = ""
    error: str = ""
    collection_failed: bool = False  # xdist itself reports that
