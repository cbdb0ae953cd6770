"""A run that is under way."""

import platform
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from pytest_instrumental.hashing import digest
from pytest_instrumental.reporting.schema import Report
from pytest_instrumental.results.records import UNFINISHED
from pytest_instrumental.results.run_info import Usage
from pytest_instrumental.run.plan import RunPlan
from pytest_instrumental.run.records import RunRecords
from pytest_instrumental.run.resuming import Work, open_journal
from pytest_instrumental.run.spending import Spending
from pytest_instrumental.settings.table import Settings


class Run:
    """Ties a plan's records, spending and journal together, and makes the report from them.

    Making one opens the journal, so check the plan first. Engines then report calls to `spending`
    and results to `records`. End it with `evidence` and `close`, or with `abandon`.
    """

    def __init__(self, settings: Settings, plan: RunPlan, home: Path, purpose: str = "run") -> None:
        """Only a run with the same `purpose` can resume this one."""
        self.info = info = plan.info
        info.started = datetime.now(UTC)
        self._to_run = plan.to_run
        match = digest(purpose, info.model.fingerprint, info.shard)
        work = Work(match, info.model.name, plan.prompt_hashes, self._to_run)
        opened = open_journal(home, work, settings.resume)
        if opened.why_afresh:
            info.notes.append(f"Started afresh, as {opened.why_afresh}.")
        self.header_lines = opened.header_lines
        self.records = RunRecords(plan)
        self.spending = Spending(settings, info.models, opened)

    def evidence(self) -> Report:
        """Take no more calls, and give the report as it is before it is judged."""
        info, spending = self.info, self.spending
        spending.close()
        if info.interrupted:
            self.records.interrupt()
        info.finished = datetime.now(UTC)
        for package in ("pytest-instrumental", "pytest", "openai"):
            info.versions[package] = version(package)
        info.versions["python"] = platform.python_version()
        info.notes += spending.notes
        if error := spending.journal.error:
            info.notes.append(f"The journal is incomplete ({error.strerror}).")
        info.reused = spending.reused()
        for model in info.models:
            model.served = sorted({*model.served, *spending.served[model.fingerprint]})
        info.usage_by_journal[spending.journal.path.stem] = spending.usage()
        report = self.records.as_report(info)
        report.usage = sum(info.usage_by_journal.values(), Usage())
        return report

    def close(self, saved: Report) -> None:
        """Work is finished once its result is saved. A pass is final, so it is never replayed."""
        journal = self.spending.journal
        if saved.verdict == "pass":
            journal.note_finished(self._to_run)
        elif all(check.status != "unfinished" for check in saved.checks.values()):
            unfinished = {record.key for record in saved.items if record.cause in UNFINISHED}
            journal.note_finished(self._to_run - unfinished)
        self.abandon()

    def abandon(self) -> None:
        """End the run with all its work still open to --resume."""
        self.spending.close()
        self.spending.journal.close()
