"""What the process that collects and runs evals tells the one that gives the verdict."""

from pytest_instrumental.engine.accounts import Usage
from pytest_instrumental.kinds import AnyRecord
from pytest_instrumental.reporting.schema import Run
from pytest_instrumental.results.records import Data, Transcript

# Attributes of a test report. They hold plain values, as xdist can carry no others.
DELIVERY = "instrumental_delivery"
BEHAVIOR = "instrumental_behavior"


class Manifest(Data):
    """Sent once, after collection. Every worker's must be the same."""

    run: Run
    planned: list[AnyRecord]  # blank; those to be run have the cause `not_run`
    checks: list[AnyRecord]
    evals: dict[str, str]  # node id to record key
    pins: dict[str, str]  # record key to pin, for the cases to be run
    groups: dict[str, str]  # the other tests' node ids to their xdist groups
    check_pin: str | None
    tests: int
    expected: dict[str, Usage]
    hooks: list[str]


class Delivery(Data):
    """Results, on the report of the item that waited for them."""

    records: list[AnyRecord]
    checks: list[AnyRecord]
    transcripts: dict[str, Transcript]
