"""Joins the reports of one run's shards."""

from collections.abc import Mapping
from datetime import UTC, datetime

from pytest_instrumental.engine.accounts import Usage
from pytest_instrumental.errors import SetupError, Unscored
from pytest_instrumental.kinds import AnyRecord
from pytest_instrumental.reporting.schema import Report, Run
from pytest_instrumental.results.records import NOT_SELECTED, UNFINISHED

_CHECKS_WORST_FIRST = ("failed", "unfinished", "off", "passed")


def merge(reports: Mapping[str, Report]) -> Report:
    """The evidence of all of `reports`, by path, not yet judged."""
    reports = _latest_of_each_run(reports)
    runs = [report.run for report in reports.values()]
    run = runs[0].model_copy(deep=True)
    for path, report in reports.items():
        _absorb(run, report.run, path)
    plans = {
        path: {r.key for r in each.items + each.left_out}
        for path, each in reports.items()
        if each.run.shard
    }
    if odd := [path for path, keys in plans.items() if keys != next(iter(plans.values()))]:
        raise SetupError(f"{odd[0]} does not belong with the others: it planned other items.")
    run.started = min(filter(None, (each.started for each in runs)), default=None)
    run.finished = max(filter(None, (each.finished for each in runs)), default=None)
    run.shard = run.reused = None
    transcripts = {name: each for r in reports.values() for name, each in r.transcripts.items()}
    checks = (report.grader_check for report in reports.values() if report.grader_check)
    return Report(
        run=run,
        gates=[gate for report in reports.values() for gate in report.own_gates],
        grader_check=min(checks, key=lambda c: _CHECKS_WORST_FIRST.index(c.status), default=None),
        failed_tests=sorted({test for report in reports.values() for test in report.failed_tests}),
        usage=sum(run.usage_by_journal.values(), Usage()),
        items=_records(reports, _absent_shards(runs)),
        transcripts=dict(sorted(transcripts.items())),
    )


def _latest_of_each_run(reports: Mapping[str, Report]) -> dict[str, Report]:
    """A run that was resumed has two reports, and the later one holds all of the earlier."""
    by_age = sorted(reports.items(), key=lambda e: e[1].run.finished or datetime.now(UTC))
    return dict({frozenset(r.run.usage_by_journal): (path, r) for path, r in by_age}.values())


def _absorb(run: Run, other: Run, path: str) -> None:
    """Add `other` to `run`, if they are parts of one measurement."""
    run.graders = run.graders or [grader.model_copy() for grader in other.graders]
    run.inherited_from = run.inherited_from or other.inherited_from
    run.hashes = other.hashes | run.hashes
    same = {
        "model": run.model.name == other.model.name,
        "model revision": run.model.revision == other.model.revision,
        "model's endpoint or parameters": run.model.fingerprint == other.model.fingerprint,
        "grader": [g.fingerprint for g in other.graders]
        in ([], [g.fingerprint for g in run.graders]),
        "inherited model": not (other.inherited_from and run.inherited_from)
        or other.inherited_from.fingerprint == run.inherited_from.fingerprint,
        "protocol": run.protocol == other.protocol,
        "suite or prompt": other.hashes.items() <= run.hashes.items(),
        "number of shards": not (run.shard and other.shard) or run.shard[1] == other.shard[1],
    }
    if differing := next((name for name, holds in same.items() if not holds), None):
        raise SetupError(f"{path} does not belong with the others: its {differing} differs.")
    run.shard = run.shard or other.shard
    run.limits = other.limits | run.limits
    run.interrupted |= other.interrupted
    run.notes = list(dict.fromkeys(run.notes + other.notes))
    run.usage_by_journal |= other.usage_by_journal
    for model in run.models:
        twins = (each for each in other.models if each.fingerprint == model.fingerprint)
        model.served = sorted({*model.served, *(name for each in twins for name in each.served)})


def _absent_shards(runs: list[Run]) -> str:
    shards = [run.shard for run in runs if run.shard]
    absent = set(range(1, shards[0][1] + 1)) - {index for index, _ in shards} if shards else set()
    return ", ".join(f"{index}/{shards[0][1]}" for index in sorted(absent))


def _progress(record: AnyRecord) -> int:
    """How far a sample got. Only at 3 is there a result."""
    if record.cause in NOT_SELECTED:
        return int(record.cause != "deselected")
    return 2 if record.cause in UNFINISHED or record.cause == "skipped" else 3


def _records(reports: Mapping[str, Report], absent: str) -> list[AnyRecord]:
    found: dict[str, tuple[AnyRecord, str]] = {}
    for path, report in reports.items():
        for record in report.items + report.left_out:
            known, where = found.setdefault(record.key, (record, path))
            if _progress(record) == _progress(known) == 3 and record != known:
                raise SetupError(
                    f"{where} and {path} each have their own result for {record.id}. "
                    "Choosing one would give the model a second chance: merge only one of them."
                )
            if _progress(record) > _progress(known):
                found[record.key] = record, path
    lost = Unscored("shard_missing", absent)
    return [r.unscored(lost) if r.cause == "other_shard" else r for r, _ in found.values()]
