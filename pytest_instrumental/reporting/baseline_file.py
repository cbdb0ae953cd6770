"""A report cut down to a baseline that can be committed, and read in a diff."""

import json
from collections.abc import Iterator

from pytest_instrumental.reporting import integrity
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import Record
from pytest_instrumental.results.run_info import RunInfo

# Only these bear on a comparison. Notes could quote a server, and the rest changes with each run.
_OF_THE_RUN = {
    *("model", "graders", "inherited_from", "suite", "protocol", "hashes"),
    *("own_scenario_prompt", "also_graded", "finished"),
}


def as_baseline(full: Report) -> Iterator[bytes]:
    """It is still a report, so it opens as one, with a line for each sample."""
    report = Report(
        run=RunInfo.model_validate(full.run.model_dump(include=_OF_THE_RUN)),
        only_a_baseline=True,
        items=_cut_down(full, full.items),
        left_out=_cut_down(full, full.left_out),
    )
    for kind, check in full.checks.items():
        report.set_check(kind, type(check)(status=check.status))
    report.evidence_hash = integrity.evidence_hash(report)
    head = {"schema_version": report.schema_version}
    head |= report.model_dump(mode="json", exclude_defaults=True, exclude={"items", "left_out"})
    entries = [f"{_json(name)}: {_json(value)}" for name, value in head.items()]
    for name, records in (("items", report.items), ("left_out", report.left_out)):
        lines = ",".join(f"\n  {_line(record)}" for record in records)
        entries.append(f'"{name}": [{lines}\n]')
    yield ("{\n" + ",\n".join(entries) + "\n}\n").encode()


def _cut_down(full: Report, records: list[Record]) -> list[Record]:
    kinds = {record.kind for record in full.items}
    samples = [record for record in records if record.counted and record.kind in kinds]
    return [record.for_a_baseline() for record in full.as_gates_see(samples)]


def _line(record: Record) -> str:
    first = {"id": record.id, "outcome": record.outcome, "kind": record.kind}
    return _json(first | record.model_dump(mode="json", exclude_defaults=True))


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
