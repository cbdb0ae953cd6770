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
        age_matters = not (info.model.revision or settings.accept_old_answers)
        work = Work(
            match,
            info.model.name,
            plan.prompt_hashes,
            self._to_run,
            settings.limits.report_only,
            changeable_model=info.model.fingerprint if age_matters and purpose == "run" else None,
            also_graded=frozenset(info.also_graded),
        )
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
        info.notes += spending.notes()
        info.reused = spending.reused(info.model)
        for model in info.models:
            model.served = sorted({*model.served, *spending.served[model.fingerprint]})
        info.usage_by_journal[spending.journal.path.stem] = spending.usage()
        report = self.records.as_report(info)
        report.usage = sum(info.usage_by_journal.values(), Usage())
        return report

    def close(self, saved: Report) -> None:
        """Work is finished once its result is saved. So is all of a run that ended in a verdict."""
        finished = self._to_run
        if saved.can_be_resumed:
            finished = finished - {each.key for each in saved.items if each.cause in UNFINISHED}
        self.spending.journal.note_finished(finished)
        self.abandon()

    def abandon(self) -> None:
        """End the run with all its work still open to --resume."""
        self.spending.close()
        self.spending.journal.close()
