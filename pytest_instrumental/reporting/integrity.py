"""Tells whether a report still holds the evidence that its run recorded.

This catches items that were deleted or edited. It is no signature: whoever can rewrite a report
can rewrite its hash.
"""

from pytest_instrumental.hashing import digest
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import of_kind


def evidence_hash(report: Report) -> str:
    return digest(
        sorted((record.essentials() for record in report.planned), key=lambda each: str(each[0])),
        {kind: check.status for kind, check in report.checks.items()},
        [(gate.name, gate.verdict) for gate in report.own_gates],
        report.failed_tests,
        report.run.interrupted,
    )


def is_unaltered(report: Report) -> bool:
    if report.evidence_hash:
        return report.evidence_hash == evidence_hash(report)
    # Format 1 has no hash, but its summaries have the counts of its items.
    for name, kind in KINDS.items():
        records, stored = of_kind(report.items, name), report.sections.get(name)
        if bool(records) != bool(stored):
            return False
        if stored and _counts(stored.model_dump()) != _counts(kind.summarise(records).model_dump()):
            return False
    return True


def _counts(value: object) -> object:
    """Only the whole numbers, which no later release works out differently."""
    if isinstance(value, dict):
        return {name: _counts(inner) for name, inner in value.items()}
    return value if isinstance(value, int) else None
