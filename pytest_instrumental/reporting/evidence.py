"""One run's records, from the plan to the written report."""

import platform
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from pytest_instrumental.convergence import ScenarioResult
from pytest_instrumental.convergence.grader_check import GraderCheck
from pytest_instrumental.engine.accounts import Accounts, Usage
from pytest_instrumental.engine.budget import Budget
from pytest_instrumental.engine.engine import Share
from pytest_instrumental.engine.journal import Journal
from pytest_instrumental.errors import Unscored
from pytest_instrumental.kinds import AnyRecord
from pytest_instrumental.reporting import baselines
from pytest_instrumental.reporting.forecast import forecast
from pytest_instrumental.reporting.outputs import Outputs
from pytest_instrumental.reporting.schema import Report, Reused, Run
from pytest_instrumental.reporting.terminal import Line
from pytest_instrumental.reporting.verdict import OwnGates, judge
from pytest_instrumental.results.records import UNFINISHED, Transcript
from pytest_instrumental.settings.table import Settings
from pytest_instrumental.text import digest


class Evidence:
    """Every planned sample has a record here from the start, so none can go unaccounted for."""

    outputs: Outputs
    accounts: Accounts
    _journal: Journal

    def __init__(
        self,
        settings: Settings,
        run: Run,
        planned: Iterable[AnyRecord],
        checks: Sequence[AnyRecord],
        grading_only: bool = False,
    ) -> None:
        self._settings = settings
        self.run = run
        self._records = {record.key: record for record in planned}
        self._arrived: set[str] = set()
        self._checks = list(checks)
        self.awaits_checks = bool(checks)
        self._transcripts: dict[str, Transcript] = {}
        self.failed_tests: set[str] = set()
        self.opening_notes: list[str] = []
        self._budget = Budget(settings.max_cost, settings.max_tokens_total)
        self._baseline = baselines.load(settings.limits, self._report())
        if settings.limits.max_category_rate:
            judge(self._report(), settings.limits)  # raises for a category that is not in the suite
        players = {} if grading_only else {"model": run.model, "inherit": run.inherited_from}
        for role, model in (*players.items(), *(("grader", grader) for grader in run.graders)):
            if model:
                self._budget.require_price(role, model)

    def _report(self) -> Report:
        return Report.model_construct(
            run=self.run,
            items=list(self._records.values()),
            transcripts=dict(sorted(self._transcripts.items())),
            failed_tests=sorted(self.failed_tests),
        )

    def forecast(self, expected: dict[str, Usage]) -> list[Line]:
        return forecast(self._report(), expected, self._settings)

    def open(self, folder: Path, purpose: str = "run") -> None:
        """Get ready to spend. Only a run with the same `purpose` can resume this one."""
        run = self.run
        run.started, run.limits = datetime.now(UTC), self._settings.typed_limits
        self.outputs = Outputs(self._settings, folder)
        self._wanted = {key for key, record in self._records.items() if record.cause == "not_run"}
        texts = {name: value for name, value in run.hashes.items() if name != "grader_prompt"}
        match = digest(purpose, run.model.fingerprint, run.shard)
        found = (
            Journal.resume(self.outputs.home, match, texts, self._wanted)
            if self._settings.resume
            else None
        )
        if isinstance(found, Journal):
            self._journal = found
            self.opening_notes.append(f"Resuming {found.path.name}")
        else:
            self._journal = Journal.start(self.outputs.home, match, run.model.name, texts)
            if found:
                run.notes.append(f"Started afresh, as {found}.")
                self.opening_notes.append(f"Starting afresh: {found}.")
        self._journal.append({"planned": sorted(self._wanted)})
        self.accounts = Accounts(run.models, self._budget, self._journal)

    def share(self, seat: int, seats: int) -> Share:
        ceiling = self._settings.concurrency
        capped = bool(self._settings.max_cost or self._settings.max_tokens_total)
        return Share(ceiling and (ceiling + seat) // seats, seats, capped, self.accounts.stored())

    def add(
        self,
        records: Iterable[AnyRecord],
        checks: Sequence[AnyRecord] = (),
        transcripts: Mapping[str, Transcript] = {},
    ) -> list[AnyRecord]:
        """Returns the records that are new. The first result of a sample stands."""
        if checks:
            self._checks, self.awaits_checks = list(checks), False
        self._transcripts |= transcripts
        fresh = [record for record in records if record.key not in self._arrived]
        self._arrived.update(record.key for record in fresh)
        self._records |= {record.key: record for record in fresh}
        return fresh

    def explain_missing(self, key: str, why: Unscored) -> bool:
        """Returns whether the sample was still missing."""
        if missing := key not in self._arrived:
            self._records[key] = self._records[key].unscored(why)
        return missing

    def conclude(self, own_gates: OwnGates = lambda report: ()) -> Report:
        report = judge(self.finish(), self._settings.limits, self._baseline, own_gates)
        self.outputs.write(report)
        self.close(report, saved=self.outputs.complete and bool(self.outputs.written))
        return report

    def finish(self) -> Report:
        """The report before it is judged."""
        run, accounts = self.run, self.accounts
        accounts.close()
        if run.interrupted:
            for key in self._wanted - self._arrived:
                if self._records[key].cause == "not_run":
                    self.explain_missing(key, Unscored("interrupted"))
        run.finished = datetime.now(UTC)
        run.versions = {name: version(name) for name in ("pytest-instrumental", "pytest", "openai")}
        run.versions["python"] = platform.python_version()
        run.notes += accounts.notes
        if error := self._journal.error:
            run.notes.append(f"The journal is incomplete ({error.strerror}).")
        if accounts.reused_at:
            oldest = datetime.fromtimestamp(min(accounts.reused_at), UTC)
            run.reused = Reused(calls=len(accounts.reused_at), oldest=oldest)
        for model in run.models:
            model.served = sorted({*model.served, *accounts.served[model.fingerprint]})
        run.usage_by_journal[self._journal.path.stem] = accounts.usage()
        report = self._report()
        report.usage = sum(run.usage_by_journal.values(), Usage())
        if run.graders:
            report.grader_check = GraderCheck.of(
                [c for c in self._checks if isinstance(c, ScenarioResult)]
            )
        return report

    def close(self, report: Report, saved: bool) -> None:
        """Work is finished once its result is saved. A pass is final, so it is never replayed."""
        check_done = not report.grader_check or report.grader_check.status != "unfinished"
        if saved and report.verdict == "pass":
            self._journal.append({"finished": sorted(self._wanted)})
        elif saved and check_done:
            done = (key for key in self._wanted if self._records[key].cause not in UNFINISHED)
            self._journal.append({"finished": sorted(done)})
        self.abandon()

    def abandon(self) -> None:
        self.accounts.close()
        self._journal.close()
