"""Joins the reports of one run's shards."""

import itertools
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from enum import IntEnum

from pytest_instrumental.errors import SetupError, Unscored
from pytest_instrumental.kinds.loaded import KINDS
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.checks import worst_check
from pytest_instrumental.results.records import NOT_SELECTED, UNFINISHED, Record
from pytest_instrumental.results.run_info import Reused, RunInfo, Usage
from pytest_instrumental.text.formats import plural


class _Progress(IntEnum):
    """How far a sample got in one report."""

    DESELECTED = 0
    IN_ANOTHER_SHARD = 1
    UNFINISHED = 2
    FINISHED = 3


def merge(reports: Mapping[str, Report]) -> Report:
    """The evidence of all of `reports`, by path, not yet judged."""
    reports = _latest_of_each_run(reports)
    for (path, report), (_, other) in itertools.permutations(reports.items(), 2):
        if why := report.graded_otherwise(other):
            raise SetupError(f"{path} does not belong with the others: {why}.")
    run = _merged_info(reports)
    _require_one_plan(reports)
    parts = list(reports.values())
    transcripts = {name: each for part in parts for name, each in part.transcripts.items()}
    merged = Report(
        run=run,
        gates=[gate for part in parts for gate in part.own_gates],
        failed_tests=sorted({test for part in parts for test in part.failed_tests}),
        failures=list({each.test: each for part in parts for each in part.failures}.values()),
        usage=sum(run.usage_by_journal.values(), Usage()),
        items=_records(reports),
        transcripts=dict(sorted(transcripts.items())),
    )
    for kind in KINDS:
        if check := worst_check(part.checks[kind] for part in parts if kind in part.checks):
            merged.set_check(kind, check)
    return merged


def _latest_of_each_run(reports: Mapping[str, Report]) -> dict[str, Report]:
    """A run that was resumed has two reports, and the later one holds all of the earlier."""
    now = datetime.now(UTC)
    latest = {}
    for path in sorted(reports, key=lambda path: reports[path].run.finished or now):
        journals = frozenset(reports[path].run.usage_by_journal)
        latest[journals] = path
    return {path: reports[path] for path in latest.values()}


def _merged_info(reports: Mapping[str, Report]) -> RunInfo:
    runs = [report.run for report in reports.values()]
    merged = runs[0].model_copy(deep=True)
    for path, report in reports.items():
        if differing := _what_differs(merged, report.run):
            raise SetupError(f"{path} does not belong with the others: its {differing} differs.")
        _absorb(merged, report.run)
    merged.started = min((run.started for run in runs if run.started), default=None)
    merged.finished = max((run.finished for run in runs if run.finished), default=None)
    merged.shard = None
    starts = [run.started for run in runs if run.started]
    if starts and not merged.model.revision and (days := (max(starts) - min(starts)).days):
        merged.notes.append(
            f"The shards began {plural(days, 'day')} apart, and no --model-revision shows that "
            "the model stayed the same."
        )
    merged.reused = _reused([run.reused for run in runs if run.reused])
    return merged


def _reused(parts: list[Reused]) -> Reused | None:
    if not parts:
        return None
    return Reused(
        calls=sum(part.calls for part in parts),
        oldest=min(part.oldest for part in parts),
        fruitless=any(part.fruitless for part in parts),
    )


def _what_differs(run: RunInfo, other: RunInfo) -> str | None:
    """A shard with no work for a grader or a predecessor has none, which is no difference."""
    if run.model.name != other.model.name:
        return "model"
    if run.model.revision != other.model.revision:
        return "model revision"
    if run.model.fingerprint != other.model.fingerprint:
        return "model's endpoint or parameters"
    for role, title in (("grader", "grader"), ("inherit", "inherited model")):
        ours, theirs = _fingerprints(run, role), _fingerprints(other, role)
        if ours and theirs and ours != theirs:
            return title
    if run.model.served_as != other.model.served_as:
        return "--model-served"
    if run.protocol != other.protocol:
        return "protocol"
    if any(run.differs_in(other, name) for name in run.hashes):
        return "suite or prompt"
    if run.shard and other.shard and run.shard[1] != other.shard[1]:
        return "number of shards"
    return None


def _fingerprints(run: RunInfo, role: str) -> list[str]:
    return [model.fingerprint for its_role, model in run.roles if its_role == role]


def _absorb(run: RunInfo, other: RunInfo) -> None:
    run.graders = run.graders or [grader.model_copy() for grader in other.graders]
    run.inherited_from = run.inherited_from or other.inherited_from
    run.hashes = other.hashes | run.hashes
    run.also_graded = other.also_graded | run.also_graded
    run.shard = run.shard or other.shard
    run.limits = other.limits | run.limits
    run.gate_hooks = list(dict.fromkeys(run.gate_hooks + other.gate_hooks))
    run.interrupted |= other.interrupted
    run.notes = list(dict.fromkeys(run.notes + other.notes))
    run.usage_by_journal |= other.usage_by_journal
    for model in run.models:
        for twin in other.models:
            if twin.fingerprint == model.fingerprint:
                model.served = sorted({*model.served, *twin.served})


def _require_one_plan(reports: Mapping[str, Report]) -> None:
    expected = None
    for path, report in reports.items():
        if report.run.shard:
            keys = {record.key for record in report.planned}
            expected = expected or keys
            if keys != expected:
                raise SetupError(f"{path} does not belong with the others: it planned other items.")


def _absent_shards(reports: Iterable[Report]) -> str:
    """As in `2/4, 3/4`."""
    present = {report.run.shard for report in reports if report.run.shard}
    total = max((count for _, count in present), default=0)
    absent = [index for index in range(1, total + 1) if (index, total) not in present]
    return ", ".join(f"{index}/{total}" for index in absent)


def _progress(record: Record) -> _Progress:
    if record.cause == "deselected":
        return _Progress.DESELECTED
    if record.cause in NOT_SELECTED:
        return _Progress.IN_ANOTHER_SHARD
    if record.cause in UNFINISHED or record.cause == "skipped":
        return _Progress.UNFINISHED
    return _Progress.FINISHED


def _records(reports: Mapping[str, Report]) -> list[Record]:
    """Each sample from the report in which it got furthest."""
    found: dict[str, tuple[Record, str]] = {}
    for path, report in reports.items():
        for record in report.planned:
            known, where = found.setdefault(record.key, (record, path))
            if _progress(record) == _progress(known) == _Progress.FINISHED and record != known:
                raise SetupError(
                    f"{where} and {path} each have their own result for {record.id}. "
                    "Choosing one would give the model a second chance: merge only one of them."
                )
            if _progress(record) > _progress(known):
                found[record.key] = record, path
    lost = Unscored("shard_missing", _absent_shards(reports.values()))
    return [
        record.unscored(lost) if record.cause == "other_shard" else record
        for record, _ in found.values()
    ]
