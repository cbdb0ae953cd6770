"""What a run is to do, and what can be found wrong with that before anything is paid for."""

from collections.abc import Iterable

from pytest_instrumental.engine.cases import Case
from pytest_instrumental.errors import Unscored
from pytest_instrumental.kinds.loaded import KINDS, AnyRecord
from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.data import Data
from pytest_instrumental.results.records import Record, of_kind
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.settings.table import Limits


class RunPlan(Data):
    """Every sample that a gate speaks for, as a blank record whose cause is its fate.

    Those that are to be run have the cause `not_run`.
    """

    info: RunInfo
    records: list[AnyRecord]
    checks: dict[str, list[AnyRecord]]  # by kind; an empty list means that its check is off
    prompt_hashes: dict[str, str]  # those of `info.hashes` that a resumed run must share

    @property
    def to_run(self) -> set[str]:
        return {record.key for record in self.records if record.cause == "not_run"}

    def as_report(self) -> Report:
        return Report.model_construct(run=self.info, items=self.records)


def blanks(cases: Iterable[Case]) -> list[Record]:
    """The records of cases that are to be run."""
    return [case.blank.unscored(Unscored("not_run")) for case in cases]


def check_limits(plan: RunPlan, limits: Limits) -> Report | None:
    """Raise for a gate that cannot apply, such as on an unknown category. Returns the baseline."""
    report = plan.as_report()
    baseline = baselines.load(limits, report)
    for kind in KINDS.values():
        kind.gates(of_kind(report.items, kind.name), limits)
    return baseline
