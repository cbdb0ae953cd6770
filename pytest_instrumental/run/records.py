"""A run's records as they come in."""

from collections.abc import Mapping

from pytest_instrumental.errors import Unscored
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.checks import Check
from pytest_instrumental.results.records import Record, Transcript
from pytest_instrumental.results.run_info import RunInfo
from pytest_instrumental.run.plan import RunPlan


class RunRecords:
    """Every planned sample has a record here from the start, so none can go unaccounted for.

    A result arrives, on any thread, as soon as an engine has it. It takes the place of the blank
    when its test item has taken it, since an item that never ran has not checked it. The first
    result of a sample stands.
    """

    def __init__(self, plan: RunPlan) -> None:
        self._records = {record.key: record for record in plan.records}
        self._checks = {
            kind: {record.key: record for record in records}
            for kind, records in plan.checks.items()
        }
        self._checks_awaited = {kind: set(records) for kind, records in self._checks.items()}
        self._distrust: dict[str, Unscored] = {}
        self._arrived: dict[str, Record] = {}
        self._taken: set[str] = set()
        self._transcripts: dict[str, Transcript] = {}

    def arrive(self, record: Record, transcripts: Mapping[str, Transcript]) -> None:
        self._transcripts |= transcripts
        self._arrived.setdefault(record.key, record)

    def take(self, key: str) -> Record | None:
        """Count the sample's result, and return it unless it had been counted already."""
        if key in self._taken:
            return None
        self._taken.add(key)
        record = self._arrived.get(key) or self._records[key].unscored(Unscored("interrupted"))
        self._records[key] = self._as_trusted(record)
        return self._records[key]

    def explain_missing(self, key: str, why: Unscored) -> bool:
        """Returns whether the sample was still missing."""
        if key in self._taken:
            return False
        self._records[key] = self._records[key].unscored(why)
        return True

    def interrupt(self) -> None:
        """No more items will run. What had finished is kept, as such a run cannot pass anyway."""
        for key, record in self._records.items():
            if record.cause == "not_run" and key in self._arrived:
                self.take(key)
            elif record.cause == "not_run":
                self.explain_missing(key, Unscored("interrupted"))

    def arrive_for_check(self, record: Record) -> None:
        if record.key in self._checks_awaited[record.kind]:
            self._checks[record.kind][record.key] = record
            if len(self._checks_awaited[record.kind]) == 1:
                self._note_outcome_of_check(record.kind)
            self._checks_awaited[record.kind].remove(record.key)

    def _note_outcome_of_check(self, kind: str) -> None:
        if not (check := self.check(kind)).trusted:
            self._distrust[kind] = check.distrust()

    def distrust(self, kind: str) -> Unscored | None:
        """Why the kind's scores are missing, if its check is over and they are."""
        return self._distrust.get(kind)

    def so_far(self) -> list[Record]:
        """The results that have arrived, without the scores that are not trusted."""
        return [self._as_trusted(record) for record in self._arrived.copy().values()]

    def _as_trusted(self, record: Record) -> Record:
        why = self.distrust(record.kind)
        return record.distrusted(why) if why else record

    def awaits_check(self, kind: str) -> bool:
        return bool(self._checks_awaited.get(kind))

    def check(self, kind: str) -> Check:
        check_type = KINDS[kind].check_type
        assert check_type
        return check_type.of(list(self._checks[kind].values()))

    def as_report(self, info: RunInfo) -> Report:
        """The evidence, not yet judged."""
        report = Report.model_construct(
            run=info,
            items=list(self._records.values()),
            transcripts=dict(sorted(self._transcripts.items())),
        )
        for kind in self._checks:
            report.set_check(kind, self.check(kind))
        return report
